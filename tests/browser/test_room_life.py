import pytest
from playwright.sync_api import expect

from tests.support.accessibility import SMALL_PHONE, check_suits_everyone
from tests.support.playing import (
    button,
    create_room,
    expect_game,
    join_room,
    move,
    post,
    press,
    rig,
    start_room_game,
    wait_for_socket,
)


def unfold(page, summary):
    page.get_by_text(summary, exact=True).click()


@pytest.mark.thorough
def test_a_player_goes_away_is_stood_in_for_and_comes_back(new_page, own_server):
    ana, ben = pages = [new_page(base_url=own_server.url, viewport=SMALL_PHONE) for _ in range(2)]
    link = start_room_game(pages)
    rig(own_server, pages, "41")
    ana.goto("about:blank")
    expect(ben.locator('[data-seat="0"]')).to_contain_text("away")
    check_suits_everyone(ben)
    press(ben, "Let Beginner stand in")
    expect_game(ben, "41")
    ana.goto(link)
    check_suits_everyone(ana)
    press(ana, "Take my seat back")
    expect(ben.locator('[data-seat="0"] .tag')).to_have_count(0)


def test_leaving_takes_a_confirmation_and_the_last_player_wins_by_forfeit(pair):
    ana, ben = pair
    press(ben, "Exit focus")
    expect(button(ben, "Yes, leave")).to_be_hidden()
    unfold(ben, "Leave room")
    press(ben, "Yes, leave")
    expect(ana.get_by_role("heading", level=1)).to_have_text("You win by forfeit")


def test_the_host_removes_a_guest_and_lets_them_back(new_page):
    ana, ben = new_page(), new_page()
    join_room(ben, create_room(ana), "Ben")
    unfold(ana, "Room options")
    press(ana, "Remove Ben")
    expect(ben.locator("#commentary")).to_contain_text("The host removed you")
    press(ana, "Allow back")
    press(ben, "Join room")
    expect(ana.locator("[data-seat]")).to_have_count(2)


def test_a_seat_moves_to_another_device_and_back(new_page):
    ana, ben, tablet = (new_page(viewport=SMALL_PHONE) for _ in range(3))
    link = create_room(ana)
    join_room(ben, link, "Ben")
    expect(ana.locator("[data-seat]")).to_have_count(2)  # so her form came over the socket
    unfold(ana, "Room options")
    press(ana, "Move to another device")
    seat_link = ana.get_by_label("Seat link").input_value()
    ana.reload()
    expect(ana.get_by_label("Seat link")).to_have_value(seat_link)
    tablet.goto(seat_link)
    for page in ana, tablet:
        check_suits_everyone(page)
    press(tablet, "Take this seat")
    expect(ben.locator("#commentary")).to_contain_text("Ana moved to another device")
    ana.go_back()
    press(ana, "Reclaim my seat")
    expect(button(tablet, "Ready to play")).to_be_hidden()


def test_what_is_being_typed_survives_updates_and_refusals(new_page):
    ana, ben = new_page(), new_page()
    ben.goto(create_room(ana))
    name = ben.get_by_label("Your name")
    name.fill("Benjamin the Magnificent")
    press(ana, "Ready to play")
    expect(ben.locator(".ready")).to_be_visible()
    expect(name).to_be_focused()
    name.press("Enter")
    expect(ben.get_by_role("alert")).to_contain_text("up to 20 characters")
    expect(name).to_have_value("Benjamin the Magnificent")

    unfold(ana, "Room options")
    ana.get_by_label("Your name").fill("Anab")
    name.fill("  Ben ")
    press(ben, "Join room")
    expect(ana.locator("[data-seat]")).to_have_count(2)
    ana.keyboard.type("el")
    expect(ana.get_by_label("Your name")).to_have_value("Anabel")
    expect(button(ana, "Rename")).to_be_visible()
    expect(name).to_have_value("Ben")  # once it is taken, it is as the server has it


