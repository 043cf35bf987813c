find_package(Vulkan REQUIRED)

hlspv_sources(gpu_sources gpu)
add_library(hlspv_gpu STATIC ${gpu_sources})
target_include_directories(hlspv_gpu PUBLIC .)
target_include_directories(hlspv_gpu SYSTEM PRIVATE ${HLSPV_SPIRV_HEADERS})
target_link_libraries(hlspv_gpu PRIVATE Vulkan::Vulkan)

find_package(SPIRV-Tools REQUIRED)
add_library(hlspv_test_environment STATIC test_environment/test_environment.cpp)
target_link_libraries(hlspv_test_environment PUBLIC hlspv_gpu hlspv::hlspv PRIVATE SPIRV-Tools-static ${CMAKE_DL_LIBS})
# Newer tools need a newer C++ runtime, which cannot be loaded after the system's shared one.
target_link_options(hlspv_test_environment INTERFACE -static-libstdc++ -static-libgcc)

if(HLSPV_FUZZERS)
  add_subdirectory(fuzz)
endif()
