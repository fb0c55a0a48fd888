"""Turning a checkout into something that runs. Only the standard library is imported up front."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKSHOP = ROOT / ".build"  # What building leaves behind for next time. It is safe to delete.
PAGE_FOLDERS = ("bundle", "templates")  # A wheel or a program has them in the package.
