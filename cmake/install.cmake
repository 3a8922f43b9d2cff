# What `cmake --install` and CPack deliver. See docs/installing.md.
include(GNUInstallDirs)

# The programs. SDL3 goes with them, in a folder of their own, as few systems have it yet.
set(private_libraries "${CMAKE_INSTALL_LIBDIR}/camber")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}"
           OUTPUT_VARIABLE lib_from_bin)
set_target_properties(camber PROPERTIES INSTALL_RPATH "$ORIGIN/${lib_from_bin}/camber")
install(TARGETS camber-relay)
if(CAMBER_PHONES)
  install(TARGETS camber-phones)
endif()
install(TARGETS camber RUNTIME_DEPENDENCY_SET sdl3)
install(RUNTIME_DEPENDENCY_SET sdl3
        PRE_INCLUDE_REGEXES SDL3 libiconv # conda-forge's SDL3 needs its libiconv.
        PRE_EXCLUDE_REGEXES .
        LIBRARY DESTINATION "${private_libraries}")

# camber-server looks for the broker's settings beside itself, so bin has only a link to it.
set(server "${CMAKE_INSTALL_LIBDIR}/camber/server")
install(PROGRAMS deploy/camber-server DESTINATION "${server}")
install(FILES deploy/acl deploy/mosquitto.conf deploy/parts.sh deploy/party.sh
              deploy/secrets.sh
        DESTINATION "${server}")
file(CREATE_LINK "${lib_from_bin}/camber/server/camber-server" "${PROJECT_BINARY_DIR}/camber-server"
     SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/camber-server" TYPE BIN)

install(FILES packaging/camber.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/camber.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY assets/tracks DESTINATION "${CMAKE_INSTALL_DATADIR}/camber")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/camber")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/camber")

install(CODE "set(programs [[${CMAKE_RUNTIME_OUTPUT_DIRECTORY}]])
              set(deploy [[${PROJECT_SOURCE_DIR}/deploy]])
              set(manuals [[${CMAKE_INSTALL_MANDIR}/man1]])
              set(version [[${PROJECT_VERSION}]])")
install(SCRIPT cmake/manuals.cmake)

include(cmake/package.cmake)

set(CPACK_PACKAGE_NAME camber)
set(CPACK_PACKAGE_CONTACT "The Camber maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A racer and a downhill game, and the relay for a real skateboard.")
set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL3 opens these as it runs, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libx11-6, libxcursor1, libxext6, libxfixes3, libxi6, libxrandr2, libxss1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libasound2, libgl1, libpulse0, libudev1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mosquitto, openssl") # For camber-server
include(CPack)
