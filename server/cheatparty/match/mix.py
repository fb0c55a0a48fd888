"""A mixed match: the table's own game, then whichever the last person picks, and a Showdown."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ..game import dishes
from ..game.house_rules import MIN_SEATS, HouseRules, amend
from ..game.refusal import Refusal
from .record import Lineup, Match
from .standings import field, ranked

PICKED_FROM = ("payback", "bluff", "british", "classic")
CHOICES = 3


def next_rules(match: Match, own: HouseRules, players: int) -> HouseRules:
    """The table's own rules are never changed, so it has them back however the match ends."""
    if not match.mix:
        return own
    is_too_few = players < MIN_SEATS and (match.rounds or players == 2)
    if match.state == "final" or is_too_few:
        return final_rules(own)
    if not match.rounds:
        return own
    return amend(own, {"preset": match.picked or choices(match)[0]})


def final_rules(own: HouseRules) -> HouseRules:
    return amend(own, {"preset": "showdown"})


def dishes_for(match: Match, lineup: Lineup, ids: Sequence[int]) -> dishes.Setting:
    """For the match's next Showdown, dealt to the people with these ids."""
    players = [lineup.players[each] for each in ids]
    if not match.is_current_edition:
        return dishes.one_pie_each(players)
    if not (match.state == "final" and match.has_decisive_final):
        return dishes.usual(players)
    table = ranked(field(match, lineup._replace(seated=ids)), match.rounds)
    points = {each.entrant.id: each.points for each in table}
    return dishes.bought(players, [points[each] for each in ids])


def choices(match: Match) -> list[str]:
    """Those played least come first, and the table picks the first. Empty with no pick to make."""
    if not (match.mix and match.rounds and match.state == "on") or match.picked:
        return []
    played = [each.preset for each in match.rounds]
    return sorted((each for each in PICKED_FROM if each != played[-1]), key=played.count)[:CHOICES]


def picker(match: Match, lineup: Lineup, people: Collection[int]) -> int | None:
    """Of those `people`, whoever is lowest."""
    if not choices(match):
        return None
    from_the_foot = reversed(ranked(field(match, lineup), match.rounds))
    return next((each.entrant.id for each in from_the_foot if each.entrant.id in people), None)


def with_pick(match: Match, preset: str) -> Match:
    if preset not in (offered := choices(match)):
        raise Refusal("bad_pick", f"The games on offer are {', '.join(offered)}.")
    return replace(match, picked=preset)
