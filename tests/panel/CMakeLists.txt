camber_test(panel camber_sim)
camber_test(panel_model camber_sim)
