"""The music's levels and seams, from its samples."""

import numpy as np
import pytest

from tests.browser.music import LOOPS, RATE, level_db, rendered

SPY = """
  Object.assign(window, { notes: 0, levels: [] });
  const { start } = OscillatorNode.prototype, { setTargetAtTime } = AudioParam.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
  AudioParam.prototype.setTargetAtTime = function (...given) {
    levels.push(given[0]);
    return setTargetAtTime.apply(this, given);
  };
"""


@pytest.fixture
def page(stage):
    return stage.expose().open("/nowhere")


@pytest.mark.parametrize(("piece", "tension"), LOOPS)
def test_at_its_loudest_a_loop_is_even_has_headroom_and_shows_no_seam(page, piece, tension):
    samples, bar = rendered(page, piece, tension)
    assert np.abs(samples).max() < 0.5
    bars = [level_db(each) for each in np.array_split(samples, round(len(samples) / bar))]
    assert min(bars) > -37
    assert max(bars) - min(bars) < 6

    # A gap would be quieter, and a click a bigger step, than anything in the rest of the loop.
    first, seam = bar // 2, len(samples) - 2 * bar
    within, across = samples[first : seam - first], samples[seam - first : seam + first]
    assert quietest_moment_db(across) > quietest_moment_db(within) - 6
    assert np.abs(np.diff(across)).max() < 1.5 * np.abs(np.diff(within)).max()


def quietest_moment_db(samples):
    return min(map(level_db, np.array_split(samples, len(samples) * 5 // RATE)))


def test_it_follows_its_volume_ducks_for_a_voice_and_grows_with_the_tension(page):
    def level(**options):
        samples, bar = rendered(page, "bed", bars=3, **options)
        return level_db(samples[bar:])

    off, soft, usual, loud = (level(setting=setting) for setting in range(4))
    assert off < -100
    assert (usual - soft, loud - usual) == pytest.approx((6, 6), abs=0.5)
    assert level(ducked=True) == pytest.approx(loud - 10.5, abs=0.5)
    assert level(tension=3) > loud + 0.5


def test_the_tv_plays_it_once_it_may_and_the_hosts_phone_turns_it_off(stage):
    stage.join("Fox")
    tv = stage.tv(prepare=lambda page: page.add_init_script(SPY))
    tv.mouse.click(5, 5)
    tv.wait_for_function("() => notes > 20 && levels.at(-1) === 0.3")
    stage.must("Fox", "show", music=0)
    tv.wait_for_function("() => levels.at(-1) === 0")
