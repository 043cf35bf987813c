#include "generated.h"

#include <fstream>

#include "support/text.h"

namespace hlspv::bench {

std::string writeShader(const ShaderTemplate& shaderTemplate, int count, const std::string& directory) {
  const auto expandPattern = [count](std::string_view pattern, int first, int repeatCount) {
    std::string text;
    for (int i = first; i < first + repeatCount && !pattern.empty(); ++i) {
      appendFormatted(text, pattern, fmt::make_format_args(i, count));
      text += '\n';
    }
    return text;
  };
  for (int i = 0; i < count && !shaderTemplate.header.empty(); ++i) {
    std::ofstream(formatText("{}/{}.hlsli", directory, i)) << expandPattern(shaderTemplate.header, i, 1);
  }
  std::string path = directory + "/generated.comp.hlsl";
  std::ofstream(path) << "RWStructuredBuffer<float> Out;\n"
                      << expandPattern(shaderTemplate.prologue, 0, 1)
                      << expandPattern(shaderTemplate.global, 0, count)
                      << expandPattern(shaderTemplate.epilogue, 0, 1)
                      << "[numthreads(1, 1, 1)]\nvoid main() {\nfloat x = Out[0];\n"
                      << expandPattern(shaderTemplate.statement, 0, count)
                      << expandPattern(shaderTemplate.mainBody, 0, 1) << "Out[0] = x;\n}\n";
  return path;
}

}  // namespace hlspv::bench
