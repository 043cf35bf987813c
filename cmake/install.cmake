# What `cmake --install` and CPack deliver.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/hlspv)
set(generated ${PROJECT_BINARY_DIR}/packaging)

# Hidden visibility does not cover instantiations of the standard library's templates.
if(APPLE)
  target_link_options(hlspv_shared PRIVATE
    LINKER:-exported_symbol,_hlspv_*,-exported_symbol,__ZN5hlspv*,-exported_symbol,__ZNK5hlspv*)
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(version_script ${PROJECT_SOURCE_DIR}/packaging/hlspv.map)
  target_link_options(hlspv_shared PRIVATE "LINKER:--version-script=${version_script}")
  set_property(TARGET hlspv_shared APPEND PROPERTY LINK_DEPENDS ${version_script})
endif()

# A C compiler does not link the C++ runtime, which the static library needs.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
list(REMOVE_DUPLICATES cxx_runtime)
foreach(library ${cxx_runtime})
  target_link_libraries(hlspv_library INTERFACE $<INSTALL_INTERFACE:$<$<NOT:$<LINK_LANGUAGE:CXX>>:${library}>>)
  string(APPEND cxx_runtime_flags "-l${library} ")
endforeach()

install(TARGETS hlspv_library hlspv_shared EXPORT hlspv INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/hlspv TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs/ TYPE DOC)

if(HLSPV_PROGRAM)
  set_target_properties(hlspv PROPERTIES EXPORT_NAME program)
  install(TARGETS hlspv EXPORT hlspv)
  if(TARGET hlspv-spirv-tools)
    install(TARGETS hlspv-spirv-tools)
  endif()
  foreach(link ${program_links})
    install(FILES ${PROJECT_BINARY_DIR}/${link} TYPE BIN)
  endforeach()
endif()

function(hlspv_install_description format name directory)
  add_custom_command(OUTPUT ${generated}/${name} COMMAND hlspv_describe ${format} > ${generated}/${name} DEPENDS hlspv_describe)
  add_custom_target(hlspv_${format} ALL DEPENDS ${generated}/${name})
  install(FILES ${generated}/${name} DESTINATION ${directory})
endfunction()

if(HLSPV_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
  hlspv_install_description(man hlspv.1 ${CMAKE_INSTALL_MANDIR}/man1)
  hlspv_install_description(bash hlspv ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  hlspv_install_description(zsh _hlspv ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

install(EXPORT hlspv NAMESPACE hlspv:: FILE hlspv-targets.cmake DESTINATION ${package_directory})
write_basic_package_version_file(${generated}/hlspv-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/hlspv-config.cmake ${generated}/hlspv-config-version.cmake cmake/add_shaders.cmake
        DESTINATION ${package_directory})

# Its paths are relative to itself, so an unpacked archive works anywhere.
file(RELATIVE_PATH includes_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/hlspv.pc.in ${generated}/hlspv.pc @ONLY)
install(FILES ${generated}/hlspv.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "the hlspv authors")
set(CPACK_PACKAGE_VENDOR "the hlspv authors")
set(CPACK_PACKAGE_DESCRIPTION "The program takes the flags of glslang, glslc and DXC. The library has C++ and C interfaces.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
