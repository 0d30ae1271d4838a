import socket
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import expect

from pibox.model.inputs import HOST
from pibox.web import site, sockets
from pibox.web.outbox import MOST_WAITING, Outbox
from pibox.web.serving import LOOPBACK
from tests.web.boxes import PATIENCE_S, UPGRADE, until


@pytest.fixture
def box(threaded_box):
    return threaded_box


@pytest.fixture
def connect(box):
    with ExitStack() as opened:

        def open_one(request=True):
            client = opened.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            client.settimeout(PATIENCE_S)
            client.connect((LOOPBACK, box.port))
            headers = "".join(f"{name}: {value}\r\n" for name, value in UPGRADE.items())
            if request:
                client.sendall(
                    f"GET /api/table HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode()
                )
            return client

        yield open_one


def test_fifty_slow_or_dead_browsers_hold_up_no_lamp_and_no_live_page(
    box, connect, page, monkeypatch
):
    # The worst case: nobody is ever given up on.
    monkeypatch.setattr(sockets, "STALLED_S", 3600)
    monkeypatch.setattr(sockets, "HEARTBEAT_S", 3600)
    slow = [connect() for _ in range(50)][:25]
    page.goto(f"http://127.0.0.1:{box.port}/")
    until(lambda: len(box.feed.watchers) == 51)

    def fall_behind():
        for client in slow:
            client.recv(8)
        lengths = box.chatter()
        assert lengths[-1] <= MOST_WAITING + 1
        return lengths[1] >= MOST_WAITING

    until(fall_behind)
    assert all(fall_behind() for _ in range(20))
    box.tap(HOST)
    expect(page.locator(".headline")).to_have_text("Listen…")
    box.tap(3)
    box.tap(1)
    until(lambda: box.service.lamps.lit == {2})
    expect(page.locator(".headline")).to_have_text("Seat 2 is last")
    assert fall_behind()
    assert len(box.feed.watchers) == 51


def test_a_browser_that_stops_reading_is_dropped(box, connect, monkeypatch):
    monkeypatch.setattr(sockets, "STALLED_S", 0.2)
    monkeypatch.setattr(sockets, "HEARTBEAT_S", 3600)
    connect()
    until(lambda: box.feed.watchers)
    until(lambda: box.chatter() == [])


def test_an_idle_browser_hears_beats_and_one_that_never_answers_is_dropped(
    box, connect, monkeypatch
):
    monkeypatch.setattr(sockets, "BEAT_S", 0.05)
    monkeypatch.setattr(sockets, "HEARTBEAT_S", 1)
    client, heard = connect(), b""
    with suppress(ConnectionError):
        while more := client.recv(4096):
            heard += more
    assert b'{"type":"beat"}' in heard
    until(lambda: not box.feed.watchers)


def test_idle_connections_make_way_for_a_new_one(connect, monkeypatch):
    monkeypatch.setattr(site, "MOST_CONNECTIONS", 10)
    idle = [connect(request=False) for _ in range(15)]
    assert connect().recv(12) == b"HTTP/1.1 101"
    # The box counts those that it has finished accepting, so it takes one more to be sure.
    assert connect().recv(12) == b"HTTP/1.1 101"
    with suppress(ConnectionResetError):
        assert idle[0].recv(1) == b""


def test_a_browser_that_is_behind_gets_only_the_newest_table():
    outbox = Outbox()
    for number in range(1000):
        outbox.update("table", str(number))
    assert len(outbox) == 1
    # Not asyncio.run: Playwright may have a loop of its own on this thread.
    with pytest.raises(StopIteration, match="999"):
        outbox.take().send(None)
