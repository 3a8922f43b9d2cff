add_library(camber_test_playing STATIC playing.c)
target_link_libraries(camber_test_playing PUBLIC camber_play camber_test_support)

camber_test(keys camber_desktop)
camber_test(picture camber_play)
camber_test(play camber_test_playing camber_rig)
add_dependencies(test_play camber camber-relay)
camber_script_test(headless)
camber_script_test(killed)
camber_script_test(options)

# test_real_window.sh runs this program, and `camber` itself, on an X server of its own.
add_executable(test_window test_window.c)
target_link_libraries(test_window PRIVATE camber_test_playing)
camber_script_test(real_window)
