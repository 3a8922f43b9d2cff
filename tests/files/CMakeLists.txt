add_compile_definitions(_XOPEN_SOURCE=700) # The tests fork, kill and limit their own processes.

add_library(camber_test_files STATIC all_settings.c child.c lap.c)
target_link_libraries(camber_test_files PUBLIC camber_desktop_relay camber_race_files camber_rig SDL3::SDL3 camber_test_support)

foreach(name handling_file host_files named_tracks released_files settings_file store track_file
             typed_files_fuzz user_data)
  camber_test(${name} camber_test_files)
endforeach()
