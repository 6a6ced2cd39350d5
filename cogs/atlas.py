"""This command shows the map of the words that a server has played."""

from bot.messages import _
from bot.render.community import atlas
from bot.render.reply import Reply
from cogs.support.base import BaseCog, command
from cogs.support.checks import in_game_channel
from cogs.support.context import Context
from cogs.support.converters import Options
from cogs.support.puzzle_options import puzzle_option


class AtlasOptions(Options):
    length: int | None = puzzle_option("length")


class AtlasCog(BaseCog):
    @command(_("Show the map of all the words that have been played here."), in_game_channel, usage="5")
    async def atlas(self, ctx: Context, *, options: AtlasOptions) -> Reply:
        actor = ctx.call.actor
        return atlas.atlas(await self.service.atlases.charts(actor, options.length), actor.player_id)
