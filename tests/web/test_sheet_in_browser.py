"""A teacher uses `/sheet` in Chromium, against `morph web` as a process."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
WEEK = "Week 7: ai and ay\nrain\ntrain\ntrail\nsnail\nday\nplay\ntray\nplay time"
PAIRS = "dog\tperro\ncat\tgato\nhouse\tcasa"
PATIENCE = 60_000

pytestmark = pytest.mark.skipif(not BROWSER, reason="Chromium is not installed.")
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    command = [sys.executable, "-m", "bot", "web", "--port", "0", "--no-browser"]
    environment = os.environ | {"XDG_DATA_HOME": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as morph:
        yield re.search(r"http\S+", morph.stdout.readline())[0]
        morph.terminate()


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


@pytest.fixture
def teacher(chromium, address):
    """Yield a page at `/sheet`. An error in a script, or anything that the CSP stops, fails the test."""
    faults = []
    with chromium.new_context(base_url=address, permissions=["clipboard-write"]) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        harmless = ("Failed to load resource", "Autofocus processing was blocked")
        page.on("console", lambda said: said.text.startswith(harmless) or faults.append(said.text))
        page.goto("/sheet")
        yield page
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def make(page, words=WEEK):
    field(page, "Words").fill(words)
    button(page, "Make the sheet").click()
    page.wait_for_url(re.compile(r"/sheet/\d+"))


def first_page(page):
    return page.get_by_alt_text("Page 1 of the sheet")


def own_words(page):
    return page.locator("#own-words input").evaluate_all("cells => cells.map(cell => cell.value)")


def test_from_the_front_page_to_a_pdf_is_one_paste_and_two_presses(teacher):
    teacher.goto("/")
    teacher.get_by_role("link", name="For teachers").click()
    teacher.wait_for_url("/sheet")
    teacher.evaluate("text => navigator.clipboard.writeText(text)", WEEK)
    teacher.keyboard.press("ControlOrMeta+V")
    expect(teacher.get_by_role("status")).not_to_be_empty()
    with teacher.expect_download() as download:
        button(teacher, "Print").click()
    assert download.value.suggested_filename == "Week 7 ai and ay.pdf"
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    assert own_words(teacher) == WEEK.split("\n")[1:]
    expect(first_page(teacher)).not_to_have_js_property("naturalWidth", 0)


def test_a_list_that_cannot_be_read_says_why_and_nothing_typed_is_lost(teacher):
    field(teacher, "Words").fill("123\n456")
    button(teacher, "Make the sheet").click()
    expect(teacher.get_by_role("alert")).to_contain_text("only things like “123”")
    teacher.reload()
    expect(field(teacher, "Words")).to_have_value("123\n456")
    teacher.locator("#file").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"a" * (2**20 + 1)})
    expect(teacher.get_by_role("alert")).to_contain_text("1 MB at most")

    make(teacher)
    teacher.go_back()
    expect(field(teacher, "Words")).to_have_value(WEEK)
    teacher.get_by_role("link", name="Week 7").click()
    field(teacher, "Word 1").fill("123")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_role("alert")).to_contain_text("I cannot put “123” on a sheet")
    button(teacher, "Undo").click()
    expect(field(teacher, "Word 1")).to_have_value("rain")

    teacher.context.set_offline(True)
    field(teacher, "Clue for day").fill("Not night")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_role("alert")).to_contain_text("What you typed is still here")
    teacher.context.set_offline(False)
    field(teacher, "Clue for tray").fill("Half a cl")
    teacher.reload()
    expect(field(teacher, "Clue for day")).to_have_class("own")
    expect(field(teacher, "Clue for day")).to_have_value("Not night")
    expect(field(teacher, "Clue for tray")).to_have_value("Half a cl")


def test_a_dropped_file_gets_a_button_for_each_reading_and_its_columns_can_be_swapped(teacher):
    dropped = teacher.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'Pets.tsv')); return data; }", PAIRS
    )
    teacher.dispatch_event("#words", "drop", {"dataTransfer": dropped})
    teacher.get_by_role("button", name="Column 2").click()
    expect(field(teacher, "Title")).to_have_value("Pets")
    expect(field(teacher, "Language")).to_have_value("es")
    field(teacher, "Column of words").select_option("1")
    expect(field(teacher, "Clue for dog")).to_have_value("perro")
    expect(field(teacher, "Language")).to_have_value("en")


def test_she_types_on_while_her_changes_are_saved(teacher):
    make(teacher)
    before = first_page(teacher).get_attribute("src")
    field(teacher, "Word 4").fill("sail")
    teacher.keyboard.press("Tab")
    teacher.keyboard.press("ControlOrMeta+A")
    teacher.keyboard.type("It catches")
    expect(field(teacher, "Clue for sail")).to_be_focused()
    teacher.keyboard.type(" the wind\n")
    field(teacher, "Add a word").focus()
    teacher.keyboard.type("hail\npail\nma")
    expect(field(teacher, "Clue for pail")).to_be_visible()
    expect(field(teacher, "Add a word")).to_have_value("ma")
    teacher.keyboard.type("il\n")
    button(teacher, "Remove day").click()
    field(teacher, "Word bank").uncheck()
    field(teacher, "Clue for play time").fill("A break from lessons")
    with teacher.expect_download():
        button(teacher, "Print").click()
    expect(teacher.get_by_text("Needs a clue")).to_have_count(0)
    expect(first_page(teacher)).not_to_have_attribute("src", before)

    other_tab = teacher.context.new_page()
    other_tab.goto(teacher.url)
    assert own_words(other_tab) == [
        "rain",
        "train",
        "trail",
        "sail",
        "play",
        "tray",
        "play time",
        "hail",
        "pail",
        "mail",
    ]
    expect(field(other_tab, "Clue for sail")).to_have_value("It catches the wind")
    expect(field(other_tab, "Word bank")).not_to_be_checked()


def test_the_class_link_shows_her_text_as_text_and_opens_a_room(teacher):
    marked = '</textarea><b id="x">#strong[x]</b> {{ 7 }}'
    make(teacher, "rain\ntrain\ntrail")
    field(teacher, "Title").fill(marked)
    field(teacher, "Clue for rain").fill(marked)
    button(teacher, "Class link").click()
    expect(field(teacher, "Clue for rain")).to_have_value(marked)
    teacher.get_by_role("link", name="Open it").click()
    expect(teacher.get_by_role("heading", level=1)).to_have_text(marked)
    button(teacher, "Show me").click()
    expect(teacher.get_by_role("status")).to_contain_text("The word is")
    link = teacher.url
    button(teacher, "Open a room").click()
    expect(teacher.get_by_role("heading", name=marked)).to_be_visible()

    teacher.goto("/sheet")
    teacher.get_by_role("link", name=marked).click()
    button(teacher, "Class link").click()
    button(teacher, "Withdraw the link").click()
    button(teacher, "Yes, withdraw it").click()
    expect(teacher.get_by_role("status")).to_have_text("The class link has been withdrawn.")
    assert teacher.request.get(link).status == 404
    assert teacher.locator("#x").count() == 0
    button(teacher, "Delete this list").click()
    button(teacher, "Yes, delete it").click()
    expect(teacher.get_by_role("status")).to_have_text("The list has been deleted.")
    expect(teacher.get_by_role("heading", name="Your lists")).to_have_count(0)


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_every_screen_fits_and_axe_finds_nothing(teacher, width, scheme):
    def check():
        found = Axe().run(teacher)
        assert found.violations_count == 0, found.generate_report()
        assert teacher.evaluate("document.documentElement.scrollWidth") <= width

    teacher.set_viewport_size({"width": width, "height": 568})
    teacher.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    field(teacher, "Words").fill(PAIRS)
    button(teacher, "Make the sheet").click()
    expect(teacher.get_by_role("button", name="Column 1")).to_be_focused()
    check()
    make(teacher, f"{WEEK}\ncat\npig\nantidisestablishmentarianism")
    check()
    button(teacher, "Class link").click()
    expect(teacher.get_by_role("dialog")).to_be_visible()
    check()
    teacher.goto("/sheet")
    check()
