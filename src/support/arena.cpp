#include "support/arena.h"

#include <algorithm>

namespace hlspv {

Arena::~Arena() {
  while (lastPage_ != nullptr) ::operator delete(std::exchange(lastPage_, lastPage_->previous));
}

void Arena::grow(size_t size) {
  constexpr size_t kMaxPageSize = size_t{1} << 20;
  const size_t bytes = sizeof(Page) + std::max(size, pageSize_);
  pageSize_ = std::min(2 * pageSize_, kMaxPageSize);
  lastPage_ = new (::operator new(bytes)) Page{lastPage_};
  next_ = reinterpret_cast<std::byte*>(lastPage_ + 1);
  end_ = reinterpret_cast<std::byte*>(lastPage_) + bytes;
}

}  // namespace hlspv
