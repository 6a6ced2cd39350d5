"""This module tells a channel about its game, whatever the mode: the opening, the ending and what comes next."""

from dataclasses import replace

import discord

from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.outcomes import Ending, Played
from bot.game.requests import Request
from bot.game.settings import REPLIES, Replies
from bot.messages import lines
from bot.render.games import moves
from bot.render.games.displays import display_of
from bot.render.reply import Reply
from bot.service.app import Service
from bot.service.events import EndingDue, OpeningDue
from cogs.support.calls import Call
from cogs.support.relay import Relay
from cogs.support.replies import Sender
from cogs.support.scoreboards import Scoreboards


class Announcer:
    def __init__(self, bot: discord.Client, service: Service, sender: Sender) -> None:
        self._bot = bot
        self._service = service
        self._sender = sender
        self._scoreboards = Scoreboards(service, sender)
        self._relay = Relay(service, sender)  # It subscribes first, so that a winning word is told before its ending.
        service.events.subscribe_due(OpeningDue, self.post_opening)
        service.events.subscribe_due(EndingDue, self._post_ending)

    def can_hear(self, actor: Actor) -> bool:
        return not actor.is_visiting and (self._bot.intents.message_content or not actor.place.has_company)

    async def start(self, call: Call, mode: Mode, asked: Request) -> None:
        actor, missing = call.actor, call.missing_access
        started = await self._service.starting.start(actor, mode, asked)
        opening = display_of(started.view).opening(started, can_type=self.can_hear(actor) and not missing)
        if opening.ephemeral and not actor.can_reply_privately:
            opening = moves.play_in_private(started.view)
        await self._scoreboards.keep(started.view, await call.send(replace(opening, text=lines(opening.text, missing))))

    async def moved(self, call: Call, played: Played, *, typed: bool = False) -> Reply | None:
        await self._relay.catch_up(call.actor.place, call.actor.channel_id)
        if played.ending:
            return await self.conclude(call, played.ending, played)
        reactions = typed and self._service.servers.value(call.actor, REPLIES) == Replies.REACTIONS
        return display_of(played.view).moved(played, typed=typed, reactions=reactions)

    async def conclude(self, call: Call, ending: Ending, played: Played | None = None) -> Reply | None:
        """Answer with an ending. The service is told whether a channel's got through, and sends it again if not."""
        view, sequel, told = ending.view, ending.sequel, self._service.announcements.told
        if view.channel_id is None:
            return display_of(view).ended(ending, played)
        ending_sent = sequel_sent = None
        try:
            ending_sent = await call.send(display_of(view).ended(ending, played))
            if ending_sent and sequel:
                sequel_sent = await call.send(display_of(sequel.view).opening(sequel, self.can_hear(call.actor)))
        finally:
            await told(call.actor, view.id, sent=bool(ending_sent))
            if sequel:
                await told(call.actor, sequel.view.id, live=True, sent=bool(sequel_sent))
        return None

    async def post_opening(self, due: OpeningDue) -> None:
        if due.morph.place.is_on_discord:
            view = due.started.view
            opening = replace(display_of(view).opening(due.started, self.can_hear(due.morph)), nonce=f"o{view.id}")
            await self._scoreboards.keep(view, await self._sender.deliver("post a new game", due.morph, opening))

    async def _post_ending(self, due: EndingDue) -> None:
        if due.morph.place.is_on_discord:
            reply = replace(display_of(due.ending.view).ended(due.ending), nonce=f"e{due.ending.view.id}")
            await self._sender.deliver("post a game's ending", due.morph, reply)
