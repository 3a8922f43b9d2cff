# What runs an app.
camber_add_folders()
