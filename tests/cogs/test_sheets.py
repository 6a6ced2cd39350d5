"""These tests cover worksheets, as a teacher asks for them."""

import asyncio
import io
import re
import zipfile

import pytest
from pypdf import PdfReader

from bot import bundled
from bot.api import Dictionary
from tests.harness import FIVE_WORDS, labels, said

SPELLINGS = (
    "rain snow wind cold warm boat road coat goat soap tree seed leaf nest lamb "
    "farm barn corn milk hill train snail paint beach dream sheep light night because friend"
)
CLUES = {word: f"Miss Lee's clue number {number}" for number, word in enumerate(SPELLINGS.split(), 10)}
OOXML = "http://schemas.openxmlformats.org"


@pytest.fixture
def _no_worker(monkeypatch):
    """A worker imports the PDF library afresh for each sheet, which is most of the time that it takes."""
    monkeypatch.setattr("bot.service.jobs.in_process", lambda job, _progress: asyncio.to_thread(job, str))


quickly = pytest.mark.usefixtures("_no_worker")


def workbook(rows):
    def relationship(kind, target):
        kind = f"{OOXML}/officeDocument/2006/relationships/{kind}"
        return f'<Relationships><Relationship Id="r" Target="{target}" Type="{kind}"/></Relationships>'

    cells = ("".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in row) for row in rows)
    sheet = "".join(f"<row>{row}</row>" for row in cells)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as parts:
        parts.writestr("_rels/.rels", relationship("officeDocument", "xl/workbook.xml"))
        parts.writestr("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/1.xml"))
        parts.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{OOXML}/officeDocument/2006/relationships">'
            '<sheets><sheet name="Term" sheetId="1" r:id="r"/></sheets></workbook>',
        )
        parts.writestr("xl/worksheets/1.xml", f"<worksheet><sheetData>{sheet}</sheetData></worksheet>")
    return file.getvalue()


def read(world, answer):
    """Return the pupils' pages, and the ladders on the answer pages."""
    file, _ladders, _class_page, _picture = answer.attachments
    assert file.filename.endswith(".pdf")
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(world.download(file))).pages]
    first_answers = next(number for number, page in enumerate(pages) if "→" in page)
    assert first_answers > 0
    ladders = re.findall(r"[A-Za-z]+(?: → [A-Za-z]+)+", " ".join(pages[first_answers:]))
    return " ".join(pages[:first_answers]), [ladder.lower().split(" → ") for ladder in ladders]


async def test_a_workbook_of_30_words_and_clues_becomes_a_climb_and_five_worksheets(world):
    file = ("Spring term.xlsx", workbook([("Word", "Clue"), *CLUES.items()]))
    assert "30 words" in await world.say(world.admin, "!theme load spring", attachments=[file])
    opening = await world.say(world.ann, "!climb theme:spring")
    route = world.game()["route"]
    assert 3 * sum(word in CLUES for word in route[1:]) > len(route) - 1
    assert all(CLUES[word] in opening for word in route[1:] if word in CLUES)
    assert "🎉" in said(await world.play(world.bob, " ".join(route[1:])))
    answer = await world.slash(world.admin, "sheet", count=5, theme="spring")
    assert answer.ephemeral
    handout, ladders = read(world, answer)
    assert len({frozenset(ladder) for ladder in ladders}) == 5
    assert all(word in handout for word in ("Name", "spring"))
    assert sum(word in CLUES for ladder in ladders for word in ladder[1:]) >= 20
    for ladder in ladders:
        assert all(CLUES[word] in handout for word in ladder[1:] if word in CLUES)


@quickly
async def test_the_pupils_pages_have_every_clue_and_no_answer(world):
    handout, ladders = read(world, await world.send(world.ann, "!sheet 3 5 easy"))
    assert len(ladders) == 3
    english = Dictionary.bundled()
    for ladder in ladders:
        assert len(ladder[0]) == 5
        assert len(ladder) - 1 in (3, 4)
        assert english.solve(ladder[0], ladder[-1]).steps == len(ladder) - 1
        for word in ladder[1:]:
            assert english.define(word).clue in handout
            assert word.upper() not in handout.replace(" ", "")
    assert world.stored()["games"] == []


@quickly
async def test_a_sheet_can_have_30_different_ladders(world):
    _, ladders = read(world, await world.slash(world.ann, "sheet", count=30))
    assert len({frozenset(ladder) for ladder in ladders}) == 30


@quickly
async def test_a_sheet_follows_the_channels_settings(world):
    await world.say(world.admin, "!settings rules flex here:yes")
    await world.say(world.admin, "!settings length 3 here:yes")
    _, ladders = read(world, await world.send(world.ann, "!sheet"))
    assert all(len(ladder[0]) == 3 and len(set(map(len, ladder))) > 1 for ladder in ladders)


