"""The host machine: its command line, its addresses, and the running server."""
