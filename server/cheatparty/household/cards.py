"""What a finished game adds to each of its players' cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..game.house_rules import HouseRules, preset_of
from ..story import feats
from ..story.chronicle import Story
from .member import Best, Member, RecordKind, Sighting, Tally


class Sitter(NamedTuple):
    """Whoever played one hand."""

    member: str | None
    who: str | None  # For one of the cast.
    is_stood_in_for: bool
    is_removed: bool  # They win nothing, and are not expected back.


class Finished(NamedTuple):
    story: Story
    sitters: Sequence[Sitter]  # As dealt.
    tells: Mapping[int, str]  # The reaction that one of the cast sent with a play, by its turn.
    at: float

    @property
    def winners(self) -> list[int]:
        return [seat for seat in self.story.game.winners if not self.sitters[seat].is_removed]


def game_name(rules: HouseRules) -> str:
    return preset_of(rules) or "custom"


def after_a_game(member: Member, seat: int, game: Finished) -> Member:
    story = game.story
    player, own = story.game.players[seat], story.figures[seat]
    has_won, is_removed = seat in game.winners, game.sitters[seat].is_removed
    member = replace(
        member,
        character=player.character,
        cushion=player.cushion,
        seen_at=member.seen_at if is_removed else game.at,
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


def without_mention_of(member: Member, other: str) -> Member:
    return replace(
        member,
        catches={each: count for each, count in member.catches.items() if each != other},
        caught_by={each: count for each, count in member.caught_by.items() if each != other},
    )


def _counted(before: dict[str, int], seats: Sequence[int | None], game: Finished) -> dict[str, int]:
    counts = Counter(before)
    counts.update(filter(None, (game.sitters[seat].member for seat in seats if seat is not None)))
    return dict(counts)


def _new_bests(member: Member, seat: int, game: Finished) -> dict[RecordKind, Best]:
    if game.sitters[seat].is_stood_in_for or game.sitters[seat].is_removed:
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
    for seat, sitter in enumerate(game.sitters):
        if sitter.who is None:
            continue
        seen = member.tells.get(sitter.who, Sighting())
        for play in game.story.plays:
            if play.seat == seat and play.challenger is not None and play.turn in game.tells:
                reaction = game.tells[play.turn]
                seen = Sighting(seen.games, reaction, seen.plays + 1, seen.lies + play.lie)
        sightings[sitter.who] = replace(seen, games=seen.games + 1)
    return sightings
