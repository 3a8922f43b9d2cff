# The arcade in a browser: the game that scripts/web builds unless it is given another.
file(GLOB_RECURSE games CONFIGURE_DEPENDS "${CAMBER_ROOT}/games/*.c")
add_executable(camber program.c ../play_options.c "${CAMBER_ROOT}/host/text.c" ${games})
target_include_directories(camber PRIVATE "${CAMBER_ROOT}/games")
target_link_libraries(camber PRIVATE camber_web)
