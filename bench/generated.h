#pragma once

#include <string>
#include <string_view>

namespace hlspv::bench {

// A compute shader that repeats one construct. In each format string, {0} is the repetition index and {1} is
// the repetition count.
struct ShaderTemplate {
  std::string_view name;
  std::string_view global;     // Repeated before the entry point.
  std::string_view statement;  // Repeated in the entry point; modifies `x`.
  std::string_view mainBody;   // Emitted once in the entry point.
  std::string_view prologue;   // Emitted once before the globals.
  std::string_view epilogue;   // Emitted once after the globals.
  std::string_view header;     // The text of each file {0}.hlsli.
};

inline constexpr ShaderTemplate kShaderTemplates[] = {
    {.name = "statements", .statement = "x = sin(x) * {0} + Out[{0}];"},
    {.name = "branches", .statement = "if (x > Out[{0}]) {{ x = cos(x); Out[1] = x; }} else x += {0};"},
    {.name = "functions",
     .global = "float f{0}(float x) {{ return sin(x) + {0}; }}",
     .statement = "x = f{0}(x);"},
    {.name = "unrolled iterations",
     .mainBody = "[unroll] for (int i = 0; i < {1}; ++i) x = sin(x) + Out[i];"},
    {.name = "cbuffer members",
     .global = "float m{0};",
     .statement = "x += m{0};",
     .prologue = "cbuffer Members {{",
     .epilogue = "}};"},
    {.name = "macros", .global = "#define M{0}(v) (sin(v) + {0})", .statement = "x = M{0}(x);"},
    {.name = "includes",
     .global = "#include \"{0}.hlsli\"",
     .statement = "x = x * x + c{0};",
     .header = "#pragma once\nstatic const float c{0} = {0};"},
};

// Writes the shader, with `count` repetitions, and its headers to `directory`. Returns the shader's path.
std::string writeShader(const ShaderTemplate& shaderTemplate, int count, const std::string& directory);

}  // namespace hlspv::bench
