"""Bounds on what a client can make the server hold. docs/security.md lists them."""

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NESTING = 8
MAX_CONNECTIONS = 2500
MAX_SOCKETS = 4000  # Pages being fetched and handshakes under way count too.
MAX_BACKLOG_BYTES = 1024 * 1024
MAX_BACKLOG_MESSAGES = 1000

IDLE_SOCKET_S = 60  # From one HTTP request to the next.
PING_INTERVAL_S = 5
PING_TIMEOUT_S = 10
SILENCE_S = PING_INTERVAL_S + PING_TIMEOUT_S


def connections_within(sockets: int) -> int:
    """Where the system allows few sockets, a third are kept for pages and for refusing."""
    return min(MAX_CONNECTIONS, sockets * 2 // 3)
