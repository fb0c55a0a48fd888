"""From a wheel to the systemd unit's own command, and to the container's."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from tests.platforms import supplies
from tests.platforms.party import fetch, hold_a_party
from tests.platforms.supplies import CACHE, PLAIN, run
from tests.server import Server
from tests.storage.folders import history_in_file

NOBODY = 65534
HOME = "/opt/cheat-party"  # Where the manual installs it.
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    checkout = supplies.fresh_checkout(folder / "checkout")
    supplies.pip("wheel", "--no-deps", "--wheel-dir", checkout / "dist", checkout)
    return next(checkout.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def unit(wheel):
    """The installed unit, pointed at a temporary folder in place of /opt."""
    supplies.from_debian("python3-venv", "systemd")
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        run("/usr/bin/python3", "-m", "venv", name)
        run(f"{name}/bin/pip", "install", wheel)
        path = Path(name, "share", "cheat-party.service")
        path.write_text(path.read_text().replace(HOME, name))
        yield path


def test_systemd_accepts_the_unit_and_finds_it_well_sandboxed(unit):
    assert run("systemd-analyze", "verify", unit) == ""
    print(run("systemd-analyze", "security", "--offline=yes", "--threshold=20", unit)[-80:])


def test_the_units_command_holds_a_party_with_no_privileges_and_no_home(unit):
    command = re.search(r"ExecStart=(.*)", unit.read_text())[1].split()
    variables = dict(re.findall(r"Environment=(\w+)=(.*)", unit.read_text()))
    (state := unit.with_name("state")).mkdir(mode=0o700)
    os.chown(state, NOBODY, NOBODY)
    as_nobody = {"user": NOBODY, "group": NOBODY, "extra_groups": [], "umask": 0o77}
    with Server(state, command=command, env=variables, cwd="/", **as_nobody) as server:
        hold_a_party(server)
        server.process.terminate()
        assert server.wait().isascii()
        assert server.process.returncode == 0
    assert history_in_file(state / "cheat-party.sqlite3")[0]


def buildah(*arguments):
    store = ("--root", CACHE / "containers", "--storage-driver", "vfs")
    return ["buildah", *map(str, (*store, *arguments))]


@pytest.fixture
def base():
    """An image of Debian with Python, made here, in place of one from a registry."""
    supplies.from_debian("buildah", "debootstrap")
    if subprocess.run(buildah("inspect", "base"), capture_output=True).returncode:
        shutil.rmtree(root := CACHE / "debian", ignore_errors=True)
        run("debootstrap", "--variant=minbase", "--include=python3-venv", "bookworm", root)
        shutil.copy(CERTIFICATES, root / "certificates")  # pip there trusts what pip here does.
        (root / "etc/pip.conf").write_text("[global]\ncert = /certificates\n")
        draft = run(*buildah("from", "scratch")).strip()
        run(*buildah("add", draft, root, "/"))
        run(*buildah("commit", "--rm", draft, "base"))
        shutil.rmtree(root)
    return "localhost/base"


@contextmanager
def serving_until_terminated(command):
    with Server("/data", command=command, env=PLAIN) as server:
        try:
            yield server
        finally:
            inside = psutil.Process(server.process.pid).children(recursive=True)[-1]
            assert inside.uids().real != 0
            inside.terminate()
        assert "Stopped" in server.wait()


def test_the_container_holds_a_party_and_remembers_it(wheel, base):
    checkout, chroot = wheel.parents[1], "--isolation=chroot"
    recipe = ("--file", checkout / "deploy" / "Containerfile", f"--build-arg=BASE={base}")
    run(*buildah("build", chroot, *recipe, "--tag", "cheat-party", wheel.parent))
    container = run(*buildah("from", "cheat-party")).strip()
    image = json.loads(run(*buildah("inspect", container)))["OCIv1"]["config"]
    command = buildah("run", chroot, container, *image["Entrypoint"])
    try:
        with serving_until_terminated(command) as server:
            hold_a_party(server)
        with serving_until_terminated(command) as server:
            assert fetch(server, "/history.json").json()["games"]
    finally:
        run(*buildah("rm", container))
        run(*buildah("rmi", "cheat-party"))
