"""Whether a request is the owner's. Only the key shows that, and never where it came from."""

from flask import current_app, request

from ..game.refusal import Refusal
from ..party.connection import is_same_key

OWNER_KEY = "OWNER_KEY"  # Its name in the app's config.


def is_owner() -> bool:
    given = request.authorization.token if request.authorization else None
    return is_same_key(given, current_app.config[OWNER_KEY])


def require_owner() -> None:
    if not is_owner():
        raise Refusal(
            "not_owner", "That needs the owner's key, from owner.key in the server's data folder."
        )
