# The static and the shared library, both from shale_objects.

# An archive of the objects would clash with any host that has a function named like one of ours. So they are
# linked into one object, in which only the API stays global. Apple's linker hides the rest by itself.
function(shale_merge_objects result)
  set(merged "${PROJECT_BINARY_DIR}/merged/$<CONFIG>/shale${CMAKE_C_OUTPUT_EXTENSION}")
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET})
  endif()
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    list(APPEND flags -flinker-output=nolto-rel)
  endif()
  if(APPLE)
    list(TRANSFORM CMAKE_OSX_ARCHITECTURES PREPEND "-arch;" OUTPUT_VARIABLE architectures)
    list(APPEND flags ${architectures})
  else()
    # On Windows, .drectve would have the host export the API.
    set(hide COMMAND "${CMAKE_OBJCOPY}" --wildcard --localize-symbol=!shale_* --localize-symbol=[A-Za-z]*
      --remove-section=.drectve "${merged}")
  endif()
  add_custom_command(OUTPUT "${merged}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/merged/$<CONFIG>"
    COMMAND "${CMAKE_C_COMPILER}" ${flags} "${shale_merge_options}" -r -nostdlib -o "${merged}"
      "$<TARGET_OBJECTS:shale_objects>"
    ${hide}
    DEPENDS shale_objects "$<TARGET_OBJECTS:shale_objects>"
    COMMENT "Merging shale's objects"
    COMMAND_EXPAND_LISTS VERBATIM)
  set(${result} "${merged}" PARENT_SCOPE)
endfunction()

# Gives shale_NAME, which hosts know as shale::NAME.
function(shale_library name kind)
  add_library(shale_${name} ${kind} ${ARGN})
  add_library(shale::${name} ALIAS shale_${name})
  target_include_directories(shale_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(shale_${name} PRIVATE $<$<BOOL:${UNIX}>:m>)
  set_target_properties(shale_${name} PROPERTIES OUTPUT_NAME shale EXPORT_NAME ${name} LINKER_LANGUAGE C)
endfunction()

# Objects that are instrumented, or that the host's build optimizes together with its own, must stay as they are.
set(shale_merges_objects OFF)
if(NOT MSVC AND (APPLE OR CMAKE_OBJCOPY) AND NOT CMAKE_SYSTEM_NAME MATCHES "WASI|Emscripten"
   AND NOT SHALE_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize" AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  set(shale_merges_objects ON)
endif()
include(cmake/optimization.cmake)

set(static_objects $<TARGET_OBJECTS:shale_objects>)
if(shale_merges_objects)
  shale_merge_objects(static_objects)
endif()
shale_library(static STATIC "${static_objects}")
add_library(shale::shale ALIAS shale_static)
if(MSVC)
  set_target_properties(shale_static PROPERTIES OUTPUT_NAME shale_static) # shale.lib is the DLL's.
endif()

if(SHALE_SHARED)
  target_compile_definitions(shale_objects PRIVATE SHALE_BUILDING_SHARED)
  if(shale_merge_options) # Merging has optimized the whole library, which takes too long to do twice.
    shale_library(shared SHARED "${static_objects}")
    add_dependencies(shale_shared shale_static)
  else()
    shale_library(shared SHARED $<TARGET_OBJECTS:shale_objects>)
  endif()
  target_link_options(shale_shared PRIVATE ${shale_pack_relocations})
  set_target_properties(shale_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
