# The sensor's driver and filter.
file(GLOB sources CONFIGURE_DEPENDS tilt/*.c)
camber_portable_library(camber_tilt ${sources})
target_include_directories(camber_tilt PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_link_libraries(camber_tilt PUBLIC camber_engine)

# What any board has, a console too: buttons, items in flash, and the sensor's readings.
file(GLOB sources CONFIGURE_DEPENDS board/*.c)
camber_portable_library(camber_onboard ${sources})
target_link_libraries(camber_onboard PUBLIC camber_tilt)

# The portable half of the skateboard's firmware.
file(GLOB sources CONFIGURE_DEPENDS device/*.c)
camber_portable_library(camber_device ${sources})
target_link_libraries(camber_device PUBLIC camber_onboard)

if(WIN32) # cmake/windows.cmake adds the link's client if it can. The servers need Linux.
  return()
endif()
add_subdirectory(link)
add_subdirectory(relay)
if(CAMBER_PHONES)
  add_subdirectory(phone)
endif()
