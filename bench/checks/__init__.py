"""The models' targets, on small seeded samples: `python -m pytest bench/checks`."""
