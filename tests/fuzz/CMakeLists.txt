find_library(SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools-shared SPIRV-Tools HINTS ${SPIRV_TOOLS_ROOT}/lib)
find_path(SPIRV_TOOLS_HEADERS spirv-tools/libspirv.h HINTS ${SPIRV_TOOLS_ROOT}/include)
if(NOT SPIRV_TOOLS_LIBRARY OR NOT SPIRV_TOOLS_HEADERS)
  message(FATAL_ERROR "The fuzzer needs SPIRV-Tools' library (Debian: spirv-tools)")
endif()

add_executable(shale_fuzz findings.c heap.c input.c judge.c mutate.c target.c)
# Only the library's coverage is to guide the search.
target_compile_options(shale_fuzz PRIVATE -fno-sanitize-coverage=inline-8bit-counters,pc-table)
target_compile_definitions(shale_fuzz PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(shale_fuzz SYSTEM PRIVATE ${SPIRV_TOOLS_HEADERS})
target_link_options(shale_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(shale_fuzz PRIVATE shale_static ${SPIRV_TOOLS_LIBRARY})
