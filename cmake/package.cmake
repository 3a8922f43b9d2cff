# What find_package(Camber) finds. `cmake --install build --component engine` installs it alone.
include(CMakePackageConfigHelpers)
block()
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
  set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Camber")
  set(headers "${CMAKE_INSTALL_INCLUDEDIR}/camber")

  target_compile_features(camber_engine INTERFACE c_std_11)
  foreach(name engine tilt)
    set_target_properties(camber_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS camber_${name} EXPORT CamberTargets INCLUDES DESTINATION "${headers}")
  endforeach()
  install(EXPORT CamberTargets NAMESPACE Camber:: DESTINATION "${package}")

  # The desktop platform goes out as one object in which only main() is global, so that its many
  # plain names cannot meet a game's. An SDL3 that was built here goes inside it too.
  set(parts camber_desktop camber_platform camber_sim camber_host)
  get_target_property(sdl3_type SDL3::SDL3 TYPE)
  if(sdl3_type STREQUAL STATIC_LIBRARY)
    list(APPEND parts SDL3::SDL3)
  endif()
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    add_custom_command(OUTPUT libcamber_desktop.a DEPENDS ${archives} BYPRODUCTS desktop.o
      COMMAND "${CMAKE_LINKER}" -r -u main --start-group ${archives} --end-group -o desktop.o
      COMMAND "${CMAKE_OBJCOPY}" --keep-global-symbol=main desktop.o
      COMMAND "${CMAKE_AR}" rcs libcamber_desktop.a desktop.o
      COMMENT "Linking the desktop platform for installation" VERBATIM)
    add_custom_target(camber_package ALL DEPENDS libcamber_desktop.a)
    install(FILES "${PROJECT_BINARY_DIR}/libcamber_desktop.a" TYPE LIB)
  endif()

  configure_file(cmake/CamberConfig.cmake.in package/CamberConfig.cmake @ONLY)
  write_basic_package_version_file(package/CamberConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package}")

  install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])
                set(headers [[${headers}]])")
  install(SCRIPT cmake/headers.cmake)
endblock()
