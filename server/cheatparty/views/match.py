"""A match as everyone sees it. It is made from finished games and the sizes of hands alone."""

from ..game import rules
from ..game.state import advance, best_spotters
from ..guests.match import honours
from ..guests.match.points import round_of, worth
from ..guests.match.record import Match
from ..guests.match.standings import Standing, field, leaders, ranked
from ..guests.room import Room
from .scene import Scene
from .shapes import GainedView, LineView, MatchAwardView, MatchStandingView, MatchView


def match_view(scene: Scene) -> MatchView | None:
    room, match = scene.room, scene.room.match
    if match is None:
        return None
    entrants = field(room, match)
    table = ranked(entrants, match.rounds)
    is_news = bool(match.rounds) and (scene.game is None or scene.game.id == match.rounds[-1].game)
    earlier = ranked(entrants, match.rounds[:-1]) if is_news else table
    before = {each.entrant.id: each for each in earlier}
    lines = honours.lines(table) if match.over else [None] * len(table)
    return {
        "games": match.games,
        "minutes": match.minutes,
        "played": len(match.rounds),
        "ms_left": None,  # Filled in as each view is sent.
        "final": match.is_at_final,
        "over": match.over,
        "standings": [
            _standing(room, match, each, before[each.entrant.id], line)
            for each, line in zip(table, lines, strict=True)
        ],
        "leaders": leaders(_if_it_ended_now(scene, match) or table),
        "champions": leaders(table) if match.over else [],
        "awards": _awards(room, match) if match.over else [],
    }


def _if_it_ended_now(scene: Scene, match: Match) -> tuple[Standing, ...] | None:
    game = scene.game
    if game is None or game.play is None or not scene.in_play or not match.is_at_final:
        return None
    final = round_of(scene.room, match, advance(game, rules.end_early(game)))
    return ranked(field(scene.room, match), (*match.rounds, final))


def _standing(
    room: Room, match: Match, now: Standing, before: Standing, line: honours.Line | None
) -> MatchStandingView:
    entrant, person = now.entrant, room.person(now.entrant.id)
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
        "line": _line(line) if line else None,
    }


def _gained(match: Match, standing: Standing) -> GainedView | None:
    if (finish := standing.finishes[-1]) is None:
        return None
    doubled = match.rounds[-1].doubled
    return {
        "ahead_of": finish.ahead_of,
        "out_first": finish.out_first,
        "doubled": doubled,
        "points": worth(finish, doubled=doubled),
    }


def _line(line: honours.Line) -> LineView:
    return {"kind": line.kind, "count": line.count, "of": line.of}


def _awards(room: Room, match: Match) -> list[MatchAwardView]:
    players = {each.id: each.player for each in match.entrants}
    awards: list[MatchAwardView] = [
        {
            "kind": feat.kind,
            "name": players[feat.id].name,
            "character": players[feat.id].character,
            "other": players[feat.other].name if feat.other else None,
            "count": feat.count,
            "of": feat.of,
            "rank": feat.rank,
        }
        for feat in honours.awarded(match)
    ]
    for spotter in best_spotters(match.spotters.values())[:1]:
        faces = (each.character for each in room.known if match.spotters.get(each.id) is spotter)
        awards.append(
            {
                "kind": "spotter",
                "name": spotter.name,
                "character": next(faces, None),
                "other": None,
                "count": spotter.right,
                "of": spotter.total,
                "rank": None,
            }
        )
    return awards
