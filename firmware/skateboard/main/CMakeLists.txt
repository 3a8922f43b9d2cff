file(GLOB portable "${CMAKE_CURRENT_LIST_DIR}/../../../skateboard/device/*.c")
idf_component_register(SRCS broker.c main.c wifi.c ${portable}
                       PRIV_REQUIRES camber esp_driver_gpio esp_driver_usb_serial_jtag esp_timer
                                     esp_wifi esp-tls lwip mqtt tcp_transport)
target_compile_options(${COMPONENT_LIB} PRIVATE ${CAMBER_FLAGS})
