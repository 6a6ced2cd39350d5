"""Where the page is served, every board has a way to it. Only a private board carries the link itself."""

from contextlib import suppress

from bot.game.model import Actor
from bot.refusal import StorageError
from bot.render.games import page
from bot.render.reply import Reply
from bot.service.app import Service


class PageLinks:
    def __init__(self, service: Service, public_url: str) -> None:
        self._service = service
        self._public_url = public_url

    async def address(self, actor: Actor, game_id: int) -> str:
        """Return a new link that signs the actor in. Nobody else may be shown it."""
        return f"{self._public_url}/link#{await self._service.links.issue(actor, game_id)}"

    async def added_to(self, reply: Reply, actor: Actor, *, is_private: bool) -> Reply:
        if (game_id := page.game_of(reply)) is None:
            return reply
        if is_private:
            with suppress(StorageError):  # The board matters more than its link.
                return page.with_link(reply, await self.address(actor, game_id))
        return page.with_button(reply, game_id)
