"""These helpers run `morph web` as a process, and play on it in Chromium."""

import shutil
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.visitors import free_port

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DAILY, CLIMB = "/daily?number=1", "/daily/climb?number=1"
CHALLENGE = "/play?start=chore&end=story"  # No day's daily is too near to this pair.

needs_chromium = pytest.mark.skipif(BROWSER is None, reason="needs Chromium or Chrome")
expect.set_options(timeout=30_000)


class Morph:
    def __init__(self, folder):
        (folder / "config.toml").write_text('[storage]\npath = "morph.db"\n[game]\nseed = 1\n')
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
