"""What BlueZ and BlueALSA call things."""

ADAPTER = "org.bluez.Adapter1"
AGENTS = "org.bluez.AgentManager1"
DEVICE = "org.bluez.Device1"
CONTROL = "org.bluez.MediaControl1"
PLAYER = "org.bluez.MediaPlayer1"
PCM = "org.bluealsa.PCM1"


def _profile(number: int) -> str:
    return f"{number:08x}-0000-1000-8000-00805f9b34fb"


AUDIO_SOURCE = _profile(0x110A)
AUDIO_SINK = _profile(0x110B)
# A2DP, which carries the sound, and AVRCP, which carries the titles and the volume.
AUDIO_PROFILES = frozenset(map(_profile, range(0x110A, 0x1110)))
