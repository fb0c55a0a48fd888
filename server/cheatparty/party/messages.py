"""One view as messages: the whole of it, or what differs from the view that a screen last had."""

from collections.abc import Mapping
from typing import NamedTuple, cast

import msgspec

from ..views.private import Private

Fields = Mapping[str, object]
Message = tuple[str, str]  # Its name, and its body as JSON.

_encode = msgspec.json.Encoder().encode


class Common(NamedTuple):
    """What every screen is sent alike."""

    public: Fields  # As in `Sections.encoded`. The same object for as long as none differs.
    timing: object  # How the timers were set.
    time: Fields  # What they read. Time alone changes this, and is no reason to send.


Had = tuple[Common, Private]


class Messages:
    """For one moment at a table."""

    def __init__(self, common: Common) -> None:
        self.common = common
        self._news: tuple[Fields, Fields] = (common.public, {})  # Most screens had the same.

    def for_screen(self, had: Had | None, own: Private, *, as_change: bool) -> Message | None:
        """None if the screen is up to date."""
        now = self.common
        if had and had[0].public is now.public and had[0].timing == now.timing and had[1] == own:
            return None
        if had and as_change:
            return "change", _encode({**self._since(had[0]), **_own_news(had[1], own)}).decode()
        return "view", _encode({**now.public, **now.time, **own.whole()}).decode()

    def _since(self, before: Common) -> Fields:
        if self._news[0] is not before.public:
            self._news = before.public, _public_news(before.public, self.common.public)
        return {**self._news[1], **differences(before.time, self.common.time)}


def _public_news(before: Fields, after: Fields) -> dict[str, object]:
    """While there are as many seats as before, only what differs in each is sent."""
    news = differences(before, after)
    old, new = (cast(list[Fields], fields["seats"]) for fields in (before, after))
    if "seats" in news and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        news["seats"] = {seat: differences(was, now) for seat, (was, now) in pairs if was != now}
    return news


def _own_news(before: Private, after: Private) -> Fields:
    if before.person is after.person and before.hand and after.hand:  # All that a move needs.
        you = differences(before.hand, after.hand)
        return {"you": you} if you else {}
    old, new = before.whole(), after.whole()
    news = differences(old, new)
    if "you" in news and old["you"] and new["you"]:
        news["you"] = differences(old["you"], new["you"])
    return news


def differences(before: Fields, after: Fields) -> dict[str, object]:
    return {name: value for name, value in after.items() if before.get(name) != value}
