"""`python -m benchmarks.sheets` times the slowest worksheets beside a plain one, and the page beside `morph sheet`."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.timing import print_table, side_by_side
from bot import bundled


def slowest_sheets(spellings: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list.txt").write_text("\n".join(Random(1).sample(spellings, 100)))
        Path(folder, "long.txt").write_text("\n".join(Random(1).sample(spellings, 500)))
        Path(folder, "french.txt").write_text("\n".join(Random(1).sample([*bundled.vocabulary("fr")], 100)), "utf-8")
        sheets = {
            "Plain": "",
            "Expert": "--difficulty expert",
            "Flex": "--rules flex",
            "Expert, flex and themed": "--difficulty expert --rules flex --theme food",
            "Expert and flex": "--difficulty expert --rules flex",
            "Expert and anagram": "--difficulty expert --rules anagram",
            "A list of 100 words": "--theme list.txt",
            "A list of 500 words": "--theme long.txt",
            "A French list of 100 words": "--theme french.txt",
        }
        command = [sys.executable, "-m", "bot", "sheet", "a.pdf", "--count", "30", "--seed", "1"]
        runs = {
            name: partial(subprocess.check_output, command + each.split(), cwd=folder) for name, each in sheets.items()
        }
        taken = side_by_side(dict(runs), 3)
    rows = [[name, f"{seconds:.1f}", f"{seconds / taken['Plain']:.1f}x"] for name, seconds in taken.items()]
    print_table("A worksheet of 30 ladders", ["", "Seconds", "Against the plain one"], rows)


@contextmanager
def _page_in(folder: str) -> Iterator[str]:
    """Run `morph web` with a database of its own, and yield its address."""
    command = [sys.executable, "-m", "bot", "web", "--port", "0", "--no-browser"]
    environment = os.environ | {"XDG_DATA_HOME": folder}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as morph:
        try:
            assert morph.stdout
            yield morph.stdout.readline().split()[-1]
        finally:
            morph.terminate()


def on_the_page(words: list[str]) -> None:
    """Time each request that a browser makes, from sending the form to having the picture of the first page."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    lists, numbers = list[str](), count()

    def ask(url: str, **form: str) -> tuple[str, str]:
        with browser.open(url, urlencode(form).encode() if form else None) as answer:
            return answer.url, answer.read().decode()

    def fetch_picture(url: str, html: str) -> None:
        (first, *_others) = re.findall(r'<img src="([^"]+)"', html)
        ask(urljoin(url, first))

    def paste() -> None:
        url, _html = ask(f"{address}/sheet", words="\n".join(words))
        lists.append(url)
        fetch_picture(url, ask(url)[1])

    def change_a_clue() -> None:
        url, _html = ask(lists[-1], **{"clue-1": f"Clue number {next(numbers)}"})
        fetch_picture(*ask(f"{url}?wait"))

    with tempfile.TemporaryDirectory() as folder, _page_in(folder) as address:
        Path(folder, "list.txt").write_text("\n".join(words))
        command = [sys.executable, "-m", "bot", "sheet", "a.pdf", "--theme", "list.txt"]
        ask(f"{address}/sheet")
        taken = side_by_side(
            {
                "morph sheet": partial(subprocess.check_output, command, cwd=folder),
                "From a paste to its preview": paste,
                "From a changed clue to its preview": change_a_clue,
            }
        )
    rows = [[name, f"{seconds:.2f}", f"{seconds / taken['morph sheet']:.2f}x"] for name, seconds in taken.items()]
    print_table(f"A list of {len(words)} words", ["", "Seconds", "Against morph sheet"], rows)


def main() -> None:
    spellings = [word for word in bundled.clues("en", range(5, 11)) if bundled.age(word) == 9]
    on_the_page(Random(1).sample(spellings, 20))
    slowest_sheets(spellings)


if __name__ == "__main__":
    main()
