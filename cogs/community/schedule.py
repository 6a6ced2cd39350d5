"""The timetable: games that start by themselves."""

import re
from collections.abc import Collection
from typing import Annotated

from bot.game.model import IDLE_SECONDS, Actor
from bot.game.modes import BRIDGE, CHANNEL, CLIMB, MODES, RACE
from bot.game.refusals import GameIsOn
from bot.game.requests import parse_button
from bot.game.settings import Settings, find_among
from bot.game.timetable import LATEST_SECONDS, NOTICE_SECONDS, PATIENCE_SECONDS, Entry, find_minute, find_weekday
from bot.messages import _, lines
from bot.refusal import Refusal
from bot.render.community import timetable as shown
from bot.render.reply import Reply
from cogs.support.base import BaseCog, command, group
from cogs.support.checks import in_game_channel, in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import OneOf, Options, option
from cogs.support.failures import Attempt
from cogs.support.puzzle_options import AGE, ANY_RULE, DIFFICULTY, PuzzleOptions, ThemeName, puzzle_option
from cogs.support.scheduler import now

_GAMES = {mode.label.command: mode for mode in (RACE, CLIMB, BRIDGE, CHANNEL)}
_LOOK_AGAIN_SECONDS = 15


class AddOptions(PuzzleOptions):
    game: Annotated[str, OneOf({name: mode.label.title for name, mode in _GAMES.items()})] = option(_("Which game"))
    day: Annotated[str, OneOf(shown.DAYS)] = option(_("A weekday, or every day"))
    time: str = option(_("In the server's time zone, such as 20:00"))
    length: int | None = puzzle_option("length")
    difficulty: Annotated[str | None, DIFFICULTY] = puzzle_option("difficulty")
    minutes: int | None = puzzle_option("minutes")
    rules: Annotated[str | None, ANY_RULE] = puzzle_option("rules")
    teams: bool | None = puzzle_option("teams")
    theme: Annotated[str | None, ThemeName()] = puzzle_option("theme")
    age: Annotated[int | None, AGE] = puzzle_option("age")

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        names = [name for name in ("game", "day", "time") if name not in named]
        plain = re.sub(r"(?i)\b(?:on|at|every(?! day)) | (?=[ap]m\b)|(?<=every) (?=day)", "", text)
        words = plain.split()
        return dict(zip(names, words, strict=False)) | await super().read_words(
            ctx, " ".join(words[len(names) :]), named
        )


class RemoveOptions(Options):
    number: int = option(_("Its number in the timetable"))


class ScheduleCog(BaseCog):
    async def cog_load(self) -> None:
        self.service.servers.on_changed.append(self._schedule)
        for settings in self.service.servers:
            self._schedule(settings)

    @group(_("Show the games that start by themselves."), in_server, is_admin)
    async def schedule(self, ctx: Context) -> Reply:
        return shown.card(self.service.servers[ctx.call.actor.server_id])

    @command(_("Show the games that start by themselves."), in_server, is_admin, under=schedule, name="list")
    async def show(self, ctx: Context) -> Reply:
        return shown.card(self.service.servers[ctx.call.actor.server_id])

    @command(
        _("Start a game in this channel every day or every week."),
        in_server,
        is_admin,
        in_game_channel,
        under=schedule,
        usage="race friday 20:00 difficulty:hard",
    )
    async def add(self, ctx: Context, *, options: AddOptions) -> Reply:
        actor, mode = ctx.call.actor, _GAMES[find_among(options.game, _GAMES)]
        when = find_weekday(options.day), find_minute(options.time)
        entry = await self.service.timetable.add(actor, mode, *when, options.request())
        settings = self.service.servers[actor.server_id]
        _day, start = entry.next_start(settings.time_zone, actor.now)
        return shown.card(settings, lines(shown.added(entry, start), ctx.call.missing_access))

    @command(_("Take a game off the timetable."), in_server, is_admin, under=schedule, ignore_extra=False, usage="1")
    async def remove(self, ctx: Context, *, options: RemoveOptions) -> Reply:
        await self.service.timetable.remove(server_id := ctx.call.actor.server_id, options.number)
        return shown.card(self.service.servers[server_id], _("That game is off the timetable."))

    def _schedule(self, settings: Settings) -> None:
        is_served = self.support.config.discord.serves(settings.server_id)
        for entry in settings.timetable if is_served and settings.removed_at is None else ():
            day, start = entry.next_start(settings.time_zone, now() - LATEST_SECONDS)
            due = start if entry.noticed >= day else start - NOTICE_SECONDS
            self.support.scheduler.set(due, self._run, settings.server_id, entry.number)

    async def _run(self, server_id: int, number: int) -> float | None:
        """Each step is marked before it is taken, and marking it sets the time of the next."""
        await self.support.pacer.wait(requests=2)
        settings = self.service.servers[server_id]
        entry = next((entry for entry in settings.timetable if entry.number == number), None)
        if entry is None or self.bot.get_guild(server_id) is None:
            return None
        day, start = entry.next_start(settings.time_zone, now() - LATEST_SECONDS)
        morph = self.support.sender.morph_at(server_id, entry.channel_id)
        if now() < (due := start if entry.noticed >= day else start - NOTICE_SECONDS):
            return due
        if now() < start:
            await self.service.timetable.mark(server_id, number, noticed=day)
            await self._say(morph, shown.notice(entry, start))
            return None
        game = await self.service.live.peek(entry.channel_id)
        if game and not (game.is_idle(now()) or game.makes_way) and now() < start + PATIENCE_SECONDS:
            return now() + _LOOK_AGAIN_SECONDS
        await self.service.timetable.mark(server_id, number, started=day)
        await self._start(morph, entry)
        return None

    async def _start(self, morph: Actor, entry: Entry) -> None:
        try:
            await self.support.announcer.start_in_place(
                morph, MODES[entry.mode], parse_button(entry.options), IDLE_SECONDS
            )
        except Refusal as refusal:
            await self._say(morph, shown.skipped(entry, None if isinstance(refusal, GameIsOn) else refusal))

    async def _say(self, morph: Actor, reply: Reply) -> None:
        with Attempt("post about the timetable", morph.channel_id):
            await self.support.sender.post(morph, reply)
