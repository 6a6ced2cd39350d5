"""Running a game of any mode in its channel: the opening, the clock, the ending and what comes next."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.game.model import Actor, Game, is_direct
from bot.game.modes import Mode
from bot.game.outcomes import Ending, Played, Started
from bot.game.refusals import NeedsServer
from bot.game.requests import Request
from bot.game.settings import Replies
from bot.messages import _, lines
from bot.refusal import Refusal, StorageError
from bot.render.modes import look_of
from bot.render.modes.base import Manner
from bot.render.reply import Reply
from bot.service.app import Service
from cogs.support import channels
from cogs.support.alarms import RETRY_SECONDS, Alarms
from cogs.support.allowances import Allowance
from cogs.support.calls import Call
from cogs.support.courier import Courier, now
from cogs.support.failures import Attempt
from cogs.support.scoreboards import Scoreboards

_LONGEST_WAIT = 15 * 60  # between tries at posting an ending


class Host:
    def __init__(self, bot: discord.Client, service: Service, courier: Courier, alarms: Alarms) -> None:
        self._bot = bot
        self._service = service
        self._courier = courier
        self._alarms = alarms
        self._new_games = Allowance(60)
        self._dues: dict[int, float] = {}  # by channel: when its alarm is set for
        self.scoreboards = Scoreboards(courier, service.play, alarms)

    def resume(self, untold: list[Game]) -> None:
        """After a start: set the clocks, and post the endings that were saved but never sent."""
        for channel_id in self._service.live.by_channel:
            self._watch(channel_id)
        for game in untold:
            self._tell_later(game, 0)

    def can_hear(self, actor: Actor) -> bool:
        return self._bot.intents.message_content or is_direct(actor.server_id)

    async def start(self, call: Call, mode: Mode, asked: Request) -> None:
        actor = call.actor
        if mode.needs_company and is_direct(actor.server_id):
            raise NeedsServer
        if refusal := self._shut(actor):
            raise refusal
        if not self._new_games.has_room(actor):
            raise Refusal(_("That is a lot of new games. Wait a minute, or let someone else start one."))
        started = await self._service.starting.start(actor, mode, asked)
        self._new_games.take(actor)
        self._watch(actor.channel_id)
        missing_access = call.missing_access
        opening = look_of(mode).opening(started, can_type=self.can_hear(actor) and not missing_access)
        await self.scoreboards.keep(
            started.game, await call.send(replace(opening, text=lines(opening.text, missing_access)))
        )

    async def moved(self, call: Call, played: Played, *, typed: bool = False) -> Reply | None:
        game = played.game
        if played.ending:
            return await self.conclude(call, played.ending, played)
        if game.channel_id and (self._watch(game.channel_id) or game.mode.finished(game, played.ladder)):
            self.scoreboards.refresh(game)
        reactions = typed and self._service.servers.chosen(call.actor).get("replies") == Replies.REACTIONS
        reply = look_of(game.mode).moved(played, Manner(typed, reactions))
        return reply if typed else replace(reply, reaction=None)

    async def conclude(self, call: Call, ending: Ending, played: Played | None = None) -> Reply | None:
        """A game of the player's own ends in a plain answer. A channel's ending is sent until it gets through."""
        game, reply = ending.game, look_of(ending.game.mode).ended(ending, played)
        if game.channel_id is None:
            return reply
        sequel = await self._move_on(game)
        if not await call.send(reply):
            self._tell_later(game, RETRY_SECONDS)
            return None
        if sequel:
            await call.send(self._opening(sequel))
        with suppress(StorageError):  # at worst, it is told again after a restart
            await self._service.endings.announced(game)
        return None

    def _watch(self, channel_id: int) -> bool:
        """Set the channel's alarm for when its game is due to end. True if that time has changed."""
        live = self._service.live.by_channel.get(channel_id)
        due = live and live.due
        if due == self._dues.get(channel_id):
            return False
        if due is None:
            del self._dues[channel_id]
            self._alarms.cancel(("clock", channel_id))
        else:
            self._dues[channel_id] = due
            self._alarms.set(("clock", channel_id), due - now(), partial(self._time_up, channel_id))
        return True

    async def _time_up(self, channel_id: int) -> None:
        self._dues.pop(channel_id, None)
        ending = await self._service.endings.time_up(channel_id, now())
        self._watch(channel_id)
        if ending:
            self._tell_later(ending.game, 0, ending)

    async def _move_on(self, game: Game) -> Started | None:
        """Stop what kept the game going, and start its sequel if it has one."""
        morph = self._courier.morph_in(game.server_id, game.channel_id or 0)
        self.scoreboards.refresh(game)
        self._watch(morph.channel_id)
        with suppress(StorageError):
            return None if self._shut(morph) else await self._service.starting.sequel(game, morph)
        return None

    def _shut(self, actor: Actor) -> Refusal | None:
        return channels.shut(self._bot, self._service.servers[actor.server_id].channels, actor)

    def _opening(self, started: Started) -> Reply:
        game = started.game
        morph = self._courier.morph_in(game.server_id, game.channel_id or 0)
        return look_of(game.mode).opening(started, can_type=self.can_hear(morph))

    def _tell_later(self, game: Game, seconds: float, ending: Ending | None = None) -> None:
        self._alarms.set(("ending", game.id), seconds, partial(self._tell, game, seconds, ending))

    async def _tell(self, game: Game, waited: float, ending: Ending | None) -> None:
        morph = self._courier.morph_in(game.server_id, game.channel_id or 0)
        reply = look_of(game.mode).ended(ending or await self._service.endings.recall(game))
        sequel = await self._move_on(game)
        with Attempt("post a game's ending", morph.channel_id) as attempt:
            await self._courier.post(morph, reply)
        if attempt.may_work_later:
            self._tell_later(game, min(max(2 * waited, RETRY_SECONDS), _LONGEST_WAIT))
            return
        if sequel:
            with Attempt("post the next game", morph.channel_id):
                await self._courier.post(morph, self._opening(sequel))
        await self._service.endings.announced(game)
