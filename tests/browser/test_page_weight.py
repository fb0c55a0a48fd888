"""What a guest's phone must fetch before it can play."""

from tests.evening import token_of

MAX_REQUESTS = 12
MAX_BYTES = 150_000


def test_the_name_field_and_the_first_hand_stay_within_their_budgets(windows, server):
    server.connect()  # A TV, so that the phone need not carry the show.
    phone, fetched = windows.new((390, 844), has_touch=True), []
    phone.on("requestfinished", lambda request: fetched.append(request))
    for later in ("**/rest.*", "**/setup+*.json"):
        phone.route(later, lambda route: None)  # A first hand must not need these.
    phone.goto(server.origin)
    name = phone.get_by_label("Name", exact=True)
    name.fill("Ana")
    phone.evaluate("document.fonts.ready")
    assert len(fetched) + 2 <= MAX_REQUESTS  # The socket and the icon are not among them.

    host = server.connect(token_of("Ben"))
    host.must("join", name="Ben")
    name.press("Enter")
    name.wait_for(state="detached")
    host.must("add_bot")
    host.must("start")
    phone.locator("[data-card]").first.wait_for()
    sizes = [each.sizes() for each in fetched if each.url.startswith("http:")]
    assert sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes) < MAX_BYTES
