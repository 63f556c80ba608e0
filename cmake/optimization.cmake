if(NOT MSVC)
  # Only what most compiles spend their time in is built for speed, and nothing unwinds through the library.
  set(is_release $<CONFIG:Release>)
  target_compile_options(shale_objects PRIVATE $<${is_release}:-fno-asynchronous-unwind-tables>)
  set(compact_sources ${library_sources})
  list(FILTER compact_sources INCLUDE REGEX "/src/(front/hlsl|back/glsl|link|driver|ir/(lex|parse|print|validat))")
  set_source_files_properties(${compact_sources} PROPERTIES COMPILE_OPTIONS $<${is_release}:-Os>)
endif()
