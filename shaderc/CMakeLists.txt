# libshaderc's C API over shale's. The header is the host's own, so both agree on its types.
find_path(SHADERC_INCLUDE_DIR shaderc/shaderc.h HINTS "$ENV{VULKAN_SDK}/include")
if(NOT SHADERC_INCLUDE_DIR)
  message(FATAL_ERROR "SHALE_SHADERC needs shaderc/shaderc.h (Debian: libshaderc-dev); set SHADERC_INCLUDE_DIR")
endif()

function(shale_shaderc_library name kind library)
  add_library(shale_${name} ${kind}
    assemble.c compile.c literal.c options.c result.c "${PROJECT_SOURCE_DIR}/src/back/spirv/grammar.c")
  add_library(shale::${name} ALIAS shale_${name})
  target_include_directories(shale_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_include_directories(shale_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${SHADERC_INCLUDE_DIR}>")
  # The assembler has a copy of the grammar, whose names must not clash with a host's.
  foreach(function item capability_requirement)
    target_compile_definitions(shale_${name} PRIVATE spirv_${function}=shale_spirv_${function})
  endforeach()
  target_link_libraries(shale_${name} PRIVATE ${library} $<$<BOOL:${UNIX}>:m>)
  set_target_properties(shale_${name} PROPERTIES OUTPUT_NAME shale_shaderc EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endfunction()

shale_shaderc_library(shaderc STATIC shale_static)
if(SHALE_SHARED)
  # It holds the compiler, so that it is one file to link or to preload.
  shale_shaderc_library(shaderc_shared SHARED shale_static)
  target_compile_definitions(shale_shaderc_shared PRIVATE SHADERC_SHAREDLIB SHADERC_IMPLEMENTATION)
  set_target_properties(shale_shaderc_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
