"""Short lessons, each one turn on a set-out position, drawn from the rules in use.

>>> import rules
>>> [lesson.key for lesson in lessons(rules.preset("partners"))]
['turn', 'opening', 'books', 'put-ready', 'pile', 'foot', 'going-out']
"""

from rules.play.lessons.lesson import Lesson, Step
from rules.play.lessons.topics import TOPICS
from rules.play.moves import IllegalMove
from rules.profile import Profile

__all__ = ["Lesson", "Step", "lessons"]


def lessons(profile: Profile) -> list[Lesson]:
    """Returns the lessons that these rules have a use for, such as none on a pile never taken."""
    found = (next(filter(_can_be_played, topic(profile)), None) for topic in TOPICS)
    return [lesson for lesson in found if lesson]


def _can_be_played(lesson: Lesson) -> bool:
    try:
        lesson.after([step.move for step in lesson.steps])
    except IllegalMove:
        return False
    return True
