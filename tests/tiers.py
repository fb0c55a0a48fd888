"""A pytest plugin: the quick tier, and one line for each tool that is missing."""

from pathlib import Path

import pytest

TESTS = Path(__file__).parent
# These start browsers or servers, or play thousands of games.
SLOW_FOLDERS = {TESTS / name for name in ("browser", "build", "simulation")}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers and slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out by --quick")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path in SLOW_FOLDERS else None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item: pytest.Item):
    return "server" in item.fixturenames or item.get_closest_marker("slow")


def pytest_terminal_summary(terminalreporter):
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    for reason in dict.fromkeys(reasons):
        line = f"{reasons.count(reason)} skipped. {reason.removeprefix('Skipped: ')}"
        terminalreporter.write_line(line, yellow=True)
