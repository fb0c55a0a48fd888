"""The awards of a whole match, and a true line for everyone who played in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from ..game.state import Game, Spotter, best_spotters
from ..story.awards import awards, lies_missed
from ..story.chronicle import Story
from ..story.feats import best_lie, biggest_pickup, comeback
from .record import Entrant, Feat, Match
from .standings import Standing

CALLS_IN_A_FEUD = 3
DISHES_IN_AN_ESCAPE = 2


class Honour(msgspec.Struct, frozen=True):
    """One true thing that the podium says of an entrant."""

    kind: str
    count: int
    of: int | None = None


def with_game(match: Match, ids: Sequence[int], game: Game, story: Story) -> Match:
    """`ids` are the players', as dealt."""
    figures = dict(zip(ids, story.figures, strict=True))
    missed = dict(zip(ids, lies_missed(story.figures), strict=True))

    def with_it(each: Entrant) -> Entrant:
        in_all = each.lies_missed + missed[each.id]
        return replace(each, figures=each.figures + figures[each.id], lies_missed=in_all)

    entrants = tuple(with_it(each) if each.id in figures else each for each in match.entrants)
    spotters = dict(match.spotters)
    for watcher, new in game.spotters.items():
        old = spotters.get(watcher, Spotter(new.name))
        spotters[watcher] = Spotter(new.name, old.right + new.right, old.total + new.total)
    feats = (*_best([*match.feats, *_feats(ids, story)]), *_feuds(match, ids, story))
    return replace(match, entrants=entrants, spotters=spotters, feats=feats)


def awarded(match: Match) -> list[Feat]:
    """The best of each kind, among those who are still in the match."""
    cushioned = {each.id for each in match.entrants if each.player.cushion}
    feats = [
        each
        for each in match.feats
        if match.has_entrant(each.id)
        and not (each.kind == "biggest_pickup" and each.id in cushioned)
    ]
    feuds = [
        each
        for each in feats
        if each.other and match.has_entrant(each.other) and each.count >= CALLS_IN_A_FEUD
    ]
    return _best(feats) + sorted(feuds, key=lambda feud: -feud.count)[:1]


def best_spotter(match: Match) -> Spotter | None:
    return next(iter(best_spotters(match.spotters.values())), None)


def award_count(match: Match) -> int:
    return len(awarded(match)) + (best_spotter(match) is not None)


def for_everyone(table: Sequence[Standing]) -> list[Honour]:
    """One for each standing: an award from the whole match's figures, or else a plain fact."""
    entrants = [each.entrant for each in table]
    figures, missed = [each.figures for each in entrants], [each.lies_missed for each in entrants]
    given = awards(figures, [each.player for each in entrants], missed)
    firsts = {each.seat: Honour(each.kind, each.count, each.of) for each in reversed(given)}
    return [firsts.get(index) or _plain_fact(each) for index, each in enumerate(table)]


def _plain_fact(standing: Standing) -> Honour:
    finishes = [each for each in standing.finishes if each]
    if standing.wins:
        return Honour("wins", standing.wins, len(finishes))
    if in_the_top_half := [each.place for each in finishes if each.ahead_of >= each.place - 1]:
        return Honour("best_place", min(in_the_top_half))
    return Honour("plays", standing.entrant.figures.plays)


def _feats(ids: Sequence[int], story: Story) -> Iterator[Feat]:
    if lie := best_lie(story):
        liar = ids[lie.seat]
        yield Feat("best_lie", liar, lie.false_cards, len(lie.cards), lie.rank, cards=lie.cards)
    for seat, person in enumerate(ids):
        if taken := biggest_pickup(story, seat):
            yield Feat("biggest_pickup", person, taken)
        if (escapes := story.figures[seat].escapes) >= DISHES_IN_AN_ESCAPE:
            yield Feat("escapes", person, escapes)
        if most_held := comeback(story, seat):
            yield Feat("comeback", person, most_held)


def _best(feats: Sequence[Feat]) -> list[Feat]:
    """Of each kind that is one person's. Among equals, the one from the earliest game."""
    best: dict[str, Feat] = {}
    for feat in feats:
        if feat.kind != "feud" and (feat.kind not in best or feat.count > best[feat.kind].count):
            best[feat.kind] = feat
    return list(best.values())


def _feuds(match: Match, ids: Sequence[int], story: Story) -> list[Feat]:
    """How often each pair has called each other, either way round."""
    calls = Counter({(each.id, each.other): each.count for each in match.feats if each.other})
    for play in story.plays:
        if play.accuser is not None:
            one, other = sorted((ids[play.seat], ids[play.accuser]))
            calls[one, other] += 1
    return [Feat("feud", one, count, other=other) for (one, other), count in calls.items()]
