"""The real table's views, through the pages' store: a lie and a true play must look the same."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.evening import Evening
from tools.build import ROOT, node

FIRST_SIGHT = Path(__file__).parent / "store" / "first-sight.js"
SCREENS = (None, "Fox", "Bear", "Hare", "Owl")
BEAR = "2S 2H 6D 6C 7D 7C 8D 8C 9D JC QC"


def shown_by_the_store(views):
    arguments = [str(FIRST_SIGHT)]
    options = {"input": json.dumps(views), "capture_output": True, "encoding": "utf-8"}
    done = node.run("node", arguments, cwd=ROOT, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def called(card, rest, rules, *, final):
    """Every screen's view as Hare calls Fox's `card`, on a pile of ten. Owl has guessed."""
    with closing(Evening()) as evening:
        evening.join("Fox", "Bear", "Hare").join("Owl", watch=True).rules(**rules)
        if final:
            evening.must("Fox", "match", games=2).deal("AS", "2S", "3S").turn("AS")
        evening.deal(f"AS AH AD {card} {rest}", BEAR, "3S 3H 3D 5S 5H KS KH")
        evening.turn("AS AH AD").turn("2S 2H 6D").turn("3S 3H 3D").play(card)
        evening.move("Owl", "guess", lie=True).challenge("Hare")
        return [evening.view(screen) for screen in SCREENS]


@pytest.mark.parametrize(
    ("rest", "rules", "final"),
    [
        ("TS TH", {}, True),
        ("", {"ending": "places"}, False),
        ("TS TH", {"lead": "winner"}, False),
        ("TS TH", {"payback": 2, "pickup": 6}, False),
    ],
    ids=["in a final", "as a last play", "where whoever is right leads", "with payback"],
)
def test_until_the_verdict_only_the_turning_cards_tell_a_lie_from_the_truth(rest, rules, final):
    truths, lies = (called(card, rest, rules, final=final) for card in ("4S", "9S"))
    assert [views[0]["reveal"]["lie"] for views in (truths, lies)] == [False, True]

    shown = shown_by_the_store(truths + lies)

    for each in shown:
        del each["call"]["cards"]
    for truth, lie in zip(shown[: len(SCREENS)], shown[len(SCREENS) :], strict=True):
        assert truth.pop("view") == lie.pop("view")
        assert truth == lie


def lifting(dish, players):
    """Every screen's view as Fox lifts `dish` in a final. The pie is under dish 0."""
    with closing(Evening()) as evening:
        evening.join(*players).join("Owl", watch=True).must("Fox", "rules", preset="showdown")
        hands = ["AS QS", "KS QH", "QD KH"][: len(players)]
        evening.must("Fox", "match", games=2).deal(*hands).end().deal(*hands)
        evening.play("AS").challenge("Bear").move_on().move("Fox", "lift", dish=dish)
        return [evening.view(screen) for screen in (None, *players, "Owl")]


@pytest.mark.parametrize("players", [("Fox", "Bear"), ("Fox", "Bear", "Hare")], ids=len)
def test_until_the_lid_is_up_only_its_number_tells_a_pie_from_an_empty_dish(players):
    pies, empties = (lifting(dish, players) for dish in (0, 1))
    assert [views[0]["forfeit"]["pie"] for views in (pies, empties)] == [True, False]
    assert pies[0]["match"]["final"]

    shown = shown_by_the_store(pies + empties)

    for each in shown:
        del each["view"]["forfeit"]["dish"]
    assert shown[: len(pies)] == shown[len(pies) :]
