# The racer's files that players type and swap.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(camber_race_files STATIC ${sources})
target_link_libraries(camber_race_files PUBLIC camber_desktop camber_games)
