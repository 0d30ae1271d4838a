"""Cost is counted in function calls, which a busy machine does not change."""

import cProfile

import pytest

from pibox.decks.checking import check_deck
from pibox.decks.format.deckfile import load_library
from tests.decks.importing.desk import Desk, as_csv


def calls(work):
    with cProfile.Profile() as profile:
        work()
    return sum(each.callcount for each in profile.getstats())


def costs(folder, count, rows):
    desk = Desk(folder / str(count))
    first, second = (
        as_csv([("title", "artist", "year", "Card#"), *rows(count, turn)]) for turn in "ab"
    )
    return desk, [
        calls(lambda: desk.take(first, "hitster-de.csv")),
        calls(lambda: desk.take(second, "hitster-de.csv")),
        calls(lambda: check_deck(str(desk.deck))),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(lambda n, _: [("Rain", "Birk", 1999, at) for at in range(n)], id="one name"),
        pytest.param(
            lambda n, turn: [(f"{turn * 9} {at}", "Birk", 1999, "") for at in range(n)],
            id="all new",
        ),
    ],
)
def test_the_hardest_lists_cost_no_more_per_song_when_longer(tmp_path, rows):
    # Both stay below the size from which a deck is cached, which is work of another kind.
    (_, small), (_, large) = costs(tmp_path, 80, rows), costs(tmp_path, 320, rows)
    assert all(big < 4.4 * little for little, big in zip(small, large, strict=True))


def test_ten_thousand_songs_cost_ten_times_one_thousand(tmp_path):
    def measure(count):
        desk, loaded = Desk(tmp_path / str(count)), []
        rows = [(f"Song {at}", f"Band {at % 700}", 1950 + at % 70, at) for at in range(count)]
        table = as_csv([("title", "artist", "year", "Card#"), *rows])
        importing = calls(lambda: desk.take(table, "hitster-de.csv"))
        loading = calls(lambda: loaded.append(load_library([str(desk.deck)])))
        last = f"hitstergame.com/de/{count - 1:05}"
        assert loaded[0].find(last).title == f"Song {count - 1}"
        return importing, loading, calls(lambda: loaded[0].find(last))

    small, large = measure(1000), measure(10_000)
    assert large[0] < 10.5 * small[0]
    assert large[1] < 10.5 * small[1]
    assert large[2] == small[2]
