#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "preprocess/token.h"
#include "support/files.h"

namespace hlspv {
namespace pp {

// All the tokens of one file, including those in inactive blocks. Their names are indices into `names`, and
// their locations are offsets in `text`.
struct CachedTokens {
  std::string_view text;
  std::span<const Token> tokens;
  std::span<const std::string_view> names;
};

struct CachedFile {
  FileContents contents;
  const CachedTokens* cachedTokens = nullptr;      // Null if reading or lexing the file fails.
  std::shared_ptr<const Arena> storage = nullptr;  // Owns the memory of both.
};

}  // namespace pp

// Lets compilations on any threads share the reading and lexing of included files.
class HeaderCache {
 public:
  enum class Revalidation : uint8_t {
    Always,  // Each call of get() compares the file's metadata with that of the cached version.
    Never,   // For files that do not change. A missing file is cached too.
  };

  explicit HeaderCache(Revalidation revalidation = Revalidation::Always);
  ~HeaderCache();

  // The result stays valid while a copy of its `storage` exists, even if the file changes.
  pp::CachedFile get(const std::string& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hlspv
