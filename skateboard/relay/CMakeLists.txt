# The `camber-relay` program: from an MQTT broker to games.
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

add_library(camber_relay STATIC backlog.c boards.c health.c listen.c log.c relay.c subscriber.c system.c tilt.c)
target_link_libraries(camber_relay PUBLIC camber_link camber_network PRIVATE PkgConfig::CJSON)

add_executable(camber-relay main.c)
target_link_libraries(camber-relay PRIVATE camber_relay)
