"""A match as everyone sees it. It is made from finished games and the sizes of hands alone."""

from collections.abc import Mapping
from itertools import zip_longest

from ..game import rules
from ..game.state import advance
from ..guests.room import Room
from ..match import honours, mix
from ..match.hopefuls import hopefuls
from ..match.points import round_of, worth
from ..match.record import Match
from ..match.standings import Standing, field, leaders, ranked
from .scene import Scene
from .shapes import (
    GainedView,
    HonourView,
    MatchAwardView,
    MatchSection,
    MatchStandingView,
    MatchView,
    TimeView,
)


def match_section(scene: Scene) -> MatchSection:
    return {"match": _match(scene, scene.room.match) if scene.room.match else None}


def with_time_left(
    time: TimeView, shown: MatchView | None, room: Room, date_s: float
) -> Mapping[str, object]:
    """All the fields that time alone changes. A match by the clock is one of them."""
    match = room.running_match
    if shown is None or match is None or match.deadline is None:
        return time
    return {**time, "match": shown | {"ms_left": max(0, round((match.deadline - date_s) * 1000))}}


def _match(scene: Scene, match: Match) -> MatchView:
    room = scene.room
    is_over = match.state == "over"
    entrants = field(match, room.lineup)
    table = ranked(entrants, match.rounds)
    is_news = bool(match.rounds) and (scene.game is None or scene.game.id == match.rounds[-1].game)
    # A latecomer's starting points are from after the latest game, so they moved nobody in it.
    have_played = {each.entrant.id for each in table if any(each.finishes)}
    entered = tuple(each for each in entrants if each.id in have_played)
    earlier = ranked(entered, match.rounds[:-1]) if is_news else ()
    before = {each.entrant.id: each for each in (*table, *earlier)}
    honoured = honours.for_everyone(table) if is_over else [None] * len(table)
    is_final_next = match.state == "final" and not scene.in_play
    bought = _bought(scene, match) if is_final_next and match.has_decisive_final else {}
    return {
        "games": match.games,
        "minutes": match.minutes,
        "played": len(match.rounds),
        "ms_left": None,  # See `with_time_left`.
        "final": match.state == "final",
        "over": is_over,
        "mix": match.mix,
        "picker": scene.picker,
        "choices": [] if scene.picker is None else mix.choices(match),
        "picked": match.picked,
        "standings": [
            _standing(room, match, each, below, before[each.entrant.id], honour, bought)
            for each, below, honour in zip(table, (*table[1:], None), honoured, strict=False)
        ],
        "decisive_final": match.has_decisive_final,
        "hopefuls": hopefuls(match, entrants, scene.forecast.ids, scene.rules)
        if is_final_next
        else [],
        "leaders": leaders(_if_it_ended_now(scene, match) or table),
        "champions": leaders(table) if is_over else [],
        "awards": _awards(room, match) if is_over else [],
    }


def _bought(scene: Scene, match: Match) -> dict[int, tuple[int, int]]:
    """By id, the dishes that a deal now would lay, and the pies that it would count."""
    ids = sorted(scene.forecast.ids)
    setting = mix.dishes_for(match, scene.room.lineup, ids)
    return dict(zip(ids, zip_longest(setting.dishes, setting.pies_had, fillvalue=0), strict=True))


def _if_it_ended_now(scene: Scene, match: Match) -> tuple[Standing, ...] | None:
    game = scene.game
    if game is None or game.play is None or not scene.in_play or match.state != "final":
        return None
    room, ended = scene.room, advance(game, rules.end_early(game))
    final = round_of(match, room.lineup, room.dealt, ended)
    return ranked(field(match, room.lineup), (*match.rounds, final))


def _standing(
    room: Room,
    match: Match,
    now: Standing,
    below: Standing | None,
    before: Standing,
    honour: honours.Honour | None,
    bought: Mapping[int, tuple[int, int]],
) -> MatchStandingView:
    entrant, person = now.entrant, room.person(now.entrant.id)
    dishes, pies = bought.get(entrant.id, (None, 0))
    return {
        "id": entrant.id,
        "name": entrant.player.name,
        "points": now.points,
        "character": entrant.player.character,
        "bot": entrant.player.bot,
        "place": now.place,
        "wins": now.wins,
        "here": person is not None and person.is_present,
        "start": entrant.start,
        "before": before.points,
        "place_before": before.place,
        "gained": None if now is before else _gained(match, now),
        "line": _honour(honour) if honour else None,
        "ahead_by": now.ahead_by(below) if below else None,
        "dishes": dishes,
        "pies": pies,
    }


def _gained(match: Match, standing: Standing) -> GainedView | None:
    if (finish := standing.finishes[-1]) is None:
        return None
    doubled = match.rounds[-1].doubled
    return {
        "ahead_of": finish.ahead_of,
        "out_first": finish.out_first,
        "showdown": match.rounds[-1].preset == "showdown",
        "doubled": doubled,
        "points": worth(finish, doubled=doubled),
    }


def _honour(honour: honours.Honour) -> HonourView:
    return {"kind": honour.kind, "count": honour.count, "of": honour.of}


def _awards(room: Room, match: Match) -> list[MatchAwardView]:
    players = {each.id: each.player for each in match.entrants}
    awards: list[MatchAwardView] = [
        {
            "kind": feat.kind,
            "name": players[feat.id].name,
            "character": players[feat.id].character,
            "other": players[feat.other].name if feat.other else None,
            "other_character": players[feat.other].character if feat.other else None,
            "count": feat.count,
            "of": feat.of,
            "rank": feat.rank,
            "cards": list(feat.cards),
        }
        for feat in honours.awarded(match)
    ]
    if spotter := honours.best_spotter(match):
        faces = (each.character for each in room.known if match.spotters.get(each.id) is spotter)
        awards.append(
            {
                "kind": "spotter",
                "name": spotter.name,
                "character": next(faces, None),
                "other": None,
                "other_character": None,
                "count": spotter.right,
                "of": spotter.total,
                "rank": None,
                "cards": [],
            }
        )
    return awards
