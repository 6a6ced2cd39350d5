"""`/sheet` is where a teacher pastes a list, corrects it, and prints its worksheet."""

import gzip
from datetime import datetime
from http import HTTPStatus
from urllib.parse import quote
from zoneinfo import ZoneInfo

from aiohttp import web

from bot import bundled
from bot.game.settings import DIFFICULTY
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.render.words.lookup import SHOWS_THE_WAY
from bot.render.worksheet.message import file_stem, shortfalls
from bot.render.worksheet.preview import Preview, to_preview
from bot.service.page.class_links import LINK_DAYS, climbs_of, live_code
from bot.service.page.sheets import (
    MAX_SOURCE_BYTES,
    TOO_LARGE,
    Changed,
    SavedList,
    check_source,
    version_of,
)
from bot.web import sheet_form
from bot.web.guards import status_of
from bot.web.identity import VISITOR, Visitor
from bot.web.inputs import Fields, number_in
from bot.web.policy import Policy
from bot.web.qr_codes import qr_code
from bot.web.templating import as_json, page, see_other
from bot.wordlists.questions import ChooseReading
from bot.words.puzzles.worksheets import MAX_LADDERS, Worksheet

routes = web.RouteTableDef()

LIST_PATH = "/sheet/{list_id}"

_takes_a_list = Policy(body_bytes=MAX_SOURCE_BYTES + 64 * 1024, body_seconds=60)
_is_a_picture = Policy(csp="default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox")


@routes.get("/sheet")
async def paste(request: web.Request) -> web.Response:
    return await _paste_page(request[VISITOR], {})


@routes.post("/sheet")
@_takes_a_list
async def create(request: web.Request) -> web.Response:
    visitor, form = request[VISITOR], request[VISITOR].form
    new_lists = visitor.site.limits.new_lists
    try:
        check_source(source := await sheet_form.read_source(request, form))
        new_lists.take(visitor.address)
        await visitor.as_player()
        changed = await visitor.site.service.sheets.create(visitor.alone, source, to_preview)
    except Refusal as refusal:
        return await _paste_page(visitor, form, refusal)
    return _redirect_after(changed, form)


