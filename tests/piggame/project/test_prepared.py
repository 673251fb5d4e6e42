import pytest

from piggame.project.prepared import keep_current


@pytest.fixture
def is_made(tmp_path):
    source, directory = tmp_path / "source", tmp_path / tmp_path.name

    def is_made(text, make=lambda: None):
        source.write_text(text)
        calls = []
        keep_current(directory, {"source": source}, lambda: calls.append(make()))
        directory.mkdir(exist_ok=True)
        return bool(calls)

    return is_made


def test_files_are_made_again_only_when_a_source_has_changed(is_made):
    assert [is_made(text) for text in "aaba"] == [True, False, True, True]


def test_files_that_were_left_half_made_are_made_again(is_made):
    is_made("a")
    with pytest.raises(ZeroDivisionError):
        is_made("b", lambda: 1 / 0)

    assert is_made("a")
