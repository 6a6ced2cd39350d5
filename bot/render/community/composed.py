"""These messages serve the ladders that members write: the form, the preview, and what an admin reviews."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.composed import MAX_TITLE, Composed, Stage
from bot.game.notices import Notice, Verdict
from bot.messages import Text, _, later, lines
from bot.refusal import Refusal
from bot.render import refusals, text, undo
from bot.render.reply import Action, Button, Card, Field, Form, Reply
from bot.words.spelling import Alphabet

_MOST_BUTTONS = 25
_MOST_CHARACTERS = 4000  # Discord allows so many characters in a field.


def form(ladder: Composed | None, own: Sequence[Composed] = ()) -> Form:
    title = Field(
        "title",
        _("Title"),
        _("A day at the seaside"),
        ladder.title[:MAX_TITLE] if ladder else "",
        MAX_TITLE,
        required=False,
    )
    # Translators: give a short ladder of your own language, and keep the line breaks.
    example = _("cold\ncord: Thin rope\ncard\nward: Room in a hospital")
    rungs = Field(
        "ladder",
        _("A word on each line, with or without a clue"),
        example,
        ladder.text if ladder else "",
        _MOST_CHARACTERS,
        is_long=True,
    )
    return Form(_("Write a ladder"), Action.COMPOSED, ladder.id if ladder else "", (title, rungs), _listed(own))


def invitation(own: Sequence[Composed]) -> Reply:
    """Offer the form, and list the ladders that the member has written."""
    said = _("Write a ladder for this server to climb. Press **Write**, so that its answers stay secret.")
    previews = (Button(later(str, each.name), Action.PREVIEW, each.id) for each in own if each.stage is not Stage.DRAFT)
    drafts = (Button(later(str, each.name), Action.COMPOSE, each.id) for each in own if each.stage is Stage.DRAFT)
    buttons = Button(_("Write"), Action.COMPOSE, style="primary"), *previews, *drafts
    message = lines(text.marked("✍️", said), _listed(own))
    return Reply(message, buttons[:_MOST_BUTTONS], ephemeral=True)


def told(notice: Notice) -> Text:
    subject = _("“{text}”", text=text.escape(notice.subject))
    said = {
        Verdict.LADDER_APPROVED: _("An admin has approved your ladder {title}.", title=subject),
        Verdict.LADDER_DECLINED: _("An admin has declined your ladder {title}.", title=subject),
        Verdict.WORD_APPROVED: _("An admin has allowed {word}, as you asked.", word=subject),
        Verdict.WORD_DECLINED: _("An admin has decided not to allow {word}.", word=subject),
    }
    return text.aside(text.marked("📬", said[notice.kind]))


def _listed(own: Sequence[Composed]) -> Text | None:
    rows = [text.marked("-", text.dotted(name(each), _stage(each))) for each in own]
    return lines(_("**Your ladders:**"), *rows) if rows else None


def _stage(ladder: Composed) -> Text:
    if ladder.stage is Stage.DRAFT:
        return _("a draft")
    return _("in the queue") if ladder.stage is Stage.APPROVED else _("waiting for an admin")


def refused(draft: Composed, refusal: Refusal) -> Reply:
    kept = text.aside(_("I have kept what you wrote. Press **Edit** to change it."))
    kept = text.sentences(kept, draft.edits_id and _("The ladder that you sent before stays as it was."))
    return Reply(lines(refusals.line(refusal), kept), (_edit(draft),), ephemeral=True, replaces=True)


def accepted(ladder: Composed, alphabet: Alphabet, *, in_private: bool) -> Reply:
    if ladder.stage is Stage.WAITING:
        said = _(
            "Thank you! An admin can approve {title} in `/dictionary requests`. Then it comes up in `/climb`.",
            title=name(ladder),
        )
    else:
        said = _("Thank you! {title} is in the queue, and will come up in `/climb`.", title=name(ladder))
    if not in_private:
        return Reply(text.marked("✅", said), (Button(_("Preview"), Action.PREVIEW, ladder.id),))
    buttons = (
        _edit(ladder),
        Button(_("Take it back"), Action.WITHDRAW, ladder.id, "danger"),
        Button(_("My ladders"), Action.MY_LADDERS),
    )
    return Reply(text.marked("✅", said), buttons, card=_card(ladder, alphabet), ephemeral=True, replaces=True)


def withdrawn(undo_id: int | None) -> Reply:
    reply = Reply(text.marked("✅", _("You have taken that ladder back.")), ephemeral=True, replaces=True)
    return undo.offered(reply, undo_id, Action.UNDO_WITHDRAW)


def replacing_a_draft(reply: Reply, undo_id: int) -> Reply:
    note = text.aside(_("This takes the place of your earlier draft."))
    return undo.offered(replace(reply, text=lines(reply.text, note)), undo_id, Action.UNDO_WITHDRAW)


def for_review(ladder: Composed, alphabet: Alphabet) -> Reply:
    return Reply(credit(ladder), verdicts(ladder), card=_card(ladder, alphabet), ephemeral=True)


def verdicts(ladder: Composed, row: int | None = None) -> tuple[Button, ...]:
    which, title = f"{ladder.id},{ladder.version}", ladder.name
    return (
        Button(_("Approve {title}", title=title), Action.APPROVE_LADDER, which, "success", row=row),
        Button(_("Decline"), Action.DECLINE_LADDER, which, row=row),
    )


def name(ladder: Composed) -> Text:
    return _("“{text}”", text=text.escape(ladder.name))


def credit(ladder: Composed) -> Text:
    return _("{player} wrote the ladder {title}.", player=text.player(ladder.player_id), title=name(ladder))


def _edit(ladder: Composed) -> Button:
    return Button(_("Edit"), Action.COMPOSE, ladder.id, "primary")


def _card(composed: Composed, alphabet: Alphabet) -> Card:
    ladder = composed.ladder
    rows = (
        text.dotted(f"`{rung}` **{alphabet.show(word)}**", text.escape(clue))
        for rung, (word, clue) in enumerate(zip(ladder.route, ladder.clues, strict=True))
    )
    return Card(name(composed), lines(*rows))