def test_the_name_last_used_stays_offered_through_updates_and_after_leaving(new_page):
    ana, ben = new_page(), new_page()
    create_room(ben, "Ben")
    ben.goto(create_room(ana))
    wait_for_socket(ben)
    post(ana, ana.url, do="rename", name="Anna")
    expect(ben.locator("#stage")).to_contain_text("Anna")
    expect(ben.get_by_label("Your name")).to_have_value("Ben")

    press(ben, "Join room")
    button(ben, "Ready to play").wait_for()
    for fold in "Room options", "Leave room":
        unfold(ben, fold)
    press(ben, "Yes, leave")
    expect(ben.locator("#joining #name")).to_have_value("Ben")
    post(ana, ana.url, do="rename", name="Annie")
    expect(ben.locator("#stage")).to_contain_text("Annie")
    expect(ben.get_by_label("Your name")).to_have_value("Ben")


def test_a_strategy_that_is_being_designed_survives_an_update(new_page):
    host, ana, ben = pages = [new_page() for _ in range(3)]
    for page in pages:
        page.request.get("/group/")
    link = post(host, "/group/")
    for page, name in (ana, "Ana"), (ben, "Ben"):
        post(page, link, do="join", name=name)
    post(host, link, do="start_contest")
    ana.goto(link)
    wait_for_socket(ana)
    ana.locator("[name=hold_at]").fill("17")
    revision = ana.locator("#stage").get_attribute("data-revision")
    post(ben, link, do="enter", hold_at=25)
    expect(ana.locator("#stage")).not_to_have_attribute("data-revision", revision)
    press(ana, "Enter strategy")
    expect(ana.locator(".entered")).to_contain_text("17")


@pytest.mark.thorough
def test_names_in_any_script_show_as_typed_and_disturb_nothing(new_page, server):
    names = ["مريم", "<b>Al</b>", "李雷 Zoë", "Bob 🐺 👨\u200d👩\u200d👧\u200d👦"]
    pages = [new_page() for _ in names]
    start_room_game(pages, names)
    rig(server, pages, "4")
    move(pages[0], "Roll")
    page = pages[1]
    expect(page.locator("[data-seat] bdi")).to_have_text(names)
    expect(page.locator("#commentary bdi")).to_have_text(names[0])
    for part in "bdi", ".race":
        assert len({each.bounding_box()["x"] for each in page.locator(f".lanes {part}").all()}) == 1


def test_a_reaction_reaches_the_others(pair):
    ana, ben = pair
    press(ben, "Well played!")
    expect(ana.locator('[data-seat="1"]').get_by_label("Well played!")).to_be_visible()


def test_copy_works_without_the_clipboard_api(page):
    page.add_init_script("delete Navigator.prototype.clipboard")
    link = create_room(page)
    press(page, "Copy")
    expect(page.get_by_text("Copied")).to_be_visible()
    unfold(page, "Room options")
    page.get_by_label("Your name").clear()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Your name")).to_have_value(link)


def test_share_opens_the_devices_sheet_where_there_is_one(page):
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    link = create_room(page)
    press(page, "Share")
    assert page.evaluate("shared") == link


def test_with_cookies_blocked_the_page_says_so(page):
    page.goto("/rooms/")
    page.context.clear_cookies()
    press(page, "Create room")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pig needs cookies")


def test_a_shared_computer_can_be_cleared(page):
    create_room(page)
    page.goto("/")
    page.evaluate("localStorage.setItem('pig:sound', 'true')")
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
    page.get_by_role("link", name="Forget this browser").click()
    press(page, "Forget this browser")
    page.get_by_role("heading", name="All forgotten").wait_for()
    page.wait_for_load_state()
    assert page.evaluate("localStorage.getItem('pig:sound')") is None
    page.goto("/")
    expect(page.get_by_role("heading", name="Carry on")).to_be_hidden()
