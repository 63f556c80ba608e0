# shale_add_shaders(<target> SOURCES <file>... [OUTPUT_DIRECTORY <dir>] [EMIT spirv|glsl|header|wasm] [LINK]
#                   [DEFINITIONS <name[=value]>...] [INCLUDE_DIRECTORIES <dir>...] [OPTIONS <flag>...]
#                   [OUTPUTS <variable>])
#
# Compiles shaders before <target> is built, and again when they, a file that they include or import, or the
# compiler have changed. docs/installing.md describes the arguments.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# The files that the program is sure to write for these sources. A module's stages are only known once it is
# compiled, so `has_more` tells of those.
function(_shale_name_outputs sources folder ending outputs has_more)
  set(stage "\\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)$")
  set(names "")
  set(stages "")
  set(${has_more} OFF PARENT_SCOPE)
  foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    if(NOT name MATCHES "${stage}")
      cmake_path(REMOVE_EXTENSION name LAST_ONLY)
    endif()
    if(ending STREQUAL "h")
      set(names "${folder}/${name}.h")
      break()
    elseif(source MATCHES "\\.hlsl$" AND NOT arg_LINK)
      list(APPEND names "${folder}/${name}.${ending}")
    elseif(NOT name MATCHES "${stage}")
      set(${has_more} ON PARENT_SCOPE)
    elseif(NOT CMAKE_MATCH_1 IN_LIST stages) # A stage is named after the first of its files.
      list(APPEND stages ${CMAKE_MATCH_1})
      list(APPEND names "${folder}/${name}.${ending}")
    endif()
  endforeach()
  set(${outputs} "${names}" PARENT_SCOPE)
endfunction()

# One run of the program. Reads `folder`, `ending`, `flags` and `program`, and appends to `all_outputs`.
function(_shale_add_command target sources)
  _shale_name_outputs("${sources}" "${folder}" ${ending} outputs has_more)
  set(all_outputs ${all_outputs} ${outputs} PARENT_SCOPE)
  string(MD5 id "${sources};${folder};${ending}")
  set(notes "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/shale")
  if(has_more)
    list(PREPEND outputs "${notes}/${id}.done")
    set(finish COMMAND "${CMAKE_COMMAND}" -E touch "${notes}/${id}.done")
  else()
    set(finish "")
  endif()
  list(GET outputs 0 rule_target)
  string(REGEX REPLACE "([ #])" "\\\\\\1" rule_target "${rule_target}")
  string(REPLACE "$" "$$" rule_target "${rule_target}")
  list(GET sources 0 first)
  cmake_path(GET first FILENAME first)
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" "${notes}"
    COMMAND "${program}" ${flags} -MD -MF "${notes}/${id}.d" -MT "${rule_target}" -o "${folder}/" -- ${sources}
    ${finish}
    DEPENDS "${program}" ${sources}
    DEPFILE "${notes}/${id}.d"
    COMMENT "Compiling shader ${first}"
    COMMAND_EXPAND_LISTS VERBATIM)
  # As sources of the target they come before its objects, which may include a header among them.
  set_source_files_properties(${outputs} PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(${target} PRIVATE ${outputs})
endfunction()

function(shale_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "LINK" "OUTPUT_DIRECTORY;EMIT;OUTPUTS"
    "SOURCES;DEFINITIONS;INCLUDE_DIRECTORIES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "shale_add_shaders: expected a target, then SOURCES and files")
  endif()
  if(NOT DEFINED arg_EMIT)
    set(arg_EMIT spirv)
  elseif(NOT arg_EMIT MATCHES "^(spirv|glsl|header|wasm)$")
    message(FATAL_ERROR "shale_add_shaders: EMIT must be spirv, glsl, header or wasm, not '${arg_EMIT}'")
  endif()
  string(REPLACE spirv spv ending ${arg_EMIT})
  string(REPLACE header h ending ${ending})

  set(program shale::program)
  if(SHALE_PROGRAM)
    set(program "${SHALE_PROGRAM}")
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(FATAL_ERROR "shale_add_shaders: set SHALE_PROGRAM to the path of a shale that runs on this machine")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/shaders")
  if(DEFINED arg_OUTPUT_DIRECTORY)
    get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  set(flags --emit=${arg_EMIT} ${arg_OPTIONS})
  foreach(definition IN LISTS arg_DEFINITIONS)
    list(APPEND flags -D "${definition}")
  endforeach()
  foreach(include_folder IN LISTS arg_INCLUDE_DIRECTORIES)
    get_filename_component(include_folder "${include_folder}" ABSOLUTE)
    list(APPEND flags -I "${include_folder}")
  endforeach()

  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()
  get_target_property(type ${target} TYPE)
  if(ending STREQUAL "h" AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${folder}")
  endif()

  set(all_outputs "")
  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    list(APPEND sources "${source}")
  endforeach()
  if(arg_LINK)
    list(APPEND flags --link)
    _shale_add_command(${target} "${sources}")
  else()
    foreach(source IN LISTS sources)
      _shale_add_command(${target} "${source}")
    endforeach()
  endif()
  if(DEFINED arg_OUTPUTS)
    set(${arg_OUTPUTS} "${all_outputs}" PARENT_SCOPE)
  endif()
endfunction()

cmake_policy(POP)
