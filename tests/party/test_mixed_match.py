"""A match whose games differ."""

import pytest


def ended(evening, first=0):
    """Whoever is after `first` is second, and the next is last."""
    hands = ["AS", "2S 3S", "4S 5S 6S"]
    return evening.deal(*hands[-first:], *hands[:-first], first=first).end()


@pytest.fixture
def mixed(evening):
    """The table's own game, Bluff, has been played, and Hare is last."""
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", preset="bluff", pace="party")
    return ended(evening.must("Fox", "match", games=4, mix=True))


def test_whoever_is_lowest_picks_from_three_games_that_were_not_just_played(mixed):
    match = mixed.view()["match"]
    assert (match["mix"], match["picker"]) == (True, mixed.id_of("Hare"))
    assert match["choices"] == ["payback", "british", "classic"]
    assert ["pick" in mixed.view(name)["you"]["can"] for name in ("Bear", "Hare")] == [False, True]
    view = mixed.must("Hare", "pick", preset="british").restart().deal().view()
    assert (view["preset"], view["pace"], view["match"]["picker"]) == ("british", "party", None)


def test_a_bad_pick_changes_nothing(mixed):
    assert mixed.error("Bear", "pick", preset="classic") == "not_picker"
    for preset in ("bluff", "showdown", "chess"):
        assert mixed.error("Hare", "pick", preset=preset) == "bad_pick"
    assert mixed.must("Hare", "pick", preset="classic").error("Hare", "pick", preset="classic")


def test_the_table_picks_if_the_deal_comes_first_and_the_final_is_a_showdown(mixed):
    played = [ended(mixed).view()["result"]["preset"] for _ in range(3)]
    assert played == ["payback", "british", "showdown"]
    assert (mixed.view()["match"]["over"], mixed.view()["preset"]) == (True, "bluff")


def test_the_table_has_its_own_rules_back_when_the_match_is_called_off(mixed):
    mixed.deal().must("Fox", "cancel")
    assert mixed.view()["preset"] == "payback"
    assert mixed.must("Fox", "match", games=0).view()["preset"] == "bluff"


def test_the_pick_passes_over_a_bot_and_someone_who_has_left(mixed):
    assert mixed.add_bots(1).must("Hare", "leave").view()["match"]["picker"] == mixed.id_of("Bear")


def test_two_who_are_left_play_on_at_the_game_for_two(mixed):
    match = mixed.must("Hare", "leave").view()["match"]
    assert (match["picker"], match["choices"]) == (None, [])
    assert mixed.deal().view()["preset"] == "showdown"


def test_a_pick_lapses_when_the_final_comes_first(mixed):
    match = (
        mixed.must("Hare", "pick", preset="british").must("Fox", "match", games=2).view()["match"]
    )
    assert (match["final"], match["picked"]) == (True, None)


def test_a_match_without_mix_is_as_before(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=3)
    view = ended(evening).view()
    assert (view["preset"], view["match"]["picker"], view["match"]["choices"]) == (
        "classic",
        None,
        [],
    )


def test_by_the_clock_a_game_makes_way_for_the_showdown_which_is_played_out(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", minutes=20, mix=True).deal()
    view = evening.wait(17 * 60).view()
    assert (view["last_lap"], view["match"]["final"]) == (True, False)
    view = evening.end().wait(1).deal().wait(10 * 60).sleep("Hare").wake("Hare").view()
    assert (view["preset"], view["match"]["ms_left"], view["last_lap"]) == ("showdown", 0, False)
    assert evening.play_out().view()["result"]["how"] == "out"
