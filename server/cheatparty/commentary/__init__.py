"""The croupier's remarks, and the cast's. Fed public views only, so it has nothing to give away."""
