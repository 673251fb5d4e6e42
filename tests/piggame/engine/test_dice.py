import hashlib
import hmac
from collections import Counter
from itertools import pairwise

import pytest

from piggame.engine import dice

SECRET = "5a" * 32


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def test_each_game_gets_its_own_secret_of_32_bytes():
    first, second = dice.new_secret(), dice.new_secret()
    assert first != second
    assert len(bytes.fromhex(first)) == 32


def test_the_fingerprint_is_the_sha256_of_the_secrets_bytes():
    assert dice.fingerprint(SECRET) == hashlib.sha256(b"Z" * 32).hexdigest()


def test_a_secret_gives_the_same_dice_for_ever():
    assert [dice.face("00" * 32, number) for number in range(1, 9)] == [3, 4, 4, 1, 1, 5, 3, 4]


def test_faces_are_even_and_one_roll_says_nothing_of_the_next():
    faces = [dice.face(SECRET, number) for number in range(1, 18_001)]
    # Fair dice pass each limit 999 times in 1,000.
    assert chi_squared(Counter(faces), 6) < 20.5
    assert chi_squared(Counter(pairwise(faces)), 36) < 66.6


@pytest.mark.parametrize(
    ("digests", "face"),
    [([[251]], 6), ([[252, 255, 7]], 2), ([[255] * 32, [2]], 3)],
)
def test_bytes_that_would_favour_low_faces_are_passed_over(monkeypatch, digests, face):
    by_message = {f"9:{attempt}".encode(): bytes(each) for attempt, each in enumerate(digests)}
    monkeypatch.setattr(hmac, "digest", lambda key, message, name: by_message[message])
    assert dice.face(SECRET, 9) == face
