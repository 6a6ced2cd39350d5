"""A scene is what a game's page shows at one moment. It holds only what the service has let this viewer see."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.game.outcomes import Ending
from bot.game.results import DayView
from bot.game.views import GameView
from bot.messages import Text, _


class Name(NamedTuple):
    text: Text | str
    emoji: str = ""
    key: int | None = None  # The browser finds its own player by this, so that one drawing serves a whole room.


class Person(NamedTuple):
    name: Name
    points: int
    is_here: bool
    is_moderator: bool


SOMEONE = Name(_("Someone"))


class Scene(Struct, frozen=True):
    view: GameView | None = None
    ending: Ending | None = None  # This is set once the game is over.
    preview: DayView | None = None  # This puzzle has not been begun, so nothing is stored yet.
    language: str | None = None  # The preview's words are in this language.
    is_hunt: bool = False  # The viewer has solved this daily, and is looking for another ladder.
    names: Mapping[int, Name] = {}  # This is empty where the viewer plays alone.
    template: str | None = None  # This takes the place of the template that the board would choose.
    people: Sequence[Person] | None = None  # Only a room has these.
    extras: Mapping[str, object] = {}  # The page's own templates get these values.

    def name_of(self, player_id: int | None) -> Name:
        return self.names.get(player_id or 0, SOMEONE)
