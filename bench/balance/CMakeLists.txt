add_executable(bench_balance main.c race.c)
target_link_libraries(bench_balance PRIVATE camber_race_bots camber_report)
