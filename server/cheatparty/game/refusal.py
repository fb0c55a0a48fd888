"""The answer to a command that cannot be carried out."""


class Refusal(Exception):
    """`code` and `details` let a page say it in its own language; `message` says it in English."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details
