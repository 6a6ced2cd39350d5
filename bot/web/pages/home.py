"""These are the front page, the archive, the choice of language and the privacy page."""

from datetime import date, timedelta
from typing import NamedTuple

from aiohttp import web

from bot import bundled
from bot.game.calendar import FIRST_DAY, day_of, number_on
from bot.game.mode import Mode
from bot.game.modes import daily_modes
from bot.game.results import DailyStanding, DayView
from bot.game.settings import find_among
from bot.game.views import GameView
from bot.messages import ENGLISH, _, spoken_languages
from bot.refusal import Refusal, quote
from bot.service.community.privacy import UPGRADE_COPY_DAYS
from bot.web import calendars
from bot.web.boards import result_text, rows
from bot.web.guards import HOW_TO_GET_IN
from bot.web.identity import LANGUAGE_COOKIE, VISITOR, Visitor
from bot.web.pages.daily import path_of
from bot.web.policy import public
from bot.web.templating import page, see_other
from bot.words.moves import RULES

routes = web.RouteTableDef()


class Card(NamedTuple):
    mode: Mode
    path: str
    day: DayView
    is_begun: bool
    standing: DailyStanding | None
    rows: list[rows.Row | None]  # These decorate the card. None is a bare rung.


@routes.get("/")
@public
async def home(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    if not (visitor.site.config.guests or visitor.sign_in):
        return page(visitor, "members_only.html", how_to_get_in=HOW_TO_GET_IN)
    service, actor = visitor.site.service, visitor.looking
    stats = await service.stats.of_player(actor, actor.player_id)
    return page(
        visitor,
        "home.html",
        today=day_of(stats.today),
        cards=[await _card(visitor, mode) for mode, calendar in daily_modes().items() if calendar.puzzle(stats.today)],
        stats=stats,
        week=calendars.week_of(stats),
        rooms=service.rooms.joined_by(visitor.guest)[:5] if visitor.guest else [],
        result_text=result_text,
    )


async def _card(visitor: Visitor, mode: Mode) -> Card:
    daily, actor = visitor.site.service.daily, visitor.looking
    day, looked = await daily.day(actor, mode, None), await daily.look(actor, mode, None)
    standing = looked if isinstance(looked, DailyStanding) else None
    words = standing.ladder if standing and standing.result.solved else (day.start, day.end)
    drawn = rows.rows_of(words, "" if mode.board.has_clues else day.end, RULES[day.rules], ENGLISH)
    half = min(2, len(drawn) // 2)
    decoration = [*drawn[:half], *[None] * (5 - 2 * half), *drawn[-half:]]
    return Card(mode, path_of(mode), day, isinstance(looked, GameView), standing, decoration)


@routes.get("/archive")
async def archive(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    service, actor = visitor.site.service, visitor.looking
    today = day_of(service.servers[actor.place].daily_number(actor.now))
    first = _month_asked_for(request.query.get("month"), today)
    following = (first + timedelta(31)).replace(day=1)
    numbers = range(number_on(min(today, following - timedelta(1))), number_on(first) - 1, -1)
    return page(
        visitor,
        "archive.html",
        month=first,
        earlier=(first - timedelta(1)).replace(day=1) if first > FIRST_DAY else None,
        later=following if following <= today else None,
        days={number: day_of(number) for number in numbers},
        paths={mode: path_of(mode) for mode in daily_modes()},
        ended=await service.stats.dailies_ended(actor, number_on(first)),
    )


def _month_asked_for(typed: str | None, today: date) -> date:
    try:
        first = date.fromisoformat(f"{typed}-01") if typed else today.replace(day=1)
    except ValueError:
        first = date.min
    if not FIRST_DAY <= first <= today:
        reason = _(
            "The archive has no month {month}. Give one from {first} to {last}.",
            month=quote(typed or ""),
            first=f"{FIRST_DAY:%Y-%m}",
            last=f"{today:%Y-%m}",
        )
        raise Refusal(reason, "not_found")
    return first


@routes.post("/language")
@public
async def choose_language(request: web.Request) -> web.Response:
    chosen = find_among(request[VISITOR].form.get("language", ""), spoken_languages())
    request[VISITOR].set_cookie(LANGUAGE_COOKIE, chosen)
    return see_other("/")


@routes.get("/privacy")
@public
async def privacy(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    return page(
        visitor, "privacy.html", config=visitor.site.config, credits=bundled.CREDITS, copy_days=UPGRADE_COPY_DAYS
    )
