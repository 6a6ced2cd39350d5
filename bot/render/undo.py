"""These are the Undo button of a change, and the answer to it."""

from dataclasses import replace

from bot.messages import _
from bot.render import text
from bot.render.reply import Action, Button, Reply

UNDONE = _("That change is undone.")


def offered(reply: Reply, undo_id: int | str | None, action: Action = Action.UNDO_CHANGE) -> Reply:
    """Return the reply with an Undo button, if there is anything to undo."""
    row = reply.buttons[0].row if reply.buttons else None
    return replace(reply, buttons=(*reply.buttons, Button(_("Undo"), action, undo_id, row=row))) if undo_id else reply


def undone() -> Reply:
    return Reply(text.marked("↩️", UNDONE), ephemeral=True)
