# Finds and loads the real compilers that HLSPV_FALLBACK names. The program and each replacement library may
# include this file.
if(TARGET hlspv_fallback)
  return()
endif()

add_library(hlspv_fallback STATIC
  ${PROJECT_SOURCE_DIR}/src/compat/fallback.cpp ${PROJECT_SOURCE_DIR}/src/compat/fallback_library.cpp)
target_include_directories(hlspv_fallback PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hlspv_fallback PUBLIC ${CMAKE_DL_LIBS})
set_target_properties(hlspv_fallback PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
