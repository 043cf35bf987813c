// Links only libshaderc_combined.a. Prints the assembly of a shader in the language that its argument names.

#include <shaderc/shaderc.h>

#include <cstdio>
#include <string_view>

int main(int argc, char** argv) {
  constexpr std::string_view kSource = "[numthreads(2, 3, 4)] void main() {}";
  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  shaderc_compile_options_t options = shaderc_compile_options_initialize();
  if (argc > 1 && std::string_view(argv[1]) == "hlsl")
    shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
  shaderc_compilation_result_t result = shaderc_compile_into_spv_assembly(
      compiler, kSource.data(), kSource.size(), shaderc_compute_shader, "input", "main", options);
  const shaderc_compilation_status status = shaderc_result_get_compilation_status(result);
  std::fputs(status == shaderc_compilation_status_success ? shaderc_result_get_bytes(result)
                                                          : shaderc_result_get_error_message(result),
             stdout);
  shaderc_result_release(result);
  shaderc_compile_options_release(options);
  shaderc_compiler_release(compiler);
  return status;
}
