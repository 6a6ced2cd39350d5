"""Chromium plays on the real process. The tests share one server and one browser, and each has guests of its own."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from bot.game.calendar import number_on
from tests.web.visitors import free_port

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DAILY, CLIMB = "/daily?number=1", "/daily/climb?number=1"
CHALLENGE = "/play?start=share&end=stork"  # It has five letters, so that it is never too near to today's daily.

pytestmark = pytest.mark.skipif(BROWSER is None, reason="needs Chromium or Chrome")
expect.set_options(timeout=30_000)


class Morph:
    def __init__(self, folder):
        (folder / "config.toml").write_text('[storage]\npath = "morph.db"\n')
        self.folder, self.port = folder, free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "bot", "web", "--no-browser", "--port", str(self.port)]

    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout.readline() == f"Morph is at {self.address}\n"

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=20)
        return self.process.returncode


@pytest.fixture(scope="module")
def morph(tmp_path_factory):
    (morph := Morph(tmp_path_factory.mktemp("page"))).start()
    yield morph
    assert morph.stop() == 0


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


@pytest.fixture
def visit(browser, morph):
    """Return a function that opens a path as a new guest. A script error, or a request elsewhere, fails the test."""
    faults = []
    with ExitStack() as contexts:

        def opened(path, *, taught=True, **options):
            options = PHONE | {"base_url": morph.address, "reduced_motion": "reduce", "locale": "en-GB"} | options
            context = contexts.enter_context(browser.new_context(**options))
            context.add_cookies([{"name": "morph_taught", "value": "yes", "url": morph.address}] * taught)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            context.on("request", lambda sent: sent.url.startswith(morph.address) or faults.append(sent.url))
            (page := context.new_page()).goto(path)
            return page

        yield opened
    assert faults == []


def status(page):
    return page.get_by_role("status")


def play(page, words):
    for word in words.split():
        page.keyboard.type(f"{word}\n")
        expect(page.locator(f".row[data-word={word.upper()}], .result").first).to_be_attached()


def ladder(page):
    return [row.get_attribute("data-word").lower() for row in page.locator(".row[data-word]").all()]


def check_screen(page):
    violations = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    if page.locator(".keyboard").is_visible():
        expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)


def open_room(visit):
    (host := visit("/")).get_by_role("button", name="Play with friends").click()
    expect(host.get_by_text("Your room is ready")).to_be_visible()
    (friend := visit(host.url)).get_by_role("button", name="Join").click()
    expect(friend.get_by_text("You are in!")).to_be_visible()
    host.goto(f"{host.url}/new?start=share&end=stork")
    host.get_by_role("button", name="Start").click()
    for page in (host, friend):
        expect(page.locator("#entry .caret")).to_be_visible()
    return host, friend


def test_a_first_visit_by_keyboard_alone(visit):
    page = visit(DAILY, taught=False, reduced_motion="no-preference", **DESKTOP)
    example = page.get_by_role("dialog")
    expect(example).to_be_visible()
    page.keyboard.type("q")
    expect(example).to_contain_text("CQT is not a word")
    page.keyboard.type("ow\n")
    expect(example).to_be_hidden()
    page.keyboard.type("pxlm\n")
    expect(status(page)).to_have_text("PXLM is not in the dictionary. Try another word.")
    page.keyboard.type("pale\n\n")
    expect(status(page)).to_have_text("Step 1 is PALE. 2 letters match JADE.")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(status(page)).to_contain_text("3 steps to go")
    expect(page.get_by_role("button", name="Hint")).to_be_focused()
    page.keyboard.type("male\nmade\njade\n")  # These are typed before any answer has come.
    expect(page.get_by_role("heading", name="Just one over par")).to_be_focused()
    page.goto(CHALLENGE)
    expect(example).to_be_hidden()


def test_a_move_is_two_taps_and_a_tapped_word_is_explained(visit):
    page = visit(CHALLENGE)
    page.get_by_role("group", name="SHARE").get_by_text("A").tap()
    page.locator("[data-key=o]").tap()
    expect(status(page)).to_contain_text("Step 1 is SHORE.")
    for key in "storx":
        page.locator(f"[data-key={key}]").click()
    page.get_by_role("button", name="Delete").click()
    page.locator("[data-key=e]").click()
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Step 2 is STORE.")
    page.get_by_role("button", name="SHORE", exact=True).tap()
    expect(status(page)).to_contain_text("SHORE: ")
    page.get_by_role("button", name="Undo").tap()
    expect(status(page)).to_have_text("You are back at SHORE.")


def test_a_shortcut_types_nothing_and_a_composed_letter_is_typed_once(visit):
    page = visit(DAILY, **DESKTOP)
    page.keyboard.press("Control+b")
    page.keyboard.type("ß")
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keys.send("Input.insertText", {"text": "é"})
    expect(page.locator("#entry")).to_have_text("ẞÉ")


def test_a_long_ladder_scrolls_with_its_target_in_sight(visit):
    play(page := visit(DAILY), "calm balm bald bold cold cord card cart dart dirt")
    for part in (".goal .tiles", "#entry", "[data-word=DIRT]", ".keyboard"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    expect(page.locator("[data-word=PALM]")).not_to_be_in_viewport()


@pytest.mark.parametrize("looks", [{"color_scheme": "dark", "locale": "de"}, DESKTOP], ids=["phone", "desktop"])
def test_every_screen_fits_and_axe_finds_nothing(visit, looks):
    check_screen(page := visit(DAILY, taught=False, **looks))
    page.keyboard.press("Escape")
    page.keyboard.type("zzzz\n")
    expect(status(page)).to_have_class("refused")
    check_screen(page)
    play(page, "calm palm pale male made jade")
    check_screen(page)
    check_screen(page.goto(CLIMB) and page)
    page.locator("[data-act=open]").click()
    expect(page.locator(".clue")).to_have_count(5)
    for clue in page.locator(".clue").all():
        expect(clue).to_be_in_viewport(ratio=1)
    check_screen(page)
    play(page, "mane pane pine line lone")
    check_screen(page)
    play(page, "many none")
    expect(page.locator(".result")).to_be_visible()
    check_screen(page)
    for path in ("/", "/stats", "/archive", "/play", "/privacy", "/daily/routes?number=1", "/link", "/nowhere"):
        check_screen(page.goto(path) and page)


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
    host.goto(f"{host.url}/new?mode=race&start=share&end=stork")
    host.get_by_role("button", name="Start").click()
    expect(friend.get_by_text("0 of 2 have finished")).to_be_visible()
    expect(friend.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    play(friend, "shore store stork")
    expect(host.get_by_role("list", name="Finishers")).to_contain_text(name)
    check_screen(host)
    host.get_by_role("link", name="Players and scores").click()
    check_screen(host)
    host.get_by_role("button", name="Remove").click()
    expect(friend.get_by_role("alert")).to_contain_text("removed from this room")


def test_a_reload_back_and_a_second_tab_lose_nothing(visit):
    play(page := visit(CHALLENGE), "shore")
    page.reload()
    page.get_by_role("link", name="Back").click()
    page.go_back()
    assert ladder(page) == ["share", "shore"]
    (tab := page.context.new_page()).goto(CHALLENGE)
    play(tab, "store")
    expect(page.locator("[data-word=STORE]")).to_be_visible()


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(visit):
    page = visit(DAILY)
    page.route(lambda url: True, lambda route: route.fetch() and route.abort(), times=1)
    play(page, "pale")
    page.context.set_offline(True)
    page.keyboard.type("male\n")
    expect(status(page)).to_contain_text("I will keep trying")
    page.context.set_offline(False)
    expect(status(page)).to_contain_text("Step 2 is MALE.")
    assert ladder(page) == ["palm", "pale", "male"]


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
    assert ladder(friend) == ["share", "shore", "store", "stare"]


def test_where_a_proxy_holds_streams_back_the_board_is_polled(visit):
    host, friend = open_room(visit)
    friend.route(lambda url: True, lambda route: route.request.resource_type == "eventsource" or route.continue_())
    friend.reload()
    play(host, "shore")
    expect(friend.locator("[data-word=SHORE]")).to_be_visible()


def test_share_copies_the_card_or_else_shows_it(visit):
    page = visit(DAILY, permissions=["clipboard-read", "clipboard-write"], has_touch=False)
    play(page, "pale male made jade")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Morph · Daily 1\n4 steps")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    page.locator("[data-share]").click()
    expect(page.get_by_role("textbox", name="Select this text")).to_be_visible()


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_browsers_day(visit, zone):
    page = visit("/daily", timezone_id=zone)
    today = number_on(datetime.now(ZoneInfo(zone)).date())
    expect(page.locator("#game")).to_have_attribute("data-url", f"/daily?number={today}")


def test_the_form_offers_each_mode_only_its_own_options(visit):
    page = visit("/play?start=share")
    page.get_by_role("radio", name="Clued ladder").check()
    expect(page.get_by_label("First word")).to_be_hidden()
    page.get_by_label("Rules").select_option("parts")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".clue").first).to_be_visible()


def test_a_second_morph_on_the_same_database_is_pointed_to_the_config(morph):
    second = subprocess.run(morph.command, cwd=morph.folder, capture_output=True, text=True, check=False)
    assert second.returncode == 1
    assert "[web]" in second.stderr
