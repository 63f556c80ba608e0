# What find_package(shale) reads.
include("${CMAKE_CURRENT_LIST_DIR}/shale-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/shale-shaders.cmake")

if(NOT TARGET shale::shale)
  add_library(shale::shale INTERFACE IMPORTED)
  set_target_properties(shale::shale PROPERTIES INTERFACE_LINK_LIBRARIES shale::static)
endif()