@quickly
async def test_a_ladder_with_no_clues_shows_its_two_ends(world):
    await world.load(b"bxba\nbxbc\nbxdc\nbfdc\ngfdc\n")
    handout, (ladder,) = read(world, await world.send(world.ann, "!sheet 1"))
    assert [word for word in ladder if word.upper() in handout.replace(" ", "")] == [ladder[0], ladder[-1]]


@quickly
async def test_a_short_list_gives_as_many_ladders_as_it_has_and_says_so(world):
    await world.load(FIVE_WORDS)
    answer = await world.send(world.ann, "!sheet 20")
    _, ladders = read(world, answer)
    assert len(ladders) == len({frozenset(ladder) for ladder in ladders}) < 20
    assert f"{len(ladders)} ladder" in said(answer)


@quickly
async def test_a_sheet_is_no_way_to_the_answers_of_a_live_climb(world):
    await world.load(FIVE_WORDS)
    await world.say(world.ann, "!climb")
    route = world.game()["route"]
    _, ladders = read(world, await world.slash(world.bob, "sheet", count=1))
    assert set(ladders[0]) == set(route)
    await world.play(world.bob, route[1])
    assert world.points(world.bob) == 0


@quickly
async def test_letters_that_cannot_be_printed_are_refused(world):
    await world.load("कमल\nकमर\nअमर\nअगर\n".encode())
    answer = await world.send(world.ann, "!sheet 1")
    assert said(answer)[0] == "❌"
    assert answer.attachments == []


async def test_a_sheet_that_cannot_be_had_is_refused_with_what_would_work(world):
    for options, remedy in (
        ("500", "30"),
        ("0", "30"),
        ("count:-1", "30"),
        ("2 99", "32"),
        ("theme:nothing", "animals"),
        ("many", "like this"),
    ):
        answer = await world.send(world.ann, f"!sheet {options}")
        assert said(answer)[0] == "❌"
        assert answer.attachments == []
        assert remedy in said(answer)


async def test_where_morph_may_not_attach_files_it_names_the_permission(world):
    refusal = await world.say(world.ann, "!sheet", world.channel_without("attach_files"))
    assert refusal.startswith("❌")
    assert "Attach Files" in refusal


@quickly
async def test_a_sheets_ladders_can_be_edited_and_sent_back(world):
    first = await world.slash(world.ann, "sheet", count=1, age=7)
    (ladder,), (_pdf, text, _class_page, picture) = read(world, first)[1], first.attachments
    assert world.download(picture).startswith(b"\x89PNG")
    edited = re.sub(": .*", ": A clue of my own", world.download(text).decode(), count=1)
    handout, ladders = read(world, await world.slash(world.ann, "sheet", file=("Week 7.txt", edited.encode())))
    assert ladders == [ladder]
    assert "A clue of my own" in handout
    assert "Week 7" in handout
    faulty = edited.replace("\n\n", "\nzebras\n\n", 1)
    refusal = await world.say(world.ann, "!sheet", attachments=[("a.txt", faulty.encode())])
    assert f"Line {len(ladder) + 1}" in refusal


async def load(world, content, name="week"):
    return await world.send(world.admin, f"!theme load {name}", attachments=[("words.txt", content.encode())])


def editable(world, answer):
    return world.download(answer.attachments[1]).decode()


@quickly
async def test_a_loads_worksheet_button_gives_a_sheet_with_every_word_and_phrase(world):
    loaded = await load(world, "rain\ntrain\nMonday\nsnail\nday\nice cream: Cold and sweet\ncan't\nxylophone\n")
    assert "skipped" not in said(loaded)
    await world.restart()
    answer = await world.press(world.admin, loaded, "Worksheet")
    handout, _ladders = read(world, answer)
    assert "Cold and sweet" in handout
    for word in ("rain", "train", "Monday", "snail", "day", "ice cream", "can't", "xylophone"):
        assert f"\n{word}: ".lower() in editable(world, answer).lower()
    page = answer.attachments[2]
    assert page.filename.endswith(".html")
    assert "Cold and sweet" in world.download(page).decode()


@quickly
async def test_a_sheet_that_ignores_a_theme_just_loaded_says_so_and_offers_it(world):
    await load(world, "rain\ntrain\nsnail\n")
    bare = await world.slash(world.admin, "sheet", count=1)
    assert "does not use the theme week" in said(bare)
    offered = await world.press(world.admin, bare, "Worksheet")
    assert "3 of the list's 3 words" in said(offered)
    assert "does not use" not in said(offered)
    await world.pass_time(hours=2)
    assert "does not use" not in said(await world.slash(world.admin, "sheet", count=1))


