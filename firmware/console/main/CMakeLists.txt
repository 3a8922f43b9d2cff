# esp_vfs_console sends the log to the S3's own USB port as well as to its UART.
idf_component_register(SRCS main.c PRIV_REQUIRES camber esp_vfs_console games)
target_compile_options(${COMPONENT_LIB} PRIVATE ${CAMBER_FLAGS})

include("${CMAKE_CURRENT_LIST_DIR}/own_files.cmake")
camber_add_own_files(${COMPONENT_LIB})
