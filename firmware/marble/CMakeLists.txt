# The example game on a console. For a game of your own, copy this folder, put the game's sources in
# main/, and say where Camber is: idf.py -D CAMBER_DIR=/path/to/camber flash
cmake_minimum_required(VERSION 3.22)
set(CAMBER_DIR "${CMAKE_CURRENT_LIST_DIR}/../.." CACHE PATH "A checkout of Camber")
set(EXTRA_COMPONENT_DIRS "${CAMBER_DIR}/firmware/components/camber")
set(COMPONENTS main) # And what it requires, rather than all of ESP-IDF
include("$ENV{IDF_PATH}/tools/cmake/project.cmake")
project(marble)
