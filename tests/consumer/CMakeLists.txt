# A project that uses shale: installed, or with SHALE_URL fetched. The tests build a copy of it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(SHALE_URL)
  include(FetchContent)
  FetchContent_Declare(shale GIT_REPOSITORY "${SHALE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(shale)
else()
  find_package(shale 0.1 REQUIRED)
endif()

add_executable(host host.c)
target_link_libraries(host PRIVATE shale::shale)
add_executable(host_shared host.c)
target_link_libraries(host_shared PRIVATE shale::shared)

configure_file(embedding.c.in embedding.c COPYONLY)
add_executable(embedding embedding.c)
shale_add_shaders(embedding SOURCES shaders/sky.vert shaders/sky.frag LINK EMIT header
  INCLUDE_DIRECTORIES shaders/lib DEFINITIONS SHADE=0.5)

shale_add_shaders(assets SOURCES shaders/sky.vert shaders/sky.frag shaders/gray.glsl shaders/flat.hlsl
  OUTPUT_DIRECTORY "compiled shaders" INCLUDE_DIRECTORIES shaders/lib DEFINITIONS "SHADE=(1.0 / 4.0)" OPTIONS -O
  OUTPUTS compiled)
file(WRITE "${PROJECT_BINARY_DIR}/outputs.txt" "${compiled}")
