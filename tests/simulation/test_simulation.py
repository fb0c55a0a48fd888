from typing import get_args

from cheatparty.party.commands import AnyCommand
from tests.simulation.mishaps import Planted
from tests.simulation.simulation import simulate

FEWEST_SEEDS, MOST_SEEDS = 48, 300


def test_the_table_survives_seeded_faults_in_every_command_and_the_game_then_finishes(caplog):
    untried = {each.__struct_config__.tag for each in get_args(AnyCommand)}
    for seed in range(MOST_SEEDS):
        untried -= simulate(seed)
        if seed >= FEWEST_SEEDS and not untried:
            break
    assert untried == set()
    assert "so a simpler one takes over" not in caplog.text
    faults = {each.exc_info[0] for each in caplog.records if each.exc_info}
    assert faults == {Planted}
