"""Who may use a command or a button, and where. Each check raises a refusal, or returns."""

from collections.abc import Callable

from bot.game.model import is_direct
from bot.game.refusals import NeedsServer
from bot.messages import _
from bot.refusal import Refusal
from cogs.support import channels
from cogs.support.calls import Call
from cogs.support.context import Support

Check = Callable[[Support, Call], None]


def is_reachable(support: Support, call: Call) -> None:
    if not (call.actor.is_visiting and support.config.discord.has_every_shard):
        is_present(support, call)


def is_present(support: Support, call: Call) -> None:
    actor = call.actor
    if actor.is_visiting or not (is_direct(actor.server_id) or support.bot.get_guild(actor.server_id)):
        raise Refusal(_("I am not a member of this chat. Ask an admin to add me, or send me a direct message."))


def in_server(support: Support, call: Call) -> None:
    if is_direct(call.actor.server_id):
        raise NeedsServer


def is_admin(support: Support, call: Call) -> None:
    """In direct messages, a member is their own admin."""
    if not call.admin:
        raise Refusal(_("That needs the Manage Server permission. Ask an admin to do it."))


def in_game_channel(support: Support, call: Call) -> None:
    """A game that was live before the channels were chosen may finish."""
    actor, service = call.actor, support.service
    if actor.channel_id not in service.live.by_channel:
        channels.check_allowed(support.bot, service.servers[actor.server_id].channels, actor)


def rationed(support: Support, call: Call) -> None:
    if not support.heavy_work.take(call.actor):
        raise Refusal(_("That is a lot of work for one minute. Wait a little, and try again."))
