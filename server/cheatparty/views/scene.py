"""Everything about a table that views are made from."""

from functools import cached_property
from typing import Any

import msgspec

from ..game import rules
from ..game.estimate import Estimate, estimate
from ..game.events import Readied
from ..game.house_rules import HouseRules, preset_of
from ..game.length import game_s
from ..game.state import Game
from ..guests.ballot import Ballot, ballot
from ..guests.room import Person, Room
from ..guests.seating import Forecast
from ..household.cards import game_name
from ..household.member import Directory, NoHousehold
from ..match import honours, mix
from ..presentation import ending, lessons
from ..story.chronicle import Chronicle
from .house import NOTHING_KNOWN, Known
from .shapes import PausedBy, Slow


class Waits(msgspec.Struct, frozen=True):
    """What the passing of time has opened."""

    slow: Slow | None = None
    vote: bool = False
    is_vote_hurried: bool = False  # Those who have said nothing no longer count.
    is_overrunning: bool = False  # The game has run far past its estimate.
    is_abandoned: bool = False  # It is paused, and has stood still for long or lost every player.


class Devices(msgspec.Struct, frozen=True, dict=True):
    has_tv: bool = True
    sharing: tuple[frozenset[int], ...] = ()  # For each shared phone, the ids of its people.

    @cached_property
    def shared(self) -> frozenset[int]:
        return frozenset[int]().union(*self.sharing)

    def beside(self, person_id: int | None) -> frozenset[int]:
        """Everyone on that person's phone, if it is shared."""
        return frozenset[int]().union(*(ids for ids in self.sharing if person_id in ids))


class Scene(msgspec.Struct, frozen=True, dict=True):
    room: Room
    game: Game | None
    online: frozenset[int] = frozenset()  # Ids of the people with a page open.
    paused_by: PausedBy | None = None
    not_saving: bool = False
    waits: Waits | None = None  # None in the arena, which has no clock to play ahead of.
    forecast: Forecast = Forecast()
    recap: dict[str, Any] | None = None  # Of a game that has ended.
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
    def game_name(self) -> str:
        return game_name(self.rules)

    def modelled_s(self, house_rules: HouseRules, *, is_final: bool = False) -> float:
        """The mean length of such a game for those who would be dealt in, by the model alone."""
        match, bots = self.room.running_match, self.forecast.bots
        is_final |= match is not None and match.state == "final"
        is_bought = is_final and match is not None and match.has_decisive_final
        people = len(self.forecast.ids) - bots
        return game_s(
            house_rules, people, bots, is_final=is_bought and house_rules.game == "showdown"
        )

    def estimate(self, house_rules: HouseRules) -> Estimate:
        return estimate(house_rules, self.modelled_s(house_rules), self.known.lengths)

    def games_finished(self, person: Person) -> frozenset[str]:
        return self.known.games_finished.get(person.id, frozenset())

    @property
    def guests_to_deal(self) -> list[Person]:
        return [each for each in self.room.people if each.is_guest and each.id in self.forecast.ids]

    @property
    def learners(self) -> list[Person]:
        """Those of the next deal who have never finished its game."""
        name = self.game_name
        return [each for each in self.guests_to_deal if name not in self.games_finished(each)]

    @property
    def lesson_needed(self) -> lessons.Lesson | None:
        seen = self.room.lessons_seen.get(self.game_name, ())
        known = [self.games_finished(each) for each in self.learners if each.id not in seen]
        return lessons.for_learners(self.game_name, self.rules, known)

    @cached_property
    def ending_s(self) -> int:
        """How long the show after the game lasts."""
        match = self.room.match
        if match is None or match.state != "over":
            return ending.after_a_game_s()
        return ending.after_a_match_s(honours.award_count(match))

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
        return self.ballot_of(counts_the_silent=not self.waits.is_vote_hurried)

    def ballot_of(self, *, counts_the_silent: bool) -> Ballot | None:
        with_the_host = self.devices.beside(self.room.host)
        return ballot(self.room, self.online, with_the_host, counts_the_silent=counts_the_silent)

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

    def may_start_afresh(self, visitor: Person | None) -> bool:
        """Anyone may clear an abandoned game while no other player is here, and else the host."""
        if not (self.waits and self.waits.is_abandoned):
            return False
        here = {each.id for each in self.room.players} & self.online
        if visitor is None:
            return not here
        return visitor.id == self.room.host or here <= {visitor.id} | self.devices.beside(
            visitor.id
        )
