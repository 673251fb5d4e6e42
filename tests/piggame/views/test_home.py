def test_the_one_pink_press_on_home_is_the_game_to_carry_on_if_there_is_one(start, stranger):
    (press,) = stranger.open("/").page.select("main .primary")
    assert press.text == "Play computer"
    owner = start(played="463")
    game = owner.url
    (press,) = owner.open("/").page.select("main .primary")
    assert press["href"] == game
