#include <hlspv/hlspv_c.h>
#include <stdio.h>

/* Compiles the one input among glslang's arguments, and writes the module to standard output. */
int main(int argc, char** argv) {
  const hlspv_arguments* parsed = hlspv_parse_arguments(HLSPV_DIALECT_GLSLANG, (const char* const*)argv + 1,
                                                        (size_t)argc - 1, NULL, NULL);
  if (!parsed || *parsed->error || parsed->input_count != 1) return 2;
  const hlspv_result* result =
      hlspv_compile((hlspv_source){parsed->inputs[0].path, NULL, 0}, parsed->inputs[0].options);
  if (!result) return 2;
  fputs(result->log, stderr);
  fwrite(result->words, sizeof(uint32_t), result->word_count, stdout);
  const int status = result->succeeded ? 0 : 1;
  hlspv_result_destroy(result);
  hlspv_arguments_destroy(parsed);
  return status;
}
