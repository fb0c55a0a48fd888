"""The people at a table, across games. Pure: a room goes in, and a room or a Refusal comes out."""
