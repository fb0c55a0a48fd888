"""Every command that a table takes, and the parser that lets nothing else in."""

from typing import Any

import msgspec

from ..game.moves import Command, Move, MoveAhead
from ..game.refusal import Refusal
from ..guests.room import Reaction
from ..presentation.choices import Volume


class Join(Command, frozen=True, tag="join"):
    name: str | None = None
    watch: bool = False
    move: bool = False
    member: str | None = None
    new: bool = False


class Leave(Command, frozen=True, tag="leave"):
    pass


class Sit(Command, frozen=True, tag="sit"):
    pass


class Watch(Command, frozen=True, tag="watch"):
    pass


class ChooseCharacter(Command, frozen=True, tag="character"):
    character: str


class Guess(Command, frozen=True, tag="guess"):
    turn: int
    lie: bool


class PlayFor(Command, frozen=True, tag="play_for"):
    turn: int


class Vote(Command, frozen=True, tag="vote"):
    yes: bool = True
    teach: bool = False


class Here(Command, frozen=True, tag="here"):
    pass


class AskSeat(Command, frozen=True, tag="ask_seat"):
    player: int


class Approve(Command, frozen=True, tag="approve"):
    request: int


class Decline(Command, frozen=True, tag="decline"):
    request: int


class SetRules(Command, frozen=True, tag="rules"):
    rules: dict[str, Any] | None = None
    preset: str | None = None
    pace: str | None = None


class SetMatch(Command, frozen=True, tag="match"):
    games: int | None = None
    minutes: int | None = None
    mix: bool | None = None


class Pick(Command, frozen=True, tag="pick"):
    preset: str


class SetShow(Command, frozen=True, tag="show"):
    unseen: bool | None = None
    muted: bool | None = None
    music: Volume | None = None
    voice: bool | None = None


class SetDemo(Command, frozen=True, tag="demo"):
    on: bool = True


class AddBot(Command, frozen=True, tag="add_bot"):
    level: str | None = None
    who: str | None = None


class Order(Command, frozen=True, tag="order"):
    players: tuple[int, ...]


class Start(Command, frozen=True, tag="start"):
    teach: bool = False
    cast: tuple[str, ...] | None = None  # These take the place of any bots.


class ToLobby(Command, frozen=True, tag="lobby"):
    pass


class ResetScore(Command, frozen=True, tag="reset_score"):
    pass


class Pause(Command, frozen=True, tag="pause"):
    pass


class Resume(Command, frozen=True, tag="resume"):
    pass


class End(Command, frozen=True, tag="end"):
    game: str | None = None


class LastOrders(Command, frozen=True, tag="last_orders"):
    game: str | None = None


class Afresh(Command, frozen=True, tag="afresh"):
    pass


class Cancel(Command, frozen=True, tag="cancel"):
    game: str | None = None


class Remove(Command, frozen=True, tag="remove"):
    player: int


class Rename(Command, frozen=True, tag="rename"):
    player: int
    name: str


class GiveToBot(Command, frozen=True, tag="give_to_bot"):
    player: int


class MakeHost(Command, frozen=True, tag="make_host"):
    player: int


class Lock(Command, frozen=True, tag="lock"):
    on: bool = True


class SetCushion(Command, frozen=True, tag="cushion"):
    player: int
    on: bool = True


class SetYoung(Command, frozen=True, tag="young"):
    player: int
    on: bool = True


class Ping(Command, frozen=True, tag="ping"):
    pass


class React(Command, frozen=True, tag="react"):
    reaction: Reaction


class SkipRecap(Command, frozen=True, tag="skip_recap"):
    pass


DoorCommand = Join | AskSeat | Approve | Decline | Afresh
GuestCommand = Leave | Sit | Watch | ChooseCharacter | Here | Pick
SetUpCommand = SetRules | SetMatch | SetCushion | SetYoung | AddBot | Order | ToLobby
InGameCommand = Pause | Resume | End | Cancel | LastOrders
OwnerCommand = Remove | MakeHost | Lock  # The owner may give these too.
ManageCommand = OwnerCommand | ResetScore | GiveToBot | Rename | SetShow
HostCommand = SetUpCommand | Start | SetDemo | InGameCommand | ManageCommand
PlayCommand = Move | MoveAhead | PlayFor | Guess
StoredCommand = PlayCommand | Vote | DoorCommand | GuestCommand | HostCommand
Signal = Ping | React | SkipRecap
AnyCommand = StoredCommand | Signal


class _Envelope(msgspec.Struct):
    # msgspec keeps what it works out about a struct, but would study a bare union on each call.
    command: AnyCommand


def parse(message: object) -> AnyCommand:
    try:
        return msgspec.convert({"command": message}, _Envelope).command
    except msgspec.ValidationError as error:
        cause = str(error).replace("$.command", "$")
        raise Refusal("bad_command", f"That is not a command: {cause}") from None
