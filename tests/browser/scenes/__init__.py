"""Every screen of the product. A scene takes a Stage, and returns its page in that state."""

import importlib
import pkgutil

_SCENES = {}


def scene(function):
    _SCENES[function.__name__] = function
    return function


def all_scenes():
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return dict(sorted(_SCENES.items()))


def come_to_rest(page):
    """Jump past entrances, so that a picture or a check of contrast meets nothing half faded.

    An animation that lasts two seconds or more is a countdown or a loop, and is left alone.
    """
    page.evaluate("""() => document.getAnimations().forEach((animation) => {
      if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
    })""")
