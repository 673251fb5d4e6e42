def test_a_group_games_code_leads_to_it_from_the_code_box_and_a_rooms_address(stranger):
    url = stranger.open("/group/").press("Create group game").url
    code = url.split("/")[2]
    for address in f"/rooms/?code={code.lower()}", f"/rooms/?code=pig.example{url}", f"/r/{code}/":
        assert stranger.open(address).url == url
