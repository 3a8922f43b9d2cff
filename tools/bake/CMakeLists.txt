pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)
target_compile_definitions(PkgConfig::UV INTERFACE _DEFAULT_SOURCE) # uv.h needs more than ISO C.
pkg_check_modules(IMPORTERS REQUIRED IMPORTED_TARGET assimp libcjson libcrypto libwebp)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
find_package(meshoptimizer REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/command\\.c$")
add_library(camber_bake STATIC ${sources})
target_link_libraries(camber_bake PUBLIC camber_engine camber_host
  PRIVATE PkgConfig::IMPORTERS PkgConfig::STB PkgConfig::UV meshoptimizer::meshoptimizer)

# Apart, so that the importer needs nothing of the games.
add_library(camber_bake_command STATIC command.c)
target_link_libraries(camber_bake_command PRIVATE camber_bake camber_race_files)
