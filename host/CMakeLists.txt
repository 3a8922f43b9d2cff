# What every desktop program needs from its operating system, without SDL.
pkg_check_modules(UV REQUIRED IMPORTED_TARGET GLOBAL libuv)
target_compile_definitions(PkgConfig::UV INTERFACE _DEFAULT_SOURCE) # uv.h needs more than ISO C.
find_package(Iconv REQUIRED)

add_library(camber_host STATIC file.c options.c outputs.c problem.c text.c)
target_include_directories(camber_host PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(camber_host PUBLIC m PRIVATE PkgConfig::UV Iconv::Iconv)
