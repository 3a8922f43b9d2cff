camber_script_test(install)
camber_script_test(headers)
camber_script_test(marble)

# A program that links a sanitized engine needs the same flags.
list(JOIN sanitizers " " flags)
set_tests_properties(install headers marble PROPERTIES ENVIRONMENT "CFLAGS=${flags}")

# cmake --install drafts the manual pages in the build folder, so two must not run at once.
set_tests_properties(install headers marble PROPERTIES RESOURCE_LOCK installing)
