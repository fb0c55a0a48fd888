"""Countdowns on the pages follow the table's own timers."""

from playwright.sync_api import expect

from tests.browser.modules import run
from tests.browser.scenes.tv import under_way


def test_a_phones_countdown_and_bar_stand_still_while_the_disk_refuses(stage):
    page = under_way(stage).play("2S").phone("Maya", prepare=lambda page: page.clock.install())
    stage.database.sql.execute("PRAGMA query_only = ON")
    assert not stage.act("Sam", "allow", turn=stage.view()["turn"])["ok"]
    expect(page.locator(".notice.alarm")).to_be_visible()
    page.clock.run_for(4000)
    expect(stage.settle(page).locator(".seconds")).to_have_text("10")
    expect(page.locator(".drain")).to_have_css("animation-play-state", "paused")


def test_the_time_that_a_page_takes_to_draw_does_not_delay_its_next_moment(stage):
    script = """({ h, render, useRedrawIn }) => {
      const real = [performance.now, setTimeout];
      const waits = [];
      let now = 0;
      performance.now = () => now;
      window.setTimeout = (_, ms) => waits.push(ms);
      const Slow = () => void (now += 300);
      render(h(() => (useRedrawIn(1000), h(Slow))), document.createElement("div"));
      [performance.now, window.setTimeout] = real;
      return waits;
    }"""
    assert run(stage.expose().open("/nowhere"), ["common/ui/hooks"], script) == [700]
