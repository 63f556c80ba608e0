find_package(Threads REQUIRED)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The API's tests need cmocka (Debian: libcmocka-dev)")
endif()

add_executable(api_test checked.c compile.c diagnostics.c limits.c link.c locale.c main.c memory.c modules.c options.c
  samples.c support.c threads.c)
target_compile_definitions(api_test PRIVATE _POSIX_C_SOURCE=200809L SHALE_SANITIZE=$<BOOL:${SHALE_SANITIZE}>)
target_link_libraries(api_test PRIVATE shale_static ${CMOCKA_LIBRARY} Threads::Threads)

if(SHALE_SHARED)
  enable_language(CXX)
  add_executable(api_test_cpp from_cpp.cpp)
  set_target_properties(api_test_cpp PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
  target_link_libraries(api_test_cpp PRIVATE shale_shared ${CMOCKA_LIBRARY})
endif()
