# One game as WebAssembly, in bin/. scripts/web builds this, with cmake/wasm.cmake as toolchain.
cmake_minimum_required(VERSION 3.25)
project(CamberWeb LANGUAGES C)
set(CAMBER_GAME "" CACHE PATH "The folder whose CMakeLists.txt makes the game's executable")
cmake_path(SET CAMBER_ROOT NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include("${CAMBER_ROOT}/cmake/flags.cmake")

# Every browser that has SIMD has the other three.
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
add_compile_options(-Oz -flto)
add_link_options(-flto -Wl,-z,stack-size=1048576,--compress-relocations)

file(GLOB_RECURSE engine CONFIGURE_DEPENDS "${CAMBER_ROOT}/engine/*.c")
set(patterns platforms/web/module/*.c platforms/common/*.c sim/*.c skateboard/tilt/*.c
             skateboard/phone/filter/*.c host/options.c host/problem.c)
list(TRANSFORM patterns PREPEND "${CAMBER_ROOT}/")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(camber_web STATIC ${engine} ${sources})
# Nearly all of a frame's time is the painter's, so the rest is made small instead.
file(GLOB painter CONFIGURE_DEPENDS "${CAMBER_ROOT}/engine/gfx/multisample/*.c"
     "${CAMBER_ROOT}/engine/gfx/outline.c")
set_source_files_properties(${painter} PROPERTIES COMPILE_OPTIONS -O3)
target_include_directories(camber_web PUBLIC
  "${CAMBER_ROOT}" "${CAMBER_ROOT}/engine" "${CAMBER_ROOT}/skateboard")
target_compile_definitions(camber_web PRIVATE CAMBER_VERSION="") # No address asks for --version.
# The page calls these, so nothing else would draw them out of the library.
target_link_options(camber_web INTERFACE -Wl,--undefined=web_start,--undefined=filter_update)

# A game that was written for the desktop finds this platform under that name.
foreach(name engine tilt desktop)
  add_library(Camber::${name} ALIAS camber_web)
endforeach()
add_subdirectory("${CAMBER_GAME}" game)
