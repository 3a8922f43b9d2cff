# Register-level models of the chips that the firmware drives.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(camber_sim STATIC ${sources})
target_include_directories(camber_sim PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(camber_sim PUBLIC camber_tilt)
