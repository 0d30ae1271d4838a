import pytest

from pibox.devices.bluetooth import duty, link, session
from tests.private_bus import bus

__all__ = ["bus"]


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(duty, "RETRY_S", 0.005)
    monkeypatch.setattr(duty, "LONGEST_RETRY_S", 0.05)
    monkeypatch.setattr(link, "RECONNECT_S", 0.01)
    monkeypatch.setattr(session, "BETWEEN_CALLS_S", 0.01)
