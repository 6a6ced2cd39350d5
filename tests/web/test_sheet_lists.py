"""These tests speak HTTP to `/sheet` and `/class`. Every sheet is made by the real worker."""

import asyncio
import gzip
import json
import re

import aiohttp
import pytest

from bot.api import Dictionary
from bot.service import jobs
from bot.service.page import sheets
from bot.service.page.guests import alone
from bot.service.page.sheet_memory import HELD_SECONDS
from bot.store.export import export
from bot.store.importing import import_servers
from bot.store.staging import BadExport
from bot.structs import changed
from bot.web import limits
from bot.words.limits import MB
from tests.service.club import ANN, DAY
from tests.web.visitors import site_at
from tests.wordlists.test_workbooks import xlsx

WEEK = "rain\ntrain\ntrail\nsnail\nday\nplay\ntray\nice cream: Cold and sweet"
PAIRS = "English,Spanish\ndog,perro\ncat,gato\nhouse,casa\nbed,cama"


async def make(visitor, words=WEEK, **fields):
    answer = await visitor.post("/sheet", words=words, **fields)
    assert answer.status == 200, answer.text
    return answer


async def upload(visitor, content, filename):
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("file", content, filename=filename)
    return await visitor.request("POST", "/sheet", data=form)


async def share(visitor, path):
    return re.search(r'href="(/class/\w+)"', (await visitor.post(path, action="share")).html)[1]


def lists_in(site):
    return [each for server in site.stored()["servers"] for each in server["sheets"]]


def sheet_in(site):
    (only,) = lists_in(site)
    return only["details"]["draft"]["sheet"]


def routes_in(site):
    return [ladder["route"] for ladder in sheet_in(site)["ladders"]]


def clues_in(site):
    sheet = sheet_in(site)
    rungs = {word: clue for each in sheet["ladders"] for word, clue in zip(each["route"], each["clues"], strict=True)}
    return rungs | {each["word"]: each["clue"] for each in sheet["last_exercise"]}


async def test_clues_and_print_options_keep_the_ladders_and_other_edits_keep_the_clues(site, ann):
    path = (await make(ann)).path
    routes, usual = routes_in(site), clues_in(site)["rain"]
    await ann.post(path, **{"clue-1": "Rain from clouds", "title": "Week 7", "lower": "no", "bank": "no"})
    assert routes_in(site) == routes
    assert clues_in(site)["rain"] == "___ from clouds"
    assert sheet_in(site)["letters"] == "upper"
    assert sheet_in(site)["bank"] is False

    await ann.post(path, **{"clue-1": ""})
    assert clues_in(site)["rain"] == usual
    await ann.post(path, action="undo")
    await ann.post(path, **{"word-4": "sail", "remove": "5", "add": "Rain, hail: Icy, hard balls", "age": "12"})
    assert sheet_in(site)["listed"] == ["rain", "train", "trail", "sail", "play", "tray", "ice cream", "hail"]
    assert clues_in(site)["rain"] == "___ from clouds"
    assert clues_in(site)["hail"] == "Icy, hard balls"
    assert sheet_in(site)["age"] == 12
    assert sheet_in(site)["title"] == "Week 7"


async def test_other_ladders_differ_or_morph_says_that_there_are_none(site, ann, bob):
    path = (await make(ann)).path
    routes = routes_in(site)
    await ann.post(path, action="other")
    assert routes_in(site) != routes
    await ann.post(path, action="undo")
    assert routes_in(site) == routes
    phrases = await make(bob, "ice cream: Cold and sweet\nhot dog: A sausage in a roll")
    assert "I found no other ladders" in (await bob.post(phrases.path, action="other")).text


async def test_a_clue_for_a_word_that_morph_added_can_be_changed(site, ann):
    made = await make(ann, "cat\ndog\npig\nhen")
    routes, added = routes_in(site), re.search(r'name="rung-(\w+)"', made.html)[1]
    await ann.post(made.path, **{f"rung-{added}": "Our own clue"})
    assert clues_in(site)[added] == "Our own clue"
    assert routes_in(site) == routes


