"""This module holds what every cog is given, and the context of a command."""

from functools import cached_property
from typing import Protocol, cast

import discord
from discord.ext import commands

from bot.config import Config
from bot.game.places import Direct, Member, Place, Server
from bot.service.app import Service
from bot.service.rate_limits import RateLimit
from cogs.support.announcer import Announcer
from cogs.support.calls import Call, InteractionCall, MessageCall
from cogs.support.clock import DiscordClock
from cogs.support.directory import DiscordDirectory
from cogs.support.members import Members
from cogs.support.page_links import PageLinks
from cogs.support.replies import Sender


class Support:
    def __init__(self, bot: commands.AutoShardedBot, config: Config) -> None:
        members = Members(bot)
        self.config = config
        self.bot = bot
        self.directory = DiscordDirectory(bot, members)
        self.service = Service(config, DiscordClock(), self.directory)
        self.sender = Sender(bot, self.service, self.directory, members)
        self.announcer = Announcer(bot, self.service, self.sender)
        self.noise = RateLimit(30)  # This limits public answers to what was not a move.
        self.refusals = 0

    def link_boards_to(self, public_url: str) -> None:
        """From now on, give each board a way to the page at this address."""
        self.sender.page_links = PageLinks(self.service, public_url)

    def place_of(self, interaction: discord.Interaction) -> Place:
        """Return where an autocomplete request comes from."""
        guild = self.bot.get_guild(interaction.guild_id or 0)
        return Server(guild.id) if guild else Direct.of(Member(interaction.user.id))


class _HasSupport(Protocol):
    support: Support


def support_of(bot: discord.Client) -> Support:
    return cast(_HasSupport, bot).support


class Context(commands.Context[commands.AutoShardedBot]):
    @cached_property
    def call(self) -> Call:
        """Return the call that the command's checks, its callback and its error handler share."""
        sender = support_of(self.bot).sender
        return InteractionCall(sender, self.interaction) if self.interaction else MessageCall(sender, self.message)
