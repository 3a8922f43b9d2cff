add_executable(bench_tilt accuracy.c latency.c main.c phone.c)
target_compile_definitions(bench_tilt PRIVATE CAMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(bench_tilt camber-phones)
target_link_libraries(bench_tilt PRIVATE camber_board camber_play camber_report camber_rig)
