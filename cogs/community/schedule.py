"""These commands keep the timetable of games that start by themselves."""

import re
from collections.abc import Collection
from typing import Annotated

from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.places import Place
from bot.game.settings import find_among
from bot.messages import Text, _, lines
from bot.render import undo
from bot.render.community import timetable as shown
from bot.render.reply import Reply
from bot.service.events import DelayDue, NoticeDue, SkipDue
from cogs.support.base import BaseCog, command, group, listed_for_admins
from cogs.support.checks import in_game_channel, in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import OneOf, Options, option
from cogs.support.failures import Attempt
from cogs.support.puzzle_options import AGE, ANY_RULE, DIFFICULTY, PuzzleOptions, ThemeName, puzzle_option

_GAMES = {mode.label.command: mode for mode in MODES.values() if mode.can_be_scheduled}


class AddOptions(PuzzleOptions):
    game: Annotated[str, OneOf({name: mode.label.title for name, mode in _GAMES.items()})] = option(_("Which game"))
    day: Annotated[str, OneOf(shown.DAYS)] = option(_("A weekday, every day, or just today or tomorrow"))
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
        text = re.sub(r"(?i)([ap])\.m\.?", r"\1m", text)
        plain = re.sub(r"(?i)\b(?:on|at|every(?! day)) | (?=[ap]m\b)|(?<=every) (?=day)", "", text)
        words, at = plain.split(), len(names) - 2
        if names[at:] == ["day", "time"] and words[at + 1 :] and words[at][0].isdigit():
            words[at], words[at + 1] = words[at + 1], words[at]  # People say "8pm tomorrow" too.
        return dict(zip(names, words, strict=False)) | await super().read_words(
            ctx, " ".join(words[len(names) :]), named
        )


class RemoveOptions(Options):
    number: int = option(_("Its number in the timetable"))


class ScheduleCog(BaseCog):
    async def cog_load(self) -> None:
        events = self.service.events
        events.subscribe_due(NoticeDue, lambda due: self._say(due.morph, shown.notice(due.entry, due.start)))
        events.subscribe_due(DelayDue, lambda due: self._say(due.morph, shown.delayed(due.entry, due.until)))
        events.subscribe_due(SkipDue, lambda due: self._say(due.morph, shown.skipped(due.entry, due.refusal)))

    @group(_("Show the games that start by themselves."), in_server, is_admin)
    @listed_for_admins
    async def schedule(self, ctx: Context) -> Reply:
        return self._card(ctx.call.actor.place)

    @command(_("Show the games that start by themselves."), in_server, is_admin, under=schedule, name="list")
    async def show(self, ctx: Context) -> Reply:
        return self._card(ctx.call.actor.place)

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
        entry = await self.service.timetable.add(actor, mode, options.day, options.time, options.request())
        settings = self.service.servers[actor.place]
        _day, start = entry.next_start(settings.time_zone, actor.now)
        return self._card(actor.place, lines(shown.added(entry, start), ctx.call.missing_access))

    @command(_("Take a game off the timetable."), in_server, is_admin, under=schedule, ignore_extra=False, usage="1")
    async def remove(self, ctx: Context, *, options: RemoveOptions) -> Reply:
        undo_id = await self.service.timetable.remove(place := ctx.call.actor.place, options.number)
        return undo.offered(self._card(place, _("That game is off the timetable.")), undo_id)

    def _card(self, place: Place, news: Text | None = None) -> Reply:
        return shown.card(self.service.servers[place], self.service.timetable.in_closed_channels(place), news)

    async def _say(self, morph: Actor, reply: Reply) -> None:
        with Attempt("post about the timetable", morph):
            await self.support.sender.post(morph, reply)
