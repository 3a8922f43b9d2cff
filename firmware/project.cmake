# What both ESP-IDF projects include before project().
set(EXTRA_COMPONENT_DIRS "${CMAKE_CURRENT_LIST_DIR}/components")
set(COMPONENTS main) # And what it requires, rather than all of ESP-IDF
set(SDKCONFIG_DEFAULTS "${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults" sdkconfig.defaults
                       ${board_settings})
include("$ENV{IDF_PATH}/tools/cmake/project.cmake")
