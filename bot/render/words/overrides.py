"""These replies are about single words that are allowed, blocked or asked for."""

from bot.game.composed import Composed
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.community import composed
from bot.render.reply import Action, Button, Reply

_REQUESTS_SHOWN, _LADDERS_SHOWN = 5, 2


def waiting(requests: int) -> Text | None:
    said = ngettext(
        "{count} request is waiting for an admin. See `/dictionary requests`.",
        "{count} requests are waiting for an admin. See `/dictionary requests`.",
        requests,
    )
    return text.marked("📬", said) if requests else None


def decided(words: list[str], allowed: bool | None) -> Reply:
    shown = first_few(words, 20)
    outcomes = {
        True: _("Allowed, in live games too: {words}", words=shown),
        False: _("Blocked from the next game on: {words}", words=text.veiled(shown)),
        None: _("From the next game on, the word list decides on: {words}", words=shown),
    }
    return Reply(text.marked("✅", outcomes[allowed]), ephemeral=True)


def requested(word: str) -> Reply:
    return Reply(text.marked("✅", _("You have asked the admins to allow “{word}”.", word=word)), ephemeral=True)


def requests(asked: dict[str, int], ladders: list[Composed], done: Text | None = None) -> Reply:
    """List the waiting words and ladders, which share a message's five rows of buttons."""
    shown = ladders[: max(_LADDERS_SHOWN, _REQUESTS_SHOWN - len(asked))]
    room = _REQUESTS_SHOWN - len(shown)
    buttons = [
        button
        for row, ladder in enumerate(shown)
        for button in (
            Button(_("Read"), Action.READ_LADDER, ladder.id, "primary", row=row),
            *composed.verdicts(ladder, row),
        )
    ]
    buttons += [
        button
        for row, word in enumerate(list(asked)[:room], len(shown))
        for button in (
            Button(_("Allow {word}", word=word), Action.APPROVE, word, "success", row=row),
            Button(_("Dismiss"), Action.DISMISS, word, row=row),
        )
    ]
    rows = [
        text.marked(
            "-", ngettext("{word}, asked for by {count} player", "{word}, asked for by {count} players", n, word=word)
        )
        for word, n in asked.items()
    ]
    title = text.marked("📬", _("**Requests**")) if asked or ladders else _("No words or ladders are waiting.")
    written = first_few([text.marked("-", composed.credit(ladder)) for ladder in ladders], len(shown), "\n")
    message = lines(done, title, written, first_few(rows, room, "\n"))
    return Reply(message, tuple(buttons), ephemeral=True, replaces=bool(done))
