"""Tables drawn at random, for checking the estimate of a game's length."""

from cheatparty.game.house_rules import MAX_SEATS, MIN_SEATS, PRESETS, HouseRules, amend


def any_table(rng):
    """House rules and a number of seats. Half are presets, which most evenings use."""
    changes = {"ending": rng.choice(["first", "first", "places"])}
    if rng.random() < 0.5:
        changes["preset"] = rng.choice(list(PRESETS))
    else:
        changes |= {
            "order": rng.choice(["up", "down", "near", "same"]),
            "lead": rng.choice(["next", "winner"]),
            "max_cards": rng.choice([0, 0, 1, 2, 3, 4, 6, 8]),
            "passing": rng.random() < 0.5,
            "jokers": rng.random() < 0.5,
            "decks": rng.choice(["auto", 1, 2]),
            "payback": rng.choice([0, 0, 0, 2]),
            "pickup": rng.choice([0, 0, 0, 6]),
        }
    return amend(HouseRules(), changes), rng.randint(MIN_SEATS, MAX_SEATS)
