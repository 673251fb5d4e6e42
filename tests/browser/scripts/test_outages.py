"""Pages that stay open while their server is killed and started again."""

from playwright.sync_api import expect

from tests.rooms.group.classroom import secret_rolling
from tests.support.playing import (
    expect_game,
    move,
    post,
    press,
    rig,
    start_room_game,
    wait_for_socket,
)
from tests.support.processes.server import Server


def test_open_pages_follow_a_restored_backup_and_play_on(new_page, own_server, tmp_path):
    ana, ben = pages = [new_page(base_url=own_server.url) for _ in range(2)]
    ben.route_web_socket("**/socket/*", lambda socket: socket.close())
    start_room_game(pages)
    rig(own_server, pages, "5", played="4")
    backup = tmp_path / "backup"
    own_server.sql("VACUUM INTO ?", str(backup))
    move(ana, "Roll")
    expect_game(ben, "45")
    ana.evaluate("window.neverReloaded = true")

    own_server.kill()
    expect(ana.locator("#connection")).to_contain_text("Reconnecting")
    for each in own_server.data_dir.glob("pig.sqlite3*"):
        each.unlink()
    backup.rename(own_server.data_dir / "pig.sqlite3")
    own_server.start()

    for page in pages:
        expect_game(page, "4")
        expect(page.locator("#connection")).to_be_empty()
    move(ana, "Hold")
    expect_game(ben, "4h")
    assert ana.evaluate("window.neverReloaded")


def test_a_countdown_that_nobody_saw_starts_afresh_and_holds_made_meanwhile_count(
    new_page, prepared, tmp_path
):
    with Server(prepared(tmp_path)) as server:
        host, ana, ben = pages = [new_page(base_url=server.url) for _ in range(3)]
        for page in pages:
            page.request.get("/group/")
        link = post(host, "/group/", pace="auto")
        for page, name in (ana, "Ana"), (ben, "Ben"):
            page.goto(post(page, link, do="join", name=name))
            wait_for_socket(page)
        post(host, link, do="start")
        server.sql("UPDATE group_group SET secret = ?", secret_rolling("51"))
        server.sql("UPDATE rooms_room SET revision = revision + 1")
        for page in ana, ben:
            expect(page.locator("#board")).to_have_attribute("data-rolls", "5")

        server.kill()
        press(ana, "Hold")
        ana.context.set_offline(True)  # so that the die is asked for before her Hold gets through
        moment = ben.locator("#continue [name=at]")
        unseen = moment.input_value()
        server.start()

        expect(moment).not_to_have_value(unseen)
        expect(ben.locator("#board")).to_have_attribute("data-rolls", "5")
        ana.context.set_offline(False)
        expect(ana.locator("#headline")).to_have_text("You banked 5")
        expect(ana.locator("#notice")).to_be_empty()
