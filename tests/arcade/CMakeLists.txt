add_library(camber_test_player STATIC player.c)
target_link_libraries(camber_test_player PUBLIC camber_test_support)

camber_test(pilot)
camber_test(menus camber_test_player)
camber_test(leaning camber_test_player)
camber_test(prizes camber_test_player)
camber_test(random_play camber_test_player)
