camber_test(keys camber_play)
camber_test(station camber_play camber_rig)
add_dependencies(test_station camber camber-relay)
camber_script_test(headless)
camber_script_test(options)

# test_real_window.sh runs this program, and `camber` itself, on an X server of its own.
add_executable(test_window test_window.c)
target_link_libraries(test_window PRIVATE camber_test_support camber_play)
camber_script_test(real_window)
camber_script_test(killed)
