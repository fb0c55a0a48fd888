"""A finished game with every card face up, as /games/ID.json serves it."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec

from ..game.events import Challenged, Event, Passed, PileRetired, Played, TakenBack, WentOut
from ..game.house_rules import preset_of
from ..game.state import Game, fold
from .plays import PlayRecord, changes, deal_of, note

Json = dict[str, Any]


def replay(log: Iterable[Event]) -> Json:
    """Plain JSON values. docs/recap.md describes them."""
    return msgspec.json.decode(replay_json(log), type=Json)


def replay_json(log: Iterable[Event]) -> bytes:
    """It reads `log` once and works as it reads, so whoever supplies the events sets its pace."""
    events = iter(log)
    dealt = deal_of(list(islice(events, 1)))
    game = fold([dealt])
    records: list[PlayRecord] = []
    plays: dict[int, Json] = {}
    steps: list[Json] = []
    play_step: Json = {}
    for before, event, game in changes(fold([dealt]), events):
        note(records, before, event, game)
        if step := _step(before, event, records):
            steps.append(step)
            play_step = step if isinstance(event, Played) else play_step
        if records:  # What became of a play is known only from the events after it.
            plays[len(records)] = _play(records[-1])
            play_step["through"] = records[-1].got_through
    if game.ending is None:
        raise ValueError("A game's cards stay hidden until it has ended")
    return msgspec.json.encode(
        {
            "id": dealt.game,
            "rules": dealt.rules,
            "preset": preset_of(dealt.rules),
            "players": dealt.players,
            "hands": dealt.hands,
            "plays": list(plays.values()),
            "steps": steps,
            "how": game.ending.how,
            "places": game.ending.places,
            "winners": game.winners,
        }
    )


def _play(play: PlayRecord) -> Json:
    return {
        "turn": play.turn,
        "seat": play.seat,
        "rank": play.rank,
        "cards": play.cards,
        "lie": play.lie,
        "challenger": play.challenger,
    }


def _step(before: Game, event: Event, records: list[PlayRecord]) -> Json | None:
    """Each says which cards it moves, so that following a game takes no knowledge of the rules."""
    index = len(records) - 1
    match event:
        case Played(seat=seat):
            play = records[index]
            move = {"cards": play.cards, "from": seat, "to": "pile"}
            return {"is": "play", "seat": seat, "play": index, "forced": play.forced, "move": move}
        case Challenged():
            move = {"cards": before.pile, "from": "pile", "to": event.taker}
            return {"is": "challenge", "seat": event.challenger, "play": index, "move": move}
        case TakenBack():
            play = records[index]
            move = {"cards": play.cards, "from": "pile", "to": play.seat}
            return {"is": "take_back", "seat": play.seat, "play": index, "move": move}
        case PileRetired():
            return {"is": "retire", "move": {"cards": before.pile, "from": "pile", "to": "retired"}}
        case Passed(seat=seat):
            return {"is": "pass", "seat": seat}
        case WentOut(seat=seat):
            return {"is": "out", "seat": seat}
    return None
