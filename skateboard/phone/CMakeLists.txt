# `camber-phones`, with its page inside it. The page's filter is a build of its own.
pkg_check_modules(HTTP REQUIRED IMPORTED_TARGET libmicrohttpd)

set(filter "${CMAKE_CURRENT_BINARY_DIR}/filter")
file(GLOB filter_sources CONFIGURE_DEPENDS filter/* ../tilt/* ../../engine/base/*)
add_custom_command(OUTPUT "${filter}/filter.wasm" DEPENDS ${filter_sources} VERBATIM
  COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}/filter" -B "${filter}" -G Ninja
          --toolchain "${PROJECT_SOURCE_DIR}/cmake/wasm.cmake" -D CMAKE_BUILD_TYPE=Release
          "-DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}" --log-level=WARNING
  COMMAND "${CMAKE_COMMAND}" --build "${filter}" --clean-first)

file(GLOB page_files CONFIGURE_DEPENDS page/*)
set_source_files_properties(page.c PROPERTIES
  OBJECT_DEPENDS "${page_files};${filter}/filter.wasm"
  COMPILE_OPTIONS "-Wa,-I${CMAKE_CURRENT_SOURCE_DIR}/page;-Wa,-I${filter}")

add_executable(camber-phones connections.c https.c main.c page.c phones.c site.c)
target_link_libraries(camber-phones PRIVATE camber_relay PkgConfig::HTTP)
