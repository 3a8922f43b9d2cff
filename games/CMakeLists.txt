# The racer, the slope, and the arcade that holds them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
camber_portable_library(camber_games ${sources})
target_include_directories(camber_games PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_link_libraries(camber_games PUBLIC camber_engine camber_tilt)
