from hypothesis import given
from hypothesis import strategies as st

from pibox.decks.answer_cache import AnswerCache
from pibox.files.cached import read_cached, write_cached


@given(st.binary(min_size=1, max_size=50), st.integers(0, 53), st.integers(1, 255))
def test_a_cached_file_is_whole_or_missing(tmp_path, content, at, flip):
    write_cached(file := tmp_path / "kept", content)
    assert read_cached(file) == content
    whole = file.read_bytes()
    at %= len(whole)
    flipped = whole[:at] + bytes([whole[at] ^ flip]) + whole[at + 1 :]
    for damaged in (whole[:at], bytes(at), bytes(len(whole)), flipped):
        file.write_bytes(damaged)
        assert read_cached(file) is None


def test_an_answer_with_a_changed_digit_is_asked_again(home):
    def years():
        return AnswerCache[int]("years", int, keep_days=1)

    years().recall("Amber", lambda: 1971)
    years().recall("Birch", lambda: 1982)
    [file] = home.rglob("years.jsonl")
    file.write_bytes(file.read_bytes().replace(b",1971]", b",1911]"))
    assert years().recall("Amber", lambda: 1971) == 1971
    assert years().recall("Birch", lambda: 0) == 1982
