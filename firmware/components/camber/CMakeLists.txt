# Camber's portable core as an ESP-IDF component. The linker keeps only what a project uses.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT CMAKE_BUILD_EARLY_EXPANSION) # That pass is a script, which cannot watch for new files.
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/engine/*.c" "${root}/games/*.c"
         "${root}/platforms/console/*.c" "${root}/skateboard/device/*.c" "${root}/skateboard/board/*.c" "${root}/skateboard/tilt/*.c")
endif()
idf_component_register(SRCS ${sources}
    INCLUDE_DIRS "${root}" "${root}/engine" "${root}/games" "${root}/skateboard")

# A fused multiply-add rounds once, not twice, so a run would differ from the desktop's.
target_compile_options(${COMPONENT_LIB} PRIVATE -ffp-contract=off -fno-math-errno ${CAMBER_FLAGS})

# ESP-IDF turns the built-in off, which would make a call of every four-byte copy in the renderer.
target_compile_definitions(${COMPONENT_LIB} PRIVATE memcpy=__builtin_memcpy)
