# Every C file in these folders is built. Drop the second once your own game is in the first.
idf_component_register(SRC_DIRS . "${CAMBER_DIR}/examples/marble"
                       PRIV_REQUIRES camber)
