"""A match: several games, with points, a final and a champion."""
