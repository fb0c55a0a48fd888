import pytest

from cheatparty.guests import door

TWELVE = [f"Guest {letter}" for letter in "ABCDEFGHJKMN"]


def seated(evening):
    return [seat["name"] for seat in evening.view()["seats"]]


def test_the_first_to_join_is_the_host_and_joining_again_keeps_the_seat(evening):
    evening.join("Fox", "Bear", "Fox")
    assert [(seat["name"], seat["host"]) for seat in evening.view()["seats"]] == [
        ("Fox", True),
        ("Bear", False),
    ]


def test_a_start_with_too_few_is_explained(evening):
    assert evening.join("Fox", "Bear").view("Fox")["you"]["can"] == ["add_bot"]
    assert "at least 3 players" in evening.act("Fox", "start")["message"]
    assert evening.add_bots(1).view("Fox")["you"]["can"] == ["start", "add_bot"]


@pytest.mark.parametrize("who", ["Bear", "Stranger", None])
@pytest.mark.parametrize(
    "command",
    [
        *({"do": do} for do in ("start", "add_bot", "pause", "resume", "end", "lobby")),
        *({"do": do} for do in ("reset_score", "skip_recap")),
        *({"do": do, "player": 3} for do in ("remove", "give_to_bot", "make_host")),
        {"do": "rules", "preset": "bluff"},
        {"do": "order", "players": [3, 2, 1]},
    ],
)
def test_only_the_host_can_use_host_commands(trio, who, command):
    assert trio.error(who, **command) == "not_host"


@pytest.mark.parametrize(
    "command",
    [{"do": "start"}, {"do": "add_bot"}, {"do": "lobby"}, {"do": "rules", "preset": "bluff"}],
)
def test_the_table_cannot_be_set_up_again_during_a_game(trio, command):
    assert trio.error("Fox", **command) == "in_game"


@pytest.mark.parametrize("fields", [{"preset": "british"}, {"rules": {"preset": "british"}}])
def test_a_preset_can_be_named_either_way(evening, fields):
    assert evening.join("Fox").must("Fox", "rules", **fields).view()["rules"]["order"] == "near"


def test_dealing_again_keeps_the_people_and_never_repeats_a_turn(trio):
    first = trio.turn("AS").end().view()
    second = trio.must("Fox", "lobby").deal().view()
    assert seated(trio) == ["Fox", "Bear", "Hare"]
    assert (second["turn"], second["game_number"]) == (first["turn"] + 1, 2)
    assert trio.error("Fox", "end", game=first["game"]) == "too_late"


def test_the_host_reorders_seats_to_match_the_sofa(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "order", players=[3, 1, 2])
    assert seated(evening) == ["Hare", "Fox", "Bear"]
    assert evening.error("Fox", "order", players=[3, 1, 1]) == "seats_changed"


def test_a_doubled_remove_does_not_hit_the_next_seat(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "remove", player=2)
    assert evening.error("Fox", "remove", player=2) == "no_such_player"
    assert (seated(evening), evening.view("Bear")["you"]) == (["Fox", "Hare"], None)


def test_a_character_is_taken_from_a_bot_but_not_from_a_person(evening):
    evening.join("Fox", "Bear").add_bots(1).must("Fox", "character", character="hare")
    assert [seat["character"] for seat in evening.view()["seats"]] == ["hare", "bear", "fox"]
    assert evening.error("Fox", "character", character="bear") == "character_taken"


def test_twelve_sit_with_two_decks_and_the_thirteenth_waits(evening):
    view = evening.join(*TWELVE, "Late").view("Late")
    assert (view["you"]["seat"], view["places_free"]) == (None, 0)
    assert evening.audience() == {"Late": "waiting"}
    assert evening.error(TWELVE[0], "add_bot") == "table_full"
    seats = evening.deal().view()["seats"]
    assert sum(seat["cards"] for seat in seats) == 104
    assert len({seat["character"] for seat in seats}) == 12


def test_whoever_has_waited_longest_sits_first(evening):
    evening.join(*TWELVE).join("Shy", watch=True).join("Early", "Late").must("Shy", "sit")
    evening.must(TWELVE[3], "watch").must(TWELVE[4], "leave")
    assert seated(evening)[-2:] == ["Early", "Late"]
    assert evening.audience() == {"Shy": "waiting", TWELVE[3]: "watching"}


def test_a_latecomer_watches_and_is_dealt_in_next_game(trio):
    you = trio.join("Late").view("Late")["you"]
    assert (you["seat"], you["hand"]) == (None, [])
    assert trio.error("Late", "challenge", turn=1) == "not_seated"
    assert len(trio.end().deal().view("Late")["you"]["hand"]) == 13


def test_a_bot_makes_way_for_someone_waiting_at_the_deal(evening):
    assert evening.join("Fox").add_bots(11).join("Late").deal().view("Late")["you"]["seat"] == 11


def test_wins_follow_a_new_name_and_outlast_leaving(trio):
    trio.end().must("Fox", "lobby").must("Bear", "join", name="Bruin")
    trio.must("Hare", "leave").join("Hare")
    assert [seat["wins"] for seat in trio.view()["seats"]] == [0, 1, 1]


def test_the_recap_counts_down_and_the_host_can_skip_it(trio):
    assert trio.end().view()["recap_ms_left"] == 38_000
    assert trio.must("Fox", "skip_recap").view()["recap_ms_left"] == 0


def test_the_audience_has_a_limit(evening, monkeypatch):
    monkeypatch.setattr(door, "MAX_AUDIENCE", 2)
    assert (
        evening.join("A", "B", watch=True).error("C", "join", name="C", watch=True)
        == "audience_full"
    )


def test_guesses_stay_hidden_until_the_window_has_closed(trio):
    trio.join("Owl", "Pig", watch=True).play("5S")
    sent = {name: len(trio.devices[name].views) for name in (None, "Bear", "Pig")}
    assert trio.move("Owl", "guess", lie=True).view("Owl")["guesses"] is None
    assert sent == {name: len(trio.devices[name].views) for name in sent}
    assert trio.error("Owl", "guess", turn=1, lie=False) == "already_guessed"
    assert trio.error("Bear", "guess", turn=1, lie=False) == "not_watching"
    assert trio.move_on().view()["guesses"] == {"turn": 1, "lie": 1, "truth": 0}


def test_guesses_score_on_challenged_plays_only_and_crown_a_spotter(trio):
    trio.join("Owl", "Pig", watch=True)
    trio.play("5S").move("Pig", "guess", lie=True).move_on()
    assert trio.view("Pig")["you"]["spotted"] is None
    trio.play("2S").move("Owl", "guess", lie=False).move("Pig", "guess", lie=True).challenge("Fox")
    assert trio.view("Pig")["you"]["spotted"] == {"name": "Pig", "right": 0, "total": 1}
    spotters = trio.end().view()["result"]["spotters"]
    assert spotters == [{"name": "Owl", "right": 1, "total": 1}]


def test_reactions_reach_the_tv_and_are_rationed(trio):
    for _ in range(3):
        trio.must("Bear", "react", reaction="laugh")
    assert trio.error("Bear", "react", reaction="laugh") == "too_fast"
    trio.wait(2).must("Bear", "react", reaction="cry")
    assert trio.devices[None].reactions[3:] == [{"seat": 1, "name": "Bear", "reaction": "cry"}]
