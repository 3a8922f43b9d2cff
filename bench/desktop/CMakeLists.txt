pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(AGG REQUIRED IMPORTED_TARGET libagg)

add_executable(bench_desktop main.c geometry.c llvmpipe.c cairo.c)
target_link_libraries(bench_desktop PRIVATE bench_agg camber_report camber_play PkgConfig::CAIRO EGL GL m)
target_compile_definitions(bench_desktop PRIVATE GL_GLEXT_PROTOTYPES _POSIX_C_SOURCE=200809L)

add_library(bench_agg STATIC agg.cpp)
target_link_libraries(bench_agg PRIVATE camber_report camber_engine PkgConfig::AGG)
