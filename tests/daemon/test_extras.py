"""What an extra may count on."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from pibox.model import events
from tests.appliance.live import live_box, on_a_loop, until
from tests.daemon.test_seats import RemoteButtons


@on_a_loop
async def test_its_work_begins_once_the_box_is_ready_and_ends_before_it_is_left():
    story = []

    async def work():
        story.append("working")
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            story.append("cleaned up")

    @asynccontextmanager
    async def extra(service):
        service.subscribe(lambda each: isinstance(each, events.Ready) and story.append("ready"))
        service.run_alongside(work)
        await asyncio.sleep(0.01)
        story.append("entered")
        yield
        story.append("left")

    async with live_box(extra):
        await until(lambda: "working" in story)
    assert story == ["entered", "ready", "working", "cleaned up", "left"]


async def _failing_work():
    raise LookupError


def _failing_extra(_):
    raise LookupError


@pytest.mark.parametrize(
    "extra", [_failing_extra, lambda service: service.run_alongside(_failing_work)]
)
@on_a_loop
async def test_its_error_stops_the_box_and_frees_the_buttons(extra):
    remote = RemoteButtons()
    with pytest.raises(LookupError):
        async with live_box(extra, buttons=[remote]) as box:
            await until(box.serving.done)
    assert remote.closings == 1


@on_a_loop
async def test_a_listener_that_unsubscribes_costs_the_next_one_nothing():
    heard = []

    def extra(service):
        leave = service.subscribe(lambda _: leave())
        service.subscribe(heard.append)

    async with live_box(extra) as box:
        pass
    assert heard == box.outputs
