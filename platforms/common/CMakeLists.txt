# What the desktop and the browser share: devices and players, the canvas, notices, totals.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(camber_platform STATIC ${sources})
target_include_directories(camber_platform PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(camber_platform PUBLIC camber_engine camber_host camber_sim)
