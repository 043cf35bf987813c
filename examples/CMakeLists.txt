# tests/unit/examples_test.cpp runs each of these.

add_executable(example_dispatch dispatch.cpp)
target_link_libraries(example_dispatch PRIVATE hlspv::hlspv hlspv_gpu)

add_executable(example_hot_reload hot_reload.cpp)
target_link_libraries(example_hot_reload PRIVATE hlspv::hlspv hlspv_gpu)

add_executable(example_embedded embedded.cpp)
target_link_libraries(example_embedded PRIVATE hlspv_gpu)
hlspv_add_shaders(example_embedded EMBED SOURCES shaders/squares.comp.hlsl)

add_executable(example_neural_network neural_network.cpp)
target_link_libraries(example_neural_network PRIVATE hlspv_gpu)
hlspv_add_shaders(example_neural_network EMBED SOURCES shaders/network.comp.hlsl OPTIONS dxc -T cs_6_9)

find_path(HLSPV_STB_HEADERS stb_image_write.h PATH_SUFFIXES stb REQUIRED)
add_executable(example_render demo/render.cpp)
target_include_directories(example_render SYSTEM PRIVATE ${HLSPV_STB_HEADERS})
target_link_libraries(example_render PRIVATE hlspv_gpu)

include(${PROJECT_SOURCE_DIR}/cmake/glslang.cmake)
if(TARGET hlspv_glslang)
  add_executable(example_beside_glslang beside_glslang.cpp)
  target_link_libraries(example_beside_glslang PRIVATE hlspv::hlspv hlspv_gpu hlspv_glslang)
endif()
