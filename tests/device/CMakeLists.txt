add_library(camber_fake_flash STATIC fake_flash.c)
target_link_libraries(camber_fake_flash PUBLIC camber_test_support camber_device)

foreach(name buttons flash_store skateboard uplink)
  camber_test(${name} camber_fake_flash camber_sim)
endforeach()
