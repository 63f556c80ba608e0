# How a release is optimized: for size, but for the files where a profile shows that compiles spend their time.
# Sets shale_merge_options and shale_pack_relocations for the links that follow.
if(MSVC)
  return()
endif()
include(CheckCCompilerFlag)
include(CheckLinkerFlag)

set(hot_patterns
  "base/(arena|name|source|table|text|vec)"
  "core/(constant|evaluate|evaluate_scalar|scalar|specialized)"
  "pp/(expand|lex|pp|skip|substitute|token)"
  "ir/(build|clone|ir)"
  "tree/(lower|lower_expr|lower_operation|lower_place|tree)"
  "front/syntax/(call_graph|control_flow|recovery|vocabulary)"
  "front/glsl/(builtin_calls|builtin_signatures|calls|constructors|convert|declarations|features|keywords)"
  "front/glsl/(layout_qualifiers|literal|operators|parse_.*|precision|qualifiers|scope|select)"
  "passes/(effects|forward_memory|globals|hoist|inline|legalize_exits|make_tables|nest_exits|promote)"
  "passes/(propagate_precise|remove_dead_code|simplify.*|split_structs)"
  "back/spirv/(constants|decorations|emit|globals|memory|operations|types)"
  "wasm/(builder|instruction|lex|number|parse_code)"
  "driver/pipeline")

set(for_size -Os)
set(for_speed -O2)
if(NOT WIN32) # Only Windows' longjmp needs the tables.
  list(APPEND for_size -fno-asynchronous-unwind-tables)
endif()
check_c_compiler_flag(-Oz SHALE_HAS_OZ)
if(SHALE_HAS_OZ)
  list(APPEND for_size -Oz)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND shale_merges_objects AND NOT WIN32)
  # Each of these passes makes the library larger, even under -Oz.
  set(passes expensive-optimizations move-loop-invariants thread-jumps tree-dominator-opts tree-sra)
  list(TRANSFORM passes PREPEND -fno- OUTPUT_VARIABLE without_passes)
  list(TRANSFORM passes PREPEND -f OUTPUT_VARIABLE with_passes)
  list(APPEND for_size -flto -fno-plt ${without_passes})
  list(APPEND for_speed ${with_passes} -fno-align-functions -fno-align-jumps -fno-align-labels)
  set(shale_merge_options "$<$<CONFIG:Release>:-O2$<SEMICOLON>-flto=auto>")
endif()
target_compile_options(shale_objects PRIVATE "$<$<CONFIG:Release>:${for_size}>")
foreach(pattern IN LISTS hot_patterns)
  set(hot_sources ${library_sources})
  list(FILTER hot_sources INCLUDE REGEX "/src/${pattern}\\.c$")
  set_property(SOURCE ${hot_sources} PROPERTY COMPILE_OPTIONS "$<$<CONFIG:Release>:${for_speed}>")
endforeach()

# The tables hold thousands of pointers, and an unpacked relocation is three times the size of one.
check_linker_flag(C "LINKER:--fatal-warnings,-z,pack-relative-relocs" SHALE_HAS_PACKED_RELOCATIONS)
if(SHALE_HAS_PACKED_RELOCATIONS)
  set(shale_pack_relocations "LINKER:-z,pack-relative-relocs")
endif()
