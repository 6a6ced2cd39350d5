"""These pages are the dailies. Each is at `/daily/NAME`, except that the first is at `/daily`."""

import asyncio
from collections.abc import Hashable
from datetime import date

from aiohttp import web

from bot.game.calendar import day_of
from bot.game.mode import Mode
from bot.game.model import Status
from bot.game.modes import DAILY, MODES, daily_modes
from bot.game.outcomes import Ending
from bot.game.refusals import NoGame
from bot.game.results import DailyFinish, DailyStanding, DayView, Recap
from bot.game.views import GameView
from bot.messages import ENGLISH, Text, _
from bot.refusal import Refusal
from bot.render import text
from bot.render.pictures.routes import RouteMap
from bot.web import calendars
from bot.web.boards import actions, result_text, showing, status_text
from bot.web.boards.game_page import GamePage
from bot.web.boards.rules_text import rules_of
from bot.web.boards.scenes import Scene
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import number_in
from bot.web.templating import page
from bot.words.arrays import Route
from bot.words.spelling import Alphabet

routes = web.RouteTableDef()


def path_of(mode: Mode) -> str:
    return "/daily" if mode is DAILY else f"/daily/{daily_modes()[mode].name}"


_MODE_AT = {path_of(mode): mode for mode in daily_modes()}


class DailyPage(GamePage):
    frame = "daily.html"
    result = "boards/daily_result.html"

    def __init__(self, visitor: Visitor, *, to_act: bool, again: bool = False) -> None:
        request, actor = visitor.request, visitor.at_dailies if to_act else visitor.looking
        self.mode = _MODE_AT[request.path]
        self.today = visitor.site.service.servers[actor.place].daily_number(actor.now)
        self.is_for_today = "number" not in request.query
        asked = number_in(request.query, "number")
        self.number = self.today if asked is None else asked
        self._again = again
        title = _("Daily ladder") if self.mode is DAILY else self.mode.label.title
        super().__init__(visitor, actor, f"{request.path}?number={self.number}", title)

    @property
    def date(self) -> date:
        return day_of(self.number)

    @property
    def back(self) -> str:
        """Return where Back leads: from an earlier daily, to its month of the archive."""
        return f"/archive?month={self.date:%Y-%m}" if self.number < self.today else "/"

    @property
    def subject(self) -> Hashable | None:
        return self.actor.player if self.visitor.sign_in else None

    async def look(self) -> Scene:
        self.service.servers.check_may_play(self.actor)
        looked = await self.service.daily.look(self.actor, self.mode, self.number)
        if isinstance(looked, GameView):
            return await self._board(looked)
        if isinstance(looked, DayView):
            waits_for_start = "boards/ready.html" if self.mode.board.has_clues else None  # Its clock has yet to run.
            extras = {"unfinished": await self._unfinished_yesterday()}
            return Scene(preview=looked, language=ENGLISH, template=waits_for_start, extras=extras)
        return await self._after_the_try(looked)

    async def begin(self) -> int:
        opened = await self.service.daily.open(self.actor, self.mode, self.number, again=self._again)
        if isinstance(opened, DailyStanding):
            raise NoGame
        return opened.id

    async def reopen(self, game_id: int) -> bool:
        """A try that began in another place must be opened in this one."""
        ids = await self.service.daily.game_ids(self.actor, self.mode, self.number)
        if game_id not in ids or not (await self.service.viewing.view(self.actor, game_id)).live:
            return False
        return isinstance(await self.service.daily.open(self.actor, self.mode, self.number, again=True), GameView)

    async def scene_of(self, view: GameView, ending: Ending | None = None) -> Scene:
        if ending is None or ending.daily is None:
            return await (self._board(view) if view.live else self.look())
        if not (ending.daily.first or view.status is Status.WON):
            return await self.look()
        return await self._result(ending.daily.standing, ending, ending.daily, is_first=ending.daily.first)

    async def meaning(self, word: str) -> Text:
        return status_text.meaning(await self.service.lookup.define_in(self.actor, word, ENGLISH))

    async def rules(self) -> list[Text]:
        return rules_of(await self.look(), is_climb=self.mode.board.has_clues)

    async def _board(self, view: GameView) -> Scene:
        if view.scored:  # Only a first try is scored, so most moves need no query.
            return Scene(view)
        ids = await self.service.daily.game_ids(self.actor, self.mode, self.number)
        return Scene(view, is_hunt=view.id in ids[1:])

    async def _after_the_try(self, standing: DailyStanding) -> Scene:
        """Show the hunt for another ladder if one is under way, or else the last ladder that was finished."""
        viewing, ids = self.service.viewing, await self.service.daily.game_ids(self.actor, self.mode, self.number)
        if not ids:
            return await self._result(standing, None, None, is_first=True)
        last = await viewing.view(self.actor, ids[-1])
        if last.live:
            return Scene(last, is_hunt=last.id != ids[0])
        shown_id = last.id if last.status is Status.WON else ids[0]
        async with self.visitor.site.limits.searching():
            ending = await viewing.ending(self.actor, shown_id)
        return await self._result(standing, ending, None, is_first=shown_id == ids[0])

    async def _result(
        self, standing: DailyStanding, ending: Ending | None, finish: DailyFinish | None, *, is_first: bool
    ) -> Scene:
        actor, link = self.actor, self.visitor.site.addresses.link
        stats = await self.service.stats.of_player(actor, actor.player_id)
        ended = await self.service.stats.dailies_ended(actor, self.number)
        midnight = self.service.servers[actor.place].start_of(self.today + 1)
        extras = {
            "standing": standing,
            "finish": finish,
            "is_first": is_first,
            "stats": stats,
            "month": calendars.month_of(stats),
            "card": result_text.share_card(standing, link(self.visitor.request, self.url)),
            "others": {
                path_of(MODES[name]): MODES[name] for name in standing.others if (name, self.number) not in ended
            },
            "next_at": round(self.service.now() + midnight - actor.now),
        }
        return Scene(ending.view if ending else None, ending, template=self.result, extras=extras)

    async def _unfinished_yesterday(self) -> str | None:
        """Return the address of yesterday's try, if midnight came in the middle of it."""
        if not self.is_for_today or self.number == 1:
            return None
        looked = await self.service.daily.look(self.actor, self.mode, self.number - 1)
        return f"{path_of(self.mode)}?number={self.number - 1}" if isinstance(looked, GameView) else None


