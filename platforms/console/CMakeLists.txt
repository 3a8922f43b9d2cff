# The portable half of the console's firmware.
file(GLOB sources CONFIGURE_DEPENDS *.c)
camber_portable_library(camber_console ${sources})
target_link_libraries(camber_console PUBLIC camber_onboard)
target_include_directories(camber_console PUBLIC "${PROJECT_SOURCE_DIR}")
