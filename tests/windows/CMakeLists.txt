# The script makes the build for Windows, test_files.c included.
camber_script_test(windows)
set_tests_properties(windows PROPERTIES PROCESSORS 2)
