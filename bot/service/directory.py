"""The directory answers what the service needs to know about a place, but does not store."""

from collections.abc import Collection

from bot.game.model import Actor
from bot.game.places import Place
from bot.game.roles import RoleRule, Trouble
from bot.messages import ENGLISH


class Directory:
    """These answers hold for a place that exists only in Morph. The Discord bot has its own for Discord's places.

    A method that asks over the network raises `TryLater` when it gets no answer.
    """

    def is_present(self, place: Place) -> bool:
        """Tell whether Morph is still in the place."""
        return True

    def has_channel(self, place: Place, channel_id: int) -> bool:
        return self.is_present(place)

    async def is_deleted(self, place: Place, channel_id: int) -> bool:
        """Tell whether the channel is known to be gone for good."""
        return False

    def can_post(self, place: Place, channel_id: int) -> bool:
        return True

    def parent_of(self, channel_id: int) -> int | None:
        """Return the channel that a thread belongs to."""
        return None

    def language_of(self, place: Place) -> str:
        """Return the language to speak where none has been chosen."""
        return ENGLISH

    def check_channel(self, actor: Actor, allowed: tuple[int, ...]) -> None:
        """Refuse if games are kept to channels other than the actor's."""

    async def has_left(self, place: Place, player_id: int) -> bool:
        """Tell whether the player is known to have left the place. Without an answer, they have not."""
        return False

    async def may_write(self, actor: Actor) -> bool:
        """Tell whether the actor may still write in their channel."""
        return True

    async def names(self, place: Place, player_ids: Collection[int]) -> dict[int, str]:
        """Return the names that are known of these players."""
        return {}

    def trouble_with(self, place: Place, rule: RoleRule) -> Trouble | None:
        """Return what keeps Morph from giving this role to anybody."""
        return None

    async def has_role(self, place: Place, role_id: int, player_id: int) -> bool:
        """Tell whether the player has the role. This and the next two raise `RoleRefused` with any trouble."""
        return False

    async def give_role(self, place: Place, role_id: int, player_id: int) -> None:
        """Give the role to the player."""

    async def take_role(self, place: Place, role_id: int, player_id: int) -> None:
        """Take the role back. A role or a player that is gone needs nothing."""
