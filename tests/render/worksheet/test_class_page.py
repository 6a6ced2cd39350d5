"""These tests solve the class page in Chromium, from a file, as a class would."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from bot.api import Dictionary
from bot.render.worksheet.class_page import content_security_policy, to_class_page

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
WEEK = """
ran
rain: Water from the clouds
train: It runs on rails

say
day: It comes after night

# last exercise
birthday: A time for cake
ice cream: Cold and sweet

# title = Week 7
# age = 7
"""

pytestmark = pytest.mark.skipif(not BROWSER, reason="Chromium is not installed.")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


@pytest.fixture
def open_page(browser):
    """Return a function that opens a sheet. An error in the page, or a request for anything else, fails the test."""
    faults, pages = [], []

    def opened(text=WEEK, title=None, **context):
        sheet = Dictionary.bundled().read_worksheet(text)
        Path("class.html").write_text(to_class_page(replace(sheet, title=title or sheet.title)), "utf-8")
        pages.append(page := browser.new_page(**context))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(Path("class.html").resolve().as_uri())
        page.on("request", lambda request: request.url.startswith("data:") or faults.append(request.url))
        return page

    yield opened
    for page in pages:
        page.close()
    assert faults == []


def answer(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def clue(page):
    return page.get_by_role("heading", level=2)


def test_a_whole_sheet_is_solved_by_keyboard_alone_and_nothing_is_stored(open_page):
    page = open_page()
    status = page.get_by_role("status")
    expect(clue(page)).to_have_text("Water from the clouds")
    assert "rails" not in page.inner_text("body")
    answer(page, "ra")
    expect(status).to_have_text("Fill every box first.")
    answer(page, "in")
    expect(status).to_contain_text("Yes! The word is rain. Clue 2 of 2. It runs on rails")
    answer(page, "brain")
    expect(status).to_have_text("Not quite. Try again.")
    answer(page, "TRAIN")
    expect(clue(page)).to_have_text("Well done!")
    page.keyboard.press("Enter")
    answer(page, "day")
    page.keyboard.press("Enter")
    expect(clue(page)).to_have_text("A time for cake")
    gaps = Dictionary.bundled().read_worksheet(WEEK).last_exercise[0].gaps
    answer(page, "".join("birthday"[place] for place in gaps))
    answer(page, "ice cream")
    expect(status).to_contain_text("Yes! The word is ice cream. Well done!")
    expect(page.get_by_role("button", name="Next")).to_be_hidden()
    assert page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0


def test_a_ladder_is_solved_by_touch_and_can_be_started_again(open_page):
    page = open_page(has_touch=True, viewport={"width": 768, "height": 1024})
    for name in ("r", "a", "x", "Delete", "i", "n", "Check", "Show me"):
        page.get_by_role("button", name=name, exact=True).tap()
    expect(page.get_by_role("status")).to_contain_text("The word is train.")
    assert "".join(page.locator(".exercise:visible .tile").all_inner_texts()) == "ranraintrain"
    page.get_by_role("button", name="Start again").tap()
    assert "".join(page.locator(".exercise:visible .tile").all_inner_texts()) == "ran"
    page.get_by_role("button", name="Ladder 2").tap()
    expect(clue(page)).to_have_text("It comes after night")


def test_a_missing_accent_is_pointed_out_and_has_a_key(open_page):
    page = open_page("père\nmère: Mother\n\n# language = fr\n# instructions = en\n# age = 7")
    answer(page, "mere")
    expect(page.get_by_role("status")).to_have_text("Nearly! Check the accents.")
    for name in ("m", "è", "r", "e", "Check"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Yes! The word is mère.")


def test_a_teachers_text_stays_text_and_only_the_pages_own_script_runs(open_page):
    markup = '"><b>bold</b></script>{{ 1 }}'
    page = open_page(f"ran\nrain: {markup}", title=f"</title>{markup}")
    expect(clue(page)).to_have_text(markup)
    assert page.title() == f"</title>{markup}"
    assert page.locator("b").count() == 0
    assert page.locator("meta[http-equiv]").get_attribute("content") == content_security_policy()
    assert "unsafe" not in content_security_policy()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (768, 1024)])
def test_axe_finds_nothing_and_the_page_fits_the_screen(open_page, scheme, width, height):
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": height}, bypass_csp=True)
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    for word in ("ruin", "rain", "train"):
        answer(page, word)
        assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
