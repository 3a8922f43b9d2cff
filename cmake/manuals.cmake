# Makes a manual page from the --help of each program and subcommand, so that an option is described
# once. Runs at install time; install.cmake sets `programs`, `deploy`, `manuals` and `version`.
find_program(HELP2MAN help2man REQUIRED)
cmake_path(ABSOLUTE_PATH manuals BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
cmake_path(REPLACE_FILENAME programs manuals OUTPUT_VARIABLE drafts)

function(install_manual page folder program help_option summary see_also)
  file(WRITE "${drafts}/${page}.h2m" "[NAME]\n${page} \\- ${summary}\n[SEE ALSO]\n${see_also}\n")
  execute_process(
    COMMAND "${HELP2MAN}" --no-info "--source=Camber ${version}" "--version-string=${version}"
            "--help-option=${help_option}" "--include=${drafts}/${page}.h2m"
            "--output=${drafts}/${page}.1" "./${program}"
    WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
  file(INSTALL "${drafts}/${page}.1" DESTINATION "${manuals}")
  file(REMOVE_RECURSE "${drafts}") # Root may have made it, in a user's build folder.
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND "${programs}/camber" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE ";" "," help "${help}")
string(REGEX MATCHALL "\n  [a-z]+  +[^\n]+" subcommands "${help}")
set(others "")
foreach(row IN LISTS subcommands)
  string(REGEX MATCH "([a-z]+) +(.+)" row "${row}")
  string(APPEND others "camber-${CMAKE_MATCH_1}(1), ")
  install_manual("camber-${CMAKE_MATCH_1}" "${programs}" camber "${CMAKE_MATCH_1} --help"
                 "${CMAKE_MATCH_2}" "camber(1)")
endforeach()
install_manual(camber "${programs}" camber --help "A racer and a downhill skateboard game"
               "${others}camber-relay(1), camber-server(1)")
install_manual(camber-relay "${programs}" camber-relay --help "Carry a skateboard's tilt to games"
               "camber(1), camber-server(1)")
if(EXISTS "${programs}/camber-phones")
  install_manual(camber-phones "${programs}" camber-phones --help "Let phones steer as skateboards"
                 "camber-server(1)")
endif()
install_manual(camber-server "${deploy}" camber-server --help "Run the broker and the relay"
               "camber(1), camber-relay(1)")
