add_library(camber_board STATIC command.c deck.c simulation.c window.c)
target_link_libraries(camber_board PUBLIC camber_games camber_link camber_desktop camber_sim camber_table)
