cmake_minimum_required(VERSION 3.22)
set(CAMBER_BOARD ili9341 CACHE STRING "The name of a file in boards/")
set(board_settings "${CMAKE_CURRENT_LIST_DIR}/boards/${CAMBER_BOARD}")
if(NOT EXISTS "${board_settings}")
    message(FATAL_ERROR "There is no board \"${CAMBER_BOARD}\" in firmware/console/boards")
endif()

# An existing sdkconfig outvotes these settings, so it must not be that of another board.
if(DEFINED CAMBER_CONFIGURED_BOARD AND NOT CAMBER_CONFIGURED_BOARD STREQUAL CAMBER_BOARD)
    message(FATAL_ERROR "This build is for ${CAMBER_CONFIGURED_BOARD}. To change the board, delete "
                        "its sdkconfig and its build folder")
endif()
set(CAMBER_CONFIGURED_BOARD "${CAMBER_BOARD}" CACHE INTERNAL "")

include(../project.cmake)
project(console)
