"""Finding things as a person does. For whatever has a role, use `get_by_role`."""

# What a screen reader calls these, in English.
DEMO = "How to play"
JOIN_CODE = ":8052"  # Its name ends in the address, in any language.
RECAP = "The truth comes out"
WIFI_CODE = "QR code to join the Wi-Fi"


def shown(scope, text, *, exact=False):
    """This text on the screen, and not the copy of it that is only for a screen reader."""
    for_the_eye = scope.locator(":not(.for-readers, .for-readers *)")
    return scope.get_by_text(text, exact=exact).and_(for_the_eye).filter(visible=True).first
