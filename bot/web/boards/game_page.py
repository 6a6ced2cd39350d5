"""Every address at which a game is played is a game page: a daily, practice, a room, or a channel's game.

One address serves the whole page, its board as JSON, a stream of its boards, and the actions of its player.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import msgspec

from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.refusals import NoGame
from bot.game.views import BLANK, Act, CluedBoard, GameView
from bot.messages import Text, _
from bot.web.boards import fragments, keyboards, ladders, result_text, results, rows, status_text, tools
from bot.web.boards.rules_text import rules_of
from bot.web.boards.scenes import Name, Scene
from bot.web.identity import Visitor
from bot.web.templating import template

_HELPERS = {
    "BLANK": BLANK,
    "START": ladders.START,
    "tools_of": tools.tools_of,
    "tools_html": fragments.tools_html,
    "scene_html": fragments.scene_html,
    "rows": rows,
    "results": results,
    "result_text": result_text,
    "status_text": status_text,
}


class GamePage(ABC):
    frame = "game.html"  # The board is set into this template.
    result = "boards/result.html"
    address = ""  # The browser is to show this address, where it differs from the one that was asked for.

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
        return status_text.meaning(await self.service.lookup.define(self.actor, word))

    async def rules(self) -> list[Text]:
        return rules_of(await self.look(), is_climb=False)

    async def update(self) -> bytes:
        """Return the board as JSON, for somebody who has not just acted on it."""
        scene = await self.look()
        return self.encoded(scene, status_text.latest(scene))

    def encoded(self, scene: Scene, said: object, *, refused: bool = False) -> bytes:
        return msgspec.json.encode({"html": self.drawn(scene), "said": str(said), "refused": refused})

    def drawn(self, scene: Scene) -> str:
        view, keyboard, language = scene.view, keyboard_for(scene), self.visitor.language
        is_alone, is_clued = not self.actor.place.has_company, view and isinstance(view.board, CluedBoard)
        notes = self._notes(view) if view and view.live and not view.turn else ()
        now, idle = self.service.now(), status_text.idle(scene)
        frame = fragments.Frame(view, keyboard, now, idle, self.url, self.address, scene.people, notes, language)
        name = scene.template or (self.result if scene.ending else "boards/clued.html" if is_clued else None)
        if name is None:
            board = ladders.board_html(scene, keyboard, language, is_alone=is_alone)
            return str(fragments.scene_html(frame, "", board))
        return template(name).render(
            _HELPERS,
            page=self,
            frame=frame,
            is_alone=is_alone,
            scene=scene,
            view=view,
            mode=view and MODES[view.mode],
            language=language,
            keyboard=keyboard,
            is_clued=is_clued,
            **scene.extras,
        )

    def _notes(self, view: GameView) -> list[Text]:
        is_for_fun = view.channel_id and self.actor.place.has_company and not view.scored
        for_fun = [_("This one is just for fun, and scores no points.")] if is_for_fun else []
        return [*self.visitor.site.notes.get(view.id, ()), *for_fun]


def keyboard_for(scene: Scene) -> str:
    """Return the name of the scene's keyboard, or nothing where no word can be played."""
    is_playable = Act.MOVE in scene.view.actions if scene.view else scene.preview and not scene.template
    return layout_for(scene) if is_playable else ""


def layout_for(scene: Scene) -> str:
    view = scene.view
    return keyboards.layout_for(view.language, view.start) if view else keyboards.layout_for(scene.language, "")
