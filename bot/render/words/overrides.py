"""Single words: allowed, blocked and asked for."""

from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.reply import Action, Button, Reply

_REQUESTS_SHOWN = 5


def waiting(requests: int) -> Text | None:
    said = ngettext(
        "Players have asked for {count} word. See `/dictionary requests`.",
        "Players have asked for {count} words. See `/dictionary requests`.",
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


def requests(asked: dict[str, int], done: Text | None = None) -> Reply:
    buttons = [
        button
        for row, word in enumerate(list(asked)[:_REQUESTS_SHOWN])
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
    title = text.marked("📬", _("**Requested words**")) if asked else _("No words are waiting.")
    message = lines(done, title, first_few(rows, _REQUESTS_SHOWN, "\n"))
    return Reply(message, tuple(buttons), ephemeral=True, replaces=bool(done))
