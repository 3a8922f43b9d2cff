# What runs an app.
add_subdirectory(common)
add_subdirectory(desktop)
