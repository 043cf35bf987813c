# A toolchain file that builds for AArch64 Linux with Clang. The C and C++ libraries and the linker are those
# of the aarch64-conda-linux-gnu-g++ on PATH, which is itself too old.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET aarch64-conda-linux-gnu)
execute_process(COMMAND ${CMAKE_CXX_COMPILER_TARGET}-g++ -print-sysroot
                OUTPUT_VARIABLE CMAKE_SYSROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${CMAKE_SYSROOT}/../.. CMAKE_CXX_COMPILER_EXTERNAL_TOOLCHAIN)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
