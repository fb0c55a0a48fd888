"""The locked versions have wheels for each system that the README names, so nothing compiles."""

import pytest

from tests.platforms import supplies


def linux(machine):
    """Debian 11 and later. pip does not count down from one such tag by itself."""
    newer = [f"manylinux_2_{glibc}_{machine}" for glibc in range(17, 32)]
    return "linux", [f"manylinux2014_{machine}", *newer]


SYSTEMS = {
    "Windows": ("win32", ["win_amd64"]),
    "macOS 12, Intel": ("darwin", ["macosx_12_0_x86_64"]),
    "macOS 12, Apple chip": ("darwin", ["macosx_12_0_arm64"]),
    "Linux": linux("x86_64"),
    "Raspberry Pi, 64-bit": linux("aarch64"),
}


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_host_needs_no_compiler(system, python):
    platform, tags = SYSTEMS[system]
    target = [*(f"--platform={tag}" for tag in tags), "--python-version", python]
    wheels = ["--only-binary", ":all:", "--no-deps", "--dest", supplies.CACHE / "wheels"]
    supplies.pip("download", *target, *wheels, *supplies.locked_for(platform, python, ["node"]))
