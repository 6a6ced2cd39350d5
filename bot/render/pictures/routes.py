"""A route map merges the daily's ladders. A road is thicker where more players went."""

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
_HEADER, _FOOTER, _ROW, _LABEL_HEIGHT = 190, 56, 128, 56
_WORD_SIZE, _COUNT_SIZE = 36, 28
_PADDING, _SPACE, _LANE = 14, 16, 52
_THINNEST, _THICKEST = 5, 34
_ROUTES_TRIED, _MOST_ROWS = 24, 16
_MOST_ROADS = 6  # This many roads may run between one row and the next.

_Taken = tuple[Route, int]


@dataclass(frozen=True, slots=True)
class RouteMap(Picture):
    filename = "routes.png"

    title: Text
    routes: tuple[_Taken, ...]  # Each route comes with the number of players who took it.
    own: Route = ()  # The viewer's route is marked. Without one, the commonest route is marked.

    def draw(self) -> bytes | None:
        kept = _most_travelled(self.routes, self.own)
        if not kept or not can_draw([str(self.title), *(word for route, _players in kept for word in route)]):
            return None
        network = Network(kept)
        room = min(_ROOM, max(_NARROWEST, _breadth(network) + 4 * _LANE))
        left_out = _players(self.routes) - _players(kept)
        bottom = _HEADER + (len(network.rows) - 1) * _ROW + _LABEL_HEIGHT + MARGIN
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
        """Describe the map without naming a word, since a spoiler does not hide alt text."""
        return text.dotted(_("A map of the routes that players took"), self.title, self._summary())

    def _summary(self) -> Text:
        return text.dotted(
            ngettext("{count} player", "{count} players", _players(self.routes)),
            ngettext("{count} route", "{count} routes", len(self.routes)),
        )


def _players(routes: Sequence[_Taken]) -> int:
    return sum(players for _route, players in routes)


def _most_travelled(routes: Sequence[_Taken], own: Route) -> list[_Taken]:
    """Return as many routes as stay legible, in capitals. The route to mark comes first."""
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
    """Return a stop's number of players, or nothing for one player, since a map full of ones is cluttered."""
    visitors = network.visitors[stop]
    return str(joined("", [visitors])) if visitors > 1 else ""


def _width(network: Network, stop: Stop) -> int:
    """Return a stop's width, with the space that it keeps from its neighbours."""
    if not stop.word:
        return _LANE
    count = _count(network, stop)
    extra = _PADDING + text_width(count, _COUNT_SIZE) if count else 0
    return text_width(stop.word, _WORD_SIZE) + extra + 2 * _PADDING + _SPACE


def _passage(network: Network, stop: Stop, middles: Mapping[Stop, Point]) -> list[Point]:
    """Return a road's points at a stop. It runs upright beside a label, so that it does not seem to touch it."""
    x, y = middles[stop]
    labels = (other for other in network.rows[network.row[stop]] if other.word)
    if stop.word or all(abs(middles[label][0] - x) > _width(network, label) / 2 + 2 * _LANE for label in labels):
        return [(x, y)]
    return [(x, y - _LABEL_HEIGHT / 4), (x, y + _LABEL_HEIGHT / 4)]


def _draw_network(canvas: Canvas, network: Network, room: int) -> None:
    places = network.places(lambda stop: _width(network, stop), room)
    middles = {
        stop: (MARGIN + round(x), _HEADER + network.row[stop] * _ROW + _LABEL_HEIGHT // 2) for stop, x in places.items()
    }
    favourite = network.paths[0]
    marked_roads, busiest = set(pairwise(favourite)), max(*network.traffic.values(), 4)
    for road in sorted(network.traffic, key=marked_roads.__contains__):
        thickness = max(_THINNEST, _THICKEST * sqrt(network.traffic[road] / busiest))
        course = [point for stop in network.courses[road] for point in _passage(network, stop, middles)]
        canvas.polygon(ribbon(course, thickness, _LABEL_HEIGHT / 2 - 8), MINT if road in marked_roads else SLATE)
    for stop, (x, y) in middles.items():
        if not stop.word:
            continue
        fill, ink, faint = (MINT, GROUND, PLAIN) if stop in favourite else (PLAIN, LIGHT, MUTED)
        width = _width(network, stop) - _SPACE
        left = x - width // 2
        canvas.box(left - 4, y - _LABEL_HEIGHT // 2 - 4, width + 8, _LABEL_HEIGHT + 8, 18, GROUND)
        canvas.box(left, y - _LABEL_HEIGHT // 2, width, _LABEL_HEIGHT, 14, fill)
        canvas.text(left + _PADDING - 2, y, stop.word, _WORD_SIZE, ink, align=0)
        canvas.text(left + width - _PADDING + 2, y, _count(network, stop), _COUNT_SIZE, faint, align=1)
