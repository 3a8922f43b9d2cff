# `camber`, `camber race` and `camber slope`: the arcade on the desktop.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(camber_play STATIC ${sources})
target_link_libraries(camber_play PUBLIC camber_bake camber_desktop_relay camber_games camber_race_files)
