# The arcade and its two games.
get_filename_component(games "${CMAKE_CURRENT_LIST_DIR}/../../../games" ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/../camber/portable.cmake")
camber_sources(sources "${games}")

idf_component_register(SRCS ${sources} INCLUDE_DIRS "${games}" REQUIRES camber)
camber_compile_portably()
