"""Who is at a table and what they have agreed, across games. This is stored as it stands."""

from functools import cached_property
from typing import Literal

import msgspec
from msgspec.structs import replace

from ..game.events import Player
from ..game.house_rules import HouseRules
from ..game.variants import in_force
from ..match import mix
from ..match.record import Lineup, Match
from ..presentation.choices import Show
from ..presentation.lessons import Lesson
from ..presentation.notes import Notes
from ..presentation.offers import Offer
from . import names
from .standing import PRESENT, REMOVED, STOOD_IN_FOR, WANTS_SEAT, Standing

CHARACTERS = (
    *("fox", "bear", "hare", "hen", "monkey", "shark"),
    *("owl", "frog", "pig", "raccoon", "bull", "mouse"),
)
Reaction = Literal["laugh", "gasp", "suspicious", "clap", "angel", "cry"]
SetAside = Literal["game", "table", "member"]
STAND_IN = "steady"
MISSED_TURNS_BEFORE_A_BOT = 2
NAMELESS = "?"  # What a table calls someone who has gone and has been forgotten.


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    """A guest, who is their token, or a bot. `id` never repeats at a table."""

    id: int
    name: str
    character: str
    standing: Standing = "bot"
    token_hash: str | None = None  # None for a bot.
    level: str | None = None  # None for a guest.
    who: str | None = None  # For one of the cast.
    wins: int = 0
    turns_missed: int = 0  # In a row, each played for them at someone else's asking.
    member: str | None = None  # Their id in the household.
    cushion: bool = False
    has_played: bool = False  # They have finished a game tonight, and so stay that member.
    chosen_face: str | None = None  # Only a face that they chose goes on their card.
    former_token: str | None = None  # Whose place this was. See `membership.in_their_old_place`.

    @property
    def played_by(self) -> str | None:
        """The level of the bot that plays this seat, for good or as a stand-in."""
        return self.level or (STAND_IN if self.standing in STOOD_IN_FOR else None)

    @property
    def as_player(self) -> Player:
        return Player(self.name, self.character, bool(self.level), self.level, self.cushion)

    @property
    def is_guest(self) -> bool:
        """Whether some device speaks for them here."""
        return self.token_hash is not None and self.standing not in REMOVED

    @property
    def is_held(self) -> bool:
        return self.is_guest and self.standing in STOOD_IN_FOR

    @property
    def is_dozing(self) -> bool:
        """A bot has their seat for idling, and any touch of their phone takes it back."""
        return (
            self.standing in ("idle", "benched") and self.turns_missed >= MISSED_TURNS_BEFORE_A_BOT
        )

    @property
    def is_present(self) -> bool:
        return self.standing in PRESENT

    @property
    def wants_seat(self) -> bool:
        return self.standing in WANTS_SEAT


class SeatRequest(msgspec.Struct, frozen=True):
    """A device asks to be given the place of someone who is away."""

    id: int
    token_hash: str
    person: int


class Room(msgspec.Struct, frozen=True, dict=True):
    code: str
    rules: HouseRules = HouseRules()
    seats: tuple[Person, ...] = ()
    audience: tuple[Person, ...] = ()  # Whoever has waited longest comes first.
    gone: tuple[Person, ...] = ()  # Kept so that they come back to their score. Latest last.
    host: int | None = None
    former_host: str | None = None  # Kept until the new host shows that they know.
    votes: tuple[int, ...] = ()  # Who wants to deal or resume without the host...
    noes: tuple[int, ...] = ()  # ...and who has said "not yet".
    locked: bool = False
    requests: tuple[SeatRequest, ...] = ()
    moved: tuple[str, ...] = ()  # The latest tokens whose places went to another device.
    unclaimed_wins: dict[str, int] = {}  # Format 1 knew those who had left only by name.
    dealt: tuple[int, ...] = ()  # Who was dealt each hand of the game on show. Empty in the lobby.
    game: str | None = None  # Its id, unless it has ended and is not in the history.
    games_dealt: int = 0
    paused_by: Literal["host", "restart"] | None = None
    last_turn: int = 0  # Of the games that have ended.
    last_id: int = 0
    notes: Notes = Notes()
    match: Match | None = None
    dealt_at: float = 0  # Unix time.
    modelled_s: int = 0  # The length of the game on show by the model alone...
    estimate_s: int = 0  # ...and as the table was told at the deal.
    lengths_s: tuple[int, ...] = ()  # Of tonight's latest games that were played out.
    show: Show = Show()
    teaches: bool = False  # The latest `start` or vote asked for lessons.
    lesson: Lesson | None = None  # The demonstration that is on.
    lessons_seen: dict[str, tuple[int, ...]] = {}  # By game, the ids of those shown it tonight.
    taught_lap: str | None = None  # The game whose first lap is slow, until one has a result.
    asked_if_young: tuple[int, ...] = ()
    set_aside: SetAside | None = None  # What was found damaged at start-up. Until the next deal.
    payback_offer: Offer = "to_come"
    kept_faces: tuple[str, ...] = ()  # Recent members', as of the last arrival. Given out last.

    @cached_property
    def people(self) -> tuple[Person, ...]:
        return self.seats + self.audience

    @cached_property
    def players(self) -> tuple[Person, ...]:
        """Those in seats who have not left."""
        return tuple(each for each in self.seats if each.is_present)

    @property
    def removed_hands(self) -> set[int]:
        """Of the game that is ending. They earn their former owners nothing."""
        return {hand for hand, each in enumerate(self.seats) if each.standing in REMOVED}

    @property
    def running_match(self) -> Match | None:
        return self.match if self.match and self.match.state != "over" else None

    @cached_property
    def next_rules(self) -> HouseRules:
        """Those that a deal now would use."""
        match, players = self.running_match, sum(each.wants_seat for each in self.people)
        return in_force(mix.next_rules(match, self.rules, players) if match else self.rules)

    @cached_property
    def lineup(self) -> Lineup:
        """Someone who has gone is told apart from whoever has their name now."""
        listed = [each for each in self.people if each.is_present]
        for person in (*self.seats, *reversed(self.gone)):
            has_gone = not person.is_present and person.standing not in REMOVED
            if has_gone and self.match and self.match.has_entrant(person.id):
                listed.append(person)
        shown = zip(listed, names.told_apart(each.name for each in listed), strict=True)
        players = {each.id: replace(each.as_player, name=name) for each, name in shown}
        return Lineup(players, [each.id for each in self.seats if each.wants_seat])

    @property
    def known(self) -> tuple[Person, ...]:
        return self.people + self.gone

    def person(self, person_id: int | None) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def holder_of(self, token_hash: str | None) -> Person | None:
        """The guest at this table whom a token speaks for."""
        holders = (each for each in self.people if each.token_hash == token_hash and each.is_guest)
        return next(holders, None)

    def remembers(self, token_hash: str) -> Person | None:
        """As `holder_of`, but also someone who has gone or was removed."""
        return next((each for each in self.known if each.token_hash == token_hash), None)

    def seat_of(self, person_id: int) -> int | None:
        return next((seat for seat, each in enumerate(self.seats) if each.id == person_id), None)

    def hand_of(self, person_id: int) -> int | None:
        """Their seat as dealt. It differs from `seat_of` only once the game is over."""
        return self.dealt.index(person_id) if person_id in self.dealt else None
