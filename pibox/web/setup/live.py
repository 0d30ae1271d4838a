"""Only for game.py, until it takes the service."""

from functools import partial

from pibox.daemon.service import Service
from pibox.play.setup import Setup
from pibox.play.state import State
from pibox.web.setup.telling import tell


class LiveBox:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.tell = partial(tell, service)

    @property
    def setup(self) -> Setup:
        return self.service.live_setup

    @property
    def state(self) -> State:
        return self.service.state
