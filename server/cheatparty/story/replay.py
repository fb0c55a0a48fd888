"""A finished game with every card face up, as /games/ID.json serves it."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ..game.events import Challenged, Ended, Event, Passed, PileRetired, Played, TakenBack, WentOut
from ..game.house_rules import preset_of
from .plays import PlayRecord, changes, deal_of, plays

Json = dict[str, Any]


def replay(log: Sequence[Event]) -> Json:
    """Plain JSON values. docs/recap.md describes them."""
    dealt, ended = deal_of(log), log[-1]
    if not isinstance(ended, Ended):
        raise ValueError("A game's cards stay hidden until it has ended")
    records = plays(log)
    game = {
        "id": dealt.game,
        "rules": dealt.rules,
        "preset": preset_of(dealt.rules),
        "players": dealt.players,
        "hands": dealt.hands,
        "plays": [_play(play) for play in records],
        "steps": list(_steps(log, records)),
        "how": ended.how,
        "places": ended.places,
        "winners": ended.places[0],
    }
    return msgspec.json.decode(msgspec.json.encode(game), type=Json)


def _play(play: PlayRecord) -> Json:
    return {
        "turn": play.turn,
        "seat": play.seat,
        "rank": play.rank,
        "cards": play.cards,
        "lie": play.lie,
        "challenger": play.challenger,
    }


def _steps(log: Sequence[Event], records: Sequence[PlayRecord]) -> Iterator[Json]:
    """Each says which cards it moves, so that following a game takes no knowledge of the rules."""
    index = -1
    for before, event, _ in changes(log):
        match event:
            case Played(seat=seat):
                index += 1
                play = records[index]
                yield {
                    "is": "play",
                    "seat": seat,
                    "play": index,
                    "forced": play.forced,
                    "through": play.got_through,
                    "move": {"cards": play.cards, "from": seat, "to": "pile"},
                }
            case Challenged():
                move = {"cards": before.pile, "from": "pile", "to": event.taker}
                yield {"is": "challenge", "seat": event.challenger, "play": index, "move": move}
            case TakenBack():
                play = records[index]
                move = {"cards": play.cards, "from": "pile", "to": play.seat}
                yield {"is": "take_back", "seat": play.seat, "play": index, "move": move}
            case PileRetired():
                move = {"cards": before.pile, "from": "pile", "to": "retired"}
                yield {"is": "retire", "move": move}
            case Passed(seat=seat):
                yield {"is": "pass", "seat": seat}
            case WentOut(seat=seat):
                yield {"is": "out", "seat": seat}
