"""The daily's ladders as one map: they merge and part, and a road is thicker where more players went."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from bot.messages import Text, _, joined, ngettext
from bot.render import text
from bot.render.pictures.canvas import (
    GROUND,
    LIGHT,
    MARGIN,
    MINT,
    MUTED,
    PLAIN,
    SLATE,
    Canvas,
    Point,
    can_draw,
    text_width,
)
from bot.render.pictures.network import OMITTED, Network, Stop
from bot.render.pictures.ribbons import ribbon
from bot.render.reply import Picture
from bot.words.arrays import Route
from bot.words.spelling import Alphabet

_ROOM, _NARROWEST = 960, 560
_HEADER, _FOOTER, _ROW, _SIGN = 190, 56, 128, 56
_WORD_SIZE, _COUNT_SIZE = 36, 28
_PADDING, _SPACE, _LANE = 14, 16, 52
_THINNEST, _THICKEST = 5, 34
_ROUTES_TRIED, _MOST_ROWS = 24, 16
_MOST_ROADS = 6  # between one row and the next

_Taken = tuple[Route, int]


@dataclass(frozen=True, slots=True)
class RouteMap(Picture):
    filename = "routes.png"

    title: Text
    routes: tuple[_Taken, ...]  # each with how many players took it
    own: Route = ()  # the viewer's, which is marked. With none, the commonest is

    def draw(self) -> bytes | None:
        kept = _most_travelled(self.routes, self.own)
        if not kept or not can_draw([str(self.title), *(word for route, _players in kept for word in route)]):
            return None
        network = Network(kept)
        room = min(_ROOM, max(_NARROWEST, _breadth(network) + 4 * _LANE))
        left_out = _players(self.routes) - _players(kept)
        bottom = _HEADER + (len(network.rows) - 1) * _ROW + _SIGN + MARGIN
        canvas = Canvas(room + 2 * MARGIN, bottom + (_FOOTER if left_out else 0))
        canvas.text(MARGIN, 48, str(self.title), 44, LIGHT, align=0, room=room)
        canvas.text(MARGIN, 98, str(self._summary()), 32, MUTED, align=0, room=room)
        key = _("Your route") if any(route == self.own for route, _players in self.routes) else _("The busiest route")
        canvas.box(MARGIN, 132, 56, 28, 10, MINT)
        canvas.text(MARGIN + 70, 146, str(key), 32, LIGHT, align=0, room=room - 70)
        _draw_network(canvas, network, room)
        if left_out:
            note = ngettext("{count} more player went another way.", "{count} more players went other ways.", left_out)
            canvas.text(MARGIN + room // 2, bottom + 16, str(note), 32, MUTED, room=room)
        return canvas.png()

    def alt_text(self) -> Text:
        """It names no word, since a spoiler does not veil it."""
        return text.dotted(_("A map of the routes that players took"), self.title, self._summary())

    def _summary(self) -> Text:
        return text.dotted(
            ngettext("{count} player", "{count} players", _players(self.routes)),
            ngettext("{count} route", "{count} routes", len(self.routes)),
        )


def _players(routes: Sequence[_Taken]) -> int:
    return sum(players for _route, players in routes)


def _most_travelled(routes: Sequence[_Taken], own: Route) -> list[_Taken]:
    """As many as stay legible, in capitals, with the one to mark first."""
    kept: list[_Taken] = []
    for route, players in sorted(routes, key=lambda taken: (taken[0] != own, -taken[1], len(taken[0])))[:_ROUTES_TRIED]:
        words = tuple(map(Alphabet().upper, route))
        if len(words) > _MOST_ROWS:
            words = (*words[: _MOST_ROWS // 2 - 2], OMITTED, *words[2 - _MOST_ROWS // 2 :])
        if _is_legible(Network([*kept, (words, players)])):
            kept.append((words, players))
    return kept


def _is_legible(network: Network) -> bool:
    roads = Counter(network.row[stop] for course in network.courses.values() for stop in course[1:])
    uncrowded = max(roads.values()) <= _MOST_ROADS
    return uncrowded and len(network.rows) <= _MOST_ROWS and _breadth(network) <= _ROOM


def _breadth(network: Network) -> int:
    return max(sum(_width(network, stop) for stop in row) for row in network.rows)


def _count(network: Network, stop: Stop) -> str:
    """Only where several players came: a map full of ones says nothing."""
    visitors = network.visitors[stop]
    return str(joined("", [visitors])) if visitors > 1 else ""


def _width(network: Network, stop: Stop) -> int:
    """With the space that it keeps from its neighbours."""
    if not stop.word:
        return _LANE
    count = _count(network, stop)
    extra = _PADDING + text_width(count, _COUNT_SIZE) if count else 0
    return text_width(stop.word, _WORD_SIZE) + extra + 2 * _PADDING + _SPACE


def _passage(network: Network, stop: Stop, middles: Mapping[Stop, Point]) -> list[Point]:
    """A road runs upright beside a sign that is near, or it would cut the corner and seem to call there."""
    x, y = middles[stop]
    signs = (other for other in network.rows[network.row[stop]] if other.word)
    if stop.word or all(abs(middles[sign][0] - x) > _width(network, sign) / 2 + 2 * _LANE for sign in signs):
        return [(x, y)]
    return [(x, y - _SIGN / 4), (x, y + _SIGN / 4)]


def _draw_network(canvas: Canvas, network: Network, room: int) -> None:
    places = network.places(lambda stop: _width(network, stop), room)
    middles = {stop: (MARGIN + round(x), _HEADER + network.row[stop] * _ROW + _SIGN // 2) for stop, x in places.items()}
    favourite = network.paths[0]
    highway, busiest = set(pairwise(favourite)), max(*network.traffic.values(), 4)
    for road in sorted(network.traffic, key=highway.__contains__):
        thickness = max(_THINNEST, _THICKEST * sqrt(network.traffic[road] / busiest))
        course = [point for stop in network.courses[road] for point in _passage(network, stop, middles)]
        canvas.polygon(ribbon(course, thickness, _SIGN / 2 - 8), MINT if road in highway else SLATE)
    for stop, (x, y) in middles.items():
        if not stop.word:
            continue
        fill, ink, faint = (MINT, GROUND, PLAIN) if stop in favourite else (PLAIN, LIGHT, MUTED)
        width = _width(network, stop) - _SPACE
        left = x - width // 2
        canvas.box(left - 4, y - _SIGN // 2 - 4, width + 8, _SIGN + 8, 18, GROUND)
        canvas.box(left, y - _SIGN // 2, width, _SIGN, 14, fill)
        canvas.text(left + _PADDING - 2, y, stop.word, _WORD_SIZE, ink, align=0)
        canvas.text(left + width - _PADDING + 2, y, _count(network, stop), _COUNT_SIZE, faint, align=1)
