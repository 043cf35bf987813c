#include "preprocess/header_cache.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "preprocess/lexer.h"
#include "preprocess/limits.h"
#include "support/encoding.h"

namespace hlspv {
namespace {

const pp::CachedTokens* tokenizeFile(std::string_view bytes, Arena& arena) {
  const auto text = decodeText(bytes, arena);
  if (!text) return nullptr;
  const Options options;
  Context context(options);
  std::vector<Token> tokens;
  const bool hasNoErrors = context.diagnostics.trySuppressed([&] {
    pp::Lexer lexer(context, *text, SourceLocation::None);
    pp::TokenBuffer storage;
    while (tokens.size() < pp::kMaxTokenCount &&
           (tokens.empty() || tokens.back().kind != TokenKind::EndOfFile)) {
      const std::span<const Token> batch = lexer.lexBatch(storage);
      tokens.insert(tokens.end(), batch.begin(), batch.end());
      if (lexer.isInDirective()) lexer.endDirective();
    }
  });
  if (!hasNoErrors || tokens.back().kind != TokenKind::EndOfFile) return nullptr;

  const std::span<std::string_view> names = arena.makeArray<std::string_view>(context.names.getIdBound());
  for (uint32_t index = 1; index < names.size(); ++index) {
    names[index] = copyPadded(context.names[static_cast<Name>(index)], arena);
  }
  return arena.make(pp::CachedTokens{*text, arena.copy(tokens), names});
}

// Keeps the cached tokens of `file` if its bytes are unchanged.
void reloadFile(const std::string& path, pp::CachedFile& file) {
  auto arena = std::make_shared<Arena>();
  const FileContents contents = readFile(path, *arena);
  if (contents.error) {
    file = {.contents = {.error = contents.error}};
  } else if (file.storage != nullptr && contents.bytes == file.contents.bytes) {
    file.contents.identity = contents.identity;
  } else {
    const pp::CachedTokens* cachedTokens = tokenizeFile(contents.bytes, *arena);
    file = {contents, cachedTokens, std::move(arena)};
  }
}

// Timestamps are coarse, so a second write soon after the first can leave the version unchanged.
bool isRecent(const FileVersion& version) {
  constexpr std::chrono::seconds kCoarsestResolution{2};  // FAT's.
  const auto now = std::chrono::floor<FileVersion::Time::duration>(std::chrono::system_clock::now());
  return std::max(version.modificationTime, version.statusChangeTime) + kCoarsestResolution >= now;
}

}  // namespace

struct HeaderCache::State {
  struct Entry {
    std::mutex mutex;  // Per entry, so that threads can load different files concurrently.
    bool isLoaded = false;
    std::optional<FileVersion> version;  // Absent unless an equal version implies equal bytes.
    pp::CachedFile file;
  };

  Entry& getOrCreateEntry(const std::string& path) {
    const std::lock_guard lock(mutex);
    return entries[path];
  }

  Revalidation revalidation = Revalidation::Always;
  std::mutex mutex;
  std::map<std::string, Entry> entries;
};

HeaderCache::HeaderCache(Revalidation revalidation) : state_(std::make_unique<State>()) {
  state_->revalidation = revalidation;
}

HeaderCache::~HeaderCache() = default;

pp::CachedFile HeaderCache::get(const std::string& path) {
  State::Entry& entry = state_->getOrCreateEntry(path);
  const std::lock_guard lock(entry.mutex);
  if (state_->revalidation == Revalidation::Never) {
    if (!std::exchange(entry.isLoaded, true)) reloadFile(path, entry.file);
    return entry.file;
  }

  // The version is read before the bytes, so that the next call detects a write between the two.
  const auto version = getFileVersion(path);
  if (version && entry.version == *version) return entry.file;
  const bool isReliable = version && !isRecent(*version);
  reloadFile(path, entry.file);
  entry.version = isReliable && !entry.file.contents.error ? std::optional(*version) : std::nullopt;
  return entry.file;
}

}  // namespace hlspv
