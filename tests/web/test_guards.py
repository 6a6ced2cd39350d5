import asyncio
import itertools
import logging
import re
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.game.places import GUEST_IDS, Guest
from bot.refusal import Refusal
from bot.service import jobs
from bot.service.page.guests import alone
from bot.web import limits, policy
from bot.web.app import PAGES, create_app
from tests.service.club import ANN, NOON, unheard
from tests.web.visitors import JSON, site_at

PAGES_TO_READ = (
    *("/", "/daily", "/daily/climb", "/daily?define=palm", "/archive", "/stats", "/privacy", "/link", "/transfer"),
    *("/play", "/play?mode=climb", "/play?start=cold&end=warm", "/play/new", "/manifest.webmanifest"),
)
MOVE = {"act": "move", "word": "pale"}
MARKUP = "<img/src=x>"


def everything_in(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


async def test_reading_stores_nothing(site, ann):
    await site.pass_time(1)
    before = everything_in(site.path)
    for path in PAGES_TO_READ:
        assert (await ann.get(path)).status == 200, path
        assert (await ann.request("HEAD", path)).status == 200, path
    assert everything_in(site.path) == before


async def test_reading_changes_nothing_for_somebody_who_has_played(site, ann, bob):
    await ann.play("/daily", "pale")
    room = (await ann.post("/rooms")).path
    await site.pass_time(2 * 24 * 3600)
    before = everything_in(site.path)
    for path in (*PAGES_TO_READ, room, f"{room}/players", f"{room}/new", "/daily?act=hint"):
        await ann.get(path)
        await bob.get(path)
    assert everything_in(site.path) == before


async def test_a_climbs_answers_and_finale_never_reach_the_browser(ann):
    before_start = await ann.get("/daily/climb")
    started = await ann.act("/daily/climb", "open")
    wrong = await ann.act("/daily/climb", "move", word="zoom")
    assert "clue-0" not in before_start.html
    assert "clue-0" in started.html
    for answer in (started, wrong, await ann.get("/daily/climb"), await ann.get("/")):
        letters = re.sub(r"<[^>]+>|\s", "", answer.html) + answer.html
        assert not re.search("MANE|PANE|PINE|LINE|LONE|MANY|NONE|One clue for both", letters)


async def test_a_later_daily_and_another_guests_game_are_not_shown(ann, bob):
    game = (await ann.play("/play?start=cold&end=warm", "cord")).data("game")
    assert (await bob.get("/daily?number=2")).status == 404
    assert "CORD" not in (await bob.get(f"/play?game={game}")).html
    assert (await bob.act("/play", "move", game=game, word="card")).refused
    assert (await ann.get("/play")).words == "cold cord"


async def test_practice_and_rooms_do_not_give_the_daily_away(ann):
    room = (await ann.post("/rooms")).path
    assert "give today's daily puzzle away" in (await ann.get("/play?start=palm&end=jade")).text
    for form in ("/play/new", f"{room}/new"):
        assert "give today's daily puzzle away" in (await ann.post(form, start="palm", end="jade")).text


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_another_site_cannot_act_for_a_visitor(site, ann, headers):
    answer = await ann.request("POST", "/daily", headers, data=MOVE)
    assert answer.status == 403
    assert site.stored()["servers"] == []


async def test_the_pages_own_origin_may_act(site, ann):
    assert (await ann.request("POST", "/daily", {"Origin": site.address} | JSON, data=MOVE)).words == "palm pale"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]", 200),
        ("other.test", 421),
        ("localhost.test", 421),
        ("a@localhost", 421),
        ("[", 421),
    ],
)
async def test_only_morphs_own_names_are_answered(ann, host, status):
    assert (await ann.get("/privacy", Host=host)).status == status


async def test_at_a_public_https_address_cookies_are_secure_and_links_are_its_own(tmp_path):
    async with site_at(tmp_path / "morph.db", public_url="https://morph.test") as site:
        ann = await site.new()
        cookie = (await ann.get("/", Host="morph.test")).headers["Set-Cookie"]
        assert cookie.startswith("__Host-morph_guest=")
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
        assert "https://morph.test/room/" in (await ann.post("/rooms")).text


async def test_every_answer_has_the_strict_policy_and_names_no_other_host(ann):
    for path in (*PAGES_TO_READ, "/nowhere"):
        answer = await ann.get(path)
        assert answer.headers["Content-Security-Policy"] == policy.STRICT_CSP
        assert not re.search(r'(src|href|action)="(https?:)?//| style=|<style|<script(?![^>]* src=)', answer.html)


