"""How long the show after a game lasts. The pages stage it to these times."""

CELEBRATION_S = 8
RECAP_S = 30
# After a match's final, a ceremony takes the recap's place.
PODIUM_S = 12
AWARD_S = 5
HONOURS_S = 15  # For any house records, and for everyone's own line.


def after_a_game_s() -> int:
    return CELEBRATION_S + RECAP_S


def after_a_match_s(awards: int) -> int:
    return CELEBRATION_S + PODIUM_S + awards * AWARD_S + HONOURS_S
