add_executable(shale
  arguments.c buffer.c c_names.c delivery.c flag.c formats.c header.c header_structs.c includes.c job.c main.c
  messages.c output_checks.c output_names.c path.c plan.c platform_windows.c queue.c spelling.c)
add_executable(shale::program ALIAS shale)
set_target_properties(shale PROPERTIES EXPORT_NAME program)
target_link_libraries(shale PRIVATE shale_static)

if(WIN32)
  target_link_options(shale PRIVATE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
else()
  find_package(Threads REQUIRED)
  target_sources(shale PRIVATE platform_posix.c)
  target_link_libraries(shale PRIVATE Threads::Threads)
endif()

# Loading the C library takes longer than compiling most shaders.
if(SHALE_STATIC_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL Linux AND shale_merges_objects)
  check_linker_flag(C "-static-pie;-fPIE;-lm" SHALE_HAS_STATIC_LIBC)
  if(SHALE_HAS_STATIC_LIBC)
    set_target_properties(shale PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_options(shale PRIVATE "$<$<CONFIG:Release>:-static-pie;${shale_pack_relocations}>")
  endif()
endif()
