"""Every address at which a game is played is a game page: a daily, practice, a room, or a channel's game.

One address serves the whole page, its board as JSON, a stream of its boards, and the actions of its player.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable

import msgspec
from aiohttp import web
from markupsafe import Markup

from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.refusals import NoGame
from bot.game.views import BLANK, Act, CluedBoard, GameView, OpenBoard, RunBoard
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.web.boards import keyboards, pieces, results, rows, wording
from bot.web.boards.example import example_in
from bot.web.boards.scenes import Name, Scene
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import Fields, form_of, number_in, wants_json, wants_stream
from bot.web.templating import as_json, page, see_other, template
from bot.words.moves import CLASSIC, RULES

_HELPERS = {
    "Act": Act,
    "BLANK": BLANK,
    "CLASSIC": CLASSIC,
    "RULES": RULES,
    "person_chip": pieces.person_chip,
    "step_html": pieces.step_html,
    "word_html": pieces.word_html,
    "rows": rows,
    "results": results,
    "wording": wording,
}


class GamePage(ABC):
    frame = "game.html"  # The board is set into this template.
    result = "boards/result.html"

    def __init__(self, visitor: Visitor, actor: Actor, url: str, title: Text) -> None:
        self.visitor = visitor
        self.service = visitor.site.service
        self.actor = actor
        self.url = url  # The player's actions go to this address, which names the puzzle even after midnight.
        self.title = title

    @property
    def subject(self) -> Hashable | None:
        """Return whose changes this page's stream follows, or None if nobody else can change the board."""
        return None

    @abstractmethod
    async def look(self) -> Scene:
        """Return what the page shows now. Nothing is stored."""

    async def begin(self) -> int:
        """Begin the game that the page offers, and return its id."""
        raise NoGame

    async def reopen(self, game_id: int) -> bool:
        """Try to make a game playable that the service would not play here, and tell whether that worked."""
        return False

    async def names(self, view: GameView) -> dict[int, Name]:
        return {}

    async def scene_of(self, view: GameView, ending: Ending | None = None) -> Scene:
        if ending is None and not view.live:
            ending = await self.service.viewing.ending(self.actor, view.id)
        return Scene(ending.view if ending else view, ending, names=await self.names(view))

    async def meaning(self, word: str) -> Text:
        return wording.meaning(await self.service.lookup.define(self.actor, word))

    async def news(self) -> bytes:
        """Return the board as JSON, for somebody who has not just acted on it."""
        scene = await self.look()
        return self.encoded(scene, wording.latest(scene))

    def encoded(self, scene: Scene, said: object, *, refused: bool = False) -> bytes:
        return msgspec.json.encode({"html": self.drawn(scene), "said": str(said), "refused": refused})

    def drawn(self, scene: Scene) -> str:
        view = scene.view
        return template(scene.template or self._template_for(scene)).render(
            _HELPERS,
            page=self,
            now=self.service.now(),
            is_alone=not self.actor.place.has_company,
            scene=scene,
            notes=self._notes(view) if view and view.live and not view.turn else (),
            view=view,
            mode=view and MODES[view.mode],
            language=self.visitor.language,
            keyboard=keyboard_for(scene),
            is_run=view and isinstance(view.board, RunBoard),
            written=view.board if view and isinstance(view.board, OpenBoard) else scene.preview,
            is_clued=view and isinstance(view.board, CluedBoard),
            **scene.extras,
        )

    def _notes(self, view: GameView) -> list[Text]:
        is_for_fun = view.channel_id and self.actor.place.has_company and not view.scored
        for_fun = [_("This one is just for fun, and scores no points.")] if is_for_fun else []
        return [*self.visitor.site.notes.get(view.id, ()), *for_fun]

    def _template_for(self, scene: Scene) -> str:
        if scene.ending:
            return self.result
        return "boards/clued.html" if scene.view and isinstance(scene.view.board, CluedBoard) else "boards/ladder.html"


def keyboard_for(scene: Scene) -> str:
    """Return the name of the scene's keyboard, or nothing where no word can be played."""
    is_playable = Act.MOVE in scene.view.actions if scene.view else scene.preview and not scene.template
    return _layout_for(scene) if is_playable else ""


def _layout_for(scene: Scene) -> str:
    view = scene.view
    return keyboards.layout_for(view.language, view.start) if view else keyboards.layout_for(scene.language, "")


Opener = Callable[[Visitor], Awaitable[GamePage]]  # This returns a visitor's page, or refuses them.


