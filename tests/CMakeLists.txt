pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET GLOBAL cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(camber_test_support STATIC ${support_sources})
target_link_libraries(camber_test_support PUBLIC camber_games camber_host PkgConfig::CMOCKA)
target_compile_definitions(camber_test_support PRIVATE _XOPEN_SOURCE=700) # For scratch folders

# camber_test(NAME [LIBRARY...]) builds test_NAME.c. It runs in a build folder that it may write to.
function(camber_test name)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE camber_test_support ${ARGN})
  target_compile_definitions(test_${name} PRIVATE CAMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             CAMBER_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  add_test(NAME ${name} COMMAND test_${name})
  # SDL would otherwise call on the desktop's message bus and its sound server.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "DBUS_SESSION_BUS_ADDRESS=disabled:;DBUS_SYSTEM_BUS_ADDRESS=disabled:;SDL_AUDIO_DRIVER=dummy")
endfunction()

# camber_script_test(NAME) runs test_NAME.sh with the folder of the built programs as its argument.
# Exit status 77 means skipped.
function(camber_script_test name)
  add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh"
                                "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# camber_node_test(NAME) runs test_NAME.js, with the folder of the built programs in CAMBER_BIN_DIR.
function(camber_node_test name)
  add_test(NAME ${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.js")
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "CAMBER_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endfunction()

camber_add_folders()
