import gzip
import re
import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest

from cheatparty.web.assets import Assets
from tools.build.pages import BUNDLE

RELOAD = {"Cache-Control": "max-age=0"}


@pytest.fixture
def bundle(tmp_path):
    return shutil.copytree(BUNDLE, tmp_path / "bundle")


@pytest.fixture
def assets(bundle):
    return Assets(bundle)


def files_of(page):
    return [
        f"/{file}" for file in re.findall(r'(?:src|href)="(static/[^"]+\.(?:js|css))"', page.text)
    ]


def test_a_page_is_one_script_and_one_stylesheet_compressed_and_cached_for_ever(phone):
    for path in ("/", "/tv", "/history", "/nowhere"):
        files = files_of(phone.get(path))
        plain = [phone.get(file) for file in files]
        zipped = [phone.get(file, headers={"Accept-Encoding": "gzip"}) for file in files]
        assert [each.mimetype for each in plain] == ["text/css", "text/javascript"]
        assert [gzip.decompress(each.data) for each in zipped] == [each.data for each in plain]
        assert all("immutable" in each.headers["Cache-Control"] for each in plain)
        assert "@import" not in plain[0].text
        assert not re.search(r'from ?"\.', plain[1].text)


def test_a_reload_after_a_new_build_serves_it_at_new_addresses(phone, bundle):
    before = files_of(phone.get("/"))
    assert files_of(phone.get("/", headers=RELOAD)) == before
    (bundle / "phone" / "main.js").write_text("rebuilt")
    _, script = files_of(phone.get("/", headers=RELOAD))
    assert (phone.get(script).text, script in before) == ("rebuilt", False)


@pytest.mark.parametrize("path", ["/", "/tv", "/TV/", "/t/MAIN", "/t/MAIN/tv/", "/no/such/page"])
def test_a_pages_addresses_stay_under_a_proxys_path(phone, path):
    base = re.search(r'<base href="(.*?)"', phone.get(path).text)[1]
    assert urljoin(f"http://home/cheat{path}", base) == "http://home/cheat/"


def test_opening_a_page_and_asking_for_health_look_at_no_files(phone, monkeypatch):
    monkeypatch.delattr(Path, "rglob")
    assert [phone.get(path).status_code for path in ("/", "/health")] == [200, 200]


def test_catalogues_can_be_fetched_as_one(phone, assets):
    def get(names):
        return phone.get(f"/{assets.prefix}locales/de/{names}.json")

    assert get("common+phone").json == get("common").json | get("phone").json
    assert get("common+nothing").status_code == 404


def test_an_old_address_is_never_cached_with_new_contents(phone):
    assert phone.get("/static/old/phone/main.js").headers["Cache-Control"] == "no-store"


def test_only_the_pages_own_files_are_served(phone):
    assert phone.get("/static/x/../../package.json").status_code == 404
