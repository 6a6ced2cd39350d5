"""Long work waits in this one queue, which takes a job at a time to the worker. Servers and members take turns.

All the guests on the page count as one server, since anybody can become any number of guests.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from bot.game.model import Actor
from bot.messages import _, ngettext
from bot.refusal import Refusal
from bot.service.worker import Job, Progress, in_process

T = TypeVar("T")

MAX_JOBS = 12
MAX_FOR_A_SERVER = 3
MAX_FOR_A_MEMBER = 2
KEPT_FOR_NEWCOMERS = 4  # Only a server with nothing in the queue can take these places.
TIME_LIMIT = 120  # A job may run for so many seconds.
_ALL_GUESTS = 0


@dataclass(eq=False)
class _Ticket:
    server_id: int
    player_id: int
    called: asyncio.Event = field(default_factory=asyncio.Event)


class JobQueue:
    """Jobs run one by one, since a list at the limit needs half a gigabyte."""

    def __init__(self) -> None:
        self._tickets: list[_Ticket] = []
        self._turns: Counter[int] = Counter()  # Each server and member has had so many since the queue was empty.

    async def run(self, actor: Actor, job: Job[T], progress: Progress) -> T:
        self._check_room(actor)
        self._tickets.append(ticket := _Ticket(_share_of(actor), actor.player_id))
        try:
            self._call_next()
            if not ticket.called.is_set():
                await progress(_("Waiting for my turn."))
                await ticket.called.wait()
            async with asyncio.timeout(TIME_LIMIT):
                return await in_process(job, progress)
        except TimeoutError:
            reason = ngettext(
                "That took more than {count} second, so I stopped. Try something smaller.",
                "That took more than {count} seconds, so I stopped. Try something smaller.",
                TIME_LIMIT,
            )
            raise Refusal(reason) from None
        finally:
            self._tickets.remove(ticket)
            self._call_next()

    def _check_room(self, actor: Actor) -> None:
        ours = sum(ticket.server_id == _share_of(actor) for ticket in self._tickets)
        if sum(ticket.player_id == actor.player_id for ticket in self._tickets) >= MAX_FOR_A_MEMBER:
            raise Refusal(_("I am still working on what you asked for. Try again when it is done."))
        if ours >= MAX_FOR_A_SERVER and actor.place.is_on_discord:
            raise Refusal(_("I am still working on this server's last request. Try again when it is done."))
        if ours >= MAX_FOR_A_SERVER or len(self._tickets) >= MAX_JOBS - (KEPT_FOR_NEWCOMERS if ours else 0):
            raise Refusal(_("I have too much work waiting just now. Try again in a few minutes."))

    def _call_next(self) -> None:
        if not self._tickets:
            self._turns.clear()
        elif not any(ticket.called.is_set() for ticket in self._tickets):
            turns = self._turns
            ticket = min(self._tickets, key=lambda each: (turns[each.server_id], turns[each.player_id]))
            turns.update([ticket.server_id, ticket.player_id])
            ticket.called.set()


def _share_of(actor: Actor) -> int:
    return actor.place.id if actor.place.is_on_discord else _ALL_GUESTS
