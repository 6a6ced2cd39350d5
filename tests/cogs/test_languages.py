"""These tests cover other languages: their words, their letters and their messages."""

import io
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from pypdf import PdfReader
from simcord import interactions

from bot import bundled
from bot.messages import _, speaking
from bot.wordlists.languages import frequencies
from bot.words.moves import CLASSIC
from tests.harness import DAY, answer_to, daily_ladders, labels, said

TRANSLATED = ["de", "es", "fr", "pt"]
PACKAGES = ("simplemma", "wordfreq")
PLAINLY_ENGLISH = {"the", "your", "you", "and", "with", "is", "this", "word", "words", "letter", "step", "steps", "go"}
HINT = _("Hint")


def translated(text, language):
    english = str(text)
    with speaking(language):
        assert str(text) != english
        return str(text)


def english_in(text):
    """Commands keep their names, and ladders are in capitals."""
    return set(re.findall(r"(?<![/!\w])[a-z]+\b(?!:)", text)) & PLAINLY_ENGLISH


@pytest.fixture
def locale(monkeypatch):
    """Set the language of the members' own Discord apps."""
    original = interactions.base_payload

    def choose(code):
        def payload(*arguments, **options):
            record, made = original(*arguments, **options)
            return record, made | {"locale": code}

        monkeypatch.setattr(interactions, "base_payload", payload)

    return choose


async def load(world, words):
    assert said(await world.load(words.replace(" ", "\n").encode())).startswith("✅")


async def test_two_commands_make_a_german_channel_beside_an_english_one(world, monkeypatch):
    for name in [*PACKAGES, *(name for name in sys.modules if name.startswith(PACKAGES))]:
        monkeypatch.setitem(sys.modules, name, None)  # Only a worker may import them.
    english = world.server.create_text_channel("english")
    await world.say(world.admin, "!settings language de here:yes")
    assert said(await world.slash(world.admin, "dictionary language", code="de", here=True)).startswith("✅")
    assert any("⏳" in str(request.json) for request in world.env.http_requests)
    await world.restart()

    opening = await world.send(world.ann, "!morph")
    assert translated(CLASSIC.instruction, "de") in said(opening)
    hints = [said(await world.press(world.bob, opening, translated(HINT, "de"))) for _ask in range(4)]
    (word,) = re.findall(r"\b[A-ZÄÖÜẞ]{4}\b", hints[-1])
    move = said(await world.play(world.bob, word))
    ending = await world.send(world.ann, "!giveup")
    assert {shown.lower() for shown in re.findall(r"→ (\w+)", said(ending))}.isdisjoint(bundled.labelled("de"))

    await world.say(world.ann, "!morph maß saß")
    assert "SAẞ" in await world.say(world.ann, "saß")
    assert (await world.say(world.ann, "!check häuser")).startswith("✅")
    others = [await world.say(world.ann, command) for command in ("!check warmth", "!define haus", "!climb")]
    assert [answer[0] for answer in others] == ["❌", "📖", "🧗"]

    sheet, *_ = (await world.send(world.admin, "!sheet 2")).attachments
    pages = PdfReader(io.BytesIO(world.download(sheet))).pages
    printed = " ".join(word for page in pages for word in page.extract_text().split())
    assert "Wortleitern" in printed
    assert english_in(" ".join([said(opening), *hints, move, said(ending), *others, printed])) == set()

    assert str(CLASSIC.instruction) in await world.say(world.ann, "!morph cold warm", english)
    await world.play(world.ann, "cord", english)


async def test_the_language_option_is_completed_from_a_name_or_a_code(world):
    for typed, code in (("deut", "de"), ("pt", "pt"), ("espa", "es"), ("german", "de")):
        choices = await world.admin.autocomplete(world.channel, "dictionary language", "code", typed)
        assert code in [choice["value"] for choice in choices]
    assert len(await world.admin.autocomplete(world.channel, "dictionary language", "code", "")) == 25


async def test_an_unknown_language_is_refused_with_the_nearest(world):
    for typed, advice in (("dee", "(de)"), ("Spansh", "(es)"), ("en", "default"), ("123", "fr")):
        refusal = await world.say(world.admin, f"!dictionary language {typed}")
        assert refusal.startswith("❌")
        assert advice in refusal
    assert world.stored()["servers"] == []


