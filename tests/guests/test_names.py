import pytest

from cheatparty.guests import names

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李小龍", "محمد", "אבי", "प्रिया", "🦊", FAMILY * 16, "<b>&\"'{name}", "W" * 16, "1"],
)
def test_a_name_in_any_script_is_kept_as_typed(evening, name):
    assert evening.join(name).restart().view()["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Aunt \t\n Mo ", "Aunt Mo"), ("Zoe\u0308", "Zoë"), ("\u202eFox\x00", "Fox")],
)
def test_a_name_is_tidied(evening, typed, shown):
    assert evening.must("phone", "join", name=typed).view()["seats"][0]["name"] == shown


@pytest.mark.parametrize("name", ["", "  ", "\u200b\u200d", "\u3164", "\u2800", "\x07"])
def test_a_name_must_show(evening, name):
    assert evening.error("phone", "join", name=name) == "name_blank"


@pytest.mark.parametrize("name", ["W" * 17, FAMILY * 17, "Z" + "\u0353" * 40])
def test_a_name_must_fit(evening, name):
    assert evening.error("phone", "join", name=name) == "name_too_long"


@pytest.mark.parametrize(
    "twin", ["tom lee", "TomLee", "Tоm Lее", "Ｔom Lee", "T0m\u200b 1ee", "ΤΟΜ LΕΕ"]
)
def test_a_look_alike_of_a_name_in_use_is_refused(evening, twin):
    answer = evening.join("Tom Lee").act("phone", "join", name=twin)
    assert (answer["error"], answer["details"]) == ("name_taken", {"name": "Tom Lee"})


def test_a_bot_never_takes_a_name_in_use(evening):
    assert evening.join("bolt").add_bots(1).view()["seats"][1]["name"] == "Cog"


def test_a_capital_i_passes_for_an_l_but_a_small_one_does_not(evening):
    assert evening.join("Kai", "Kal", "Lisa", "Ilsa").error("x", "join", name="KaI") == "name_taken"
    assert evening.error("x", "join", name="llsa") == "name_taken"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("D'Arcy", "D’Arcy"),
        ("D'Arcy", "dʼarcy"),
        ("D'Arcy", "D´Arcy"),
        ("Mary-Jo", "Mary – Jo."),
        ("Alice", "АIice"),
        ("ALICE", "аlіcе"),
        ("Zoë", "ZОЁ"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Дима", "ДИМА"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_names_that_differ_only_in_how_they_were_typed_are_one_name(evening, name, twin):
    assert evening.join(name).error("phone", "join", name=twin) == "name_taken"
    assert names.index_key(name) == names.index_key(twin)


def test_real_names_that_are_near_each_other_stay_apart(evening):
    evening.join("Ian", "Lan", "Zoe", "Zoë", "Eva", "Ena", ":)", ":(", "राम", "रमा")
    assert len(evening.view()["seats"]) == 10


def test_namesakes_are_numbered():
    told = names.told_apart(["Sam", "sam", "Sam (2)", "SAM", "Kai", "Kal"])
    assert list(told) == ["Sam", "sam (1)", "Sam (2)", "SAM (3)", "Kai", "Kal"]
