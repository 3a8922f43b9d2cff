# Run by `cmake --install`. A header is public if it is wrapped for C++; the others are internal.
if(NOT IS_ABSOLUTE "${headers}")
  set(headers "${CMAKE_INSTALL_PREFIX}/${headers}")
endif()

function(install_public_headers root pattern)
  file(GLOB_RECURSE names RELATIVE "${root}" "${root}/${pattern}")
  foreach(name IN LISTS names)
    file(STRINGS "${root}/${name}" wrapped REGEX "^extern \"C\"")
    if(wrapped)
      cmake_path(GET name PARENT_PATH folder)
      file(INSTALL "${root}/${name}" DESTINATION "${headers}/${folder}")
    endif()
  endforeach()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

install_public_headers("${source}/engine" *.h)
install_public_headers("${source}/skateboard" tilt/*.h)
