"""What the guide is told about the box: once at its start, and then at every moment."""

from collections.abc import Sequence
from typing import NamedTuple

from pibox.core.welcome.view import CameraSight
from pibox.model.header import PinSurvey
from pibox.model.settings import Settings


class GuideStart(NamedTuple):
    # With only those lamps that are safe to drive.
    settings: Settings
    survey: PinSurvey
    # The box's own comes first.
    languages: Sequence[str]
    has_address: bool
    # A new box waits for an owner who has walked away. Any other goes back to its game.
    is_new_box: bool
    is_wiring_done: bool = False


class Senses(NamedTuple):
    is_speaking: bool = False
    speakers: int = 1
    camera: CameraSight = "working"
    # Not while the box is still looking for a network.
    knows_address: bool = True
    has_scanner: bool = False
