"""From the tap on Start to the deal, with a demonstration between if someone needs one."""

from msgspec.structs import replace

from ...guests.room import Room
from ...presentation.lessons import Lesson
from ...views.scene import Scene
from ..dealer import Dealer
from . import games
from .change import Change, starting_from, to_room


def start(scene: Scene, dealer: Dealer) -> Change:
    room = scene.room
    lesson = (room.lesson or scene.lesson_needed) if room.teaches else None
    if lesson is None:
        return games.deal(scene, dealer)
    games.require_enough(scene.forecast)
    return to_room(scene, replace(room, lesson=replace(lesson, then_deal=True)))


def show_the_lesson(scene: Scene) -> Change:
    """The whole of it, with no deal to follow."""
    room = scene.room
    return to_room(scene, replace(room, lesson=room.lesson or Lesson(scene.game_name)))


def after_the_lesson(scene: Scene, dealer: Dealer) -> Change:
    """It has run its length, or the host has skipped it."""
    if (lesson := scene.room.lesson) is None:
        return Change()
    room = _with_lesson_seen(scene.room, lesson)
    if lesson.then_deal and scene.forecast.can_deal:
        return starting_from(scene, room, lambda seen: start(seen, dealer))
    return Change(room)


def is_wrong_lesson(scene: Scene) -> bool:
    """Whether another game has been chosen, or a brief lesson has been joined by a novice."""
    if (lesson := scene.room.lesson) is None:
        return False
    needed = scene.lesson_needed
    is_too_brief = lesson.differs is not None and needed is not None and needed.differs is None
    return lesson.game != scene.game_name or is_too_brief


def with_the_right_lesson(scene: Scene, dealer: Dealer) -> Change:
    lesson, room = scene.room.lesson, replace(scene.room, lesson=None)
    if lesson and not lesson.then_deal:
        return starting_from(scene, room, show_the_lesson)
    if scene.forecast.can_deal:
        return starting_from(scene, room, lambda without: start(without, dealer))
    return Change(room)


def _with_lesson_seen(room: Room, lesson: Lesson) -> Room:
    before = room.lessons_seen.get(lesson.game, ())
    seen = tuple(each.id for each in room.known if each.is_present or each.id in before)
    lessons_seen = room.lessons_seen | {lesson.game: seen}
    return replace(room, lesson=None, lessons_seen=lessons_seen, taught_lap=lesson.game)
