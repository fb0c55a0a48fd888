"""One client's connection to a table: who it is, its rate limit, and answers to its commands."""

import hmac
from typing import Annotated

import msgspec

from ..game.refusal import Refusal
from . import commands
from .decisions.change import Caller
from .screens import Probe, Screen, Send
from .tables import MAIN, Tables, hash_token
from .timing.clock import Allowance

COMMANDS_PER_S = 200


Answer = dict[str, object]


class _Auth(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(min_length=32, max_length=128)] | None = None
    table: str | None = None
    device: Annotated[str, msgspec.Meta(max_length=128)] | None = None
    key: str | None = None  # The owner's. A wrong one makes an ordinary screen.
    peek: bool = False
    changes: bool = False


def refused(refusal: Refusal) -> Answer:
    return {
        "ok": False,
        "error": refusal.code,
        "message": refusal.message,
        "details": refusal.details,
    }


def is_same_key(given: str | None, key: str) -> bool:
    return hmac.compare_digest(hash_token(ascii((given or "").strip())), hash_token(ascii(key)))


class Connection:
    def __init__(
        self,
        tables: Tables,
        auth: object,
        send: Send,
        *,
        owner_key: str,
        probe: Probe | None = None,
    ) -> None:
        """Sends the first view, or raises a Refusal."""
        try:
            given = msgspec.convert({} if auth is None else auth, _Auth)
        except msgspec.ValidationError as error:
            raise Refusal("bad_auth", f"That is not a valid `auth`: {error}") from None
        self._tables = tables
        self._table = tables.find(given.table or MAIN)
        self._allowance = Allowance(tables.clock, per_s=COMMANDS_PER_S, burst=COMMANDS_PER_S)
        token_hash = hash_token(given.token) if given.token else None
        caller = Caller(token_hash, is_same_key(given.key, owner_key))
        self._screen = Screen(caller, send, probe, given.device, given.peek, given.changes)
        self._table.attach(self._screen)

    def act(self, message: object) -> Answer:
        try:
            if not self._allowance.spend():
                raise Refusal("too_fast", f"The limit is {COMMANDS_PER_S} commands a second.")
            self._tables.submit(self._table, self._screen.caller, commands.parse(message))
        except Refusal as refusal:
            return refused(refusal)
        return {"ok": True}

    def close(self) -> None:
        self._table.detach(self._screen)
