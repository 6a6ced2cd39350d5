"""The answers to `theme` commands."""

from collections.abc import Sequence

from bot.game.modes import CHANNEL, CLIMB
from bot.game.outcomes import ThemeFit
from bot.game.requests import Request
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.games import buttons
from bot.render.reply import Action, Button, Card, Reply
from bot.render.words import report
from bot.words.moves import RULES

_WAYS_TO_TRY = ((CLIMB, _("Play with clues")), (CHANNEL, _("Play a ladder")))
_ROOM = 450  # characters, for each list of words


def loaded(fit: ThemeFit) -> Reply:
    name, clues = text.escape(fit.name), fit.report.clues
    said = text.sentences(
        ngettext(
            "Loaded the theme **{name}**, with {count} word.",
            "Loaded the theme **{name}**, with {count} words.",
            len(fit.words),
            name=name,
        ),
        fit.replaced and _("It replaces the earlier theme of that name."),
        clues and ngettext("{count} word has your own clue.", "{count} words have your own clues.", clues),
        _("Use it with the `theme` option of `/climb`, `/morph` or `/sheet`."),
    )
    rules = max(fit.usable, key=lambda rule: bool(fit.usable[rule]))  # the first under which it works
    asked = Request(rules=rules, theme=fit.name)
    ways = tuple(buttons.start(mode, label, asked) for mode, label in _WAYS_TO_TRY)
    notes = [text.plain(note) for note in report.left_out(fit.report)]
    card = Card(_("Which words can start or end a ladder?"), lines(*(_under(fit, rule) for rule in fit.usable), *notes))
    return Reply(
        text.marked("✅", said),
        (*ways, Button(_("Use in this channel"), Action.USE_THEME, fit.name)),
        card=card,
        ephemeral=True,
    )


def overview(own: Sequence[str], bundled: Sequence[str]) -> Reply:
    message = lines(
        text.marked("🎨", _("**Themes**")),
        _("Morph's own: {names}", names=", ".join(bundled)),
        own and _("This server's: {names}", names=text.escape(", ".join(own))),
        text.aside(_("Play one with the `theme` option. Admins can add more with `/theme load`.")),
    )
    return Reply(message, ephemeral=True)


def removed(name: str) -> Reply:
    said = _("Removed the theme **{name}**. Live games keep its words.", name=text.escape(name))
    return Reply(text.marked("✅", said), ephemeral=True)


def _under(fit: ThemeFit, rule: str) -> Text:
    usable = set(fit.usable[rule])
    can, cannot = ([word for word in fit.words if (word in usable) is wanted] for wanted in (True, False))

    def listed(words: list[str]) -> Text:
        return first_few(words, max(3, _ROOM * len(words) // sum(len(word) + 2 for word in words)))

    return lines(
        text.bold(RULES[rule].title),
        # Translators: answers to "Which words can start or end a ladder?"
        can and ngettext("{count} can: {words}", "{count} can: {words}", len(can), words=listed(can)),
        cannot and ngettext("{count} cannot: {words}", "{count} cannot: {words}", len(cannot), words=listed(cannot)),
        " ",
    )
