#include "cli/main/heap.h"

#include <cstdint>
#include <cstdlib>

#if defined(__linux__) && defined(__GLIBC__) && !defined(HLSPV_SYSTEM_ALLOCATOR)

#include <malloc.h>
#include <sys/mman.h>

namespace hlspv::cli {

// A page fault on one 2 MB page costs as much as fifty on 4 KB pages, and every compilation touches more
// than fifty. So grow the heap once, advance malloc to the next huge page boundary, and never trim the heap.
void prepareHeap() {
  constexpr uintptr_t kHugePageSize = 2 << 20;
  constexpr uintptr_t kInitialHeapBound = 256 << 10;
  constexpr uintptr_t kChunkHeaderSize = 32;
  constexpr int kHeapGrowth = 64 << 20;
  constexpr int kMmapThreshold = 32 << 20;  // glibc's maximum.
  // NOLINTBEGIN(concurrency-mt-unsafe): there is only one thread so far.
  mallopt(M_TOP_PAD, kHeapGrowth);
  mallopt(M_TRIM_THRESHOLD, 4 * kHeapGrowth);
  mallopt(M_MMAP_THRESHOLD, kMmapThreshold);
  // NOLINTEND(concurrency-mt-unsafe)

  // malloc writes a header after each block, and a page that is written before madvise() remains 4 KB.
  static void* volatile padding;  // Never accessed, so it uses no physical memory.
  padding = std::malloc(kInitialHeapBound);
  if (padding == nullptr) return;
  char* end = static_cast<char*>(padding) + kInitialHeapBound;
  const uintptr_t gap =
      kHugePageSize - reinterpret_cast<uintptr_t>(end + kChunkHeaderSize) % kHugePageSize + kChunkHeaderSize;
  madvise(end + gap, kHeapGrowth - kHugePageSize, MADV_HUGEPAGE);
  padding = std::malloc(gap);
}

}  // namespace hlspv::cli

#else

void hlspv::cli::prepareHeap() {}

#endif
