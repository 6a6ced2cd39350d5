"""Everyone in a channel builds one ladder."""

from bot.game.modes.base import Mode


class Channel(Mode):
    name = "channel"


CHANNEL = Channel()
