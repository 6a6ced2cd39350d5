import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def demo_page():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE).new_page()
            page.goto(re.search(r"http://\S+", demo.stdout.readline())[0])
            yield page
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
def test_a_whole_game_in_the_browser():
    with demo_page() as page:
        send(page, "!morph cold warm", "par 4")
        page.get_by_role("button", name="Hint", exact=True).click()
        expect(page.get_by_role("log")).to_contain_text("CO_D", timeout=30_000)
        for step, word in enumerate(["cord", "card", "ward", "warm"], 1):
            send(page, word, f"step {step}")
        expect(page.get_by_role("log")).to_contain_text("Solved in 4 steps, at par, 1 hint")
        expect(page.get_by_role("img", name=re.compile("Shortest"))).to_be_visible()
