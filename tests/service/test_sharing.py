"""The service decides whether a share gets a new card."""

import asyncio

import pytest

from bot.game.modes import DAILY
from bot.refusal import Refusal
from tests.service.club import ANN, BOB, play_daily


async def test_of_two_who_share_at_once_the_second_edits_the_card_of_the_first(service):
    edited = []

    async def show(card):
        edited.append(card.message_id)
        await asyncio.sleep(0.02)
        return 77

    for who in (ANN, BOB):
        await play_daily(service, who)
    await asyncio.gather(*(service.sharing.share(who, DAILY, None, show) for who in (ANN, BOB)))
    assert edited == [None, 77]


async def test_a_share_that_was_not_shown_may_be_made_again_but_only_once(service):
    answers = [None, 77]

    async def show(card):
        return answers.pop(0)

    await play_daily(service, ANN)
    for _attempt in range(2):
        await service.sharing.share(ANN, DAILY, None, show)
    with pytest.raises(Refusal, match="already"):
        await service.sharing.share(ANN, DAILY, None, show)
