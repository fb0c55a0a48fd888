"""The music, rendered without a loudspeaker. `python -m tests.browser.music FILE.png` draws it."""

import base64
import sys
from contextlib import closing

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.modules import run
from tests.browser.stage import Stage

RATE = 16_000
MODULES = ["common/audio/music/conductor", "common/audio/music/pieces"]
# Once round the loop and two bars more, or else `bars`.
RENDER = f"""async ({{ Conductor, PIECES, BEATS }}, {{ piece, tension, bars, ...volume }}) => {{
  let seed = 1; // The same noise each time.
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const barS = (BEATS * 60) / PIECES[piece].tempo(tension);
  const seconds = barS * (bars || PIECES[piece].bars + 2);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * {RATE}), {RATE});
  const conductor = new Conductor(context.destination);
  conductor.follow({{ piece, tension, hushed: false }}, volume);
  conductor.keepUp();
  for (let at = 1; at < seconds; at++) {{
    context.suspend(at).then(() => (conductor.keepUp(), context.resume()));
  }}
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((done) => (reader.onload = done));
  return [reader.result.split(",")[1], barS];
}}"""
LOOPS = [
    ("lobby", 0),
    ("bed", 0),
    ("bed", 3),
    ("final", 3),
    ("lastPlay", 3),
    ("showdown", 3),
    ("forfeit", 3),
]


def rendered(page, piece, tension=0, *, setting=3, ducked=False, bars=None):
    """The samples, and how many of them make a bar."""
    asked = {"piece": piece, "tension": tension, "setting": setting, "ducked": ducked, "bars": bars}
    encoded, bar_s = run(page, MODULES, RENDER, asked)
    return np.frombuffer(base64.b64decode(encoded), np.float32), round(bar_s * RATE)


def level_db(samples):
    return 20 * np.log10(np.sqrt(np.mean(samples**2)) + 1e-9)


def spectrogram(samples):
    """Up to 4 kHz, over 70 dB."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 1024)[:: len(samples) // 1600]
    power = 20 * np.log10(np.abs(np.fft.rfft(frames * np.hanning(1024)))[:1600, :256] + 1e-9)
    return np.clip((power.T[::-1] + 40) / 70, 0, 1) * 255


def draw(page, path):
    pictures = []
    for piece, tension in LOOPS:
        samples, _ = rendered(page, piece, tension)
        peak = np.abs(samples).max()
        print(f"{piece} at tension {tension}: {level_db(samples):.1f} dBFS RMS, peak {peak:.2f}")
        pictures.append(spectrogram(samples)[:, :1550])
    Image.fromarray(np.vstack(pictures).astype(np.uint8)).save(path)


if __name__ == "__main__":
    with sync_playwright() as playwright, closing(Stage(launch(playwright))) as stage:
        draw(stage.expose().open("/nowhere"), sys.argv[1])
