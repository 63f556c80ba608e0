# What `cmake --install` gives. No installed file holds the prefix, so the whole may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/shale")
foreach(target shale shale_static shale_shared shale_shaderc shale_shaderc_shared)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT shale INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
endforeach()
install(FILES include/shale.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

install(EXPORT shale NAMESPACE shale:: FILE shale-targets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(shale-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/shale-config.cmake cmake/shale-shaders.cmake "${PROJECT_BINARY_DIR}/shale-config-version.cmake"
  DESTINATION "${package_folder}")

file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(static_needs -lm)
if(SHALE_SHARED)
  set(static_needs "\nLibs.private: -lm")
endif()
configure_file(cmake/shale.pc.in shale.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/shale.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
if(TARGET shale_shaderc)
  configure_file(cmake/shale-shaderc.pc.in shale-shaderc.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/shale-shaderc.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
