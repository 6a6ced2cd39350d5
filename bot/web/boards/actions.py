"""This module passes what a player does on a game page to the service, and answers with the board."""

from typing import NamedTuple

from aiohttp import web

from bot.game.outcomes import Ending
from bot.game.refusals import NoGame
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.web.boards import result_text, status_text
from bot.web.boards.game_page import GamePage
from bot.web.boards.scenes import Scene
from bot.web.inputs import Fields, number_in, wants_json
from bot.web.templating import json_response, see_other


class _Answer(NamedTuple):
    scene: Scene
    said: Text | str
    refused: bool = False


async def act(game_page: GamePage) -> web.Response:
    """Do what the form asks, and answer with the board as it then is. A refused word leaves the board as it was."""
    request, form = game_page.visitor.request, game_page.visitor.form
    if (action := _ACTIONS.get(form.get("act", ""))) is None:
        raise Refusal(_("I could not read what was sent. Reload the page, and try again."))
    game_id, turn = number_in(form, "game"), number_in(form, "turn")
    try:
        game_id = game_id or await game_page.begin()
        try:
            answer = await action(game_page, form, game_id, turn)
        except NoGame:
            if not await game_page.reopen(game_id):
                raise
            answer = await action(game_page, form, game_id, turn)
    except Refusal as refusal:
        if not wants_json(request):
            raise
        answer = _refused(await game_page.look(), refusal)
    if not wants_json(request):
        return see_other(game_page.url)
    return json_response(game_page.encoded(answer.scene, answer.said, refused=answer.refused))


def _refused(scene: Scene, refusal: Refusal) -> _Answer:
    if isinstance(refusal, NoGame) and scene.ending:  # The last move may have been sent twice.
        return _Answer(scene, result_text.headline(scene))
    return _Answer(scene, refusal.reason, refused=True)


async def _move(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    played = await game_page.service.play.move(game_page.actor, form.get("word", ""), game_id, turn=turn)
    if played.ending:
        return await _ended(game_page, played.ending)
    scene = await game_page.scene_of(played.view)
    if played.stopped_by:
        return _Answer(scene, played.stopped_by.reason, refused=True)
    return _Answer(scene, status_text.played(played) if played.accepted else status_text.latest(scene))


async def _undo(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    played = await game_page.service.play.undo(game_page.actor, form.get("word") or None, game_id, turn=turn)
    if played.ending:
        return await _ended(game_page, played.ending)
    return _Answer(await game_page.scene_of(played.view), status_text.undone(played.view))


async def _hint(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    clue_key = number_in(form, "clue")
    async with game_page.visitor.site.limits.searching():
        hinted = await game_page.service.play.hint(game_page.actor, game_id, clue_key=clue_key, turn=turn)
    return _Answer(await game_page.scene_of(hinted.view), status_text.hinted(hinted.view, hinted.hint))


async def _give_up(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    outcome = await game_page.service.play.give_up(game_page.actor, game_id)
    if isinstance(outcome, Ending):
        return await _ended(game_page, outcome)
    return _Answer(await game_page.scene_of(outcome), status_text.voted(outcome))


async def _open(game_page: GamePage, form: Fields, game_id: int, turn: int | None) -> _Answer:
    scene = await game_page.scene_of(await game_page.service.play.open_board(game_page.actor, game_id))
    return _Answer(scene, status_text.idle(scene))


async def _ended(game_page: GamePage, ending: Ending) -> _Answer:
    actor, told = game_page.actor, game_page.service.announcements.told
    if actor.answers_in_channel and ending.view.channel_id:
        await told(actor, ending.view.id)
        if ending.sequel:
            await told(actor, ending.sequel.view.id, live=True)
    scene = await game_page.scene_of(ending.view, ending)
    return _Answer(scene, status_text.latest(scene))


_ACTIONS = {"move": _move, "undo": _undo, "hint": _hint, "give_up": _give_up, "open": _open}
