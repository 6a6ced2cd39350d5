"""These replies answer the `theme` commands."""

from collections.abc import Sequence

from bot.game.modes import CHANNEL, CLIMB
from bot.game.outcomes import ThemeFit
from bot.game.requests import Request
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text, undo
from bot.render.games import buttons
from bot.render.reply import Action, Button, Card, Reply
from bot.render.words import report
from bot.words.moves import RULES, free_rules
from bot.worksheets.languages import how_to_play_in

_ROOM = 350  # Each list of words may take this many characters.


def loaded(fit: ThemeFit) -> Reply:
    name, clues = text.escape(fit.name), fit.report.clues
    said = text.sentences(
        ngettext(
            "Loaded the theme **{name}**, with {count} word.",
            "Loaded the theme **{name}**, with {count} words.",
            len(fit.words),
            name=name,
        ),
        fit.undo_id and _("It replaces the earlier theme of that name."),
        clues and ngettext("{count} word has your own clue.", "{count} words have your own clues.", clues),
        _use(fit),
    )
    # A climb finds its own rule. A ladder gets the first under which the theme works.
    rules = next((name for name in free_rules() if fit.usable.get(name)), None)
    ways = [buttons.start(CLIMB, _("Play with clues"), Request(theme=fit.name))] * any(fit.usable.values())
    ways += [buttons.start(CHANNEL, _("Play a ladder"), Request(rules=rules, theme=fit.name))] * bool(rules)
    notes = [text.plain(note) for note in (*report.sample(fit.report), *report.left_out(fit.report))]
    card = Card(_("Which words fit into ladders?"), lines(*(_fit_under_rule(fit, rule) for rule in fit.usable), *notes))
    ways.append(Button(_("Worksheet"), Action.SHEET, fit.name, "primary"))
    ways.append(Button(_("Use in this channel"), Action.USE_THEME, fit.name))
    return undo.offered(Reply(text.marked("✅", said), tuple(ways), card=card, ephemeral=True), fit.undo_id)


def overview(own: Sequence[str], bundled: Sequence[str]) -> Reply:
    message = lines(
        text.marked("🎨", _("**Themes**")),
        _("Morph's own: {names}", names=", ".join(bundled)),
        own and _("This server's: {names}", names=text.escape(", ".join(own))),
        text.aside(_("Play one with the `theme` option. Admins can add more with `/theme load`.")),
    )
    return Reply(message, ephemeral=True)


def removed(name: str, undo_id: int | None) -> Reply:
    said = _("Removed the theme **{name}**. Live games keep its words.", name=text.escape(name))
    return undo.offered(Reply(text.marked("✅", said), ephemeral=True), undo_id)


def _use(fit: ThemeFit) -> Text:
    if any(fit.usable.values()):
        return _("Use it with the `theme` option of `/climb`, `/morph` or `/sheet`.")
    if fit.usable:
        return _("None of its words fits into a ladder, so it makes no game. Its worksheet has gaps to fill.")
    return text.sentences(how_to_play_in(str(fit.report.language)), _("You can make its worksheet now."))


def _fit_under_rule(fit: ThemeFit, rule: str) -> Text:
    usable = set(fit.usable[rule])
    can, cannot = ([word for word in fit.words if (word in usable) is wanted] for wanted in (True, False))

    def listed(words: list[str]) -> Text:
        return first_few(words, max(3, _ROOM * len(words) // sum(len(word) + 2 for word in words)))

    return lines(
        text.bold(RULES[rule].title),
        can and ngettext("{count} word fits: {words}", "{count} words fit: {words}", len(can), words=listed(can)),
        cannot
        and ngettext(
            "{count} word does not fit: {words}", "{count} words do not fit: {words}", len(cannot), words=listed(cannot)
        ),
        " ",
    )
