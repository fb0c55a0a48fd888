"""What a table stores of its show: the host's choices, and what has been offered and said."""
