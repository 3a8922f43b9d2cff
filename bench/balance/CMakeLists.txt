add_executable(bench_balance main.c race.c slope.c)
target_link_libraries(bench_balance PRIVATE camber_race_bots camber_slope_bots camber_report)
