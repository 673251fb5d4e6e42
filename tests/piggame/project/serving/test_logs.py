import logging
import re
import sys
from contextlib import suppress

import httpx
import pytest

from piggame.project.serving.logs import SafeFormatter, WithoutRepeats
from tests.load.client import Refused
from tests.piggame.project.steps import play_whole_game
from tests.support.waiting import wait_until

FORGED = "2030-01-01 00:00:00,000 ERROR forged"


@pytest.fixture
def log(site):
    """What the site has logged during this test, once it has caught up."""
    start = len(site.output)

    def log():
        httpx.get(f"{site.url}/static/end-of-test", trust_env=False)
        wait_until(lambda: "/end-of-test" in site.output[start:], "the log to catch up")
        return site.output[start:]

    return log


def test_a_request_is_one_line_and_routine_ones_are_none(site, log):
    for path in "/rules/", "/healthz":
        httpx.get(site.url + path, trust_env=False)

    assert len(re.findall(r"INFO piggame.requests GET /rules/ 200 \d+ ms\n", log())) == 1
    assert "healthz" not in log()


async def test_moves_over_a_socket_are_not_logged(site, visit, log):
    board = await play_whole_game(visit(site), visit(site))

    assert log().count("Socket connected") == 2
    assert len(log().splitlines()) < 20 < board.at


async def test_the_log_holds_no_cookie_key_room_code_or_seat_link(site, visit, open_tab, log):
    ana, phone = visit(site), visit(site)
    cookies = (await ana.get("/rooms/")).cookies
    path = await ana.create_room()
    code = path.split("/")[2]
    [(seat,)] = site.sql("SELECT number FROM rooms_member WHERE room_id = ?", code)
    issued = await ana.get((await ana.post(f"{path}seat/", seat=seat)).headers["Location"])
    link, token = re.search(rf"({path}seat/([\w-]+)/)", issued.text).groups()

    await phone.get(f"/rooms/?code={code}")
    await phone.get(link)
    spaced = f"/r/{code[:3]}%20{code[3:]}/seat/{token}/x"
    for mangled in f"{link}oops", spaced, f"/x{link}", f"/rooms/{code}/", f"/{code}":
        with suppress(Refused):  # some are put right by a redirect
            await phone.get(mangled)
    async with httpx.AsyncClient(trust_env=False) as cookieless:
        assert (await cookieless.post(site.url + link)).status_code == 403
    await phone.post(link)
    await open_tab(ana)

    assert "POST /r/<code>/seat/<slug:token>/ 302" in log()
    for secret in code, token, (site.data_dir / "secret-key").read_text(), *cookies.values():
        assert secret not in log()


@pytest.mark.parametrize("room", ["/r/K7M4PX9QA/", "/g/K7M4PX9QA/"])
def test_nor_what_daphne_says_of_a_connection_that_it_gave_up_on(room):
    socket = f"<WebSocketProtocol client=['192.0.2.7', 51120] path=b'{room}socket/'>"
    request = "<WebRequest at 0x7f method=GET uri=/rooms/?code=K7M4PX9QA clientproto=HTTP/1.1>"

    line = SafeFormatter().format(logging.makeLogRecord({"msg": socket + request}))

    assert "192.0.2.7" not in line
    assert "K7M4PX9QA" not in line


def test_a_visitor_cannot_forge_a_line(site, log):
    httpx.get(f"{site.url}/static/%0A{FORGED}%0D%1B[2J%E2%80%A8{FORGED}", trust_env=False)

    assert FORGED in log()
    assert not any(line.startswith(FORGED) for line in log().splitlines())
    assert "\x1b" not in log()


def test_nor_can_their_text_in_a_traceback():
    try:
        raise ValueError(f"Sam\n{FORGED}\r{FORGED}")
    except ValueError:
        record = logging.makeLogRecord({"msg": "It broke.", "exc_info": sys.exc_info()})

    first, *rest = SafeFormatter().format(record).splitlines()

    assert first == "It broke."
    assert all(line.startswith(" ") for line in rest)


def test_a_repeated_warning_is_left_out_for_a_while_but_never_a_traceback():
    calm = WithoutRepeats()

    def is_logged(at, what="Redis", **fields):
        warning = {"msg": "Down: %s", "args": (what,), "levelno": logging.WARNING}
        return calm.filter(logging.makeLogRecord(warning | {"created": 100 + at} | fields))

    assert [is_logged(at) for at in (0, 1, 4)] == [True, False, False]
    assert is_logged(4, "PostgreSQL")
    assert is_logged(4, exc_info=(ValueError, ValueError(), None))
    assert is_logged(5)
    assert is_logged(-60)  # the clock was set back
