"""The hidden-card swap: no remark, and no timing of one, depends on a card that nobody saw."""

from contextlib import closing
from random import Random

import pytest

from cheatparty.game.cards import is_lie, new_deck
from cheatparty.game.events import Played
from cheatparty.guests.room import CHARACTERS
from tests.chance import any_move
from tests.evening import Evening

MOST_STEPS = 300


def table(seed, preset, hands):
    evening = Evening(seed=seed).join(*CHARACTERS[: len(hands)])
    return evening.rules(preset=preset, jokers=False).deal(*map(" ".join, hands))


def take(evening, step):
    """Returns what the room is being told afterwards, and when."""
    if step:
        evening.must(step[0], **step[1])
    else:
        evening.move_on()
    return evening.clock.now_s(), evening.view()["version"], evening.view()["remark"]


def any_step(rng, evening):
    """Someone's command, or None to let the time run out."""
    moves = [(name, any_move(rng, evening.view(name))) for name in evening.devices if name]
    made = [(name, move) for name, move in moves if move and move["do"] != "allow"]
    return made[0] if made and (made[0][1]["do"] != "challenge" or rng.random() < 0.6) else None


def swapped(step, swap):
    if step and "cards" in step[1]:
        return step[0], step[1] | {"cards": [swap[card] for card in step[1]["cards"]]}
    return step


def lies(evening):
    return [is_lie(each.cards, each.rank) for each in evening.table.log if isinstance(each, Played)]


@pytest.mark.parametrize("preset", ["classic", "british", "bluff"])
@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_every_unseen_card_swapped_gets_the_same_remarks_at_the_same_times(
    seed, preset
):
    rng, deck, seats = Random(seed), new_deck(1, jokers=False), 3 + seed % 3
    rng.shuffle(deck)
    hands = [deck[seat::seats] for seat in range(seats)]
    steps, told = [], []
    with closing(table(seed, preset, hands)) as evening:
        while evening.view()["phase"] != "over" and len(steps) < MOST_STEPS:
            steps.append(any_step(rng, evening))
            told.append(take(evening, steps[-1]))
        reveals = [view["reveal"] for view in evening.devices[None].views if view["reveal"]]
        first_lies = lies(evening)

    unseen = [card for card in deck if not any(card in each["cards"] for each in reveals)]
    swap = {card: card for card in deck}
    swap.update(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    with closing(table(seed, preset, [[swap[card] for card in hand] for hand in hands])) as twin:
        assert [take(twin, swapped(step, swap)) for step in steps] == told
        assert lies(twin) != first_lies
    assert len({remark["id"] for *_, remark in told if remark}) >= 3
