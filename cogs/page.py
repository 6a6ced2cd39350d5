"""This cog answers the button under a public board with a private link to the page."""

from bot.messages import _
from bot.refusal import Refusal
from bot.render.games import page
from bot.render.reply import Action, Reply
from bot.service.page.links import LINK_MINUTES
from cogs.support.base import BaseCog, button
from cogs.support.calls import InteractionCall
from cogs.support.components import number_in


class PageCog(BaseCog):
    @button(Action.BROWSE)
    async def give_link(self, call: InteractionCall, game_id: str) -> Reply:
        if (links := self.support.sender.page_links) is None:
            raise Refusal(_("Morph's page has been turned off. Play on here."))
        view = await self.service.play.look(call.actor, number_in(game_id))
        return page.with_link(page.invitation(LINK_MINUTES), await links.address(call.actor, view.id))
