"""Telling a channel about its game, whatever the mode: the opening, the ending and what comes next."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.game.mode import Mode
from bot.game.model import Actor, Game, is_direct
from bot.game.modes import MODES
from bot.game.outcomes import Ending, Played, Started
from bot.game.refusals import NeedsServer
from bot.game.requests import NO_THEME, Request
from bot.game.settings import Replies
from bot.messages import _, lines
from bot.refusal import Refusal, StorageError
from bot.render import text
from bot.render.games import moves
from bot.render.games.views import view_of
from bot.render.reply import Reply
from bot.service.app import Service
from bot.store import games
from cogs.support import channels, permissions
from cogs.support.calls import Call
from cogs.support.failures import Attempt
from cogs.support.rate_limits import RateLimit
from cogs.support.replies import Sender
from cogs.support.scheduler import FIRST_RETRY_SECONDS, Scheduler, now
from cogs.support.scoreboards import Scoreboards

_TOO_MANY_STARTS = _("That is a lot of new games. Wait a minute, or let someone else start one.")


class Announcer:
    def __init__(self, bot: discord.Client, service: Service, sender: Sender, scheduler: Scheduler) -> None:
        self._bot = bot
        self._service = service
        self._sender = sender
        self._scheduler = scheduler
        self._starts = RateLimit(60)
        self._scoreboards = Scoreboards(sender, service.play, scheduler)
        service.live.on_due_changed.append(self._set_clock)

    async def resume(self) -> None:
        """At start-up: set the clocks, and post the endings that were saved but never sent."""
        for game_id, due_at in (await games.timed(self._service.db)).items():
            self._scheduler.set(due_at, self._time_up, game_id)
        for game_id in await games.unannounced(self._service.db):
            self._scheduler.set(0, self.post_ending, game_id)

    def can_hear(self, actor: Actor) -> bool:
        return not actor.is_visiting and (self._bot.intents.message_content or is_direct(actor.server_id))

    async def start(self, call: Call, mode: Mode, asked: Request) -> None:
        actor = call.actor
        if mode.players.compete and is_direct(actor.server_id):
            raise NeedsServer
        self._check_channel(actor)
        if not self._starts.has_room(actor):
            raise Refusal(_TOO_MANY_STARTS)
        asked = asked if "theme" in mode.options else replace(asked, theme=NO_THEME)
        started = await self._service.starting.start(actor, mode, asked)
        self._starts.take(actor)
        missing = call.missing_access
        opening = view_of(started.game).opening(started, can_type=self.can_hear(actor) and not missing)
        if opening.ephemeral and not actor.can_reply_privately:
            opening = moves.play_in_private(started.game)
        await self._scoreboards.keep(started.game, await call.send(replace(opening, text=lines(opening.text, missing))))

    async def start_in_place(
        self, morph: Actor, mode: Mode, asked: Request, untouched_for: float, *, automatic: bool = False
    ) -> None:
        """Start a game that nobody has asked for just now. One that has been left for so long is ended and shown."""
        self._check_channel(morph)
        if permissions.missing_access(permissions.ours_in(channel := self._bot.get_channel(morph.channel_id)), channel):
            return
        old = await self._service.endings.end_if_untouched(morph.channel_id, morph.now, untouched_for)
        try:
            started = await self._service.starting.start(morph, mode, asked, automatic=automatic)
        finally:
            if old:
                with Attempt("post a game's ending", morph.channel_id):
                    await self._sender.post(morph, view_of(old).ended(await self._service.endings.recall(old)))
                await self._service.endings.announced(old)
        await self.post_opening(started)

    async def post_opening(self, started: Started) -> None:
        """Of a game that Morph has started by itself."""
        game = started.game
        morph = self._sender.morph_in(game)
        with Attempt("post a new game", morph.channel_id) as attempt:
            message_id = await self._sender.post(morph, view_of(game).opening(started, self.can_hear(morph)))
            await self._scoreboards.keep(game, message_id)
        if attempt.may_work_later:
            self._scheduler.set(now() + FIRST_RETRY_SECONDS, self._repeat_opening, morph.channel_id, game.id)

    async def moved(self, call: Call, played: Played, *, typed: bool = False) -> Reply | None:
        game = played.game
        if played.ending:
            return await self.conclude(call, played.ending, played)
        if played.ladder.owner_id and MODES[game.mode].board.finished(game, played.ladder):
            self._scoreboards.refresh(game)
        reactions = typed and self._service.servers.chosen(call.actor).get("replies") == Replies.REACTIONS
        return view_of(game).moved(played, typed=typed, reactions=reactions)

    async def conclude(self, call: Call, ending: Ending, played: Played | None = None) -> Reply | None:
        """A game of the player's own ends in a plain answer. A channel's ending is sent until it gets through."""
        game, reply = ending.game, view_of(ending.game).ended(ending, played)
        if game.channel_id is None:
            return reply
        # Giving up under autoplay is a way to start a game, so it has the same limit.
        if game.ended_by_id and not self._starts.has_room(call.actor):
            is_held_back = MODES[game.mode].has_sequel(game, self._service.servers.choices(call.actor).autoplay)
            sequel, reply = None, replace(reply, text=lines(reply.text, is_held_back and text.aside(_TOO_MANY_STARTS)))
        elif (sequel := await self._sequel(game)) and game.ended_by_id:
            self._starts.take(call.actor)
        if not await call.send(reply):
            self._scheduler.set(now() + FIRST_RETRY_SECONDS, self.post_ending, game.id)
            return None
        if sequel and not await call.send(view_of(sequel.game).opening(sequel, self.can_hear(call.actor))):
            self._scheduler.set(now() + FIRST_RETRY_SECONDS, self._repeat_opening, game.channel_id, sequel.game.id)
        with suppress(StorageError):  # at worst, it is told again after a restart
            await self._service.endings.announced(game)
        return None

    async def post_ending(self, game_id: int) -> None:
        """Of a game that has ended with nobody to answer, or whose ending did not get through."""
        if (game := await self._service.endings.unannounced(game_id)) is None:
            return
        morph, reply = self._sender.morph_in(game), view_of(game).ended(await self._service.endings.recall(game))
        sequel = await self._sequel(game)
        await self._sender.post_or_retry("post a game's ending", morph, reply)
        if sequel:
            await self.post_opening(sequel)
        await self._service.endings.announced(game)

    def _set_clock(self, game: Game) -> None:
        self._scheduler.set(game.due_at if game.live else None, self._time_up, game.id)
        if game.scoreboard_id or game.moved_ladders:
            self._scoreboards.refresh(game)

    async def _time_up(self, game_id: int) -> None:
        if await self._service.endings.time_up(game_id, now()):
            self._scheduler.set(0, self.post_ending, game_id)

    async def _repeat_opening(self, channel_id: int, game_id: int) -> None:
        if (game := await self._service.live.peek(channel_id)) and game.id == game_id and not game.history:
            morph = self._sender.morph_in(game)
            opening = view_of(game).opening(Started(game), self.can_hear(morph))
            await self._scoreboards.keep(game, await self._sender.post_or_retry("post a new game", morph, opening))

    async def _sequel(self, game: Game) -> Started | None:
        with suppress(StorageError, Refusal):
            self._check_channel(morph := self._sender.morph_in(game))
            return await self._service.starting.sequel(game, morph)
        return None

    def _check_channel(self, actor: Actor) -> None:
        channels.check_allowed(self._bot, self._service.servers[actor.server_id].channels, actor)
