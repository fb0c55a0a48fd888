"""An evening in a release's own commands, and all that its screens were sent.

Run in a checkout of a release, this prints what each step changed:
PYTHONPATH=.:server python PATH/transcript.py COMMIT > COMMIT.jsonl
"""

import json
import sys

from tests.evening import Evening

HANDS = ("AS AH 5S 9S", "2S 6S TS", "3S 7S JS")
TURN = object()  # Stands for the turn that the TV shows.


def first_release():
    """Who sends what. A number is a wait, and a tuple of hands rigs the next deal."""
    yield from ((name, "join", {"name": name}) for name in ("Fox", "Bear", "Hare"))
    yield "Owl", "join", {"name": "Owl", "watch": True}
    yield "Pig", "join", {"name": "fox"}
    yield "Bear", "character", {"character": "frog"}
    yield "Fox", "add_bot", {"level": "rookie"}
    yield "Fox", "remove", {"player": 5}
    yield "Fox", "order", {"players": [1, 2, 3]}
    yield "Fox", "rules", {"preset": "bluff"}
    yield "Bear", "start", {}
    yield HANDS
    yield "Fox", "start", {}
    yield "Fox", "play", {"turn": TURN, "cards": ["AS", "5S"], "rank": "A"}
    yield "Owl", "guess", {"turn": TURN, "lie": True}
    yield "Hare", "allow", {"turn": TURN}
    yield "Bear", "challenge", {"turn": TURN}
    yield "Hare", "challenge", {"turn": TURN}
    yield 4
    yield "Bear", "play", {"turn": TURN, "cards": ["2S"], "rank": "2"}
    yield from (("Fox", do, {}) for do in ("pause", "resume"))
    yield 5.5
    yield "Hare", "pass", {"turn": TURN}
    yield "Owl", "react", {"reaction": "gasp"}
    yield from (("Owl", do, {}) for do in ("sit", "watch", "ping"))
    yield "Fox", "play", {"turn": TURN, "cards": ["AS", "AH", "5S", "9S"], "rank": "2"}
    yield 10.5
    yield from (("Fox", do, {}) for do in ("skip_recap", "lobby", "reset_score"))
    yield "Fox", "rules", {"preset": "classic"}


def second_release():
    yield from first_release()
    yield "Fox", "rules", {"pace": "party"}
    yield "Fox", "show", {"music": 1, "unseen": True}
    yield "Fox", "match", {"games": 2}
    yield HANDS
    yield "Fox", "start", {}
    yield "Fox", "play", {"turn": TURN, "cards": ["AS"]}
    yield "Bear", "play_next", {"turn": TURN, "cards": ["6S"]}
    yield from (2.5, 4.5, 30)
    yield "Bear", "here", {}
    yield "Hare", "play", {"turn": TURN, "cards": ["3S", "7S", "JS"]}
    yield 8.5
    yield HANDS
    yield from (("Fox", do, {}) for do in ("start", "cancel"))
    yield 30
    yield HANDS
    yield from ((name, "vote", {}) for name in ("Bear", "Hare"))
    yield "Fox", "play", {"turn": TURN, "cards": ["AS", "AH", "5S", "9S"]}
    yield "Bear", "challenge", {"turn": TURN}
    yield "Fox", "end", {}
    yield "Fox", "make_host", {"player": 2}
    yield "Hare", "leave", {}


SCRIPTS = {"f302c2b": first_release, "2c3cb7c": second_release}


def transcript(release):
    """For each step: its answer, and the view on the TV and on one phone."""
    evening = Evening().wake("Bear")
    for step in SCRIPTS[release]():
        answer = _take(evening, step)
        yield {"answer": answer, "tv": evening.view(), "you": evening.view("Bear")["you"]}
    evening.close()


def _take(evening, step):
    if isinstance(step, int | float):
        evening.wait(step)
    elif step is HANDS:
        evening._rigged = (HANDS, 0)
    else:
        who, do, fields = step
        sent = {
            name: evening.view()["turn"] if each is TURN else each for name, each in fields.items()
        }
        return evening.act(who, do, **sent).get("error", "ok")
    return None


if __name__ == "__main__":
    last = {"tv": {}}
    for entry in transcript(sys.argv[1]):
        tv = {name: each for name, each in entry["tv"].items() if last["tv"].get(name, ...) != each}
        you = {"you": entry["you"]} if entry["you"] != last.get("you") else {}
        print(json.dumps({"answer": entry["answer"], "tv": tv, **you}, separators=(",", ":")))
        last = entry