async def test_only_an_admin_changes_the_language(world):
    for command in ("!dictionary language de", "!settings language de"):
        assert "Manage Server" in await world.say(world.ann, command)


SPANISH_GAME = """
import asyncio, sys
from pathlib import Path
from tests.harness import World, said

async def main():
    world = await World.start(Path())
    print(said(await world.load(Path("words.txt").read_bytes())))
    for command in ("!morph", "!hint", "!giveup", "!atlas", "!dictionary info", "!dictionary language dee"):
        await world.say(world.admin, command)
    print("played in", world.game()["language"])
    await world.stop()
    print("imported", [name for name in ("simplemma", "wordfreq") if name in sys.modules])

asyncio.run(main())
"""


def test_an_uploaded_list_is_recognised_without_the_bot_importing_a_language_package(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("\n".join(islice(frequencies.commonest("es"), 4000)), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    ran = subprocess.run([sys.executable, "-Xutf8", "-c", SPANISH_GAME], capture_output=True, encoding="utf-8")
    assert ran.stdout.splitlines()[-2:] == ["played in es", "imported []"], ran.stderr
    assert "Spanish" in ran.stdout


async def test_hindi_vowel_signs_are_letters(world):
    await load(world, "काम नाम नाक नोक")
    await world.say(world.ann, "!morph काम नोक")
    assert "नाम" in (await world.play(world.ann, "नाम")).content
    await world.restart()
    assert "🎉" in said(await world.play(world.ann, "नाक नोक"))


async def test_turkish_keeps_its_two_is_apart(world):
    await load(world, "kır kir bir biz kız sır")
    assert "SIR → BİZ" in await world.say(world.ann, "!morph SIR BİZ")
    assert "KİR" in said(await world.play(world.ann, "KIR KİR"))
    await world.restart()
    await world.play(world.ann, "BİR")
    assert world.game()["ladder"] == ["sır", "kır", "kir", "bir"]
    assert "KIZ" in await world.say(world.ann, "!check KIZ")


async def test_greek_capitals_are_read_with_a_final_sigma(world):
    await load(world, "φως πως πας μας")
    assert "ΦΩΣ → ΜΑΣ" in await world.say(world.ann, "!morph ΦΩΣ ΜΑΣ")
    assert "🎉" in said(await world.play(world.ann, "ΠΩΣ Πας μας"))
    assert world.game()["ladder"] == ["φως", "πως", "πας", "μας"]


async def test_a_hebrew_ladder_reads_from_start_to_target(world):
    words = ["שלום", "חלום", "חלוק", "חלוץ"]
    await load(world, " ".join(words))
    await world.say(world.ann, f"!morph {words[0]} {words[-1]}")
    # The word is as if it were copied from one of Morph's messages.
    await world.play(world.ann, f"\u200e{words[1]}\u200e")
    ending = await world.play(world.ann, " ".join(words[2:]))
    assert " → ".join(f"\u200e{word}\u200e" for word in words) in ending.content


async def test_a_refusal_offers_the_accented_word_that_was_meant(world):
    await load(world, "león peón leen leer")
    assert "LEÓN" in await world.say(world.ann, "!check leon")
    assert "LEÓN" in await world.say(world.ann, "!morph leon leer")
    await world.say(world.ann, "!morph leen peón")
    await world.play(world.ann, "leo\u0301n")


@pytest.mark.parametrize(
    ("words", "typed", "meant"),
    [
        ("leen león peón", "leon", "león"),
        ("cake cafe safe", "café", "cafe"),
        ("sœur cœur cour", "coeur", "cœur"),
        ("bären gären garen", "gaeren", "gären"),
    ],
)
@pytest.mark.parametrize("command", ["", "!move "])
async def test_a_move_is_taken_whatever_its_accents(world, words, typed, meant, command):
    await load(world, words)
    await world.say(world.ann, f"!morph {' '.join(words.split()[::2])}")
    assert (await world.say(world.ann, command + typed)).startswith("✅")
    assert world.game()["ladder"][-1] == meant


@pytest.mark.parametrize("way", ["peon", "!move peon"])
async def test_a_missing_accent_is_pointed_out_even_where_it_looks_like_a_second_change(world, way):
    await load(world, "león peón leen leer")
    await world.say(world.ann, "!morph león leer")
    assert "PEÓN" in await world.say(world.ann, way)


@pytest.mark.parametrize("language", TRANSLATED)
async def test_every_mode_speaks_the_language_that_is_set(world, language):
    words = ("bxba", "bxbc", "bxdc", "bfdc", "gfdc")
    await world.load("".join(f"{word} - Lorem {number} ipsum\n" for number, word in enumerate(words)).encode())
    await world.slash(world.admin, "settings language", language=language)
    await world.restart()
    first = world.posts()[-1].id
    for mode in ("morph", "climb", "bridge", "endless"):
        assert translated(CLASSIC.instruction, language) in await world.say(world.ann, f"!{mode}")
        for command in ("!hint", "!move zzzz", "!board", "!giveup"):
            await world.say(world.ann, command)
    for command in ("!atlas", "!leaderboard", "!stats", "!settings", "!dictionary info", "!theme list"):
        await world.say(world.admin, command)
    for post in world.posts(after=first):
        alt_texts = [attachment.description for attachment in post.attachments]
        assert english_in(" ".join([said(post), *labels(post), *alt_texts])) == set()


async def test_auto_is_the_members_language_in_private_and_the_servers_in_public(world, locale):
    world.env.backend.edit_guild(world.server.id, {"preferred_locale": "fr"})
    await world.env.settle()
    locale("pt-BR")
    public = await world.slash(world.ann, "morph", start="cold", end="warm")
    assert translated(CLASSIC.instruction, "fr") in said(public)
    assert translated(CLASSIC.instruction, "fr") in await world.say(world.ann, "!board")
    private = await world.slash(world.ann, "daily")
    assert translated(CLASSIC.instruction, "pt") in said(private)
    assert translated(HINT, "pt") in labels(private)
    locale("ja")
    assert str(CLASSIC.instruction) not in await world.say(world.ann, "!board")
    assert str(HINT) in labels(await world.slash(world.ann, "daily"))


async def test_a_language_that_is_set_comes_before_the_members_until_it_is_auto_again(world, locale):
    locale("es-419")
    for setting, spoken in (("de", "de"), ("auto", "es")):
        await world.say(world.admin, f"!settings language {setting}")
        assert translated(CLASSIC.instruction, spoken) in said(await world.slash(world.ann, "daily"))


async def test_in_direct_messages_auto_is_the_members_language(world, locale):
    locale("de")
    user = world.ann.user
    opening = answer_to(await user.slash("morph", start="cold", end="warm"))
    assert translated(CLASSIC.instruction, "de") in said(opening)
    await user.send_dm("!board")
    assert translated(CLASSIC.instruction, "de") in said(world.posts(user.dm_channel)[-1])


async def test_the_morning_post_is_in_its_channels_language(world):
    await world.say(world.admin, f"!settings daily {world.channel.mention}")
    await world.say(world.admin, "!settings language de here:yes")
    for who, words in zip((world.ann, world.bob), daily_ladders(1), strict=False):
        await world.slash(who, "daily", words=words)
    await world.restart(after=DAY)
    post = world.posts()[-1]
    assert labels(post) == [translated(_("Play"), "de"), translated(_("Daily climb"), "de")]
    assert english_in(f"{said(post)} {post.attachments[0].description}") == set()


async def test_slash_commands_are_described_in_each_language_under_the_same_names(world):
    def parts(command):
        yield command
        for option in command.get("options", ()):
            yield from parts(option)

    (synced,) = [request.json for request in world.env.http_requests if request.method == "PUT"]
    for part in (part for command in synced for part in parts(command)):
        assert not part.get("name_localizations")
        described = part["description_localizations"]
        assert described.keys() >= {"de", "es-ES", "es-419", "fr", "pt-BR"}
        assert all(0 < len(text) <= 100 and text != part["description"] for text in described.values())
        for choice in part.get("choices", ()):
            assert all(0 < len(choice["name_localizations"][code]) <= 100 for code in described)


async def test_setup_asks_for_the_language_that_discord_does_not_tell(world):
    card = await world.press(world.admin, await world.slash(world.admin, "setup"), "Language and replies")
    assert "Which language" in said(card)
    await world.admin.select(card, ["de"], custom_id="morph:setup:language")
    assert "Buchstaben" in await world.say(world.ann, "!morph cold warm")
