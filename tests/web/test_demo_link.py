"""`morph demo` runs the real bot and its page, and Chromium plays on both."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.web.browsers import PHONE, check_screen, needs_chromium, play, status

pytestmark = needs_chromium


@pytest.fixture
def channel(browser):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as demo:
        try:
            with browser.new_page() as page:
                page.goto(re.search(r"http://\S+", demo.stdout.readline())[0])
                yield page
        finally:
            demo.terminate()
    assert demo.returncode == 0


def become(channel, name):
    channel.get_by_role("combobox", name="Viewing as").select_option(label=name)
    expect(channel.get_by_role("banner")).to_contain_text("Action completed")


def send(channel, text, answer):
    channel.get_by_role("textbox", name="Message", exact=True).fill(text)
    channel.get_by_role("button", name="Send", exact=True).click()
    expect(channel.get_by_role("log")).to_contain_text(answer)


def test_two_in_the_channel_and_one_in_a_browser_finish_a_ladder(browser, channel):
    send(channel, "!morph chore story", "par 3")
    channel.get_by_role("button", name="Open in browser").last.click()
    link = channel.get_by_role("link", name="Open in browser").get_attribute("href")
    with browser.new_page(**PHONE, locale="en-GB", reduced_motion="reduce") as page:
        page.goto(link)
        page.get_by_role("button", name="Sign in").click()
        expect(page.locator("#entry .caret")).to_be_visible()
        become(channel, "Ben")
        send(channel, "shore", "Step 1")
        expect(status(page)).to_have_text("Ben played SHORE.")
        become(channel, "Cleo")
        send(channel, "store", "Step 2")
        expect(status(page)).to_have_text("Cleo played STORE.")
        expect(page.locator(".row.last")).to_contain_text("Cleo")
        check_screen(page)
        play(page, "story")
        expect(page.get_by_role("heading", name="Right on par!")).to_be_visible()
        expect(page.locator(".verdict")).to_contain_text("Ada played STORY.")
        expect(channel.get_by_role("log")).to_contain_text(re.compile(r"Ada played STORY on the page\..*Solved!", re.S))
