# Runs any app in a window or without one. A game that defines camber_app gets its main() here.
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
pkg_check_modules(LIBPNG REQUIRED IMPORTED_TARGET GLOBAL libpng)

file(GLOB sources CONFIGURE_DEPENDS *.c files/*.c input/*.c screen/*.c window/*.c)
add_library(camber_desktop STATIC ${sources})
target_link_libraries(camber_desktop PUBLIC camber_host camber_platform camber_sim SDL3::SDL3
                                     PRIVATE PkgConfig::INIH PkgConfig::LIBPNG)
# Under clang-tidy SDL would swap its string functions for POSIX ones.
target_compile_definitions(camber_desktop PUBLIC SDL_DISABLE_ANALYZE_MACROS)

# Skateboards through a relay, for the programs that want them.
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET GLOBAL libqrencode)
file(GLOB sources CONFIGURE_DEPENDS relay/*.c)
add_library(camber_desktop_relay STATIC ${sources})
target_link_libraries(camber_desktop_relay PUBLIC camber_desktop camber_link
                                           PRIVATE PkgConfig::QRENCODE)
