find_package(Vulkan REQUIRED)

add_executable(vkrun descriptors.c device.c job.c main.c pipeline.c resources.c)
target_compile_features(vkrun PRIVATE c_std_11)
target_link_libraries(vkrun PRIVATE Vulkan::Vulkan)
set_target_properties(vkrun PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
