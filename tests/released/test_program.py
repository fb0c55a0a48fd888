"""A program that knows only the first release's interface plays on as before."""

from tests.evening import token_of

NAMES = ("Fox", "Bear", "Hare")


def command_for(view):
    you, turn, claim = view["you"], view["turn"], view["claim"]
    if "play" in you["can"]:
        true = [card for card in you["hand"] if card[0] == view["ranks"][0]]
        return {"do": "play", "turn": turn, "cards": true or you["hand"][:1]}
    if "challenge" in you["can"]:
        is_last_play = view["seats"][claim["seat"]]["cards"] == 0
        return {"do": "challenge" if is_last_play else "allow", "turn": turn}
    return None


def test_it_plays_a_whole_game_and_sees_a_play_view_before_every_claim(server):
    tv, phones = server.connect(), [server.connect(token_of(name)) for name in NAMES]
    for name, phone in zip(NAMES, phones, strict=True):
        phone.must("join", name=name)
    phones[0].must("rules", rules={"challenge_s": 30, "reveal_s": 0, "bot_s": 0})
    phones[0].must("add_bot", level="steady")
    phones[0].must("start")
    while tv.view["phase"] != "over":
        for phone in phones:
            if phone.act("ping")["ok"] and (command := command_for(phone.views[-1])):
                assert phone.act(**command).get("error") in (None, "too_late", "too_fast")
    shown = {(view["turn"], view["phase"]) for view in tv.views}
    assert all((turn, "play") in shown for turn, phase in shown if phase == "challenge")
    assert (tv.view["result"]["how"], len(tv.view["winners"])) == ("out", 1)
