"""This module checks the ladders that members write, has them reviewed, and finds the next one to play."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, replace

from bot import bundled
from bot.game.boards.clued_rungs import ClimbDetails
from bot.game.composed import MAX_FOR_A_MEMBER, MAX_FOR_A_SERVER, MAX_TITLE, Composed, Composing, Stage
from bot.game.model import Actor, Game, Vocabulary
from bot.game.notices import Notice, Verdict
from bot.game.places import Place
from bot.game.settings import COMPOSE
from bot.messages import ENGLISH, Text, _
from bot.refusal import Refusal
from bot.service.community.notices import Notices
from bot.service.community.undo import Undo
from bot.service.servers import Servers
from bot.service.words.options import GameOptions, PuzzleChoices
from bot.service.words.sources import SourceCache
from bot.store import composed, notices, overrides
from bot.store.database import Database, Statement
from bot.store.undoable import SEVERAL_PLAYERS, Dependencies
from bot.words.ages import excluded_tags
from bot.words.moves import CLASSIC, PARTS
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.ladder_text import BadLadders, read_ladders, words_in, write_ladders
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Tag

_STAGES = (Stage.APPROVED, Stage.WAITING, Stage.DRAFT)


@dataclass(frozen=True, slots=True)
class Submitted:
    ladder: Composed
    refusal: Refusal | None = None  # The ladder is then kept as a draft.
    undo_id: int | None = None  # This brings back a draft that the ladder has taken the place of.


class Composer:
    def __init__(
        self, db: Database, servers: Servers, sources: SourceCache, options: GameOptions, undo: Undo, notices: Notices
    ) -> None:
        self._undo = undo
        self._notices = notices
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options

    async def all_own(self, actor: Actor) -> list[Composed]:
        """Return the member's ladders and drafts. Refuse where they may not write any."""
        self._servers.check_may_play(actor)
        if self._servers.value(actor, COMPOSE) == Composing.OFF:
            raise Refusal(_("This server has turned members' ladders off. An admin can use /settings compose."))
        return [
            each for each in await composed.of_server(self._db, actor.place.id) if each.player_id == actor.player_id
        ]

    async def own(self, actor: Actor, ladder_id: int) -> Composed:
        return _with_id(await self.all_own(actor), ladder_id)

    async def to_edit(self, actor: Actor, ladder_id: int | None) -> Composed | None:
        """Return the latest text of the member's ladder with this id. With no id, return any draft of a new one."""
        theirs = await self.all_own(actor)
        if ladder_id is None:
            return next((each for each in theirs if each.stage is Stage.DRAFT and not each.edits_id), None)
        return _versions(theirs, _with_id(theirs, ladder_id))[-1]

    async def submit(self, actor: Actor, ladder_id: int | None, title: str, text: str) -> Submitted:
        """Check a ladder and keep it. A text that was accepted before stays until its edit has come as far."""
        async with self._servers.locks[actor.place]:
            try:
                latest = await self.to_edit(actor, ladder_id)
            except LadderGone:  # It was played while its form was open.
                latest = await self.to_edit(actor, None)
            versions = _versions(await self.all_own(actor), latest) if latest else []
            own_id, edits_id = self._db.new_id(), (latest.edits_id or latest.id) if latest else None
            if latest and latest.stage is Stage.DRAFT:
                own_id, edits_id = latest.id, latest.edits_id
            draft = Composed(
                own_id, actor.place.id, actor.player_id, " ".join(title.split()), text, Stage.DRAFT, edits_id
            )
            try:
                ladder, refused = await self._checked(actor, draft), None
            except Refusal as refusal:
                ladder, refused = draft, refusal
            outdated = [each for each in versions if _STAGES.index(each.stage) >= _STAGES.index(ladder.stage)]
            if outdated:
                ladder = replace(ladder, id=outdated[0].id, edits_id=outdated[0].edits_id)
            # A draft that was not opened for editing is replaced unseen, so that can be undone.
            reversal = [composed.save(latest)] if latest and latest.id != ladder_id and not latest.edits_id else []
            saving, kept = (
                [*map(composed.drop, outdated), composed.save(ladder)],
                Dependencies(player_id=actor.player_id),
            )
            undo_id = await self._undo.change(actor.place, also=saving, reversed_by=reversal, kept=kept)
        return Submitted(ladder, refused, undo_id)

    async def withdraw(self, actor: Actor, ladder_id: int) -> int | None:
        """Take the member's ladder out of the queue, with any edit of it. Return the id by which to undo that."""
        async with self._servers.locks[actor.place]:
            await self.own(actor, ladder_id)
            gone = [each for each in await self.all_own(actor) if ladder_id in (each.id, each.edits_id)]
            also, reversal = list(map(composed.drop, gone)), list(map(composed.save, gone))
            return await self._undo.change(
                actor.place, also=also, reversed_by=reversal, kept=Dependencies(player_id=actor.player_id)
            )

    async def for_review(self, place: Place) -> list[Composed]:
        return [each for each in await composed.of_server(self._db, place.id) if each.stage is Stage.WAITING]

    async def waiting(self, place: Place, ladder_id: int) -> Composed:
        return _with_id(await self.for_review(place), ladder_id)

    async def decide(
        self, place: Place, ladder_id: int, version: str, *, approved: bool
    ) -> tuple[Composed, int | None]:
        """Approve or decline the text that the admin was shown. Return it, and the id by which to undo a refusal."""
        async with self._servers.locks[place]:
            ladder = await self.waiting(place, ladder_id)
            if version != ladder.version:
                raise Refusal(_("Its author has changed that ladder since. Open /dictionary requests again."))
            notice = Notice(Verdict.LADDER_APPROVED if approved else Verdict.LADDER_DECLINED, ladder.name)
            statements = [self._notices.adding(place, ladder.player_id, notice), composed.drop(ladder)]
            if approved:
                accepted = replace(ladder, id=ladder.edits_id or ladder.id, stage=Stage.APPROVED, edits_id=None)
                await self._db.write([*statements, composed.save(accepted)])
                return ladder, None
            reversal = [notices.drop(place.id, ladder.player_id, notice), composed.save(ladder)]
            kept = Dependencies(player_id=SEVERAL_PLAYERS)  # Its author must not be able to undo this.
            return ladder, await self._undo.change(place, also=statements, reversed_by=reversal, kept=kept)

    async def playable(self, actor: Actor, wanted: PuzzleChoices) -> AsyncIterator[tuple[Composed, Vocabulary]]:
        """Yield the ladders that the options and the channel's words allow, the oldest first.

        The caller holds the server.
        """
        setting = Composing(self._servers.value(actor, COMPOSE))
        stages = {Composing.REVIEW: [Stage.APPROVED], Composing.ON: [Stage.APPROVED, Stage.WAITING]}.get(setting, [])
        excluded = excluded_tags(wanted.age) if wanted.age else Tag(0)
        for each in await composed.of_server(self._db, actor.place.id):
            if (
                each.stage in stages
                and each.player_id not in self._servers[actor.place].barred_players
                and (rule := each.rule_for(wanted.asked))
            ):
                route, sources = each.ladder.route, await self._by_length(actor, each.ladder.route)
                if all(word in (graph := sources[len(word)].graph) and not graph.has(word, excluded) for word in route):
                    yield each, await self._options.vocabulary(actor, rule, len(route[0]))

    async def _checked(self, actor: Actor, draft: Composed) -> Composed:
        alphabet, rulings = await self._options.alphabet(actor), await overrides.load(self._db, actor.place.id)
        labels = bundled.labelled(ENGLISH) | bundled.labelled(alphabet.language or ENGLISH)

        def is_offensive(word: str) -> bool:
            return labels.get(word) == "offensive"

        def blocked_in(line: str) -> list[Text]:
            return [
                _("{word} is blocked in this server. Try another word.", word=alphabet.show(word))
                for word in words_in(alphabet.lower(line))
                if rulings.get(word) is False
            ]

        if len(draft.title) > MAX_TITLE:
            raise Refusal(_("A title can have {most} characters. Make it shorter.", most=MAX_TITLE))
        if any(map(is_offensive, words_in(alphabet.lower(draft.title)))):
            raise Refusal(_("The title has a word that may offend. Choose another."))
        if blocked := blocked_in(draft.title):
            raise Refusal(blocked[0])
        numbered = enumerate(draft.text.splitlines(), 1)
        if faults := [(number, fault) for number, line in numbered for fault in blocked_in(line)[:1]]:
            raise BadLadders(faults)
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
            for each in await composed.of_server(self._db, actor.place.id)
            if each.stage is not Stage.DRAFT and not each.edits_id and each.id not in (draft.id, draft.edits_id)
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
        is_free = self._servers.value(actor, COMPOSE) == Composing.ON
        return replace(draft, text=write_ladders([ladder]), stage=Stage.APPROVED if is_free else Stage.WAITING)

    async def _by_length(self, actor: Actor, words: Iterable[str]) -> dict[int, PuzzleSource]:
        lengths = {len(word) for word in words}.intersection(PARTS.lengths(0))
        return {n: await self._sources.source(await self._options.vocabulary(actor, CLASSIC, n)) for n in lengths}


def putting_back(game: Game) -> list[Statement]:
    """Return what puts a member's ladder back in the queue, when its game is dropped before anybody has moved."""
    if not (game.author_id and game.is_unplayed):
        return []
    hidden = game.state(ClimbDetails)
    text = write_ladders([CluedLadder(hidden.route, hidden.clues)])
    return [composed.save(Composed(game.id, game.place.id, game.author_id, hidden.title, text, Stage.APPROVED))]


class LadderGone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That ladder is no longer waiting. Use /compose to write another."))


def _with_id(ladders: list[Composed], ladder_id: int) -> Composed:
    if found := next((each for each in ladders if each.id == ladder_id), None):
        return found
    raise LadderGone


def _versions(ladders: list[Composed], ladder: Composed) -> list[Composed]:
    """Return a ladder with its edits. The one that has come furthest is the oldest, and comes first."""
    first_id = ladder.edits_id or ladder.id
    return sorted(
        (each for each in ladders if first_id in (each.id, each.edits_id)), key=lambda each: _STAGES.index(each.stage)
    )
