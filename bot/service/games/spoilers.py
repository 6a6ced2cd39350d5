"""Every command that can show a ladder asks here whether it would give a puzzle away."""

from collections.abc import Sequence

from bot.game.calendar import numbers_in_play
from bot.game.model import Actor, Game
from bot.game.modes import MODES, daily_modes
from bot.game.places import FORGOTTEN, Room
from bot.game.spoilers import Secret
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games.daily_puzzles import DailyPuzzles
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store.seen_answers import SeenAnswers
from bot.structs import changed
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair

_ONE_GAME = "game"  # A note about one game has this in the place of a daily's mode.


class Spoilers:
    def __init__(
        self, servers: Servers, live: LiveGames, sources: SourceCache, puzzles: DailyPuzzles, seen: SeenAnswers
    ) -> None:
        self._servers = servers
        self._live = live
        self._sources = sources
        self._puzzles = puzzles
        self._seen = seen

    async def check(self, actor: Actor, pair: Pair, rule: MoveRule) -> None:
        """Refuse a pair that would give away a puzzle that others are solving in secret or elsewhere."""
        if any(secret.is_shown_by(pair, rule) for secret in await self._dailies(actor)):
            raise Refusal(_("That would give today's daily puzzle away. Play it, or try other words."), "spoils_daily")
        for game in await self._games(actor):
            is_here = game.channel_id == actor.channel_id
            if MODES[game.mode].players.secret and (
                (is_here and game.end in pair) or ((is_here or game.scored) and await self._shows(game, pair, rule))
            ):
                raise Refusal(_("That would give the race away. Try again when it has ended."), "spoils_race")
        if await self._shows_a_race_elsewhere(actor, pair, rule):
            raise Refusal(_("That would give the race away. Try again when it has ended."), "spoils_race")

    async def check_private_ladder(self, actor: Actor, pair: Pair) -> None:
        """Refuse a live puzzle's own words outside a server, where the asker may be any of its players."""
        for game in [] if actor.place.is_community else await self._elsewhere(actor, pair):
            if {game.start, game.end} == set(pair):
                reason = _("People are playing those words for points. Try again later, or try other words.")
                raise Refusal(reason, "spoils_game")

    def without_unfair_gain(self, game: Game, actor: Actor) -> Game:
        """Return the game with the actor no longer scoring in it, if they were shown its way before they joined."""
        if game.scored and self._seen.has(game.place.id, actor.player_id, _ONE_GAME, game.id):
            return changed(game, not_scoring=game.not_scoring | {actor.player_id})
        return game

    async def secrets(self, actor: Actor) -> list[Secret]:
        """Return the dailies and the server's races, for work that has to avoid them by itself."""
        races = [game for game in await self._games(actor) if MODES[game.mode].players.secret and game.end]
        graphs = [(await self._sources.for_game(game)).graph for game in races]
        return [*await self._dailies(actor), *map(Secret.of, [(game.start, game.end) for game in races], graphs)]

    async def clashes(self, actor: Actor, pair: Pair, rule: MoveRule) -> bool:
        """Tell whether a random puzzle is too like one that still scores, as those of a small theme often are."""
        for game in await self._games(actor):
            if game.scored and game.channel_id != actor.channel_id and await self._shows(game, pair, rule):
                return True
        is_daily = any(secret.is_shown_by(pair, rule) for secret in await self._dailies(actor))
        return is_daily or await self._shows_a_race_elsewhere(actor, pair, rule)

    async def stop_scoring(
        self, actor: Actor, pair: Pair, rule: MoveRule, *, but: int | None = None, everywhere: bool = False
    ) -> bool:
        """Stop the actor from scoring in each game whose way this pair shows, and tell whether there is one.

        A pair that the actor chose counts `everywhere`. A game elsewhere that they have not joined gets only a note,
        so that no server stores a stranger's id.
        """
        stopped = False
        elsewhere = [*await self._elsewhere(actor, pair), *await self._in_rooms(actor, pair)] if everywhere else []
        for seen in (*await self._games(actor), *elsewhere):
            is_here = seen.place == actor.place
            may_score = seen.id != but and seen.scores_for(actor.player_id) and actor.player_id != FORGOTTEN
            if (
                not may_score
                or (is_here and MODES[seen.mode].players.secret)
                or not await self._shows(seen, pair, rule)
            ):
                continue
            if not (is_here or actor.player_id in seen.players):
                await self._seen.add(actor.player_id, _ONE_GAME, seen.id, actor.now)
                continue
            async with self._live.channel(seen.channel_id or 0) as game:
                if game and game.id == seen.id:
                    self._servers.check_may_play(actor)
                    await self._live.save(game, changed(game, not_scoring=game.not_scoring | {actor.player_id}))
                    stopped = True
        return stopped

    async def stop_scoring_for(self, actor: Actor, routes: Sequence[Route], rule: MoveRule) -> bool:
        """Do as `stop_scoring` does for whole ladders, whose rungs may be the answers to a live game's clues."""
        words = {word for game in await self._games(actor) for word in MODES[game.mode].board.answers(game)}
        pairs = [(route[0], route[-1]) for route in routes]
        pairs += [(word, word) for route in routes for word in route[1:] if word in words]
        return any([await self.stop_scoring(actor, pair, rule) for pair in pairs])

    async def _games(self, actor: Actor) -> list[Game]:
        games = [await self._live.peek(channel_id) for channel_id in self._live.channels_of(actor.place)]
        return [game for game in games if game]

    async def _dailies(self, actor: Actor) -> list[Secret]:
        """Return today's ladders. Outside a server the actor chooses the time zone, so every one in play counts."""
        today = self._servers[actor.place].daily_number(actor.now)
        numbers = [today] if actor.place.is_community else numbers_in_play(actor.now)
        # A clued ladder's ends are hidden, and a refusal would show them.
        modes = [mode for mode in daily_modes() if not mode.board.has_clues]
        days = [await self._puzzles.find(actor.place, mode, number) for mode in modes for number in numbers]
        return [
            Secret.of((day.deal.puzzle.start, day.deal.puzzle.end), (await self._sources.source(day.vocabulary)).graph)
            for day in days
            if day
        ]

    async def _elsewhere(self, actor: Actor, pair: Pair) -> list[Game]:
        """Return other servers' games that score, and that are races or share a word with the pair."""
        channels = [
            channel_id
            for channel_id, live in self._live.by_channel.items()
            if live.place.id != actor.place.id
            and live.place.is_community
            and (live.start in pair or live.end in pair or MODES[live.mode].players.secret)
        ]
        return [game for channel_id in channels if (game := await self._live.peek(channel_id)) and game.scored]

    async def _in_rooms(self, actor: Actor, pair: Pair) -> list[Game]:
        """Return other rooms' games that share a word with a guest's pair.

        These never cause a refusal, or any stranger could keep words from everybody by making a room.
        """
        channels = [
            channel_id
            for channel_id, live in (() if actor.place.is_on_discord else self._live.by_channel.items())
            if isinstance(live.place, Room) and live.place != actor.place and (live.start in pair or live.end in pair)
        ]
        return [game for channel_id in channels if (game := await self._live.peek(channel_id))]

    async def _shows_a_race_elsewhere(self, actor: Actor, pair: Pair, rule: MoveRule) -> bool:
        """A direct message could come from a racer in any server. Another server's member must be known to race."""
        for game in await self._elsewhere(actor, pair):
            may_race = not actor.place.is_community or any(each.owner_id == actor.player_id for each in game.ladders)
            if may_race and MODES[game.mode].players.secret and await self._shows(game, pair, rule):
                return True
        return False

    async def _shows(self, game: Game, pair: Pair, rule: MoveRule) -> bool:
        return MODES[game.mode].given_away_by(game, pair, rule, (await self._sources.for_game(game)).graph)