@pytest.mark.parametrize("query", ["start", "mode", "theme", "length", "rules", "language", "game"])
async def test_a_visitors_text_stays_text(ann, query):
    for answer in (await ann.get(f"/play?{query}={MARKUP}"), await ann.post("/play/new", **{query: MARKUP})):
        assert MARKUP not in answer.html


@pytest.mark.parametrize(
    "path",
    [
        *(f"/daily?number={number}" for number in ("x", "-1", "0", "9" * 40, "9999999999", "²")),
        *(
            "/play?game=99999999999999999999",
            "/play?mode=race",
            "/play?mode=climb&start=cold",
            "/play?start=cold&end=xxxx",
        ),
        *("/archive?month=2025-12", "/archive?month=%00", "/game/x", "/game/1", "/room/%00", "/static/x/..%2fapp.py"),
        *("/daily/routes", "/daily/routes.png", "/daily?define=%00"),
    ],
)
async def test_a_bad_address_gets_a_clear_error(ann, path):
    answer = await ann.get(path)
    assert 400 <= answer.status < 500
    assert 'role="alert"' in answer.html


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        (b"act=explode", "application/x-www-form-urlencoded"),
        (b"act=move&game=x", "application/x-www-form-urlencoded"),
        (b"act=move&word=\xff", "application/x-www-form-urlencoded"),
        (b"act=move", "application/x-www-form-urlencoded; charset=none"),
        (b"{}", "application/json"),
        (b"--x\r\nbroken", "multipart/form-data; boundary=x"),
        (b"", "multipart/form-data"),
    ],
)
async def test_a_bad_body_gets_a_clear_error(ann, body, content_type):
    answer = await ann.request("POST", "/daily", JSON | {"Content-Type": content_type}, data=body)
    assert answer.status == 400
    assert answer.said.endswith(".")


async def test_a_large_body_is_refused_whether_or_not_it_states_its_size(ann):
    async def pieces():
        yield b"word=" + b"a" * limits.BODY_BYTES

    for body in ({"word": "a" * limits.BODY_BYTES}, pieces()):
        answer = await ann.request("POST", "/daily", JSON, data=body)
        assert answer.status == 413
        assert "more than 4 kB" in answer.said


async def test_a_body_that_stalls_is_refused(ann, monkeypatch):
    async def stalling():
        yield b"act="
        await asyncio.sleep(30)

    monkeypatch.setattr(policy, "_DEFAULT", policy.Policy(body_seconds=0))
    assert (await ann.request("POST", "/daily", data=stalling())).status == 408


