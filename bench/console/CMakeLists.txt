rv32_program(console on_rv32.c idle_hardware.c probe.c scenario.c)

add_executable(bench_console main.c idle_hardware.c probe.c scenario.c)
target_link_libraries(bench_console PRIVATE camber_console camber_games camber_guest camber_host camber_sim camber_console
                      camber_games)

# The RAM figure counts the stack that the sensor's task asks for, read from where it asks.
function(define_from_firmware name path pattern)
  set(path "${PROJECT_SOURCE_DIR}/firmware/${path}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  if(NOT text MATCHES "${pattern}([0-9]+)")
    message(FATAL_ERROR "${path} no longer holds '${pattern}'")
  endif()
  target_compile_definitions(bench_console PRIVATE ${name}=${CMAKE_MATCH_1})
endfunction()
define_from_firmware(SAMPLER_STACK_BYTES components/camber/sampler.c "STACK_BYTES = ")
