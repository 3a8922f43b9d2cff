# The rig, which the benchmarks use too.
add_library(camber_rig STATIC peer.c rig.c server.c)
target_link_libraries(camber_rig PUBLIC camber_link)
target_compile_definitions(camber_rig PUBLIC _GNU_SOURCE
                           PRIVATE CAMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(camber_rig camber-relay)

camber_test(backlog camber_relay)
camber_test(lookup camber_rig)
camber_test(wire camber_rig)
camber_test(server camber_rig)
camber_test(withdrawal camber_rig)
foreach(name chain client hosted refusals relay)
  camber_test(${name} camber_rig camber_network)
  add_dependencies(test_${name} camber)
endforeach()
camber_script_test(image)
