"""Everything about a table that views are made from."""

from functools import cached_property

import msgspec

from ..game import rules
from ..game.events import Readied
from ..game.house_rules import HouseRules, preset_of
from ..game.length import game_s
from ..game.state import Game
from ..guests.ballot import Ballot, ballot
from ..guests.room import Person, Room
from ..guests.seating import Forecast
from ..household.member import Directory, NoHousehold
from ..match import mix
from ..story.chronicle import Chronicle
from .house import NOTHING_KNOWN, Known
from .shapes import PausedBy, Slow


class Waits(msgspec.Struct, frozen=True):
    """What the passing of time has opened."""

    slow: Slow | None = None
    vote: bool = False
    is_vote_hurried: bool = False  # Those who have said nothing no longer count.


class Devices(msgspec.Struct, frozen=True):
    has_tv: bool = True
    shared: frozenset[int] = frozenset()  # Ids of the people who share a phone.


class Scene(msgspec.Struct, frozen=True, dict=True):
    room: Room
    game: Game | None
    online: frozenset[int] = frozenset()  # Ids of the people with a page open.
    paused_by: PausedBy | None = None
    not_saving: bool = False
    waits: Waits | None = None  # None in the arena, which has no clock to play ahead of.
    forecast: Forecast = Forecast()
    recap: object = None  # Of a game that has ended.
    chronicle: Chronicle | None = None  # For the game's ending. No view reads it.
    devices: Devices = Devices()
    known: Known = NOTHING_KNOWN
    # These are for decisions. No view reads them.
    date_s: float = 0  # Unix time.
    household: Directory = NoHousehold()

    @property
    def situation(self) -> object:
        """All that views show and that is neither in the room nor in the game."""
        return (self.online, self.devices, self.paused_by, self.not_saving, self.waits, self.known)

    @property
    def in_play(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    @property
    def rules(self) -> HouseRules:
        """Of the game in play, or else of the next."""
        return self.game.rules if self.game and self.in_play else self.room.next_rules

    @cached_property
    def picker(self) -> int | None:
        match, room = self.room.running_match, self.room
        if match is None or self.in_play or preset_of(room.next_rules) not in mix.PICKED_FROM:
            return None  # Two who are left have only the one game to play.
        return mix.picker(match, room.lineup, [each.id for each in room.players if each.is_guest])

    @property
    def estimate_s(self) -> float:
        """About how long the next game would take."""
        return self.estimate_for_s(self.rules)

    def estimate_for_s(self, house_rules: HouseRules) -> float:
        bots = self.forecast.bots
        return game_s(house_rules, len(self.forecast.ids) - bots, bots)

    @property
    def is_on_phones(self) -> bool:
        return self.room.show.unseen or not self.devices.has_tv

    @cached_property
    def speaker(self) -> int | None:
        """Whose phone makes the sound while phones carry the show: for choice, the host's."""
        if not self.is_on_phones:
            return None
        here = [each.id for each in self.room.people if each.id in self.online and each.is_present]
        return self.room.host if self.room.host in here else next(iter(here), None)

    @cached_property
    def ballot(self) -> Ballot | None:
        if self.waits is None or not self.waits.vote:
            return None
        return ballot(self.room, self.online, counts_the_silent=not self.waits.is_vote_hurried)

    @property
    def ready_seat(self) -> int | None:
        """The seat whose move is waiting. A bot's readiness lapses if the owner takes over."""
        ahead = self.game.ahead if self.game else None
        if isinstance(ahead, Readied) and not self.room.seats[ahead.seat].played_by:
            return None
        return ahead.seat if ahead else None

    def may_play_for(self, person: Person) -> bool:
        """Whether they may have the stand-in make the play that everyone is waiting for."""
        if not (self.game and self.waits and self.waits.slow == "overdue") or self.paused_by:
            return False
        hand = self.room.hand_of(person.id)
        return person.is_present and hand not in (None, rules.awaited(self.game))
