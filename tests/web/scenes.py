"""Every state of the table screen, played through the real box on a virtual clock."""

import json
from functools import cache

from msgspec.structs import replace

from pibox.decks.format.deckfile import load_library
from pibox.model.codes import action_code
from pibox.model.inputs import DeviceLost
from pibox.model.settings import Settings
from pibox.model.songs import Library
from pibox.web.feed import encode
from tests.table import Table

TEAMS = ("Sofa", "Kitchen", "Window", "Balcony")
WIDEST = tuple(f"{'Wonderful Mighty Wombats of Wimbledon'} {seat}" for seat in range(1, 9))


class ScreenedTable(Table):
    def __init__(self, players=4, names=TEAMS, songs=None, **options):
        seats = [
            replace(seat, name=name)
            for seat, name in zip(Settings().seats, [*names, *[""] * 8], strict=False)
        ]
        songs = songs or deck("kpop")
        super().__init__(players, settings=Settings(seats=tuple(seats)), songs=songs, **options)
        self.pile = list(songs.songs)

    def next_song(self):
        song = self.pile.pop(len(self.pile) * 7 // 13)
        self.show(song.card)
        return song

    def race(self, *presses):
        """Each is a seat, and its microseconds from now."""
        self.press_together(dict(presses))
        self.wait(max(after_us for _, after_us in presses) / 1e6)

    def place(self, gap):
        self.press(*[self.box.state.turn] * gap)
        self.wait(2)

    def right_gap(self, song):
        state = self.box.state
        return 1 + sum(year <= song.year for year in state.timelines[state.turn])

    def keep_cards(self, rounds):
        for _ in range(rounds):
            self.place(self.right_gap(self.next_song()))
            self.host(2)

    @property
    def view(self):
        return json.loads(encode(self.box.view()))


@cache
def deck(name):
    return load_library([name])


def with_titles(library, title, artist):
    songs = tuple(replace(song, title=title, artist=artist) for song in library.songs)
    return Library([replace(library.decks[0], songs=songs)])


@cache
def scenes():
    return dict(
        [
            *_joining(),
            *_music_match(),
            *_match_off(),
            *_khamoosh(),
            *_shouting(),
            *_buzzing(),
            *_crowded(),
        ]
    )


def _joining():
    table = ScreenedTable(0)
    yield "nobody", table.view
    table.press(2)
    yield "one_joined", table.view
    table.press(1, 4)
    table.wait(2)
    yield "ready", table.view
    table.feed(DeviceLost(table.now, "camera", "It is unplugged."))
    yield "fault", table.view
    table.next_song()
    table.control("pause")
    yield "paused", table.view
    table.feed(DeviceLost(table.now, "speaker", "It is unplugged."))
    table.show("a bus ticket")
    yield "faults", table.view


def _music_match():
    table = ScreenedTable(level="referee", first_dj=3, hand_size=2)
    yield "deal_hands", table.view
    table.next_song()
    yield "listening", table.view
    table.race((2, 131_207))
    yield "one_cube", table.view
    table.race((4, 7_310), (1, 219_740), (3, 220_152))
    yield "last", table.view
    table.host()
    yield "answers", table.view
    table.host()
    table.press(3)
    table.hold(4)
    yield "marks", table.view
    table.control("one-more")
    yield "question", table.view
    table.wait(16)
    table.host()
    yield "settled", table.view
    table.next_song()
    table.race((1, 40), (3, 302_000), (2, 610_000), (4, 610_037))
    yield "tie", table.view
    table.host(2)
    table.press(1)
    table.host()
    yield "confirm", table.view
    table.host()
    yield "won", table.view


def _match_off():
    table = ScreenedTable(3, level="referee", hand_size=1, match_off=True)
    table.next_song()
    table.press(1, 2)
    table.host(2)
    table.press(3)
    table.host(2)
    yield "match_off_next", table.view
    table.next_song()
    table.race((2, 0), (1, 8_412))
    yield "match_off", table.view


def _khamoosh():
    table = ScreenedTable(game="khamoosh", level="referee", first_dj=4, songs=deck("classics"))
    table.next_song()
    yield "dealing", table.view
    for _ in range(3):
        table.next_song()
    table.keep_cards(12)
    song = table.next_song()
    yield "placing", table.view
    right = table.right_gap(song)
    table.place(right % 5 + 1)
    table.race((3, 0), (2, 1_870))
    table.wait(1.5)
    yield "challenge", table.view
    table.press(*[3] * right)
    table.wait(2)
    table.host()
    yield "stolen", table.view
    table.host()
    yield "next_turn", table.view
    table.next_song()
    table.hold(2)
    yield "skipped", table.view


def _shouting():
    table = ScreenedTable(3, game="khamoosh")
    table.next_song()
    table.race((3, 0), (1, 52_113))
    yield "first_shout", table.view
    table.host()
    yield "revealed", table.view


def _buzzing():
    table = ScreenedTable(game="first-to-buzz", level="referee")
    table.next_song()
    table.race((3, 0), (1, 4_210))
    table.wait(1)
    table.press(3)
    yield "passed_on", table.view
    table.host(2)
    yield "scored", table.view


def _crowded():
    title = "The Hallelujah Chorus from the Second Part of Messiah (Live at the Royal Albert Hall)"
    songs = with_titles(deck("kpop"), title, "The Choir and Orchestra of the Academy, " * 3)
    table = ScreenedTable(8, WIDEST, songs, level="referee")
    table.next_song()
    table.race((5, 0))
    table.host()
    yield "crowded_no_cubes", table.view
    table.host(2)
    table.next_song()
    table.race(*[(seat, seat**2 * 131_131 + 9_000_000) for seat in range(1, 9)])
    table.host(2)
    table.press(1, 2, 3)
    yield "crowded_reveal", table.view
    table.show(action_code("Swap"))
    table.press(4, 1)
    table.host()
    yield "crowded_settled", table.view
    table.control("end-game")
    yield "crowded_won", table.view
    table = ScreenedTable(8, (), game="khamoosh", level="referee")
    table.pile *= 2
    while table.box.state.timelines[8] == []:
        table.next_song()
    table.keep_cards(64)
    table.place(table.right_gap(table.next_song()))
    table.race(*[(seat, seat * 2_111) for seat in range(1, 9) if seat != table.box.state.turn])
    yield "crowded_placing", table.view
    table.host()
    yield "crowded_timelines", table.view


def open_table(page, url):
    """The table screen with its socket in the test's hands. Returns a way to show a view."""
    sockets = []
    page.route_web_socket("**/api/table", lambda socket: sockets.append(socket))
    page.goto(url)

    def show(view):
        while not sockets:
            page.wait_for_timeout(10)
        page.evaluate("delete document.querySelector('#table').dataset.step")
        sockets[-1].send(json.dumps(view))
        page.wait_for_selector("#table[data-step]", state="attached")

    return show
