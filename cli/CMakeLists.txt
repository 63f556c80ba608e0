find_package(Threads REQUIRED)

add_executable(shale
  arguments.c buffer.c formats.c includes.c job.c main.c messages.c path.c plan.c platform_posix.c queue.c
  spelling.c)
target_link_libraries(shale PRIVATE shale_static Threads::Threads)
