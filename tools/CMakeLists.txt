# The `camber` program. Each subcommand is a library in a folder of its own.
camber_add_folders()

add_executable(camber main.c)
target_link_libraries(camber PRIVATE
  camber_bake_command
  camber_board
  camber_fuse
  camber_host
  camber_play
  camber_race_files
  camber_watch
)
