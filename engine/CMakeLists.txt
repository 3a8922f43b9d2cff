# The engine, which installs on its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
camber_portable_library(camber_engine ${sources})
target_include_directories(camber_engine PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_link_libraries(camber_engine PUBLIC m)
target_compile_options(camber_engine PRIVATE -Wno-psabi) # For the reason in gfx/multisample/lanes.h

# A second copy of the smooth painter, which gfx/smooth.c takes where the processor has AVX2.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(FILTER sources INCLUDE REGEX "/gfx/multisample/")
  add_library(camber_avx2 OBJECT ${sources})
  target_include_directories(camber_avx2 PRIVATE .)
  target_compile_definitions(camber_avx2 PRIVATE GFX_VARIANT=avx2)
  target_compile_options(camber_avx2 PRIVATE -mavx2 -mbmi -mbmi2)
  # GCC would turn the choices in the inner loops into branches, which cannot be predicted.
  # clang-tidy, which reads the sanitizers' build, does not know the option.
  if(CMAKE_C_COMPILER_ID STREQUAL GNU AND NOT CAMBER_SANITIZE)
    target_compile_options(camber_avx2 PRIVATE -fno-split-paths)
  endif()
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU) # It does not align the stack for such vectors.
    target_compile_options(camber_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  target_sources(camber_engine PRIVATE $<TARGET_OBJECTS:camber_avx2>)
  target_compile_definitions(camber_engine PRIVATE GFX_HAS_AVX2)
endif()
