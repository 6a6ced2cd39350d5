"""Several guests, each in a Chromium context of their own, share a room on the real process."""

import re
import secrets
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.service.club import DAY
from tests.web.browsers import (
    check_screen,
    ladder,
    needs_chromium,
    play,
    status,
)

pytestmark = needs_chromium


def open_room(visit):
    (host := visit("/")).get_by_role("button", name="Play with friends").click()
    expect(host.get_by_text("Your room is ready")).to_be_visible()
    (friend := visit(host.url)).get_by_role("button", name="Join").click()
    expect(friend.get_by_text("You are in!")).to_be_visible()
    host.goto(f"{host.url}/new?start=chore&end=story")
    host.get_by_role("button", name="Start").click()
    for page in (host, friend):
        expect(page.locator("#entry .caret")).to_be_visible()
    return host, friend


def test_a_room_shows_each_move_to_everyone_and_keeps_what_is_being_typed(visit):
    host, friend = open_room(visit)
    name = friend.locator(".person.me b").inner_text()
    host.keyboard.type("sto")
    play(friend, "shore")
    expect(status(host)).to_have_text(f"{name} played SHORE.")
    expect(host.locator(".row.last")).to_contain_text(name)
    host.keyboard.type("re\n")
    expect(friend.locator("[data-word=STORE]")).to_be_visible()
    check_screen(friend)
    host.get_by_role("button", name="Invite").click()
    expect(host.get_by_role("dialog")).to_contain_text(host.url)
    check_screen(host)
    for label in ("Start", "Goal"):
        expect(friend.locator(".left", has_text=label)).to_be_in_viewport(ratio=1)


def test_a_race_keeps_its_secrets_and_the_host_removes_a_player_and_closes_the_door(visit):
    host, friend = open_room(visit)
    room, name = host.url, friend.locator(".person.me b").inner_text()
    host.goto(f"{host.url}/new?mode=race&start=chore&end=story")
    host.get_by_role("button", name="Start").click()
    expect(friend.get_by_text("0 of 2 have finished")).to_be_visible()
    expect(friend.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    play(friend, "shore store story")
    expect(host.get_by_role("list", name="Finishers")).to_contain_text(name)
    assert "SHORE" not in host.content()
    check_screen(host)
    host.get_by_role("link", name="Players and scores").click()
    check_screen(host)
    host.get_by_role("button", name="Remove").click()
    expect(friend.get_by_role("alert")).to_contain_text("removed from this room")
    host.get_by_role("button", name="Close the door").click()
    expect(host.get_by_role("button", name="Open the door")).to_be_visible()
    expect(visit(room).get_by_role("alert")).to_contain_text("door is closed")


def test_a_full_room_fits_a_phone_and_turns_the_next_guest_away(visit):
    host, friend = open_room(visit)
    for _ in range(39):
        cookie = {"Cookie": f"morph_guest={secrets.token_urlsafe(32)}"}
        assert host.request.post(f"{host.url}/join", headers=cookie, max_redirects=0).status == 303
    expect(friend.locator(".person")).to_have_count(41)
    expect(friend.locator(".person.me")).to_be_in_viewport(ratio=1)
    expect(friend.locator(".keyboard")).to_be_in_viewport(ratio=1)
    expect(visit(host.url).get_by_role("alert")).to_contain_text("room is full")


def test_morph_stops_with_streams_open_and_a_room_left_for_a_week_is_gone(visit, morph):
    host, friend = open_room(visit)
    expect(host.locator(".person.away")).to_have_count(0)
    assert morph.stop() == 0
    with closing(sqlite3.connect(morph.folder / "morph.db")) as db, db:
        db.execute("UPDATE rooms SET active_at = active_at - ? WHERE code = ?", (8 * DAY, host.url.rpartition("/")[2]))
    morph.start()
    expect(friend.get_by_text("There is no room at this address")).to_be_visible()


def test_a_stream_recovers_from_sleep_a_502_and_kill_9(visit, morph):
    host, friend = open_room(visit)
    sleep = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    friend.evaluate(sleep, True)
    expect(host.locator(".person.away")).to_be_attached()
    play(host, "shore")
    friend.route(lambda url: True, lambda route: route.fulfill(status=502, body="Bad Gateway"), times=2)
    friend.evaluate(sleep, False)
    expect(friend.locator("[data-word=SHORE]")).to_be_visible()
    expect(host.locator(".person.away")).to_have_count(0)
    play(host, "store")
    morph.stop(kill=True)
    host.keyboard.type("stare\n")
    morph.start()
    expect(friend.locator("[data-word=STARE]")).to_be_visible()
    assert ladder(friend) == ["chore", "shore", "store", "stare"]


def test_where_a_proxy_holds_streams_back_the_board_is_polled(visit):
    host, friend = open_room(visit)
    friend.route(lambda url: True, lambda route: route.request.resource_type == "eventsource" or route.continue_())
    friend.reload()
    play(host, "shore")
    expect(friend.locator("[data-word=SHORE]")).to_be_visible()
