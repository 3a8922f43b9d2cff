# The files that players keep, type and swap.
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)

add_library(camber_files STATIC
  data_folder.c ghost_file.c handling_file.c ini_text.c settings_file.c stored_file.c track_file.c track_piece.c
  user_data.c)
target_link_libraries(camber_files PUBLIC camber_core camber_host
                                   PRIVATE PkgConfig::INIH SDL3::SDL3)
