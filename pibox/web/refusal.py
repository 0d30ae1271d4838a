"""A request that the box turns down."""

from pibox.model.errors import PiboxError


class Refusal(PiboxError):
    def __init__(self, status: int, problem: str, cure: str = "") -> None:
        super().__init__(problem, cure)
        self.status = status