async def test_the_columns_can_be_changed_while_the_source_is_in_memory(site, ann):
    path = (await make(ann, PAIRS, reading="column=1")).path
    await ann.post(path, column="2")
    assert sheet_in(site)["language"] == "es"
    assert clues_in(site)["perro"] == "dog"
    assert "English,Spanish" not in json.dumps(site.stored())
    assert "Most of these words are in Spanish" in (await ann.post(path, language="de")).text
    assert (
        '<option value="1" selected>1. English' in (await ann.post(path, action="undo")).html.split('"clue_column"')[0]
    )
    await site.pass_time(HELD_SECONDS + 60)
    assert "not the file that they came from" in (await ann.post(path, column="2")).text


async def test_a_spreadsheets_tab_can_be_changed(site, ann):
    first = [("Word", "Clue"), ("boat", "It floats"), ("coat", "Keeps you warm"), ("road", "Cars go on it")]
    second = [("Word", "Clue"), ("night", "Not day"), ("light", "Not dark"), ("right", "Not left")]
    path = (await upload(ann, xlsx(first, second), "Spring.xlsx")).path
    assert sheet_in(site)["title"] == "Spring"
    assert clues_in(site)["boat"] == "It floats"
    await ann.post(path, tab="2")
    assert list(sheet_in(site)["listed"]) == ["night", "light", "right"]


async def test_a_pasted_heading_gives_the_title_and_the_age(site, ann):
    page = await make(ann, "Year 4: ai and ay\n1. rain\n2. train\n3. day")
    assert sheet_in(site)["title"] == "Year 4: ai and ay"
    assert sheet_in(site)["age"] == 9
    assert "I skipped" not in page.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clue-1": "x" * 121}, "A clue can have 120 characters"),
        ({"title": "x" * 101}, "A title can have 100 characters"),
        ({"word-1": "123"}, "I cannot put “123” on a sheet"),
        ({f"word-{number}": "" for number in range(1, 9)}, "needs at least one word"),
        ({"add": ",".join(f"word {number}" for number in range(493))}, "A list can have 500 words"),
    ],
)
async def test_a_refused_edit_changes_nothing_and_comes_back_as_it_was_typed(site, ann, fields, cause):
    path = (await make(ann)).path
    before = site.stored()
    answer = await ann.post(path, **fields)
    assert answer.status == 400
    assert cause in answer.text
    assert all(value in answer.html for value in fields.values())
    assert site.stored() == before


async def test_bad_fields_and_addresses_get_a_clear_error(ann):
    path = (await make(ann)).path
    names = ("age", "language", "clues", "count", "difficulty", "remove", "word-x")
    answers = [await ann.post(path, **{name: "\0?"}) for name in names]
    addresses = ("/sheet/x", "/sheet/1", f"/sheet/{10**30}", f"{path}/0.svg", f"{path}/9.svg", "/class/%00", "/class/é")
    answers += [await ann.get(address) for address in addresses]
    assert {answer.status for answer in answers} == {400, 404}


def invented(count):
    letters = "bdfgklmnprstvz"
    return "\n".join([f"{a}a{b}o{c}" for a in letters for b in letters for c in letters][:count])


async def test_a_list_has_at_most_500_words_and_a_megabyte(site, ann):
    assert "A list can have 500 words" in (await upload(ann, invented(501).encode(), "a.txt")).text
    many = "\n".join(f"{word}{end}" for word in invented(2000).split() for end in "aei")
    assert "A list can have 500 words" in (await upload(ann, gzip.compress(many.encode()), "a.txt.gz")).text
    assert (await upload(ann, b"rain".ljust(MB + 1), "a.txt")).status == 413
    assert (await upload(ann, b"rain".ljust(2 * MB), "a.txt")).status == 413
    assert lists_in(site) == []
    assert (await upload(ann, invented(500).encode().ljust(MB, b"\n"), "a.txt")).status == 200
    assert len(sheet_in(site)["listed"]) == 500


