"""Getting other platforms onto this machine, once."""

import os
import shutil
import subprocess
import sys

import platformdirs

from tools.build import ROOT
from tools.build.environment import LOCK

CACHE = platformdirs.user_cache_path("cheat-party-platforms", ensure_exists=True)
# Without this checkout's PYTHONPATH, which would hide a fault in the one being tried.
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, **options):
    """What it printed. Wine needs that to go to a pipe."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        **{"env": PLAIN} | options,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def pip(*arguments, **options):
    return run(sys.executable, "-m", "pip", *arguments, **options)


def from_debian(*packages):
    if subprocess.run(["dpkg", "--status", *packages], capture_output=True).returncode:
        run("apt-get", "update")
        install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
        run(*install, env=PLAIN | {"DEBIAN_FRONTEND": "noninteractive"})


def from_conda_forge(name, *specs, then=None):
    """The folder that they are in. `then(folder)` finishes the job, the first time."""
    folder = CACHE / name
    if not (finished := folder / "finished").exists():
        shutil.rmtree(folder, ignore_errors=True)
        run("micromamba", "create", "--yes", "--prefix", folder, "--channel", "conda-forge", *specs)
        if then:
            then(folder)
        finished.touch()
    return folder


def fresh_checkout(folder):
    """This checkout as a host would download it, with uncommitted work but nothing built."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def locked_for(platform, python, extras=()):
    """The pins that a `sys.platform` with that Python installs, which pip cannot work out here."""
    uv = from_conda_forge("uv", "uv") / "bin" / "uv"
    system = {"win32": "windows", "darwin": "macos", "linux": "linux"}[platform]
    target = ["--python-platform", system, "--python-version", python, "--constraint", LOCK]
    plain = ["--no-header", "--no-annotate", "--quiet"]
    wanted = [f"--extra={extra}" for extra in extras]
    return run(uv, "pip", "compile", "pyproject.toml", *target, *plain, *wanted, cwd=ROOT).split()
