add_library(camber_watch STATIC command.c)
target_link_libraries(camber_watch PRIVATE camber_link camber_network)
