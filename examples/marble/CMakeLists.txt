# A game on Camber. Copy this folder to start your own.
cmake_minimum_required(VERSION 3.25)
project(Marble LANGUAGES C)

if(NOT TARGET Camber::desktop)
  find_package(Camber REQUIRED COMPONENTS desktop)
endif()

add_executable(marble marble.c art.c tune.c)
target_link_libraries(marble PRIVATE Camber::desktop Camber::tilt)
