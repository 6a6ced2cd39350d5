"""Teachers end a weekly list with reminders for home, which must not become words to spell."""

import re

from bot.words.spelling import bare

_TASKS = """
    tests?|tested|quiz|due|homework|spellings?|dictation|dictee|controle|evaluation|devoirs|diktat|hausaufgaben?
    |dictado|examen|prueba|deberes|ditado|prova|teste
"""
_TIMES = r"""
    (?:mon|tues|wednes|thurs|fri)days?|week|tomorrow|(?:lun|mar|mercre|jeu|vendre)di|semaine|demain
    |montag|dienstag|mittwoch|donnerstag|freitag|woche|lunes|martes|miercoles|jueves|viernes|semana
    |segunda|terca|quarta|quinta|sexta
"""
_TASK, _TIME = (re.compile(rf"\b(?:{words})\b", re.VERBOSE) for words in (_TASKS, _TIMES))
_REQUEST = re.compile(r"(?:please|remember|don.t forget|practi[cs]e|learn)(?: \S+){2,}")
_WISH = re.compile(r"good luck|well done|have fun")


def is_reminder(text: str) -> bool:
    """Return whether a phrase sets a task for a day, asks for something to be done, or wishes the class well.

    >>> [is_reminder(text) for text in ("Test on Friday", "Dictée vendredi", "test tube", "Good Friday")]
    [True, True, False, False]
    """
    text = bare(text.lower())
    return bool((_TASK.search(text) and _TIME.search(text)) or _REQUEST.fullmatch(text) or _WISH.fullmatch(text))
