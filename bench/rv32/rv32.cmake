# Programs for RV32IMAFC, the stand-in for the console's processor. bench/rv32/emulate runs them.
find_program(RV32_CC riscv64-unknown-elf-gcc REQUIRED)
set(rv32_target -march=rv32imafc -mabi=ilp32f --specs=picolibc.specs)

# rv32_compile(OBJECTS SOURCE...) sets OBJECTS to what the sources compile to.
function(rv32_compile result)
  set(objects)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
    string(REPLACE "/" "-" object "${name}.rv32.o")
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${object}")
    add_custom_command(OUTPUT "${object}" DEPENDS "${source}" DEPFILE "${object}.d"
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} "${RV32_CC}" ${rv32_target} -std=c11 -O2 -g
              -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror
              -I "${PROJECT_SOURCE_DIR}" -I "${PROJECT_SOURCE_DIR}/engine"
              -I "${PROJECT_SOURCE_DIR}/games" -I "${PROJECT_SOURCE_DIR}/skateboard"
              -MD -MF "${object}.d" -c "${source}" -o "${object}"
      COMMENT "Building RV32 object ${name}" VERBATIM)
    list(APPEND objects "${object}")
  endforeach()
  set(${result} "${objects}" PARENT_SCOPE)
endfunction()

set(core_sources engine games platforms/console skateboard/board skateboard/tilt)
list(TRANSFORM core_sources REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.c")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${core_sources})
rv32_compile(rv32_objects ${core_sources} "${PROJECT_SOURCE_DIR}/sim/timeline.c"
             rv32/machine.S rv32/print.c)
add_custom_target(rv32_core DEPENDS ${rv32_objects})

# rv32_program(NAME SOURCE...) makes bin/NAME.elf. The sources are also compiled for this machine,
# though not linked, which puts them under the same warnings and lint as all the others.
function(rv32_program name)
  add_library(${name}_lint OBJECT ${ARGN})
  target_link_libraries(${name}_lint PRIVATE camber_console camber_games camber_sim)
  if(CAMBER_SANITIZE)
    return()
  endif()
  rv32_compile(objects ${ARGN})
  set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}.elf")
  add_custom_command(OUTPUT "${program}" DEPENDS ${objects} ${rv32_objects}
    COMMAND "${RV32_CC}" ${rv32_target} --crt0=semihost --oslib=semihost
            -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x100000
            -Wl,--defsym=__ram=0x80100000,--defsym=__ram_size=0x4000000,--defsym=__stack_size=0x20000
            -Wl,--gc-sections ${objects} ${rv32_objects} -o "${program}"
    COMMENT "Linking ${name}.elf" VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${program}")
  add_dependencies(${name} rv32_core)
endfunction()

add_library(rv32_print_lint OBJECT rv32/print.c)
target_link_libraries(rv32_print_lint PRIVATE camber_sim)

add_library(camber_guest STATIC rv32/guest.c)
target_link_libraries(camber_guest PUBLIC camber_report)
target_compile_definitions(camber_guest PRIVATE _POSIX_C_SOURCE=200809L
                           CAMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           CAMBER_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
