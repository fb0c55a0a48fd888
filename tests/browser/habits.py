"""What people's hands do to a page."""

from contextlib import contextmanager


@contextmanager
def resting_thumb(page):
    """Yields `tap(locator, drag=0)`, for a finger that touches while a thumb lies on the edge."""
    session = page.context.new_cdp_session(page)
    thumb = {"id": 0, "x": 1, "y": page.viewport_size["height"] // 2}

    def send(kind, *points):
        # All at one instant, so that a busy machine cannot make a tap into a long press.
        session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now}
        )

    def tap(locator, drag=0):
        box = locator.bounding_box()
        finger = {"id": 1, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        send("touchStart", thumb, finger)
        if drag:
            finger["y"] += drag
            send("touchMove", thumb, finger)
        send("touchEnd", finger)

    now = page.evaluate("Date.now()") / 1000
    send("touchStart", thumb)
    now += 1
    yield tap
    send("touchEnd")
