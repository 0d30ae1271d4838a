"""A job for tests to put in the queue."""

import os
from pathlib import Path

import pytest

from pibox.daemon.jobs.protocol import Job


class RunCode(Job):
    """The code may use `reporter`."""

    code: str
    result: object = None

    def run(self, reporter):
        exec(self.code, {"reporter": reporter})
        return self.result


@pytest.fixture(autouse=True)
def findable(monkeypatch):
    """A job's process does not look for modules in the working directory."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)
