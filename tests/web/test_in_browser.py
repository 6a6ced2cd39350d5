"""Chromium plays on the real process. The tests share one server and one browser, and each has guests of its own."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from bot.game.calendar import number_on
from tests.web.browsers import CHALLENGE, CLIMB, DAILY, DESKTOP, check_screen, ladder, needs_chromium, play, status

pytestmark = needs_chromium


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
    page.get_by_role("group", name="CHORE").get_by_text("C").tap()
    page.locator("[data-key=s]").tap()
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


def test_french_is_played_on_the_largest_keyboard_on_a_small_phone(visit):
    page = visit("/play?start=pêche&end=bûche&language=fr", locale="fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator(".keyboard > div").nth(1)).to_have_text("AZERTYUIOP")
    for part in (".keyboard", ".goal .tiles", "#entry"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    for key in (*"bêche", "Enter"):
        page.locator(f"[data-key={key}]").tap()
    expect(page.locator("[data-word=BÊCHE]")).to_be_visible()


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
    expect(status(page)).to_contain_text(page.locator(".finale b").inner_text())
    for end in page.locator(".row.end").all():
        expect(end).to_be_in_viewport(ratio=0.95)
    check_screen(page)
    play(page, "many none")
    expect(page.locator(".result")).to_be_visible()
    check_screen(page)
    for path in ("/", "/stats", "/archive", "/play", "/privacy", "/daily/routes?number=1", "/link", "/nowhere"):
        check_screen(page.goto(path) and page)


def test_a_reload_back_and_a_second_tab_lose_nothing(visit):
    play(page := visit(CHALLENGE), "shore")
    page.reload()
    page.get_by_role("link", name="Back").click()
    page.go_back()
    assert ladder(page) == ["chore", "shore"]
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


def test_a_word_that_is_too_short_can_be_finished(visit):
    page = visit(DAILY)
    page.keyboard.type("p\n")
    expect(status(page)).to_contain_text("Not enough letters")
    page.keyboard.type("ale\n")
    expect(status(page)).to_contain_text("Step 1 is PALE.")


def test_enter_plays_the_word_that_a_hints_letters_complete(visit):
    play(page := visit(DAILY), "pale")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#entry")).to_have_text("ALE")
    page.keyboard.type("m\n")
    expect(status(page)).to_contain_text("Step 2 is MALE.")


def test_how_to_play_explains_a_climb_and_leads_to_the_example(visit):
    page = visit(CLIMB)
    page.get_by_role("button", name="How to play").tap()
    expect(page.get_by_role("dialog")).to_contain_text("two hidden words")
    check_screen(page)
    page.get_by_role("button", name="Try an example").tap()
    page.get_by_role("button", name="O", exact=True).tap()
    expect(page.get_by_role("dialog")).to_contain_text("One more step")


def test_a_double_tap_on_hint_takes_one_hint(visit):
    page = visit(DAILY)
    page.get_by_role("button", name="Hint").dblclick()
    play(page, "pale male made jade")
    expect(page.get_by_role("heading", name="Just one over par")).to_be_visible()


@pytest.mark.parametrize("typed", ["d", "made"])
def test_one_letter_fills_a_hints_blank_wherever_that_is(visit, typed):
    play(page := visit(DAILY), "pale male")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#entry .caret")).to_have_attribute("data-place", "2")
    page.keyboard.type(typed)
    expect(page.locator("#entry")).to_have_text("MADE")
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Step 3 is MADE.")


def test_after_a_wrong_letter_the_tapped_tile_takes_another(visit):
    page = visit(CHALLENGE)
    page.get_by_role("group", name="CHORE").get_by_text("C").tap()
    page.locator("[data-key=x]").tap()
    expect(status(page)).to_contain_text("XHORE is not in the dictionary.")
    expect(page.locator("#entry .tile:not(.kept)")).to_have_text(["X"])
    page.locator("[data-key=s]").tap()
    expect(status(page)).to_contain_text("Step 1 is SHORE.")
    page.keyboard.type("shorx\n")
    expect(status(page)).to_contain_text("SHORX is not in the dictionary.")
    page.keyboard.type("store\n")
    expect(status(page)).to_contain_text("Step 2 is STORE.")


def test_a_tap_on_the_goal_finishes_once_it_is_one_letter_away(visit):
    play(page := visit(DAILY), "pale male")
    expect(page.get_by_role("button", name="Play JADE.")).to_have_count(0)
    play(page, "made")
    page.get_by_role("button", name="Play JADE.").dblclick()
    expect(page.get_by_role("heading", name="Right on par!")).to_be_visible()


def test_the_arrow_keys_choose_a_clue_and_read_it_out(visit):
    page = visit(CLIMB, **DESKTOP)
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".clue")).to_have_count(5)
    for key, place in [("ArrowDown", 1), ("ArrowUp", 0), ("ArrowUp", 4)]:
        page.keyboard.press(key)
        expect(page.get_by_role("radio").nth(place)).to_be_checked()
        expect(status(page)).to_have_text(page.locator(".clue").nth(place).inner_text())


@pytest.mark.parametrize("size", [(568, 320), (640, 360), (844, 390)])
def test_a_phone_on_its_side_shows_every_clue_and_every_key(visit, size):
    page = visit(CLIMB, viewport=dict(zip(("width", "height"), size, strict=True)))
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Start").click()
    for part in (page.locator(".clue").first, page.locator(".clue").last, page.locator("#entry")):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_screen(page)
    page.goto(DAILY)
    expect(page.locator(".goal")).to_be_in_viewport(ratio=0.9)
    check_screen(page)
