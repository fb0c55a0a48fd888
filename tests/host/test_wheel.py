import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import requests

from tests.evening import token_of
from tests.server import Server

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_wheel_runs_outside_the_checkout_with_its_pages_and_fonts(tmp_path):
    """Built from the sdist. It borrows this environment's libraries, and so needs no network."""
    dist, home = tmp_path / "dist", tmp_path / "environment"
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, CHECKOUT]
    subprocess.run(build, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--no-deps", "--no-index", *dist.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", "--python", home, *install], check=True)

    # PYTHONPATH does not read .pth files, so the checkout itself stays out of reach.
    env = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
    command = [scripts / "cheat-party"]
    with Server(tmp_path / "data", command=command, cwd=tmp_path, env=env) as server:
        assets = (
            server.url + "/" + re.search(r'data-assets="(.*?)"', requests.get(server.url).text)[1]
        )
        bundle = CHECKOUT / "bundle"
        served = {".js", ".css", ".json", ".woff2"}
        shipped = {
            path.relative_to(bundle).as_posix(): path
            for path in bundle.rglob("*.*")
            if path.suffix in served
        }
        assert served == {path.suffix for path in shipped.values()}
        for name, path in shipped.items():
            assert requests.get(assets + name).content == path.read_bytes(), path
        phone = server.connect(token_of("Fox"))
        for command in ({"do": "join", "name": "Fox"}, *[{"do": "add_bot"}] * 3, {"do": "start"}):
            phone.must(**command)
        assert len(phone.view["you"]["hand"]) == 13
