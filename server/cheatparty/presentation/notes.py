"""What the croupier and the cast remember of the evening, as of the room's last change.

Whatever has happened since is in the game's log, from which a restart works out the rest.
"""

import msgspec


class Speech(msgspec.Struct, frozen=True, omit_defaults=True):
    spent: tuple[str, ...] = ()  # The lines that have been said, oldest first.
    spoke_at: int = 0  # The turn of the last.
    topics_at: dict[str, int] = {}  # Likewise for each topic, in this game.
    last_winner: int | None = None
    last_id: int = 0  # Of the last remark.
    rivals: tuple[tuple[int, int], ...] = ()  # Pairs whose old feud has been told, by their ids.


class Grudge(msgspec.Struct, frozen=True, array_like=True):
    """One of the cast was caught lying. Both fields are ids."""

    holder: int
    against: int


class Notes(msgspec.Struct, frozen=True, omit_defaults=True):
    moment: int = 0  # The last phase that they take in. See `commentary.commentator.moment_of`.
    speech: Speech = Speech()
    grudges: tuple[Grudge, ...] = ()
