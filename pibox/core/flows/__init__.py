"""What each input means in each game, at each level."""

from pibox.core.flows.base import Flow
from pibox.core.flows.buzzer import CubeRace, ShoutRace
from pibox.core.flows.khamoosh import KhamooshReferee
from pibox.core.flows.match_off import MatchOff
from pibox.core.flows.music_match import MatchReferee
from pibox.play.state import State


def flow_for(state: State) -> type[Flow]:
    if state.game == "khamoosh":
        return KhamooshReferee if state.level == "referee" else ShoutRace
    if state.level == "buzzer":
        return CubeRace
    return MatchOff if state.finalists else MatchReferee
