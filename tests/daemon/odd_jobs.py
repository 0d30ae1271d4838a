"""A job for tests to put in the queue."""

import os
from functools import partial
from pathlib import Path

import pytest


def run_code(reporter, *_, code, result=None):
    exec(code, {"reporter": reporter})
    return result


def running(code, result=None):
    """The code may use `reporter`."""
    return partial(run_code, code=code, result=result)


@pytest.fixture(autouse=True)
def findable(monkeypatch):
    """A job's process does not look for modules in the working directory."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)
