add_library(camber_console_rig STATIC counter_app.c rig.c)
target_link_libraries(camber_console_rig PUBLIC camber_console camber_fake_flash camber_sim)

foreach(name console console_arcade setup)
  camber_test(${name} camber_console_rig)
endforeach()

# ThreadSanitizer cannot share a program with AddressSanitizer, so this one has its own objects.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/base/*.c"
     "${PROJECT_SOURCE_DIR}/engine/gfx/*.c" "${PROJECT_SOURCE_DIR}/engine/panel/*.c"
     "${PROJECT_SOURCE_DIR}/engine/store/*.c" "${PROJECT_SOURCE_DIR}/platforms/console/*.c"
     "${PROJECT_SOURCE_DIR}/sim/*.c" "${PROJECT_SOURCE_DIR}/skateboard/board/*.c"
     "${PROJECT_SOURCE_DIR}/skateboard/tilt/*.c")
list(FILTER sources EXCLUDE REGEX "/gfx/smooth\\.c$") # The desktop's painter
add_executable(test_two_cores test_two_cores.c counter_app.c rig.c ../device/fake_flash.c ${sources})
target_include_directories(test_two_cores PRIVATE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}/skateboard")
target_compile_definitions(test_two_cores PRIVATE _XOPEN_SOURCE=700)
target_compile_options(test_two_cores PRIVATE -fno-sanitize=all -fsanitize=thread)
target_link_options(test_two_cores PRIVATE -fno-sanitize=all -fsanitize=thread)
target_link_libraries(test_two_cores PRIVATE PkgConfig::CMOCKA m)
add_test(NAME two_cores COMMAND test_two_cores)
