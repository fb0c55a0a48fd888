"""Finding things as a person does. For whatever has a role, use `get_by_role`."""


def shown(scope, text, *, exact=False):
    """This text on the screen, and not the copy of it that is only for a screen reader."""
    for_the_eye = scope.locator(":not(.for-readers, .for-readers *)")
    return scope.get_by_text(text, exact=exact).and_(for_the_eye).filter(visible=True)