async def test_a_visitor_past_their_limit_leaves_room_for_the_rest_of_the_class(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VISITOR_REQUESTS_A_MINUTE", 3)
    monkeypatch.setattr(limits, "REQUESTS_A_MINUTE", 7)
    async with site_at(tmp_path / "morph.db") as site:
        ann, bob = await site.new(), await site.new()
        assert [(await ann.get("/link")).status for _ in range(9)] == [200] * 3 + [429] * 6
        assert [(await bob.get("/link")).status for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(("proxies", "statuses"), [((), [200, 429, 429]), (("127.0.0.0/8",), [200, 200, 429])])
async def test_only_a_configured_proxy_says_whom_a_request_is_from(tmp_path, monkeypatch, proxies, statuses):
    monkeypatch.setattr(limits, "NEW_GUESTS_AN_HOUR", 1)
    async with site_at(tmp_path / "morph.db", proxies=proxies) as site:
        forwarded = [{"X-Forwarded-For": chain} | JSON for chain in ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2")]
        answers = [await (await site.new()).request("POST", "/daily", each, data=MOVE) for each in forwarded]
        assert [answer.status for answer in answers] == statuses


async def test_streams_are_limited_and_a_closed_one_makes_room(ann):
    room = (await ann.post("/rooms")).path
    streams = [await ann.follow(room) for _ in range(limits.STREAMS_FOR_A_VISITOR + 1)]
    assert [stream.response.status for stream in streams] == [200] * limits.STREAMS_FOR_A_VISITOR + [429]
    streams[0].response.close()
    async with asyncio.timeout(5):
        while (await ann.follow(room)).response.status != 200:
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("limit", ["STREAMS", "STREAMS_FOR_AN_ADDRESS"])
async def test_the_streams_of_several_visitors_are_limited_together(ann, bob, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    streams = [await visitor.follow((await visitor.post("/rooms")).path) for visitor in (ann, bob)]
    assert [stream.response.status for stream in streams] == [200, 429]


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("bot.service.page.guests.MAX_GUESTS", "no room for more guests"),
        ("bot.service.page.rooms.MAX_ROOMS", "no space for more rooms"),
        ("bot.web.limits.NEW_GUESTS_AN_HOUR", "Too many new players"),
        ("bot.web.limits.NEW_ROOMS_AN_HOUR", "Too many rooms"),
    ],
)
async def test_new_guests_and_rooms_are_limited(tmp_path, monkeypatch, limit, reason):
    monkeypatch.setattr(limit, 1)
    async with site_at(tmp_path / "morph.db") as site:
        first, second = [await (await site.new()).post("/rooms") for _ in range(2)]
    assert first.status == 200
    assert second.status == 429
    assert reason in second.text


async def test_all_guests_together_have_one_servers_share_of_the_queue(monkeypatch):
    queue, done = jobs.JobQueue(), asyncio.Event()
    monkeypatch.setattr(jobs, "in_process", lambda job, progress: done.wait())
    guests = [alone(Guest(each), NOON) for each in GUEST_IDS[1 : jobs.MAX_FOR_A_SERVER + 2]]
    waiting = [asyncio.create_task(queue.run(actor, print, unheard)) for actor in (*guests[:-1], ANN)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="too much work waiting"):
        await asyncio.wait_for(queue.run(guests[-1], print, unheard), 1)
    done.set()
    assert await asyncio.gather(*waiting) == [True] * len(waiting)


async def test_no_key_code_or_address_is_logged_even_in_a_failure(tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    async with site_at(tmp_path / "morph.db") as site:
        ann = await site.new()
        room = (await ann.post("/rooms")).path
        monkeypatch.setattr(site.service.stats, "points", None)
        assert (await ann.get(room)).status == 500
        with pytest.raises(aiohttp.ClientError):
            await ann.request("GET", "/", {"Cookie": "x" * 10_000}, raise_for_status=True)
        assert "The page failed" in caplog.text
        for secret in (ann.cookie("morph_guest"), room.rpartition("/")[2], "127.0.0.1"):
            assert secret not in caplog.text


async def test_without_guests_only_the_public_pages_answer(tmp_path):
    async with site_at(tmp_path / "morph.db", guests=False, operator="Ada <Club>", contact="ada@club.test") as site:
        ann = await site.new()
        assert "press Open in browser" in (await ann.get("/")).text
        assert (
            "run by Ada <Club>. To see or correct what is stored about you, write to ada@club.test"
            in (await ann.get("/privacy")).text
        )
        assert ann.cookie("morph_guest") is None
        guarded = [
            route
            for module in PAGES
            for route in module.routes
            if policy.policy_of(route.handler).access is not policy.Access.PUBLIC
        ]
        assert {"/daily", "/play", "/rooms", "/stats", "/room/{code}"} <= {route.path for route in guarded}
        for route in guarded:
            assert (await ann.request(route.method, re.sub(r"{\w+}", "1", route.path))).status == 403, route.path


@pytest.mark.parametrize(("requests", "rests"), [(100, True), (10, False)])
async def test_only_a_crowd_is_slowed_down(monkeypatch, requests, rests):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(limits.time, "thread_time", itertools.count().__next__)
    monkeypatch.setattr(limits.asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    crowd = limits.Crowd()

    async def request():
        with crowd.counting():
            await crowd.wait_for_admission()

    await asyncio.gather(*(request() for _ in range(requests)))
    assert len(pauses) == requests
    assert any(pauses) is rests


async def test_the_privacy_page_says_how_long_an_upgrade_keeps_its_copy(ann):
    assert "which Morph deletes after 14 days" in (await ann.get("/privacy")).text


@pytest.mark.parametrize(("beside_bot", "searches", "rests"), [(True, 9, True), (True, 2, False), (False, 9, False)])
async def test_only_a_queue_of_searches_beside_the_bot_rests(monkeypatch, beside_bot, searches, rests):
    pauses, sleep, page_limits = [], asyncio.sleep, limits.Limits(beside_bot=beside_bot)
    monkeypatch.setattr(limits.asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))

    async def search():
        async with page_limits.searching():
            await sleep(0.001)

    await asyncio.gather(*(search() for _ in range(searches)))
    assert any(pauses) is rests


@pytest.mark.parametrize("beside_bot", [True, False])
async def test_a_request_waits_for_admission_only_beside_the_bot(site, monkeypatch, beside_bot):
    monkeypatch.setattr(limits.Crowd, "wait_for_admission", admission := AsyncMock())
    async with TestClient(TestServer(create_app(site.service, site.config, beside_bot=beside_bot))) as client:
        assert (await client.get("/privacy")).status == 200
    assert admission.await_count == beside_bot
