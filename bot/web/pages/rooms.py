"""These pages are a room's: its board, its door, and its list of players."""

from collections.abc import Hashable
from functools import cached_property

from aiohttp import web
from markupsafe import Markup

from bot.game.animals import ANIMALS
from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.places import PASSER_BY
from bot.game.refusals import NoGame
from bot.game.views import GameView
from bot.messages import _
from bot.refusal import Refusal
from bot.service.page.rooms import MAX_PLAYERS, StoredRoom, check_moderator
from bot.structs import changed
from bot.web.boards import actions, showing, starting, status_text
from bot.web.boards.game_page import GamePage
from bot.web.boards.scenes import Name, Person, Scene
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import Fields, number_in, wants_json, wants_stream
from bot.web.policy import for_guests
from bot.web.qr_codes import qr_code
from bot.web.templating import page, see_other

routes = web.RouteTableDef()

_NAMES = [Name(animal.name, animal.emoji, number) for number, animal in enumerate(ANIMALS)]


class RoomPage(GamePage):
    frame = "room.html"
    result = "boards/room_result.html"

    def __init__(self, visitor: Visitor, actor: Actor, room: StoredRoom) -> None:
        super().__init__(visitor, actor, f"/room/{room.code}", _("With friends"))
        self.room = room
        self.own_name = _NAMES[room.animals[actor.player_id]]
        self._topic = visitor.site.streams.topic(self.subject)

    @property
    def subject(self) -> Hashable:
        return self.actor.channel_id

    @cached_property
    def link(self) -> str:
        return self.visitor.site.addresses.link(self.visitor.request, self.url)

    @cached_property
    def qr_code(self) -> Markup:
        return qr_code(self.link)

    async def look(self) -> Scene:
        return await self._scene_or_lobby(await self._view())

    async def names(self, view: GameView) -> dict[int, Name]:
        return {player_id: _NAMES[animal] for player_id, animal in self.room.animals.items()}

    async def scene_of(self, view: GameView, ending: Ending | None = None) -> Scene:
        scene = await super().scene_of(view, ending)
        again = scene.ending and starting.again_fields(scene.ending)
        return changed(scene, people=await self.people(), extras={"again": again})

    async def update(self) -> bytes:
        """Draw the board once for all who would see the same. In a race that is nobody else."""
        view = await self._view()

        async def draw() -> bytes:
            scene = await self._scene_or_lobby(view)
            return self.encoded(scene, status_text.latest(scene))

        is_secret = view and view.live and MODES[view.mode].players.secret
        sight = view and (view.id, view.version, view.actions, view.seat, is_secret and self.actor.player_id)
        return await self._topic.shared((self.visitor.language, self.actor.moderator, self.link, sight), draw)

    async def people(self) -> list[Person]:
        """Return the room's players, with those who have the most points first."""
        points = await self._topic.shared("points", lambda: self.service.stats.points(self.actor.place))
        here = {*self._topic.player_ids, self.actor.player_id}
        people = [
            Person(_NAMES[animal], points.get(each, 0), each in here, each == self.room.moderator_id)
            for each, animal in self.room.animals.items()
        ]
        return sorted(people, key=lambda person: (not person.is_here, -person.points))

    async def _view(self) -> GameView | None:
        try:
            return await self.service.viewing.view(self.actor)
        except NoGame:
            return None

    async def _scene_or_lobby(self, view: GameView | None) -> Scene:
        if view:
            return await self.scene_of(view)
        return Scene(template="boards/lobby.html", people=await self.people())


class NotInRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(_("You have not joined this room. Open its link, and press Join."), "not_allowed")


async def _open(visitor: Visitor) -> RoomPage:
    service = visitor.site.service
    room = service.rooms.find(visitor.request.match_info["code"])
    if (actor := service.rooms.actor(room, visitor.guest or PASSER_BY, service.now())) is None:
        raise NotInRoom
    return RoomPage(visitor, changed(actor, language=visitor.language), room)


async def _open_to_act(visitor: Visitor) -> RoomPage:
    opened = await _open(visitor)
    await visitor.as_guest()
    await visitor.site.service.rooms.note_play(opened.actor)
    return opened


@routes.post("/rooms")
@for_guests
async def create(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    visitor.site.limits.new_rooms.take(visitor.address)
    room = await visitor.site.service.rooms.create(await visitor.as_guest(), visitor.site.service.now())
    return see_other(f"/room/{room.code}")


@routes.get("/room/{code}")
@for_guests
async def show(request: web.Request) -> web.StreamResponse:
    try:
        return await showing.show(request, _open)
    except NotInRoom:
        if wants_json(request) or wants_stream(request):
            raise
        rooms = request[VISITOR].site.service.rooms
        rooms.check_door(room := rooms.find(request.match_info["code"]))
        return page(request[VISITOR], "join.html", room=room, animals=[_NAMES[n] for n in room.animals.values()])


@routes.post("/room/{code}")
@for_guests
async def act(request: web.Request) -> web.Response:
    return await actions.act(await _open_to_act(request[VISITOR]))


@routes.post("/room/{code}/join")
@for_guests
async def join(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    service = visitor.site.service
    room = service.rooms.find(request.match_info["code"])
    if visitor.guest is None:
        service.rooms.check_door(room)  # Nobody is stored only to be turned away.
    await service.rooms.join(room, await visitor.as_guest(), service.now())
    return see_other(f"/room/{room.code}")


def _form(opened: RoomPage, fields: Fields, refusal: Refusal | None = None) -> web.Response:
    check_moderator(opened.actor)
    live_at = opened.service.viewing.has_live_game(opened.actor.channel_id) and opened.url
    values = {"title": _("New game"), "action": f"{opened.url}/new", "back": opened.url, "live_at": live_at}
    return starting.start_form(opened.visitor, opened.actor, fields, refusal=refusal, **values)


@routes.get("/room/{code}/new")
@for_guests
async def choose(request: web.Request) -> web.Response:
    return _form(await _open(request[VISITOR]), request.query)


@routes.post("/room/{code}/new")
@for_guests
async def start(request: web.Request) -> web.Response:
    opened, form = await _open_to_act(request[VISITOR]), request[VISITOR].form
    check_moderator(opened.actor)
    try:
        await starting.start(opened.visitor, opened.actor, starting.read_choice(form, opened.actor))
    except Refusal as refusal:
        return _form(opened, form, refusal)
    return see_other(opened.url)


@routes.get("/room/{code}/players")
@for_guests
async def players(request: web.Request) -> web.Response:
    opened = await _open(request[VISITOR])
    people = sorted(await opened.people(), key=lambda person: -person.points)
    return page(opened.visitor, "players.html", page=opened, people=people, most=MAX_PLAYERS)


@routes.post("/room/{code}/players")
@for_guests
async def moderate(request: web.Request) -> web.Response:
    opened, form = await _open_to_act(request[VISITOR]), request[VISITOR].form
    rooms, actor = opened.service.rooms, opened.actor
    if "delete" in form:
        await rooms.delete(actor)
        return see_other("/")
    if (animal := number_in(form, "remove")) is not None:
        await rooms.remove(actor, animal)
    if "door" in form:
        await rooms.set_door(actor, is_open=form["door"] == "open")
    return see_other(f"{opened.url}/players")
