add_executable(example_host host.c)
target_link_libraries(example_host PRIVATE shale_static)

add_subdirectory(materials)
