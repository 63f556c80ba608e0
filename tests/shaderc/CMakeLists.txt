# One program, linked with shale's library and with the real one.
enable_language(CXX)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
# Debian's shared library lacks parts of glslang, and crashes with those that Debian has; the static one works.
pkg_check_modules(REAL_SHADERC REQUIRED shaderc_combined spirv glslang SPIRV-Tools)

add_library(shaderc_host_object OBJECT host.cpp)
set_target_properties(shaderc_host_object PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
add_executable(shaderc_host)
target_link_libraries(shaderc_host PRIVATE shaderc_host_object shale_shaderc Threads::Threads)
add_executable(shaderc_host_real)
target_link_libraries(shaderc_host_real PRIVATE shaderc_host_object -Wl,--start-group ${REAL_SHADERC_LDFLAGS} -Wl,--end-group)
