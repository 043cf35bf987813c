#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compat/dxc/interfaces.h"
#include "hlspv/options.h"

namespace hlspv::compat::dxc {

// Resolves the includes of one compilation, by offering `handler` the paths that DXC would, in the same
// order.
class IncludeResolver {
 public:
  // With a null `handler`, only `source` is found. Both must outlive the resolver.
  IncludeResolver(IDxcIncludeHandler* handler, uint32_t defaultCodePage, const IncludedFile& source);

  std::optional<IncludedFile> resolveInclude(const IncludeRequest& request);

  // The paths for which the handler returned a file, in order.
  const std::vector<std::string>& getLoadedPaths() const { return loadedPaths_; }

 private:
  const IncludedFile* findFile(const std::string& path);
  const IncludedFile* loadFile(const std::string& path);
  const IncludedFile* addFile(IncludedFile file);

  IDxcIncludeHandler* handler_;
  uint32_t defaultCodePage_;
  std::multimap<std::string, IncludedFile> byCanonicalPath_;
  std::map<std::string, const IncludedFile*> byCandidatePath_;  // Null for a file that was not found.
  std::vector<std::string> loadedPaths_;
};

}  // namespace hlspv::compat::dxc
