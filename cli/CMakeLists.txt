find_package(Threads REQUIRED)

add_executable(shale
  arguments.c buffer.c c_names.c formats.c header.c header_structs.c includes.c job.c main.c messages.c path.c
  plan.c platform_posix.c queue.c spelling.c)
target_link_libraries(shale PRIVATE shale_static Threads::Threads)
