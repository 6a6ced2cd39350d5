"""This module works out what a Discord application still lacks for Morph, and how to supply it."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import NamedTuple

import discord

from bot.cli.connecting import has_intent
from bot.cli.icon import draw_icon
from cogs.support.permissions import LEAST

DESCRIPTION = "Word ladders: turn COLD into WARM, one letter at a time. Send /daily for today's puzzle, or /help."
_SCOPES = {"bot", "applications.commands"}


class Change(NamedTuple):
    """A change has a name, a call that makes it, and the way to make it in the portal if Discord refuses."""

    name: str
    make: Callable[[], Awaitable[object]]
    by_hand: str


def changes(app: discord.AppInfo, user: discord.ClientUser, *, wants_intent: bool) -> Iterator[Change]:
    """Yield the changes that are still needed. None of them takes away anything that the owner chose."""
    if wants_intent and not has_intent(app.flags):
        flags = app.flags | discord.ApplicationFlags(gateway_message_content_limited=True)
        yield Change(
            "turn on the Message Content intent",
            partial(app.edit, flags=flags),
            "On the Bot page, turn on Message Content Intent. Until then, Morph cannot see typed words.",
        )
    if app.bot_public:  # Discord allows a private application no install link.
        yield from _install_link(app)
    if not app.description:
        yield Change(
            "add a description", partial(app.edit, description=DESCRIPTION), "Write one under General Information."
        )
    if not app.icon:
        yield Change("add an icon", partial(app.edit, icon=draw_icon()), "Upload one under General Information.")
    if not user.avatar:
        yield Change("add the bot's picture", partial(_set_avatar, user, app.icon), "Upload one on the Bot page.")


async def _set_avatar(user: discord.ClientUser, own_icon: discord.Asset | None) -> None:
    await user.edit(avatar=await own_icon.read() if own_icon else draw_icon())


def _install_link(app: discord.AppInfo) -> Iterator[Change]:
    servers, members = app.guild_integration_config, app.user_integration_config
    old = (servers.oauth2_install_params if servers else None) or app.install_params
    scopes, permissions = (set(old.scopes), old.permissions) if old else (set(), discord.Permissions.none())
    if scopes >= _SCOPES and permissions >= LEAST:
        return
    edit = partial(
        app.edit, guild_install_scopes=sorted(scopes | _SCOPES), guild_install_permissions=permissions | LEAST
    )
    # A kind of install that the request leaves out is turned off, so User Install is sent unless it is off already.
    if members or not servers:
        edit = partial(edit, user_install_scopes=["applications.commands"])
    yield Change(
        "set the install link's permissions", edit, "The invitation below asks for the right ones all the same."
    )


def obstacles(app: discord.AppInfo) -> Iterator[str]:
    """Yield advice on each setting that stops Morph from working, and that only the owner should change."""
    if app.bot_require_code_grant:
        yield "The invitation cannot work yet. On the Bot page, turn off Requires OAuth2 Code Grant."
    if app.interactions_endpoint_url:
        yield "Slash commands go to another program. Under General Information, clear Interactions Endpoint URL."


def invitation(app: discord.AppInfo) -> str:
    """Return the link that adds the bot to a server."""
    return discord.utils.oauth_url(app.id, permissions=LEAST)
