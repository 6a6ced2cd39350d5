"""Ladders that members write: checking them, reviewing them, and finding the next one to play."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, replace

from bot import bundled
from bot.game.composed import MAX_FOR_A_MEMBER, MAX_FOR_A_SERVER, MAX_TITLE, Composed, Composing, Stage
from bot.game.model import Actor, Vocabulary
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.service.servers import Servers
from bot.service.words.options import GameOptions, Wanted
from bot.service.words.sources import SourceCache
from bot.store import composed, overrides
from bot.store.database import Database
from bot.words.ages import excluded_tags
from bot.words.moves import CLASSIC, PARTS
from bot.words.puzzles.ladder_text import read_ladders, words_in, write_ladders
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Tag


@dataclass(frozen=True, slots=True)
class Submitted:
    ladder: Composed
    refusal: Refusal | None = None  # then it is kept as a draft


class Composer:
    def __init__(self, db: Database, servers: Servers, sources: SourceCache, options: GameOptions) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options

    async def own(self, actor: Actor, ladder_id: int | None) -> Composed | None:
        """The member's ladder with that id; or with none, their draft if they have one."""
        self._servers.check_may_play(actor)
        if self._servers[actor.server_id].compose == Composing.OFF:
            raise Refusal(_("This server has turned members' ladders off. An admin can use /settings compose."))
        theirs = [
            each for each in await composed.of_server(self._db, actor.server_id) if each.player_id == actor.player_id
        ]
        if ladder_id is None:
            return next((each for each in theirs if each.stage is Stage.DRAFT), None)
        return _with_id(theirs, ladder_id)

    async def submit(self, actor: Actor, ladder_id: int | None, title: str, text: str) -> Submitted:
        async with self._servers.locks[actor.server_id]:
            try:
                before = await self.own(actor, ladder_id)
            except LadderGone:  # it was played while its form was open
                before = await self.own(actor, None)
            ladder_id = before.id if before else self._db.new_id()
            ladder = Composed(ladder_id, actor.server_id, actor.player_id, " ".join(title.split()), text, Stage.DRAFT)
            try:
                outcome = Submitted(await self._checked(actor, ladder))
            except Refusal as refusal:
                outcome = Submitted(ladder, refusal)
            await self._servers.change(actor.server_id, [composed.save(outcome.ladder)])
        return outcome

    async def withdraw(self, actor: Actor, ladder_id: int) -> None:
        if ladder := await self.own(actor, ladder_id):
            await self._db.write([composed.drop(ladder)])

    async def for_review(self, server_id: int) -> list[Composed]:
        return [each for each in await composed.of_server(self._db, server_id) if each.stage is Stage.WAITING]

    async def waiting(self, server_id: int, ladder_id: int) -> Composed:
        return _with_id(await self.for_review(server_id), ladder_id)

    async def decide(self, server_id: int, ladder_id: int, version: str, *, approved: bool) -> Composed:
        """`version` is that of the text that the admin was shown."""
        async with self._servers.locks[server_id]:
            ladder = await self.waiting(server_id, ladder_id)
            if version != ladder.version:
                raise Refusal(_("Its author has changed that ladder since. Open /dictionary requests again."))
            await self._db.write(
                [composed.save(replace(ladder, stage=Stage.APPROVED)) if approved else composed.drop(ladder)]
            )
        return ladder

    async def playable(self, actor: Actor, wanted: Wanted) -> AsyncIterator[tuple[Composed, Vocabulary]]:
        """Those that the options and the channel's words allow, the oldest first. The caller holds the server."""
        setting = Composing(self._servers[actor.server_id].compose)
        stages = {Composing.REVIEW: [Stage.APPROVED], Composing.ON: [Stage.APPROVED, Stage.WAITING]}.get(setting, [])
        barred = excluded_tags(wanted.age) if wanted.age else Tag(0)
        for each in await composed.of_server(self._db, actor.server_id):
            if (
                each.stage in stages
                and each.player_id not in self._servers[actor.server_id].barred
                and (rule := each.rule_for(wanted.asked))
            ):
                route, sources = each.ladder.route, await self._by_length(actor, each.ladder.route)
                if all(word in (graph := sources[len(word)].graph) and not graph.has(word, barred) for word in route):
                    yield each, await self._options.vocabulary(actor, rule, len(route[0]))

    async def _checked(self, actor: Actor, draft: Composed) -> Composed:
        alphabet, rulings = await self._options.alphabet(actor), await overrides.load(self._db, actor.server_id)
        labels = bundled.labelled(ENGLISH) | bundled.labelled(alphabet.language or ENGLISH)

        def is_offensive(word: str) -> bool:
            return labels.get(word) == "offensive" or rulings.get(word) is False

        if len(draft.title) > MAX_TITLE:
            raise Refusal(_("A title can have {most} characters. Make it shorter.", most=MAX_TITLE))
        if any(map(is_offensive, words_in(alphabet.lower(draft.title)))):
            raise Refusal(_("The title has a word that may offend. Choose another."))
        typed = [word for line in draft.text.splitlines() for word in words_in(alphabet.lower(line))[:1]]
        sources = await self._by_length(actor, typed)
        known = {word: source for word in typed if (source := sources.get(len(word))) and word in source.graph}
        (ladder,) = read_ladders(
            draft.text,
            alphabet,
            known,
            lambda word: known[word].for_readers_of(actor.language).clue(word) if word in known else None,
            most=1,
            is_offensive=is_offensive,
        )
        queued = [
            each
            for each in await composed.of_server(self._db, actor.server_id)
            if each.stage is not Stage.DRAFT and each.id != draft.id
        ]
        if sum(each.player_id == actor.player_id for each in queued) >= MAX_FOR_A_MEMBER:
            raise Refusal(
                _(
                    "You have {most} ladders waiting already. Send this one when one has been played.",
                    most=MAX_FOR_A_MEMBER,
                )
            )
        if len(queued) >= MAX_FOR_A_SERVER:
            raise Refusal(
                _("This server has {most} ladders waiting already. Play some with /climb first.", most=MAX_FOR_A_SERVER)
            )
        is_free = self._servers[actor.server_id].compose == Composing.ON
        return replace(draft, text=write_ladders([ladder]), stage=Stage.APPROVED if is_free else Stage.WAITING)

    async def _by_length(self, actor: Actor, words: Iterable[str]) -> dict[int, PuzzleSource]:
        lengths = {len(word) for word in words}.intersection(PARTS.lengths(0))
        return {n: await self._sources.source(await self._options.vocabulary(actor, CLASSIC, n)) for n in lengths}


class LadderGone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That ladder is no longer waiting. Use /compose to write another."))


def _with_id(ladders: list[Composed], ladder_id: int) -> Composed:
    if found := next((each for each in ladders if each.id == ladder_id), None):
        return found
    raise LadderGone
