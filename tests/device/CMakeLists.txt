add_library(camber_device_fakes STATIC fake_flash.c)
target_link_libraries(camber_device_fakes PUBLIC camber_test_support camber_sim camber_device)

foreach(name buttons flash_store skateboard uplink)
  camber_test(${name} camber_device_fakes)
endforeach()
