add_executable(bench_tilt accuracy.c latency.c main.c)
target_link_libraries(bench_tilt PRIVATE camber_board camber_play camber_report camber_rig)
