rv32_program(mesh on_rv32.c)

add_executable(bench_mesh main.c)
target_link_libraries(bench_mesh PRIVATE camber_guest camber_bake camber_games)
