"""What a finished game adds to each of its players' cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from ..game.estimate import GameLength
from ..game.house_rules import HouseRules, preset_of
from ..story import feats
from ..story.chronicle import Story
from .member import Best, Member, RecordKind, Sighting, Tally

_COUNTS = (
    *("games", "wins", "titles", "plays", "lies"),
    *("lies_through", "challenges", "challenges_right", "pies"),
)
_Figures = TypeVar("_Figures", Member, Tally, Sighting)


class Participant(NamedTuple):
    """Whoever played one hand."""

    member: str
    name: str  # As the game ended.
    who: str | None  # For one of the cast.
    is_stood_in_for: bool
    is_removed: bool  # A bot that was removed, or took over from someone who was. It wins nothing.


class Finished(NamedTuple):
    story: Story
    participants: Sequence[Participant]  # As dealt.
    tells: Mapping[int, str]  # The reaction that one of the cast sent with a play, by its turn.
    at: float
    length: GameLength | None  # If it ran to its own end.

    @property
    def winners(self) -> list[int]:
        return [seat for seat in self.story.game.winners if not self.participants[seat].is_removed]


def game_name(rules: HouseRules) -> str:
    return preset_of(rules) or "custom"


def after_a_game(member: Member, seat: int, game: Finished) -> Member:
    story = game.story
    own, has_won = story.figures[seat], seat in game.winners
    member = replace(
        member,
        seen_at=game.at,
        games=member.games + 1,
        wins=member.wins + has_won,
        plays=member.plays + own.plays,
        lies=member.lies + own.lies,
        lies_through=member.lies_through + own.lies_through,
        challenges=member.challenges + own.challenges,
        challenges_right=member.challenges_right + own.challenges_right,
        pies=member.pies + own.pies,
    )
    if member.bot:
        return member
    name = game_name(story.dealt.rules)
    before = member.by_game.get(name, Tally())
    tally = replace(before, games=before.games + 1, wins=before.wins + has_won)
    caught = [play for play in story.plays if play.caught]
    liars = [play.seat for play in caught if play.accuser == seat]
    callers = [play.accuser for play in caught if play.seat == seat]
    return replace(
        member,
        by_game=member.by_game | {name: tally},
        catches=_counted(member.catches, liars, game),
        caught_by=_counted(member.caught_by, callers, game),
        bests=member.bests | _new_bests(member, seat, game),
        tells=member.tells | _sightings(member, game),
    )


def with_a_title(member: Member, name: str) -> Member:
    before = member.by_game.get(name, Tally())
    by_game = {} if member.bot else {name: replace(before, titles=before.titles + 1)}
    return replace(member, titles=member.titles + 1, by_game=member.by_game | by_game)


def merged(card: Member, into: Member) -> Member:
    """Both cards' figures, under the name, face and cushion of `into`."""
    by_game, bests, tells = dict(into.by_game), dict(into.bests), dict(into.tells)
    for name, tally in card.by_game.items():
        by_game[name] = _summed(by_game.get(name, Tally()), tally, Tally.__struct_fields__)
    for kind, best in card.bests.items():
        bests[kind] = max(best, bests.get(kind, best), key=lambda each: (each.count, -each.at))
    for who, seen in card.tells.items():
        both = _summed(tells.get(who, Sighting()), seen, ("games", "plays", "lies"))
        tells[who] = replace(both, reaction=both.reaction or seen.reaction)
    return replace(
        _summed(into, card, _COUNTS),
        seen_at=max(card.seen_at, into.seen_at),
        by_game=by_game,
        bests=bests,
        tells=tells,
        catches=dict(Counter(into.catches) + Counter(card.catches)),
        caught_by=dict(Counter(into.caught_by) + Counter(card.caught_by)),
    )


def with_rivals_merged(member: Member, merged_into: Mapping[str, str]) -> Member:
    """A merge rewrites no rival's card, so this is done to each as it is read."""

    def added_up(counts: dict[str, int]) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for rival, count in counts.items():
            totals[merged_into.get(rival, rival)] += count
        return {rival: count for rival, count in totals.items() if rival != member.id}

    return replace(member, catches=added_up(member.catches), caught_by=added_up(member.caught_by))


def _summed(one: _Figures, other: _Figures, fields: Sequence[str]) -> _Figures:
    return replace(one, **{each: getattr(one, each) + getattr(other, each) for each in fields})


def _counted(before: dict[str, int], seats: Sequence[int | None], game: Finished) -> dict[str, int]:
    counts = Counter(before)
    counts.update(game.participants[seat].member for seat in seats if seat is not None)
    return dict(counts)


def _new_bests(member: Member, seat: int, game: Finished) -> dict[RecordKind, Best]:
    if game.participants[seat].is_stood_in_for:
        return {}
    return {
        kind: Best(count, game.at)
        for kind, count in _feats(seat, game.story).items()
        if count > member.bests.get(kind, Best(0, 0)).count
    }


def _feats(seat: int, story: Story) -> dict[RecordKind, int]:
    own, lie = story.figures[seat], feats.best_lie(story, seat)
    return {
        "best_lie": lie.false_cards if lie else 0,
        "smuggled": own.smuggled,
        "right_calls": own.challenges_right,
        "comeback": feats.comeback(story, seat),
        "biggest_pickup": feats.biggest_pickup(story, seat),
    }


def _sightings(member: Member, game: Finished) -> dict[str, Sighting]:
    sightings = {}
    for seat, participant in enumerate(game.participants):
        if participant.who is None:
            continue
        seen = member.tells.get(participant.who, Sighting())
        for play in game.story.plays:
            if play.seat == seat and play.challenger is not None and play.turn in game.tells:
                reaction = game.tells[play.turn]
                seen = Sighting(seen.games, reaction, seen.plays + 1, seen.lies + play.lie)
        sightings[participant.who] = replace(seen, games=seen.games + 1)
    return sightings