@routes.get("/sheet/progress")
async def progress(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    return as_json({"said": str(visitor.site.service.sheets.progress(visitor.player) or "")})


@routes.get(LIST_PATH)
async def show(request: web.Request) -> web.Response:
    return await _list_page(request[VISITOR], {})


@routes.post(LIST_PATH)
@_takes_a_list
async def change(request: web.Request) -> web.Response:
    """Save the form's edits, and then do what its button asks."""
    visitor, form = request[VISITOR], request[VISITOR].form
    saved, service, action = await own_list(visitor), visitor.site.service, form.get("action")
    await visitor.as_player()
    actor, sheets = visitor.alone, service.sheets
    if action == "undo":
        await sheets.undo(actor, saved.id)
        return see_other(path_of(saved.id))
    try:
        if reading := sheet_form.read_other_reading(form, sheets.source_of(saved)):
            changed = await sheets.read_again(actor, saved.id, reading, to_preview)
        else:
            edits = sheet_form.read_edits(form)
            changed = await sheets.edit(actor, saved.id, edits, to_preview, other_ladders=action == "other")
    except Refusal as refusal:
        return await _list_page(visitor, form, refusal)
    if action == "share":
        await service.class_links.share(actor.player, saved.id, actor.now)
    return _redirect_after(changed, form)


@routes.post(LIST_PATH + "/delete")
async def delete(request: web.Request) -> web.Response:
    visitor = request[VISITOR]
    await visitor.site.service.sheets.delete(visitor.player, (await own_list(visitor)).id)
    return see_other("/sheet?deleted")


@routes.get(LIST_PATH + "/sheet.pdf")
async def pdf(request: web.Request) -> web.Response:
    saved = await own_list(visitor := request[VISITOR])
    return download((await _preview(visitor, saved)).pdf, "application/pdf", saved.draft.sheet, ".pdf")


@routes.get(LIST_PATH + "/{page}.svg")
@_is_a_picture
async def picture(request: web.Request) -> web.Response:
    saved = await own_list(visitor := request[VISITOR])
    pages, number = (await _preview(visitor, saved)).pages, number_in(request.match_info, "page") or 0
    if not 0 < number <= len(pages):
        raise Refusal(_("The sheet has no such page. Reload it to see its pages."), "not_found")
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=pages[number - 1], content_type="image/svg+xml", headers={"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(pages[number - 1]), content_type="image/svg+xml")


def path_of(list_id: int) -> str:
    return f"/sheet/{list_id}"


async def own_list(visitor: Visitor) -> SavedList:
    """Return the list that the address names, if it is the visitor's."""
    list_id = number_in(visitor.request.match_info, "list_id") or 0
    return await visitor.site.service.sheets.find(visitor.player, list_id)


def download(content: bytes, content_type: str, sheet: Worksheet, suffix: str) -> web.Response:
    """Return a file that is named after the sheet."""
    disposition = f"attachment; filename=worksheet{suffix}; filename*=UTF-8''{quote(file_stem(sheet.title))}{suffix}"
    return web.Response(body=content, content_type=content_type, headers={"Content-Disposition": disposition})


async def _preview(visitor: Visitor, saved: SavedList) -> Preview:
    return await visitor.site.service.sheets.printed(visitor.alone, saved, to_preview)


def _redirect_after(changed: Changed, form: Fields) -> web.Response:
    if form.get("action") == "print":
        return see_other(f"{path_of(changed.list_id)}/sheet.pdf")
    flags = {
        "shared": form.get("action") == "share",
        "same": changed.has_no_other_ladders,
        "unscored": changed.not_scoring,
    }
    return see_other(f"{path_of(changed.list_id)}?{'&'.join(filter(flags.get, flags))}".removesuffix("?"))


def _refusal_context(refusal: Refusal | None) -> dict[str, object]:
    """Return what a page needs in order to show a refusal, or a question with a button for each answer."""
    question = refusal if isinstance(refusal, ChooseReading) else None
    return {
        "refusal": None if question else refusal,
        "question": question,
        "answer_for": sheet_form.answer_for,
    }


async def _paste_page(visitor: Visitor, typed: Fields, refusal: Refusal | None = None) -> web.Response:
    service, zone = visitor.site.service, ZoneInfo(visitor.zone or "UTC")
    lists = [
        (saved, datetime.fromtimestamp(saved.changed_at, zone).date(), live_code(saved, service.now()))
        for saved in await service.sheets.all_of(visitor.player)
    ]
    return page(
        visitor,
        "sheets/paste.html",
        status=status_of(refusal) if refusal else HTTPStatus.OK,
        typed=typed,
        lists=lists,
        path_of=path_of,
        most_bytes=MAX_SOURCE_BYTES,
        too_large=TOO_LARGE,
        **_refusal_context(refusal),
    )


async def _list_page(visitor: Visitor, typed: Fields, refusal: Refusal | None = None) -> web.Response:
    """Return a list's page. It waits for the worker to set the sheet only if the address has `?wait`."""
    service, query, saved = visitor.site.service, visitor.request.query, await own_list(visitor)
    sheet, source = saved.draft.sheet, service.sheets.source_of(saved)
    preview, unprintable = None, None
    if "wait" in query or service.sheets.is_printed(saved):
        try:
            preview = await _preview(visitor, saved)
        except Refusal as cause:
            unprintable = cause.reason
    code = live_code(saved, service.now())
    link = code and visitor.site.addresses.link(visitor.request, f"/class/{code}")
    return page(
        visitor,
        "sheets/list.html",
        status=status_of(refusal) if refusal else HTTPStatus.OK,
        path=path_of(saved.id),
        saved=saved,
        typed=typed,
        rows=sheet_form.own_rows(saved.draft),
        added_rows=sheet_form.added_rows(saved.draft),
        menus=sheet_form.menus(source),
        notes=[*sheet_form.reading_notes(source), *(shortfalls(sheet, preview.unprinted) if preview else ())],
        news=[
            *[_("I found no other ladders for these words. Add a word, or choose another age.")] * ("same" in query),
            *[SHOWS_THE_WAY] * ("unscored" in query),
        ],
        preview=preview,
        unprintable=unprintable,
        version=version_of(sheet),
        ages=sheet_form.AGES,
        languages=sheet_form.LANGUAGES,
        has_two_kinds_of_clue=sheet.language != ENGLISH and bundled.has_clues(sheet.language),
        difficulties=dict(DIFFICULTY.choices),
        most_ladders=MAX_LADDERS,
        code=code,
        link=link,
        qr_code=link and qr_code(link),
        link_days=LINK_DAYS,
        may_open_room=visitor.site.config.guests and climbs_of(sheet),
        **_refusal_context(refusal),
    )
