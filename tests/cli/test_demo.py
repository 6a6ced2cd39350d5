import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from bot.cli import main

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def address(demo):
    return next(found[0] for line in demo.stdout if (found := re.search(r"http://\S+", line)))


@contextmanager
def demo_page():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as demo,
        sync_playwright() as playwright,
    ):
        try:
            page = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE).new_page()
            page.goto(address(demo))
            yield page, demo
        finally:
            demo.send_signal(signal.SIGTERM)
    assert demo.returncode == 0


def send(page, text, answer):
    composer = page.get_by_role("textbox", name="Message", exact=True)
    composer.fill(text)
    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.get_by_role("log")).to_contain_text(answer, timeout=30_000)
    expect(composer).to_have_value("")


@pytest.mark.skipif(BROWSER is None, reason="needs Chromium or Chrome")
def test_a_whole_game_in_the_browser_and_a_past_to_look_at():
    with demo_page() as (page, demo):
        expect(page.get_by_role("log")).to_contain_text("3 players finished", timeout=30_000)
        for shown in ("at the dailies!", "Daily climb"):
            expect(page.get_by_role("log")).to_contain_text(shown)
        send(page, "!morph chore story", "par 3")  # No day's daily is too near to this pair.
        page.get_by_role("button", name="Hint", exact=True).click()
        expect(page.get_by_role("log")).to_contain_text("3 steps to go", timeout=30_000)
        for word, answer in (("shore", "Step 1"), ("store", "Step 2"), ("story", "Solved!")):
            send(page, word, answer)
        expect(page.get_by_role("img", name=re.compile("You: "))).to_be_visible()
        send(page, "!atlas", "words found")
        send(page, "!leaderboard all", "all time")
        expect(page.get_by_role("log")).to_contain_text(re.compile(r"Cleo · \d+ points"))

        send(page, "!setup", "Set up Morph")
        page.get_by_role("button", name="Make one for me").last.click()
        expect(page.get_by_role("log")).to_contain_text("Members can take that role themselves", timeout=30_000)
        demo.stdin.write("\n")
        demo.stdin.flush()
        page.goto(address(demo))
        expect(page.get_by_role("log")).to_contain_text("A run from", timeout=30_000)


@pytest.mark.parametrize("missing", ["simcord", "linkify_it"])
def test_without_its_extra_the_demo_says_what_to_install(monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    result = CliRunner().invoke(main, ["demo", "--no-browser"])
    assert result.exit_code == 1
    assert "[demo]" in result.output
