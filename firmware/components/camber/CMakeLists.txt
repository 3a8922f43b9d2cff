include("${CMAKE_CURRENT_LIST_DIR}/component.cmake")
