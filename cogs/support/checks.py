"""These checks say who may use a command or a button, and where. Each raises a refusal, or returns."""

from collections.abc import Callable

from bot.game.refusals import NeedsServer
from bot.messages import _
from bot.refusal import Refusal
from cogs.support.calls import Call
from cogs.support.context import Support

Check = Callable[[Support, Call], None]


def is_reachable(support: Support, call: Call) -> None:
    if not (call.actor.is_visiting and support.config.discord.has_every_shard):
        is_present(support, call)


def is_present(support: Support, call: Call) -> None:
    actor = call.actor
    if actor.is_visiting or not support.directory.is_present(actor.place):
        raise Refusal(_("I am not a member of this chat. Ask an admin to add me, or send me a direct message."))


def in_server(support: Support, call: Call) -> None:
    if not call.actor.place.has_company:
        raise NeedsServer


def is_admin(support: Support, call: Call) -> None:
    """In direct messages, a member is their own admin."""
    if not call.admin:
        raise Refusal(_("That needs the Manage Server permission. Ask an admin to do it."))


def in_game_channel(support: Support, call: Call) -> None:
    """A game that was live before the channels were chosen may finish."""
    if not support.service.viewing.has_live_game(call.actor.channel_id):
        support.service.starting.check_channel(call.actor)