@quickly
async def test_the_letters_and_the_bank_can_be_chosen_by_slash_and_by_prefix(world):
    by_slash = await world.slash(world.ann, "sheet", count=1, letters="lower", bank=True)
    by_prefix = await world.send(world.ann, "!sheet 1 letters:lower bank:yes")
    for answer in (by_slash, by_prefix):
        handout, (ladder,) = read(world, answer)
        assert "Word bank" in handout
        assert set(ladder[1:]) <= set(handout.split())
    assert "lower or upper" in await world.say(world.ann, "!sheet letters:tiny")


@quickly
async def test_an_edited_hard_sheet_still_shuffles_its_clues(world):
    text = editable(world, await world.slash(world.ann, "sheet", count=1, difficulty="hard"))
    handout, _ladders = read(world, await world.slash(world.ann, "sheet", file=("mine.txt", text.encode())))
    assert "in no order" in handout


@quickly
async def test_a_french_theme_makes_a_french_sheet_and_says_how_to_play_it(world):
    loaded = await load(world, "un cahier\nla trousse\nune gomme\ndes crayons\nle tableau\nla maîtresse\n")
    assert "in French" in said(loaded)
    answer = await world.press(world.admin, loaded, "Worksheet")
    assert "The words are in French" in said(answer)
    assert "une gomme" in editable(world, answer)
    assert "/dictionary language code:fr" in await world.say(world.ann, "!climb theme:week")


@quickly
async def test_a_blocked_word_is_said_to_be_blocked(world):
    await load(world, "rain\ntrain\nsnail\n")
    await world.say(world.admin, "!dictionary block snail")
    answer = await world.slash(world.ann, "sheet", theme="week")
    assert "blocked in this server, so they are not on the sheet: snail" in said(answer)
    assert "snail" not in editable(world, answer)


@quickly
async def test_a_list_that_makes_no_ladder_still_loads_and_makes_a_sheet(world):
    loaded = await load(world, "necessary\nencyclopedia\n")
    assert "Play with clues" not in labels(loaded)
    assert "encyclopedia: " in editable(world, await world.press(world.admin, loaded, "Worksheet"))


@quickly
async def test_climbs_on_a_loaded_theme_practise_its_words_at_its_age(world):
    listed = [
        "because",
        "friend",
        "people",
        "water",
        "school",
        "happy",
        "little",
        "mother",
        "children",
        "running",
        "biggest",
        "rain",
    ]
    await load(world, "\n".join(listed))
    for _climb in range(6):
        await world.say(world.ann, "!climb theme:week")
        route = world.game()["route"]
        assert 3 * len(set(route[1:]) & set(listed)) > len(route) - 1
        assert {bundled.age(word) for word in route} == {7}
        await world.say(world.ann, "!giveup")


@quickly
async def test_a_climbs_clue_is_never_made_from_another_words(world):
    await load(world, "fattest\nfastest\n")
    assert "Add -est to FAT" in await world.say(world.ann, "!climb theme:week")


@pytest.mark.parametrize(
    ("name", "title", "age"), [("", "Year 4 spellings, week 4", 9), ("Year 2 words", "Year 2 words", 7)]
)
async def test_a_lists_heading_or_else_its_given_name_sets_the_sheets_title_and_age(world, name, title, age):
    content = b"Year 4 spellings, week 4\n\n1. rain\n2. tail\n3. play\n4. day\n"
    loaded = await world.send(world.admin, f"!theme load {name}", attachments=[("list.txt", content)])
    sheet = await world.press(world.admin, loaded, "Worksheet")
    (editable,) = [world.download(file).decode() for file in sheet.attachments if file.filename.endswith(".txt")]
    assert f"# title = {title}\n" in editable
    assert f"# age = {age}\n" in editable


async def test_a_spelling_list_that_is_attached_gets_a_sheet_of_its_words(world):
    words = ["because", "rain", "friend", "train", "people", "school"]
    answer = await world.slash(world.ann, "sheet", file=("list.txt", "\n".join(["Year 2 spellings:", *words]).encode()))
    editable = next(file for file in answer.attachments if file.filename.endswith(".txt"))
    text = world.env.backend.cdn.get(editable.url).decode()
    assert "Your file is a list of words" in said(answer)
    assert "# title = Year 2 spellings" in text
    assert [word for word in words if word not in text] == []


async def test_a_ladder_with_one_wrong_step_is_not_taken_for_a_list(world):
    answer = await world.slash(world.ann, "sheet", file=("mine.txt", b"cold\ncord\ncard\nward\nwarm\nfish"))
    assert "Line 6" in said(answer)
    assert not answer.attachments
