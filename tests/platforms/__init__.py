"""Checks on other platforms. They download a lot, so only `.ci/platforms` runs them."""
