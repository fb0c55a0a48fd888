"""Windows Python under Wine: the launcher in a checkout, and the .exe. Wine is not Windows."""

import shutil
import subprocess

import pytest

from tests.browser import webkit
from tests.platforms import supplies
from tests.platforms.party import hold_a_party, is_serving, play_every_game
from tests.platforms.supplies import CACHE, PLAIN, run
from tests.server import Server, wait_until
from tests.storage.folders import backups_in, history_in_file
from tools.build import PAGE_FOLDERS, ROOT, pages

WHEELS = CACHE / "windows-wheels"
WINE = PLAIN | {
    "WINEPREFIX": str(CACHE / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "LC_ALL": "C.UTF-8",
}
LAUNCHER = ("wine", "cmd", "/c", "Start on Windows.bat")


class WineServer(Server):
    def kill(self):
        """Windows processes do not end with the one that started them."""
        subprocess.run(["wineserver", "--kill"], env=WINE)
        return super().kill()


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def drop_unix_folders(python):
    for name in ("lib", "bin"):  # On Linux they stand beside Lib, and hide it from Wine.
        shutil.rmtree(python / name, ignore_errors=True)


@pytest.fixture(scope="module")
def with_python():
    """The variables of a Windows that has Python 3.11, the newest that Wine 8 runs."""
    supplies.from_debian("wine", "wine64")
    python = supplies.from_conda_forge(
        "windows-python", "--platform", "win-64", "python=3.11", then=drop_unix_folders
    )
    wanted = supplies.locked_for("win32", "3.11", ["package"])
    windows = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    supplies.pip("download", *windows, "--no-deps", "--dest", WHEELS, *wanted)
    run("wine", "wineboot", env=WINE)
    yield WINE | {
        "WINEPATH": f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": windows_path(WHEELS),
    }
    subprocess.run(["wineserver", "--kill"], env=WINE)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Python 3.11 misreads "ë" in a .pth file, and cannot read "Á" at all."""
    folder = supplies.fresh_checkout(tmp_path_factory.mktemp("windows") / "Zoë & Ángel")
    pages.build()  # Wine 8 does not run Node.js.
    for name in PAGE_FOLDERS:
        shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True)
    return folder


def test_the_launcher_sets_up_and_holds_a_party(with_python, checkout, tmp_path):
    with WineServer(tmp_path, command=LAUNCHER, cwd=checkout, env=with_python) as server:
        hold_a_party(server)


def test_shutting_windows_down_is_an_orderly_stop(with_python, checkout, tmp_path):
    """Wine tells only windows, and has none without a display."""
    supplies.from_debian("xvfb", "webkit2gtk-driver")
    subprocess.run(["wineserver", "--kill"], env=WINE)
    with webkit.hidden_screen() as display:
        variables = with_python | {"DISPLAY": display["DISPLAY"]}
        with WineServer(tmp_path, command=LAUNCHER, cwd=checkout, env=variables) as server:
            games = play_every_game(server)
            run("wine", "wineboot", "--end-session", env=variables)
    assert not list(tmp_path.glob("*-wal"))
    assert history_in_file(*backups_in(tmp_path))[0] == games[::-1]


@pytest.mark.usefixtures("with_python")
def test_with_no_python_the_launcher_says_how_to_get_it(checkout):
    done = subprocess.run(LAUNCHER, cwd=checkout, env=WINE, input=b"\n", capture_output=True)
    assert b"https://www.python.org/downloads/" in done.stdout


def test_the_exe_holds_a_party_with_no_python_and_leaves_nothing(with_python, checkout, tmp_path):
    run("wine", "python", "run.py", "package", cwd=checkout, env=with_python)
    subprocess.run(["wineserver", "--kill"], env=WINE)
    exe = shutil.copy(checkout / "dist" / "cheat-party.exe", tmp_path)
    with WineServer(tmp_path / "data", command=["wine", exe], env=WINE) as server:
        hold_a_party(server)
        server.process.kill()
        wait_until(lambda: not is_serving(server.url))
