# For components that are made of Camber's portable code.

# camber_sources(RESULT FOLDER...) gives the C files in and below the folders.
function(camber_sources result)
    list(TRANSFORM ARGN APPEND "/*.c")
    if(NOT CMAKE_BUILD_EARLY_EXPANSION) # That pass is a script, which cannot watch for new files.
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# camber_place_in_ram(RESULT SCHEME SOURCE...) writes a linker fragment, and gives its path.
# The scheme is noflash for code and constants, or noflash_text for code alone.
function(camber_place_in_ram result scheme)
    if(CMAKE_BUILD_EARLY_EXPANSION OR NOT ARGN)
        return()
    endif()
    list(TRANSFORM ARGN REPLACE "^.*/(.*)\\.c$" "    \\1 (${scheme})\n")
    list(REMOVE_DUPLICATES ARGN)
    string(CONCAT entries ${ARGN})
    string(MAKE_C_IDENTIFIER "${COMPONENT_NAME}" name)
    set(path "${CMAKE_CURRENT_BINARY_DIR}/in_ram.lf")
    file(CONFIGURE OUTPUT "${path}"
         CONTENT "[mapping:${name}]\narchive: lib${COMPONENT_NAME}.a\nentries:\n${entries}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

function(camber_compile_portably)
    # A fused multiply-add rounds once, not twice, so a run would differ from the desktop's.
    target_compile_options(${COMPONENT_LIB} PUBLIC -ffp-contract=off
                           PRIVATE -O2 -fno-math-errno ${CAMBER_FLAGS})
    # ESP-IDF turns the built-in off, which would make a call of every four-byte copy.
    target_compile_definitions(${COMPONENT_LIB} PRIVATE memcpy=__builtin_memcpy)
endfunction()
