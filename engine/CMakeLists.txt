# The engine, which installs on its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
camber_portable_library(camber_engine ${sources})
target_include_directories(camber_engine PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_link_libraries(camber_engine PUBLIC m)
