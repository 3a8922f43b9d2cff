add_executable(bench_desktop main.c geometry.c peers.c)
target_link_libraries(bench_desktop PRIVATE camber_report camber_play EGL GL m)
target_compile_definitions(bench_desktop PRIVATE GL_GLEXT_PROTOTYPES)
