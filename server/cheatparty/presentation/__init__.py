"""What a table stores of its show: the host's choices, lessons, offers and what was said."""
