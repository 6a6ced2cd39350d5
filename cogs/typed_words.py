"""This cog hears messages that are not commands. A word alone may be a move, a call for help or chat."""

from functools import cache

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.game.chat import Heard
from bot.game.outcomes import NotAMove, Played
from bot.game.places import Server
from bot.game.refusals import NoGame
from bot.game.settings import PREFIX
from bot.messages import Text, _, speaking
from bot.render import guide
from bot.render.games import moves
from bot.render.games.displays import display_of
from bot.render.reply import Reply
from bot.words.spelling import is_word, unwrap
from cogs.support import errors
from cogs.support.base import BaseCog
from cogs.support.calls import MessageCall
from cogs.support.context import Support

_REMEMBERED = 5000
# Translators: what a player might type alone in the channel to ask for help, with spaces between. Run phrases together.
HELP_WORDS = _("hint hints help undo giveup igiveup")
# Translators: not a translation. Give the one-word messages that people often send in chat, with spaces between them.
CHAT_WORDS = _(
    "ok okay yes yeah yep yup no nope nah hi hey hello bye cool good nice great wow lol lmao haha hmm oh ah oops "
    "ugh omg what why how who wait sorry thanks thx ty please same true sure done close hard easy fun gg brb idk "
    "yay well damn dang huh whoa"
)


@cache
def _words_of(listed: Text, language: str) -> frozenset[str]:
    english = str(listed)
    with speaking(language):
        return frozenset(f"{english} {listed}".lower().split())


class TypedWordsCog(BaseCog):
    def __init__(self, support: Support) -> None:
        super().__init__(support)
        # These players have been told that a game is played in private.
        self._pointed: LRUCache[tuple[int, int], bool] = LRUCache(_REMEMBERED)
        # Each channel whose last move got only a reaction has that message's id here, or None once it is deleted.
        self._last_moves: LRUCache[int, int | None] = LRUCache(_REMEMBERED)

    async def hear(self, message: discord.Message, said: str) -> None:
        """Answer a message if it is meant for Morph. `said` is its text without any opening mention of Morph."""
        is_alone, is_mentioned = message.guild is None, said != message.content
        may_be_move = is_alone or self.service.viewing.has_live_game(message.channel.id)
        if not (may_be_move or is_mentioned):
            return
        if message.guild and message.author.id in self.service.servers[Server(message.guild.id)].barred_players:
            return
        call = MessageCall(self.support.sender, message, is_command=False)
        try:
            if is_word(word := unwrap(said)) and may_be_move:
                reply = await self._word(call, word)
            elif is_alone:
                reply = await self._chatter(call, said)
            else:
                reply = await (self._mentioned(call) if is_mentioned else self._phrase(call, word))
            if reply:
                await call.send(reply)
        except Exception as error:
            await errors.answer_error(self.support, call, error)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if self._last_moves.get(event.channel_id) == event.message_id:
            self._last_moves[event.channel_id] = None

    async def _word(self, call: MessageCall, word: str) -> Reply | None:
        actor, lowered = call.actor, word.lower()
        wants_help = lowered in _words_of(HELP_WORDS, call.language)
        doubtful = wants_help or lowered in _words_of(CHAT_WORDS, call.language)
        try:
            outcome = await self.service.play.typed(actor, word, doubtful=doubtful)
        except NoGame:
            return await self._chatter(call, word) if not actor.place.has_company else None
        if isinstance(outcome, Played):
            reply = await self.support.announcer.moved(call, outcome, typed=True)
            if reply and reply.reaction:
                self._last_moves[actor.channel_id] = call.event_id
            else:
                self._last_moves.pop(actor.channel_id, None)
            return reply
        if wants_help and not outcome.is_idle:
            reply = display_of(outcome.view).offer_buttons(outcome.view)
        else:
            reply = self._not_a_move(outcome)
        return reply if reply and self.support.noise.take(actor) else None

    async def _phrase(self, call: MessageCall, said: str) -> Reply | None:
        """Answer a call for help such as `give up`, or a near miss of a command such as `!hints`.

        Any other phrase is chat.
        """
        actor = call.actor
        run_together = "".join(said.lower().removeprefix(self.service.servers.value(actor, PREFIX).lower()).split())
        if run_together not in _words_of(HELP_WORDS, call.language):
            return None
        view = await self.service.play.offer_help(actor)
        return display_of(view).offer_buttons(view) if view and self.support.noise.take(actor) else None

    async def _mentioned(self, call: MessageCall) -> Reply | None:
        """Answer somebody who speaks to Morph, as in `@Morph how do I play?`, with a way into a game."""
        view = await self.service.play.offer_help(call.actor)
        reply = display_of(view).offer_buttons(view) if view else guide.welcome()
        return reply if self.support.noise.take(call.actor) else None

    def _not_a_move(self, missed: NotAMove) -> Reply | None:
        if missed.heard is not Heard.SECRET:
            is_deleted = self._last_moves.get(missed.view.channel_id or 0, True) is None
            return moves.not_a_move(missed, in_sight=not is_deleted)
        if (key := (missed.view.id, missed.player_id)) in self._pointed:
            return None
        self._pointed[key] = True
        return moves.play_in_private(missed.view)

    async def _chatter(self, call: MessageCall, said: str) -> Reply | None:
        """Answer a direct message that is neither a command nor a single move."""
        try:
            outcome = await self.service.play.typed_several(call.actor, said)
        except NoGame:
            reply = guide.welcome(alone=True)
        else:
            if isinstance(outcome, Played):
                return await self.support.announcer.moved(call, outcome)
            reply = display_of(outcome).offer_buttons(outcome)
        return reply if self.support.noise.take(call.actor) else None