async def show(request: web.Request, opener: Opener) -> web.StreamResponse:
    visitor = request[VISITOR]
    game_page = await opener(visitor)
    if wants_stream(request):
        return await _stream(visitor, game_page, opener)
    if "define" in request.query:
        async with visitor.site.limits.searching():
            return as_json({"said": str(await game_page.meaning(request.query["define"][:100]))})
    if wants_json(request):
        return _json(await game_page.news())
    return whole_page(game_page, await game_page.look())


def whole_page(game_page: GamePage, scene: Scene) -> web.Response:
    return page(
        game_page.visitor,
        game_page.frame,
        page=game_page,
        scene=scene,
        board=Markup(game_page.drawn(scene)),
        said=wording.resting(scene),
        keyboard=_layout_for(scene),
        is_playable=bool(keyboard_for(scene)),
        layouts=keyboards.LAYOUTS,
        example=example_in(game_page.visitor.language),
        teaches=game_page.visitor.needs_teaching and bool(keyboard_for(scene)),
    )


async def act(request: web.Request, game_page: GamePage) -> web.Response:
    """Do what the form asks, and answer with the board as it then is. A refused word leaves the board as it was."""
    form, refused = await form_of(request), False
    if form.get("act") not in _ACTIONS:
        raise Refusal(_("I could not read what was sent. Reload the page, and try again."))
    game_id, turn = number_in(form, "game"), number_in(form, "turn")
    try:
        game_id = game_id or await game_page.begin()
        try:
            scene, said, refused = await _ACTIONS[form["act"]](game_page, form, game_id, turn)
        except NoGame:
            if not await game_page.reopen(game_id):
                raise
            scene, said, refused = await _ACTIONS[form["act"]](game_page, form, game_id, turn)
    except Refusal as refusal:
        if not wants_json(request):
            raise
        scene = await game_page.look()
        is_moot = isinstance(refusal, NoGame) and scene.ending  # The last move may have been sent twice.
        said, refused = (wording.headline(scene), False) if is_moot else (refusal.reason, True)
    return _json(game_page.encoded(scene, said, refused=refused)) if wants_json(request) else see_other(game_page.url)


_Answer = tuple[Scene, Text | str, bool]  # This is the scene, what to say, and whether that is a refusal.


async def _move(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    played = await game_page.service.play.move(game_page.actor, form.get("word", ""), game_id, turn=turn)
    if played.ending:
        return await _ended(game_page, played.ending)
    scene = await game_page.scene_of(played.view)
    if played.stopped_by:
        return scene, played.stopped_by.reason, True
    return scene, wording.played(played) if played.accepted else wording.latest(scene), False


async def _undo(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    played = await game_page.service.play.undo(game_page.actor, form.get("word") or None, game_id, turn=turn)
    if played.ending:
        return await _ended(game_page, played.ending)
    return await game_page.scene_of(played.view), wording.undone(played.view), False


async def _hint(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    clue_key = number_in(form, "clue")
    async with game_page.visitor.site.limits.searching():
        hinted = await game_page.service.play.hint(game_page.actor, game_id, clue_key=clue_key, turn=turn)
    return await game_page.scene_of(hinted.view), wording.hinted(hinted.view, hinted.hint), False


async def _give_up(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    outcome = await game_page.service.play.give_up(game_page.actor, game_id)
    if isinstance(outcome, Ending):
        return await _ended(game_page, outcome)
    return await game_page.scene_of(outcome), wording.voted(outcome), False


async def _open(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    scene = await game_page.scene_of(await game_page.service.play.open_board(game_page.actor, game_id))
    return scene, wording.resting(scene), False


async def _ended(game_page: GamePage, ending: Ending) -> _Answer:
    actor, told = game_page.actor, game_page.service.announcements.told
    if actor.answers_in_channel and ending.view.channel_id:
        await told(actor, ending.view.id)
        if ending.sequel:
            await told(actor, ending.sequel.view.id, live=True)
    scene = await game_page.scene_of(ending.view, ending)
    return scene, wording.latest(scene), False


_ACTIONS = {"move": _move, "undo": _undo, "hint": _hint, "give_up": _give_up, "open": _open}


async def _stream(visitor: Visitor, game_page: GamePage, opener: Opener) -> web.StreamResponse:
    subject, player = game_page.subject, game_page.actor.player
    if subject is None:
        return web.Response(status=204)  # This tells a browser that there is nothing to follow.

    async def draw() -> bytes:
        await visitor.identify()
        if (now_open := await opener(visitor)).actor.player != player:
            raise NoGame
        return await now_open.news()

    return await visitor.site.streams.serve(visitor.request, subject, player.id, visitor.address, draw)


def _json(body: bytes) -> web.Response:
    return web.Response(body=body, content_type="application/json")
