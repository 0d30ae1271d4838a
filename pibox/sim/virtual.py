"""The real box on a virtual clock, with a player whose music starts at once."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pibox.core.box import Box
from pibox.model.commands import FindAddress, Output, Play
from pibox.model.events import Event, Shutdown
from pibox.model.inputs import AddressFound, MusicFailed, MusicFault, MusicHeard
from pibox.play.setup import Setup
from pibox.sim.script import PlayerAnswer, Script


class VirtualBox:
    def __init__(self, setup: Setup, saved: Sequence[bytes] = ()) -> None:
        self.box = Box(setup, saved)
        self.is_off = False
        # The player can be told to fail, or to be slow.
        self.music_fault: MusicFault | None = None
        self.music_delay_ns = 0
        # Or the caller answers for it, with the ticket of the last `Play`.
        self.has_player = True
        self.ticket = 0

    def run_until(self, t_ns: int) -> Iterator[Output]:
        for output in () if self.is_off else self.box.advance(t_ns):
            yield output
            match output:
                case Play() if not self.has_player:
                    self.ticket = output.ticket
                case Play() if self.music_fault:
                    self.box.feed(MusicFailed(output.t_ns, output.ticket, self.music_fault))
                case Play():
                    self.box.feed(MusicHeard(output.t_ns + self.music_delay_ns, output.ticket))
                case FindAddress():
                    self.box.feed(AddressFound(output.t_ns, None))
                case Shutdown():
                    self.is_off = True
                    return


def run_script(setup: Setup, script: Script) -> Iterator[Event]:
    virtual = VirtualBox(setup)
    virtual.has_player = not script.times_its_music
    for item in script.inputs():
        if isinstance(item, PlayerAnswer):
            yield from (each for each in virtual.run_until(item.t_ns) if isinstance(each, Event))
            item = replace(item, ticket=virtual.ticket)
        virtual.box.feed(item)
        yield from (each for each in virtual.run_until(item.t_ns) if isinstance(each, Event))
    yield from (each for each in virtual.run_until(script.end_ns) if isinstance(each, Event))
