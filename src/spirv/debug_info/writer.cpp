#include "spirv/debug_info/writer.h"

#include "spirv/debug_info/sources.h"
#include "target/conventions.h"

namespace hlspv::spirv {
namespace {

// Emits the core OpSource and OpLine instructions.
class LineWriter : public DebugWriter {
 public:
  explicit LineWriter(ModuleState& state) : state_(state), files_(state.writer) {
    const SourceManager& sources = state.context.sources;
    for (uint32_t index = 1; index <= sources.getFileCount(); ++index) {
      const auto file = static_cast<FileId>(index);
      if (sources.isGenerated(file)) continue;
      std::string_view text = sources.getText(file);
      const uint32_t header[] = {toWord(spv::SourceLanguage::HLSL), getSourceVersion(state.context.options),
                                 files_.getPathString(sources.getPath(file))};
      state.writer.sources.addWithString(spv::Op::OpSource, std::span(header), consumeStringChunk(text));
      while (!text.empty())
        state.writer.sources.addWithString(spv::Op::OpSourceContinued, {}, consumeStringChunk(text));
    }
  }

  void beforeInstruction(ir::Op op, SourceLocation location, ir::InlineSiteId /*site*/) override {
    if (op == ir::Op::Label) lastLocation_ = {};
    if (!insertionTracker_.allowsDebugInstruction(op) || location == SourceLocation::None) return;
    const PresumedLocation presumed = state_.context.sources.getPresumedLocation(location);
    if (presumed.line == 0 || (presumed.line == lastLocation_.line && presumed.path == lastLocation_.path))
      return;
    lastLocation_ = presumed;
    state_.writer.code.add(spv::Op::OpLine,
                           {files_.getPathString(presumed.path), presumed.line, presumed.column});
  }

 private:
  ModuleState& state_;
  SourcePathStrings files_;
  DebugInsertionTracker insertionTracker_;
  PresumedLocation lastLocation_;
};

}  // namespace

std::unique_ptr<DebugWriter> makeDebugWriter(ModuleState& state) {
  switch (state.context.options.code.debugInfo) {
    case DebugInfo::None:
    case DebugInfo::Names: return nullptr;
    case DebugInfo::Lines: return std::make_unique<LineWriter>(state);
    default: return makeShaderDebugWriter(state);
  }
}

uint32_t getSourceVersion(const Options& options) {
  return resolveConventions(options.conventions).sourceVersionIsShaderModel
             ? options.language.shaderModel * 10
             : 500;
}

}  // namespace hlspv::spirv
