import gzip
from itertools import product

import pytest

from bot.wordlists.report import report_on
from bot.words import limits
from tests.wordlists.lists import read


@pytest.mark.parametrize(
    "content",
    [
        lambda count: "cold\n" * count,
        lambda count: " ".join(["cold"] * count),
        lambda count: ",".join(["cold"] * count) + ",",
        lambda count: "[" + ",".join(['"cold"'] * count) + "]",
        lambda count: "Week 1: cold, cord, card, ward, warm\nWeek 2: " + ", ".join(["cold"] * (count - 5)),
        lambda count: "Week 1,Week 2\n" + "cold,cord\n" * 5 + "cold\n" * (count - 10),
    ],
    ids=["lines", "spaces", "commas", "JSON", "runs", "grid"],
)
def test_the_entry_limit_is_exact(monkeypatch, content):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10)
    assert read(content(10)).entries.total() == 10
    with pytest.raises(limits.TooManyEntries):
        read(content(11))


@pytest.mark.parametrize(
    ("limit", "pack", "cause"),
    [("MAX_FILE_BYTES", bytes, "is over"), ("MAX_UNPACKED_BYTES", gzip.compress, "unpacked")],
)
def test_the_size_limits_are_exact(monkeypatch, limit, pack, cause):
    monkeypatch.setattr(limits, limit, 10)
    assert read(pack(b"cold\ncord\n")).entries.total() == 2
    with pytest.raises(limits.BadList, match=cause):
        read(pack(b"cold\ncords\n"))


def test_too_many_links_are_refused_before_any_is_indexed(monkeypatch):
    wordlist = read("\n".join(map("".join, product("abcdefgh", repeat=4))))
    links = 8**4 * 4 * 7 // 2
    monkeypatch.setattr(limits, "MAX_LINKS", links)
    assert report_on(wordlist, {}).lengths[0].links == links
    monkeypatch.setattr(limits, "MAX_LINKS", links // 2)
    stages = []
    with pytest.raises(limits.TooManyLinks):
        report_on(wordlist, {}, stages.append)
    assert not stages
