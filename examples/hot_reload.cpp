// Watches a compute shader and the files that it includes. After each edit it recompiles the shader and
// prints the first value of its buffer `Out`. If compilation fails, the previous module stays in use.
//
//   example_hot_reload shader.comp.hlsl [number of edits to wait for]

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <map>
#include <thread>

#include "gpu/gpu.h"
#include "hlspv/hlspv.h"

namespace {

class WatchedShader {
 public:
  explicit WatchedShader(std::string path) : path_(std::move(path)) {}

  void reload() {
    hlspv::Options options;
    options.extras.files = true;
    writeTimes_[path_] = getWriteTime(path_);
    hlspv::Result result = hlspv::compile({path_}, options);
    std::fputs(hlspv::formatDiagnostics(result.diagnostics).c_str(), stderr);
    for (const std::string& file : result.files) writeTimes_[file] = getWriteTime(file);
    if (result.succeeded) module_ = std::move(result.module);
  }

  bool isModified() const {
    for (const auto& [file, time] : writeTimes_) {
      if (getWriteTime(file) != time) return true;
    }
    return false;
  }

  const std::vector<uint32_t>& getModule() const { return module_; }

 private:
  static std::filesystem::file_time_type getWriteTime(const std::string& file) {
    std::error_code ignoredError;  // An editor may briefly remove the file while saving it.
    return std::filesystem::last_write_time(file, ignoredError);
  }

  std::string path_;
  std::map<std::string, std::filesystem::file_time_type> writeTimes_;
  std::vector<uint32_t> module_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: example_hot_reload shader.comp.hlsl [edits]\n", stderr);
    return 2;
  }
  const hlspv::gpu::Device device;
  WatchedShader shader(argv[1]);
  for (int editCount = 0;; ++editCount) {
    shader.reload();
    if (!shader.getModule().empty()) {
      const hlspv::gpu::Results results = device.run({.modules = {shader.getModule()}, .outputs = {"Out"}});
      std::printf("%g\n", hlspv::gpu::fromBytes<float>(results.outputs.at("Out"))[0]);
      std::fflush(stdout);
    }
    if (argc > 2 && std::to_string(editCount) == argv[2]) return 0;
    while (!shader.isModified()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}
