"""This module simulates a server with an admin and three members, and has short ways to talk to the bot in it."""

import json
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import discord
import simcord
from discord.ext import commands
from simcord.results import to_discord_message

from bot.api import Dictionary
from bot.client import create_bot
from bot.config import load_config
from bot.game import dailies
from bot.game.places import Server
from bot.store.export import export
from bot.words.graph.search import search

CASES = Path(__file__).parent / "cases"
FIVE_WORDS = b"cold\ncord\ncard\nward\nwarm\n"
DETOUR = b"cold\ngold\ngolf\nwolf\nwoof\nwood\nword\nward\nwarm\n"  # These words make par 8.
DAY = 24 * 3600


def said(message):
    """Return all that a person would read, without the markdown."""
    embeds = (f"{embed.title}\n{embed.description}\n{embed.footer.text}" for embed in message.embeds)
    return re.sub(r"\*\*|__|[`\\\u200b]", "", "\n".join([message.content, *embeds])).strip()


def described(message):
    """Return what a screen reader would say: the message, and then its picture's alt text."""
    return "\n".join([said(message), *(each.description or "" for each in message.attachments)])


def ladder_after(label, message):
    line = next(line for line in said(message).splitlines() if label in line)
    return re.findall(r"\w+", line.rpartition(": ")[2].lower())


def labels(message):
    message = getattr(message, "message", message)
    return [item.label for row in message.components for item in row.children if isinstance(item, discord.Button)]


def answer_to(result):
    return result.followups[-1] if result.followups else result.response


def stored(database, server_id=None):
    return json.loads("".join(export(database, server_id)))


@cache
def daily_ladders(number, everyday=True):
    """Return the ladders at par, each as a string of words from the start to the target."""
    deal = dailies.ladder(number)
    puzzle = deal.puzzle
    graph = Dictionary.bundled().source(len(puzzle.start), deal.rules).graph
    return [" ".join(ladder) for ladder in search(graph, puzzle.start, puzzle.end, everyday=everyday)]


class World:
    expected_faults = 0

    @classmethod
    async def start(cls, folder, discord_config=""):
        self = cls()
        file = folder / "config.toml"
        file.write_text(f'[discord]\n{discord_config}\n[storage]\npath = "morph.db"\n[game]\nseed = 1\n')
        self.config = load_config(file)
        self.bot = create_bot(self.config)
        self.env = simcord.Env(self.bot, shard_count=self.config.discord.shard_count or 1, settle_timeout=60)
        await self.env.start()
        self.server = self.env.create_guild("Club", shard_id=(self.config.discord.shard_ids or [0])[0])
        self.channel = self.server.create_text_channel("games")
        self.admin = self.member("admin", manage_guild=True, manage_messages=True)
        self.ann, self.bob, self.cat = map(self.member, ("ann", "bob", "cat"))
        await self.env.settle()
        return self

    async def stop(self):
        try:
            await self.env.shutdown()
        finally:
            await self.bot.close()
        # A command's error is answered by Morph's handler, which logs any that is a fault.
        assert [error for error in self.env.errors if not isinstance(error, commands.CommandError)] == []

    async def restart(self, after=0):
        """Start a new process, `after` so many seconds of downtime."""
        old, self.bot = self.bot, create_bot(self.config)
        await old.close()
        self.env.backend.advance_clock(after)
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def jump_to(self, *moment):
        """Restart at a date and time in UTC. The first daily's day is where every world begins."""
        await self.restart(after=(datetime(*moment, tzinfo=UTC) - self.env.now()).total_seconds())

    def member(self, name, server=None, **permissions):
        server = server or self.server
        roles = [server.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return server.add_member(self.env.create_user(name), roles=roles)

    async def pass_time(self, *, days=0, hours=0, minutes=0):
        """Return the messages that Morph posts meanwhile."""
        before = max((post.id for post in self.posts()), default=0)
        await self.env.advance_time(DAY * days + 3600 * hours + 60 * minutes)
        return self.posts(after=before)

    async def solve_daily(self, who):
        number = self.bot.service.servers[Server(self.server.id)].daily_number(self.env.now().timestamp())
        return await self.slash(who, "daily", words=daily_ladders(number)[0])

    async def prize_role(self, name, *, above_admin=False, **fields):
        """A new role goes below all the others."""
        role = self.server.create_role(name, mentionable=True, **fields)
        if above_admin:
            admins = self.env.backend.guilds[self.server.id].members[self.admin.id].role_ids[0]
            places = {each.id: each.position for each in self.env.backend.guilds[self.server.id].roles.values()}
            swapped = [{"id": role.id, "position": places[admins]}, {"id": admins, "position": places[role.id]}]
            self.env.backend.reorder_roles(self.server.id, swapped)
        await self.env.settle()
        return role

    async def list_every_command_for(self, who):
        """A server may show an admin's commands to anybody, so Morph's own checks must hold."""
        for command in await self.bot.tree.fetch_commands():
            self.server.set_command_permissions(command, {who: True})

    def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.server.create_text_channel("limited", overwrites={self.server.me: denied})

    def posts(self, channel=None, after=0):
        """Return the bot's messages that everyone can see."""
        kept = self.env.backend.messages.get((channel or self.channel).id, {})
        history = (to_discord_message(self.env, kept[message_id]) for message_id in sorted(kept) if message_id > after)
        return [message for message in history if message.author.bot and not message.flags.ephemeral]

    async def send(self, who, text, channel=None, **options):
        """Return the bot's one answer to a message, or None."""
        self.sent = await who.send(channel or self.channel, text, **options)
        answers = self.posts(channel, after=self.sent.id)
        assert len(answers) <= 1
        return answers[0] if answers else None

    async def say(self, who, text, channel=None, **options):
        answer = await self.send(who, text, channel, **options)
        return said(answer) if answer else ""

    async def play(self, who, words, channel=None):
        for word in words.split():
            answer = await self.send(who, word, channel)
            assert answer.content.startswith("✅"), answer.content
        return answer

    async def slash(self, who, command, channel=None, /, **options):
        return answer_to(await who.slash(channel or self.channel, command, **options))

    async def press(self, who, message, label):
        return answer_to(await who.click(message, label=label))

    async def submit(self, who, message, word):
        form = await who.click(message, label="Move")
        return answer_to(await who.submit_modal(form, {"word": word}))

    async def load(self, content, name="club", filename="words.txt", who=None, channel=None):
        command = f"!dictionary load {name}"
        return await self.send(who or self.admin, command, channel, attachments=[(filename, content)])

    async def deal(self, command="!morph", channel=None):
        """Start a game that scores, on the only puzzle that five words make.

        Return its ladder, whichever way it runs.
        """
        await self.load(FIVE_WORDS)
        await self.say(self.ann, command, channel)
        words = FIVE_WORDS.decode().split()
        return words if self.game()["start"] == "cold" else words[::-1]

    def points(self, who):
        """Return a member's points of all time, as the leaderboard counts them."""
        (server,) = stored(self.config.database, self.server.id)["servers"]
        return sum(
            row["points"] for row in server["scores"] if (row["player_id"], row["period"]) == (str(who.id), "all")
        )

    def download(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    def reactions(self, message=None):
        found = self.env.backend.get_message(self.channel.id, (message or self.sent).id)
        return [reaction.emoji for reaction in found.reactions]

    def stored(self):
        return stored(self.config.database)

    def game(self, number=-1):
        return self.stored()["games"][number]
