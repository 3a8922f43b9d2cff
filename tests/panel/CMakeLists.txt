camber_test(panel camber_sim)
camber_test(ili9341 camber_sim)
