# A window, its devices and the user's files; or a headless run.
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
pkg_check_modules(LIBPNG REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET GLOBAL libqrencode)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(camber_desktop STATIC ${sources})
target_link_libraries(camber_desktop
  PUBLIC camber_games camber_host camber_link camber_play camber_sim SDL3::SDL3
  PRIVATE PkgConfig::INIH PkgConfig::LIBPNG PkgConfig::QRENCODE)
target_link_libraries(camber_desktop PUBLIC camber_console)
# Under clang-tidy SDL would swap its string functions for POSIX ones.
target_compile_definitions(camber_desktop PUBLIC SDL_DISABLE_ANALYZE_MACROS)
