"""How an error that a route raises reaches a phone."""

import asyncio
import json

import pytest
from aiohttp.test_utils import make_mocked_request

from pibox.model.errors import DeviceError, InputError, Place
from pibox.web.guard import guard
from pibox.web.refusal import Refusal


@pytest.mark.parametrize(
    ("error", "status", "text"),
    [
        (Refusal(409, "It is busy.", "Wait."), 409, "It is busy. Wait."),
        (DeviceError("It broke.", "Restart.", shell_cure="Run `x`."), 400, "It broke. Restart."),
        (DeviceError("It is gone.", shell_cure="Run `x`."), 400, "It is gone."),
        (
            InputError(Place("a.csv", 3), "no year.", "Add one.", shell_cure="Add --year."),
            400,
            "a.csv:3: no year. Add one.",
        ),
    ],
)
def test_the_reply_has_the_problem_and_no_flag_or_command(error, status, text):
    async def route(_):
        raise error

    async def ask():
        request = make_mocked_request("GET", "/api/x", headers={"Host": "localhost"})
        return await guard(None)(request, route)

    response = asyncio.run(ask())
    assert (response.status, json.loads(response.body)) == (status, {"error": text})
