# Builds with Camber, or by itself against an installed Camber.
cmake_minimum_required(VERSION 3.25)
project(CamberExamples LANGUAGES C)

if(TARGET camber_engine)
  foreach(name engine tilt desktop)
    add_library(Camber::${name} ALIAS camber_${name})
  endforeach()
else()
  find_package(Camber REQUIRED)
endif()

add_executable(windmill windmill.c)
target_link_libraries(windmill PRIVATE Camber::engine)

if(TARGET Camber::desktop)
  add_subdirectory(marble)
endif()
