"""A match: several games, with points, a final and a champion. It knows people by their ids."""
