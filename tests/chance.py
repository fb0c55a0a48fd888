"""Random house rules and random legal moves, for the property tests and the simulation."""

FIELDS = {
    "order": ["up", "down", "near", "same"],
    "lead": ["next", "winner"],
    "max_cards": [0, 0, 1, 2, 4, 8],
    "passing": [False, True],
    "jokers": [False, True],
    "payback": [0, 0, 1, 2, 3],
    "pickup": [0, 0, 3, 6, 12],
    "game": ["shed", "shed", "shed", "showdown"],
    "decks": ["auto", 1, 2],
    "ending": ["first", "places"],
    "call": ["cheat", "doubt", "bluff", "bs"],
    "challenge_s": [2, 5, 30],
    "protected_s": [1.5, 3, 30],
    "reveal_s": [0, 4, 10],
    "turn_s": [0, 0, 10, 120],
    "bot_s": [0, 1.5, 5],
}


def any_rules(rng):
    return {field: rng.choice(values) for field, values in FIELDS.items()}


def any_move(rng, view):
    """A command that the view allows, or None. Honest enough that games come to an end."""
    you, turn = view["you"], view["turn"]
    can = you["can"] if you else []
    if "guess" in can:
        return {"do": "guess", "turn": turn, "lie": rng.random() < 0.5}
    if "lift" in can:
        return {
            "do": "lift",
            "turn": turn,
            "dish": rng.choice(view["seats"][you["seat"]]["dishes"]),
        }
    if "pass_next" in can and rng.random() < 0.2:
        return {"do": "pass_next", "turn": turn}
    if "play_next" in can and rng.random() < 0.5:
        return {"do": "play_next"} | _any_play(rng, view, view["next_ranks"])
    if "challenge" in can:
        return {
            "do": "challenge" if rng.random() < 0.4 / len(view["seats"]) else "allow",
            "turn": turn,
        }
    if "pass" in can and rng.random() < 0.4:
        return {"do": "pass", "turn": turn}
    return {"do": "play"} | _any_play(rng, view, view["ranks"]) if "play" in can else None


def _any_play(rng, view, ranks):
    you, rank = view["you"], rng.choice(ranks)
    true = [card for card in you["hand"] if card[0] == rank]
    cards = true or rng.sample(you["hand"], rng.randint(1, min(3, len(you["hand"]))))
    limit = view["rules"]["max_cards"] or None
    return {"turn": view["turn"], "cards": cards[:limit], "rank": rank}
