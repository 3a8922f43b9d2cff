# Camber as an ESP-IDF component: the engine, tilt, the console platform and their drivers, with no
# game. The linker keeps only what a project uses. The repository's root is the same component, for
# the component manager.
set(here "${CMAKE_CURRENT_LIST_DIR}")
get_filename_component(root "${here}/../../.." ABSOLUTE)
include("${here}/portable.cmake")

camber_sources(sources "${here}" "${root}/engine" "${root}/platforms/console"
               "${root}/skateboard/board" "${root}/skateboard/tilt")
camber_sources(hot "${root}/engine/base" "${root}/engine/gfx" "${root}/engine/panel"
               "${root}/engine/scene")
list(FILTER hot EXCLUDE REGEX "/(controller|driver|evict|short_string)\\.c$")
camber_place_in_ram(fragment noflash ${hot})

idf_component_register(SRCS ${sources} LDFRAGMENTS ${fragment}
    INCLUDE_DIRS "${here}/include" "${root}" "${root}/engine" "${root}/skateboard"
    PRIV_REQUIRES bootloader_support esp_driver_dac esp_driver_gpio esp_driver_i2c esp_driver_i2s
                  esp_driver_spi esp_timer nvs_flash)
camber_compile_portably()