async def test_stored_lists_are_limited_for_a_teacher_and_for_all(site, ann, bob, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_FOR_A_TEACHER", 1)
    path = (await make(ann)).path
    assert "Delete one, and try again" in (await ann.post("/sheet", words=WEEK)).text
    monkeypatch.setattr(sheets, "MAX_STORED_BYTES", lists_in(site)[0]["size"])
    assert "no space for more lists" in (await bob.post("/sheet", words=WEEK)).text
    assert (await ann.post(path, title="A longer sheet")).status == 429
    await ann.post(f"{path}/delete")
    assert (await bob.post("/sheet", words=WEEK)).status == 200


async def test_new_lists_are_limited_for_an_address(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NEW_LISTS_AN_HOUR", 1)
    async with site_at(tmp_path / "morph.db") as site:
        await make(await site.new())
        answer = await (await site.new()).post("/sheet", words=WEEK)
    assert answer.status == 429
    assert WEEK in answer.html


async def test_all_guests_together_have_one_servers_share_of_the_queue(site, monkeypatch):
    real, release = jobs.in_process, asyncio.Event()

    async def held_up(job, progress):
        await release.wait()
        return await real(job, progress)

    monkeypatch.setattr(jobs, "in_process", held_up)
    guests = [await site.new() for _ in range(jobs.MAX_FOR_A_SERVER + 1)]
    asking = [asyncio.create_task(guest.post("/sheet", words=WEEK)) for guest in guests]
    refused = await next(asyncio.as_completed(asking))
    progress = [(await guest.get("/sheet/progress")).said for guest in guests]
    release.set()
    assert "too much work waiting" in refused.text
    assert WEEK in refused.html
    assert progress.count("Waiting for my turn.") == jobs.MAX_FOR_A_SERVER - 1
    assert [answer.status for answer in await asyncio.gather(*asking)].count(200) == jobs.MAX_FOR_A_SERVER


async def test_work_that_takes_too_long_is_stopped(ann, monkeypatch):
    monkeypatch.setattr(jobs, "TIME_LIMIT", 0)
    assert "so I stopped" in (await ann.post("/sheet", words=WEEK)).text


async def test_no_ladder_gives_the_daily_away(site, ann, monkeypatch):
    words = "pale\nmale\nmade\njade"
    secrets = await site.service.sheets._spoilers.secrets(alone(ANN.player, site.clock.now()))

    async def is_daily_shown():
        path = (await make(ann, words)).path
        routes = routes_in(site)
        await ann.post(f"{path}/delete")
        return any(each.is_shown_by((route[0], route[-1]), each.rule) for each in secrets for route in routes)

    monkeypatch.setattr(site.service.sheets, "_new_seed", lambda: 1)
    assert not await is_daily_shown()
    await site.pass_time(5 * DAY)
    assert await is_daily_shown()


async def test_only_its_owner_reaches_a_list_and_a_get_changes_nothing(site, ann, bob):
    await bob.get("/sheet")
    assert site.stored()["servers"] == []
    path = (await make(ann)).path
    link = await share(ann, path)
    await site.restart()
    before = site.stored()
    for ending in ("", "?wait", "/sheet.pdf", "/1.svg", "/class.html", "?action=other&remove=1"):
        assert (await ann.get(path + ending)).status == 200
        assert (await bob.get(path + ending)).status == 404
    for ending in ("", "/delete", "/withdraw", "/room"):
        assert (await bob.post(path + ending, action="undo")).status == 404
    assert "Open a room" in (await ann.get(link)).text
    assert "Open a room" not in (await bob.get(link)).text
    assert site.stored() == before


async def test_her_text_stays_text_in_a_file_name(ann):
    path = (await upload(ann, WEEK.encode(), "Week 7.txt")).path
    assert (await ann.get(f"{path}/sheet.pdf")).headers["Content-Disposition"].endswith("Week%207.pdf")
    await ann.post(path, title='../é";\r\nSet-Cookie: a=b')
    pdf = await ann.get(f"{path}/sheet.pdf")
    assert pdf.html.startswith("%PDF")
    assert pdf.headers["Content-Disposition"].endswith("''%C3%A9%20Set-Cookie%20ab.pdf")


async def test_a_class_link_lasts_90_days_from_its_last_use_and_can_be_withdrawn(site, ann, bob):
    path = (await make(ann)).path
    link = await share(ann, path)
    assert await share(ann, path) == link
    for _ in range(2):
        await site.pass_time(90 * DAY)
        assert (await bob.get(link)).status == 200
    await site.pass_time(91 * DAY)
    assert "Ask your teacher for a new link" in (await bob.get(link)).text

    second = await share(ann, path)
    assert second != link
    await ann.post(f"{path}/withdraw")
    assert (await bob.get(second)).status == 404
    assert await share(ann, path) != second


async def test_without_guests_a_member_makes_sheets_and_her_class_link_is_public(tmp_path):
    async with site_at(tmp_path / "morph.db", guests=False) as site:
        teacher, pupil = await site.new(), await site.new()
        await site.service.servers.enrol(ANN.place)
        await teacher.post("/link", token=await site.service.links.issue(changed(ANN, now=site.clock.now()), 1))
        link = await share(teacher, (await make(teacher)).path)
        shown = await pupil.get(link)
        assert (await pupil.get("/sheet")).status == 403
        assert shown.status == 200
        assert "Set-Cookie" not in shown.headers
        assert "script-src 'sha256-" in shown.headers["Content-Security-Policy"]
        await teacher.post("/erase")
        assert (await pupil.get(link)).status == 404
        assert lists_in(site) == []


async def test_a_guests_lists_are_exported_imported_on_shard_0_and_erased(site, ann, tmp_path):
    link = await share(ann, (await make(ann)).path)
    (document := tmp_path / "all.json").write_text(text := "".join(export(site.path)))
    for shard, status in enumerate((200, 404)):
        import_servers(
            new := tmp_path / f"{shard}.db", [document], lambda place, n=shard: place.shard(2) == n, replace=False
        )
        async with site_at(new) as other:
            assert (await (await other.new()).get(link)).status == status
    document.write_text(text.replace('"rules": "parts"', '"rules": "none"'))
    with pytest.raises(BadExport):
        import_servers(tmp_path / "bad.db", [document], lambda place: True, replace=False)

    await ann.post("/erase")
    assert (await ann.get(link)).status == 404
    assert b"Cold and sweet" not in b"".join(file.read_bytes() for file in tmp_path.glob("morph.db*"))


@pytest.mark.parametrize("words", [f"{WEEK}\nblain: Our dragon\nnight\nlight\nsight", "perro\ngato\ncasa\ncama\nmesa"])
async def test_a_rooms_climbs_are_the_sheets_ladders(site, ann, words):
    path = (await make(ann, words)).path
    room = (await ann.post(f"{path}/room")).path
    for route in routes_in(site):
        (game,) = (game for game in site.stored()["games"] if game["status"] == "active")
        assert game["route"] == route
        await ann.get(room)
        for word in route[1:]:
            ended = await ann.act(room, "move", word=word)
            assert not ended.refused, ended.said
        again = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', ended.html))
        await ann.post(f"{room}/new", **again)


@pytest.mark.parametrize(("words", "language"), [("pain\nmain", "fr"), ("pain\nmain\nrain", "en")])
async def test_a_list_that_fits_two_languages_is_in_the_teachers_own(site, ann, words, language):
    await ann.request("POST", "/sheet", data={"words": words}, headers={"Accept-Language": "fr"})
    assert sheet_in(site)["language"] == language


async def test_a_room_starts_with_the_sheets_first_ladder_even_if_its_ends_are_near_the_dailys(site, ann):
    sheet = Dictionary.bundled().read_worksheet("calm\ncame\ncage\n\ncold\ncord\ncard")
    guest = await site.service.guests.admit("a key", None, now := site.service.now())
    await site.service.class_links.open_room(sheet, guest, now)
    assert [game["route"] for game in site.stored()["games"]] == [["calm", "came", "cage"]]
