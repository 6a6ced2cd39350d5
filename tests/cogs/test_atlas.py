"""These tests cover a server's map of the words that it has played."""

import io
import json
import re

import pytest
from PIL import Image

from tests.harness import FIVE_WORDS, daily_ladders, said


def charted(atlas):
    found = re.search(r"([\d,]+) of ([\d,]+) words? found", said(atlas))
    return tuple(int(number.replace(",", "")) for number in found.groups())


def explorers(atlas):
    return [(name, int(words)) for name, words in re.findall(r"(\w+) · (\d+) word", said(atlas))]


async def test_an_empty_atlas_shows_how_much_there_is_and_leads_to_a_run(world):
    atlas = await world.slash(world.ann, "atlas", length=5)
    assert not atlas.ephemeral
    assert charted(atlas)[0] == 0 < charted(atlas)[1]
    await world.press(world.bob, atlas, "Explore")
    assert world.game()["mode"] == "endless"
    assert len(world.game()["start"]) == 5


async def test_a_word_is_credited_to_whoever_played_it_first(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    await world.play(world.bob, "card cord word")
    await world.say(world.ann, "!undo")
    await world.restart()
    atlas = await world.send(world.cat, "!atlas")
    assert charted(atlas) == (3, 1996)
    assert explorers(atlas) == [("bob", 2), ("ann", 1)]
    assert "3 of 1,996" in atlas.attachments[0].description


async def test_every_public_mode_charts_its_words(world):
    await world.say(world.ann, "!climb 4")
    rung = world.game()["route"][1]
    await world.say(world.ann, rung)
    for command, word in (("!bridge cold warm", "worm"), ("!endless cold", "cord")):
        await world.say(world.ann, "!giveup")
        await world.say(world.ann, command)
        await world.say(world.ann, word)
    assert charted(await world.send(world.ann, "!atlas"))[0] == len({rung, "worm", "cord"})


async def test_secret_rare_and_refused_words_are_not_charted(world):
    await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    await world.say(world.ann, "!race cold warm")
    await world.slash(world.ann, "move", word="cord card")
    assert charted(await world.send(world.ann, "!atlas"))[0] == 0
    await world.say(world.admin, "!giveup")
    await world.say(world.ann, "!morph word warm")
    await world.say(world.ann, "xord")
    await world.play(world.ann, "sord")
    assert charted(await world.send(world.ann, "!atlas"))[0] == 2  # The race's words count once it is over.


async def test_each_length_and_each_server_has_its_own_atlas(world):
    await world.say(world.ann, "!morph cat horse rules:flex")
    await world.play(world.ann, "cot coat boat")
    counts = [charted(await world.send(world.ann, f"!atlas {length}"))[0] for length in (3, 4, 5)]
    assert counts == [1, 2, 0]
    elsewhere = world.env.create_guild("Other")
    channel, dan = elsewhere.create_text_channel("games"), world.member("dan", elsewhere)
    await world.env.settle()
    assert charted(await world.send(dan, "!atlas", channel))[0] == 0


async def test_the_picture_changes_as_the_map_fills(world):
    await world.load(FIVE_WORDS)
    empty = await world.send(world.ann, "!atlas")
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord card")
    fuller = await world.send(world.ann, "!atlas")
    assert charted(empty) == (0, 5)
    assert charted(fuller) == (2, 5)
    before, after = (Image.open(io.BytesIO(world.download(each.attachments[0]))) for each in (empty, fuller))
    assert before.tobytes() != after.tobytes()


async def test_words_outlast_a_change_of_list(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord word")
    await world.load(FIVE_WORDS)
    assert charted(await world.send(world.ann, "!atlas")) == (1, 5)
    await world.say(world.admin, "!dictionary use default")
    assert charted(await world.send(world.ann, "!atlas"))[0] == 2


@pytest.mark.parametrize("words", ["дом том тон сон", "שלום חלום חלוק חלוץ", "कमल कमर अमर अगर", "天地 天空 時空 時間"])
async def test_the_picture_works_in_any_alphabet(world, words):
    first, second, *_ = words.split()
    await world.load(words.replace(" ", "\n").encode())
    await world.say(world.ann, f"!endless {first}")
    await world.say(world.ann, second)
    atlas = await world.send(world.ann, "!atlas")
    assert charted(atlas) == (1, 4)
    assert Image.open(io.BytesIO(world.download(atlas.attachments[0]))).format == "PNG"


async def test_the_asker_is_listed_below_the_top_explorers(world):
    await world.say(world.ann, "!endless cold")
    for number, word in enumerate(["cord", "card", "care", "core", "more", "mode"]):
        explorer = world.member(f"explorer{number}")
        await world.env.settle()
        await world.say(explorer, word)
    await world.env.advance_time(1)
    await world.say(world.bob, "code")
    assert "bob" not in dict(explorers(await world.send(world.ann, "!atlas")))
    assert explorers(await world.send(world.bob, "!atlas"))[5:] == [("bob", 1)]


async def test_a_forgotten_explorers_words_stay_charted_and_cannot_score_again(world):
    await world.say(world.ann, "!endless cold")
    await world.say(world.ann, "cord")
    await world.say(world.ann, "!giveup")
    await world.slash(world.ann, "forgetme", confirm=True)
    assert str(world.ann.id) not in json.dumps(world.stored())
    atlas = await world.send(world.bob, "!atlas")
    assert charted(atlas)[0] == 1
    assert explorers(atlas) == []
    await world.say(world.ann, "!endless cold")
    await world.say(world.ann, "cord")
    assert world.points(world.ann) == 0


async def test_a_length_with_no_words_is_refused(world):
    for length in ("0", "1", "31", "33", "many"):
        assert (await world.say(world.ann, f"!atlas {length}")).startswith("❌")


async def test_without_pictures_the_count_is_still_given(world):
    atlas = await world.send(world.ann, "!atlas", world.channel_without("attach_files"))
    assert charted(atlas)[0] == 0
    assert atlas.attachments == []
    assert "Attach Files" in said(atlas)


async def test_a_dailys_words_are_charted_once_its_day_is_over(world):
    await world.solve_daily(world.ann)
    assert "ann" not in await world.say(world.bob, "!atlas")
    await world.pass_time(days=1)
    assert "ann · 4 words" in await world.say(world.bob, "!atlas")
