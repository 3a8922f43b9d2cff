# The skateboard's own filter and calibration as WebAssembly. Needs cmake/wasm.cmake as toolchain.
cmake_minimum_required(VERSION 3.25)
project(CamberPhoneFilter LANGUAGES C)
set(root "${PROJECT_SOURCE_DIR}/../../..")
include("${root}/cmake/flags.cmake")

file(GLOB sources "${root}/skateboard/tilt/*.c" "${root}/engine/base/*.c")
add_executable(filter filter.c ${sources})
target_include_directories(filter PRIVATE "${root}/skateboard" "${root}/engine")
