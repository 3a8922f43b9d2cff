# esp_vfs_console sends the log to the S3's own USB port as well as to its UART.
idf_component_register(SRCS main.c PRIV_REQUIRES camber esp_vfs_console games)
target_compile_options(${COMPONENT_LIB} PRIVATE ${CAMBER_FLAGS})
