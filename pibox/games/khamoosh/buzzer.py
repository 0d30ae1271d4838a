"""KHAMOOSH at buzzer level: the box orders the shouts and reveals; the table keeps score."""

from pibox.games.khamoosh.state import KhamooshRound, KhamooshState
from pibox.play.first_press import FirstPress


class ShoutRace(FirstPress[KhamooshState, KhamooshRound]):
    press_name = "shout"
    race_key = "race_to_shout"
