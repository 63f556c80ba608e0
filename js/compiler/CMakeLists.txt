# The library as one WebAssembly module. tools/build-wasm runs this with clang and wasi-libc.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(shale_wasm LANGUAGES C)

get_filename_component(root ../.. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.c)
list(REMOVE_ITEM sources ${root}/src/base/unwind.c)
add_executable(shale host.c ${sources})
set_target_properties(shale PROPERTIES SUFFIX .wasm C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
target_include_directories(shale PRIVATE ${root}/include ${root}/src)
target_compile_options(shale PRIVATE -Wall -Wshorten-64-to-32 -ffp-contract=off -msign-ext -mnontrapping-fptoint)

# The stack comes first, so that an overflow traps and does not overwrite data.
# -O0 only keeps clang from running whichever wasm-opt is on the PATH.
target_link_options(shale PRIVATE -O0 -nostartfiles
  LINKER:--no-entry,--export-dynamic,--export=malloc,--export=free,--stack-first,-z,stack-size=1048576,--strip-all)
