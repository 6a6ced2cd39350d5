"""The bot keeps time as discord.py does, so that a simulator or an embedding program can set it."""

from collections.abc import Callable

import discord
from discord.ext import tasks

from bot.service.clock import Clock, Timer


class DiscordClock(Clock):
    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        @tasks.loop(seconds=max(when - self.now(), 0.001), count=2)
        async def timer() -> None:
            if timer.current_loop or when <= self.now():  # A loop runs once before it first waits.
                timer.stop()
                callback()

        timer.start()
        return timer