async def _open(visitor: Visitor) -> DailyPage:
    return DailyPage(visitor, to_act=False)


async def show(request: web.Request) -> web.StreamResponse:
    return await showing.show(request, _open)


async def act(request: web.Request) -> web.Response:
    await (visitor := request[VISITOR]).as_player()
    return await actions.act(DailyPage(visitor, to_act=True, again="again" in visitor.form))


for _path in _MODE_AT:
    routes.get(_path)(show)
    routes.post(_path)(act)


@routes.get("/daily/routes")
async def route_map(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    recap, picture = await _routes(visitor)
    ladders = [text.ladder(words, Alphabet()) for words, _players in picture.routes]
    return page(visitor, "routes.html", recap=recap, picture=picture, ladders=ladders, result_text=result_text)


@routes.get("/daily/routes.png")
async def route_picture(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    _recap, picture = await _routes(visitor)
    async with visitor.site.limits.searching():
        drawn = await asyncio.to_thread(picture.draw)
    if drawn is None:
        raise Refusal(_("These ladders are too long to draw. Read them in the list."), "not_found")
    return web.Response(body=drawn, content_type="image/png")


async def _routes(visitor: Visitor) -> tuple[Recap, RouteMap]:
    actor, number = visitor.looking, number_in(visitor.request.query, "number")
    visitor.site.service.servers.check_may_play(actor)
    recap, own = await visitor.site.service.daily.routes(actor, DAILY, number)
    found: tuple[Route, ...] = (*recap.hunt.found, *recap.hunt.rare_found) if recap.hunt else ()
    # A ladder that was found in the hunt is drawn too, but it adds no player.
    taken = {own.words: 1} | {route: 0 for route in found if route != own.words} | dict(recap.routes)
    return recap, RouteMap(text.title(DAILY, recap.day.number), tuple(taken.items()), own.words)
