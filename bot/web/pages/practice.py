"""`/play` is a game alone. A link that names two words is a challenge, which begins with its first move."""

from aiohttp import web

from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.refusals import NoGame
from bot.game.views import GameView, OpenBoard
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.service.locks import Locks
from bot.structs import changed
from bot.web.boards import actions, showing, starting, status_text
from bot.web.boards.game_page import GamePage
from bot.web.boards.scenes import Scene
from bot.web.boards.starting import Choice
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import Fields, number_in, wants_json
from bot.web.templating import see_other

routes = web.RouteTableDef()

_TITLE = _("Practice")
_beginning = Locks()


class PracticePage(GamePage):
    result = "boards/practice_result.html"

    def __init__(self, visitor: Visitor, game_id: int | None = None) -> None:
        super().__init__(visitor, visitor.alone, visitor.request.path_qs, _TITLE)
        self._game_id = game_id or number_in(self._query, "game")

    @property
    def _query(self) -> Fields:
        return self.visitor.request.query

    async def look(self) -> Scene:
        if self._game_id is not None:
            return await self.scene_of(await self.service.viewing.view(self.actor, self._game_id))
        live, choice = await _live_game(self.visitor), starting.read_choice(self._query, self.actor)
        if live and _is_meant(live, self._query, choice):
            return await self.scene_of(live)
        if not _is_challenge(choice) or (live and not all(ladder.is_untouched for ladder in live.ladders)):
            raise NoGame
        await self.service.practice.prepare(choice.language)
        async with self.visitor.site.limits.searching():
            preview = await self.service.practice.preview(self.actor, choice.mode, choice.asked, choice.language)
        return Scene(preview=preview, language=choice.language)

    async def begin(self) -> int:
        async with _beginning[self.actor.player]:  # A first move that is sent twice begins one game.
            if view := (await self.look()).view:
                return view.id
            choice = starting.read_choice(self._query, self.actor)
            return (await starting.start(self.visitor, self.actor, choice)).view.id

    async def scene_of(self, view: GameView, ending: Ending | None = None) -> Scene:
        self.url = self.address = f"/play?game={view.id}"
        self.title = MODES[view.mode].label.title
        scene = await super().scene_of(view, ending)
        if scene.ending is None:
            return scene
        link = self.visitor.site.addresses.link(self.visitor.request, starting.challenge_path(view))
        extras = {"challenge": link if isinstance(view.board, OpenBoard) else None}
        return changed(scene, extras=extras | {"again": starting.again_fields(scene.ending)})

    async def meaning(self, word: str) -> Text:
        scene = await self.look()
        language = scene.view.language if scene.view else scene.language
        return status_text.meaning(await self.service.lookup.define_in(self.actor, word, language))


def _is_challenge(choice: Choice) -> bool:
    return len([word for word in choice.asked.words if len(word) > 1]) == 2 and not choice.asked.teams


def _is_meant(live: GameView, query: Fields, choice: Choice) -> bool:
    """Tell whether an address asks for the game that is on, as it does after a reload or Back."""
    words, asked = live.alphabet.lower, choice.asked
    wanted = (
        ("mode" not in query and not asked.words) or live.mode == choice.mode.name,
        "language" not in query or live.language == choice.language,
        asked.start is None or words(asked.start) == live.start,
        asked.end is None or words(asked.end) == live.end,
        asked.rules is None or asked.rules.lower() == live.rules,
        asked.length is None or asked.length == len(live.start),
        asked.theme is None or asked.theme == live.theme,
    )
    return all(wanted)


async def _live_game(visitor: Visitor) -> GameView | None:
    viewing, actor = visitor.site.service.viewing, visitor.alone
    return await viewing.view(actor) if viewing.has_live_game(actor.channel_id) else None


async def _open(visitor: Visitor) -> PracticePage:
    return PracticePage(visitor)


async def _form(visitor: Visitor, fields: Fields, refusal: Refusal | None = None) -> web.Response:
    live = await _live_game(visitor)
    values = {"title": _TITLE, "action": "/play/new", "back": "/", "live_at": live and f"/play?game={live.id}"}
    return starting.start_form(visitor, visitor.alone, fields, refusal=refusal, **values)


@routes.get("/play")
async def show(request: web.Request) -> web.StreamResponse:
    try:
        return await showing.show(request, _open)
    except Refusal as refusal:
        if wants_json(request) or "game" in request.query:
            raise
        return await _form(request[VISITOR], request.query, None if isinstance(refusal, NoGame) else refusal)


@routes.post("/play")
async def act(request: web.Request) -> web.Response:
    await (visitor := request[VISITOR]).as_player()
    return await actions.act(PracticePage(visitor, number_in(visitor.form, "game")))


@routes.get("/play/new")
async def choose(request: web.Request) -> web.Response:
    return await _form(request[VISITOR], request.query)


@routes.post("/play/new")
async def start(request: web.Request) -> web.Response:
    visitor, form = request[VISITOR], request[VISITOR].form
    try:
        choice = starting.read_choice(form, visitor.alone)
        await visitor.as_player()
        started = await starting.start(visitor, visitor.alone, choice)
    except Refusal as refusal:
        return await _form(visitor, form, refusal)
    return see_other(f"/play?game={started.view.id}")
