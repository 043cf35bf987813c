# libFuzzer targets. The script `run` in this directory builds and runs them.

foreach(name preprocess compile disassembler)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE hlspv_command_line hlspv_test_environment)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_sources(fuzz_compile PRIVATE mutator.cpp)
