add_library(camber_fuse STATIC command.c)
target_link_libraries(camber_fuse PRIVATE camber_table)
