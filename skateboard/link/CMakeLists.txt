# Both ends of the network: the relay's protocol, a game's client, and the connection to a broker.
set(libraries libuv openssl)
set(sources channel.c client.c connector.c followers.c secret.c session.c tls.c wire.c)
if(NOT WIN32) # No program there talks to a broker.
  list(APPEND libraries libmosquitto)
  list(APPEND sources broker.c login.c publisher.c)
endif()
pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET GLOBAL ${libraries})

# For code that includes the headers below link/client.h and link/publisher.h.
add_library(camber_network INTERFACE)
target_link_libraries(camber_network INTERFACE PkgConfig::NETWORK)
target_compile_definitions(camber_network INTERFACE _DEFAULT_SOURCE) # uv.h needs more than ISO C.

add_library(camber_link STATIC ${sources})
target_link_libraries(camber_link PUBLIC camber_tilt camber_host PRIVATE camber_network)
