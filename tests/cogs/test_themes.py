"""These tests cover words to practise, laid over the list in use."""

import re

import pytest

from bot import bundled
from bot.api import Dictionary
from tests.harness import DETOUR, FIVE_WORDS, labels, said

WEEK = b"word,clue\ncold,Like the class fridge\nwarm,Like the class hamster\nrhythm,What we clap\n"


async def load(world, content=WEEK, name="week", filename="words.csv", who=None):
    return await world.send(who or world.admin, f"!theme load {name}", attachments=[(filename, content)])


def themes(world):
    return [theme["name"] for server in world.stored()["servers"] for theme in server["themes"]]


def ends(world):
    return {world.game()["start"], world.game()["end"]}


async def test_the_list_has_the_bundled_themes_and_the_servers_own(world):
    await load(world)
    listed = await world.say(world.ann, "!theme list")
    assert len(bundled.theme_names()) >= 6
    assert all(name in listed for name in ("animals", "food", "week", *bundled.theme_names()))
    choices = await world.ann.autocomplete(world.channel, "climb", "theme", "we")
    assert [choice["value"] for choice in choices] == ["week"]


@pytest.mark.parametrize("mode", ["morph", "race", "bridge", "climb"])
async def test_every_mode_that_picks_a_puzzle_takes_its_ends_from_the_theme(world, mode):
    assert "animals" in said(await world.slash(world.ann, mode, theme="animals"))
    assert ends(world) <= set(bundled.theme("animals"))


async def test_a_theme_uses_as_many_of_its_words_as_it_can_and_its_clues_come_first(world):
    await load(world, WEEK + b"worm,It lives in our compost\nword,\n")
    await world.restart()
    opening = await world.say(world.ann, "!climb theme:week")
    route = world.game()["route"]
    assert len(set(route[1:]) & {"cold", "warm", "worm", "word"}) >= 3
    own = {"cold": "class fridge", "warm": "class hamster", "worm": "our compost"}
    for word in route[1:]:
        assert (own.get(word) or Dictionary.bundled().define(word).clue) in opening


async def test_the_answer_to_a_load_says_which_words_can_end_a_ladder_under_each_rule(world):
    answer = await load(world, b"cold\nwarm\nrhythm\nscarf\nangel\n", filename="words.txt")
    sections = dict(re.findall(r"^(classic|flex|anagram|parts):.*\n((?:\d.*\n)+)", said(answer), re.MULTILINE))
    cannot = {rule: set(re.findall(r"\w+", lines.partition("not fit:")[2])) for rule, lines in sections.items()}
    assert cannot.keys() == {"classic", "flex", "anagram", "parts"}
    assert [rule for rule, words in cannot.items() if "rhythm" not in words] == ["parts"]
    assert not any("cold" in words for words in cannot.values())
    await world.press(world.admin, answer, labels(answer)[0])
    assert world.game()["mode"] == "climb"
    assert world.game()["theme"] == "week"


async def test_a_themes_words_are_accepted_in_its_games_only(world):
    await load(world, WEEK + b"cxld,Our own word\n")
    await world.say(world.ann, "!morph cold warm theme:week")
    await world.play(world.ann, "cxld")
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!morph cold warm")
    assert (await world.say(world.ann, "cxld")).startswith("❌")


async def test_a_hint_uses_the_teachers_clue(world):
    await load(world, b"cold - Like the class fridge\nwarm - Like the class hamster\n", filename="words.txt")
    await world.say(world.ann, "!morph ward warm theme:week")
    assert any("class hamster" in hint for hint in [await world.say(world.ann, "!hint") for _ask in range(3)])


async def test_a_theme_lies_over_a_loaded_list(world):
    await world.load(DETOUR)
    await load(world)
    await world.say(world.ann, "!morph theme:week")
    assert ends(world) == {"cold", "warm"}
    assert world.game()["par"] == 8


async def test_the_setting_themes_every_game_until_the_theme_is_removed(world):
    await load(world)
    assert said(await world.slash(world.admin, "settings theme", theme="Week")).startswith("✅")
    for command, theme in (("!morph theme:none", None), ("!endless", None), ("!morph theme:food", "food")):
        await world.say(world.ann, command)
        assert world.game()["theme"] == theme
        await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!climb")
    assert world.game()["theme"] == "week"
    assert (await world.say(world.admin, "!theme remove week")).startswith("✅")
    await world.restart()
    ending = await world.play(world.bob, " ".join(world.game()["route"][1:]))
    assert "🎉" in said(ending)
    await world.press(world.bob, ending, "Play again")
    assert world.game()["status"] == "active"
    assert world.game()["theme"] is None
    assert world.stored()["servers"][0]["list_versions"] == []


async def test_loading_over_a_name_replaces_it_and_a_servers_own_comes_before_a_bundled_one(world):
    await load(world, b"cat\ndog\n", "animals", "words.txt")
    await load(world, name="animals")
    await world.say(world.ann, "!morph theme:animals")
    assert themes(world) == ["animals"]
    assert ends(world) == {"cold", "warm"}
    assert len(world.stored()["servers"][0]["list_versions"]) == 1


async def test_a_theme_is_named_after_its_file(world):
    await load(world, name="", filename="Week 3.csv")
    (name,) = themes(world)
    await world.say(world.ann, '!climb theme:"Week 3"')
    assert world.game()["theme"] == name


async def test_a_list_too_small_for_good_puzzles_offers_to_be_a_theme(world):
    answer = await world.load(FIVE_WORDS)
    await world.restart()
    assert said(await world.press(world.ann, answer, "Use as a theme")).startswith("❌")
    assert said(await world.press(world.admin, answer, "Use as a theme")).startswith("✅")
    await world.say(world.ann, "!morph theme:club")
    assert ends(world) <= set(FIVE_WORDS.decode().split())
    assert (await world.say(world.ann, "!check wolf")).startswith("✅")
    assert said(await world.press(world.admin, answer, "Use as a theme")).startswith("❌")


async def test_a_list_with_no_puzzle_is_stored_but_not_switched_to(world):
    answer = await world.load(WEEK, filename="words.csv")
    assert "no longer" not in said(answer)
    assert "club" in await world.say(world.admin, "!dictionary list")
    assert (await world.say(world.ann, "!check wolf")).startswith("✅")
    await world.press(world.admin, answer, "Use as a theme")
    assert "the class" in await world.say(world.ann, "!climb theme:club")


@pytest.mark.parametrize(
    "content",
    [b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"1\n2\n3\n"],
    ids=["empty", "a picture", "numbers"],
)
async def test_a_file_that_makes_no_theme_is_refused_and_the_old_theme_stays(world, content):
    await load(world)
    before = world.stored()
    assert said(await load(world, content, filename="words.txt")).startswith("❌")
    assert world.stored() == before


async def test_a_theme_has_at_most_5000_words(world):
    words = [word for word in Dictionary.bundled() if len(word) == 5][:5001]
    refusal = said(await load(world, "\n".join(words).encode(), filename="words.txt"))
    assert refusal.startswith("❌")
    assert "5,000" in refusal
    assert themes(world) == []
    answer = await load(world, "\n".join(words[1:]).encode(), filename="words.txt")
    assert said(answer).startswith("✅")
    assert "…" not in answer.embeds[0].description[-3:]


async def test_a_server_with_all_the_themes_it_may_keep_can_still_replace_one(world, monkeypatch):
    monkeypatch.setattr("bot.service.words.themes.MAX_THEMES", 1)
    answers = [said(await load(world, name=name))[0] for name in ("week", "other", "week")]
    assert answers == ["✅", "❌", "✅"]
    assert themes(world) == ["week"]


async def test_only_an_admin_changes_themes(world):
    assert "Manage Server" in said(await load(world, who=world.ann))
    await load(world)
    for command in ("!theme remove week", "!settings theme week"):
        assert "Manage Server" in await world.say(world.ann, command)
    assert themes(world) == ["week"]


async def test_a_mistake_with_a_theme_is_refused_and_changes_nothing(world):
    before = world.stored()
    for command in (
        "!theme load week",
        "!theme remove",
        "!theme remove animals",
        "!theme paint",
        "!settings theme nothing",
        "!morph theme:nothing",
        "!morph 12 theme:animals",
    ):
        assert (await world.say(world.admin, command)).startswith("❌")
    assert world.stored() == before


async def test_themed_games_go_through_the_whole_theme_before_any_word_returns(world):
    words = ["cold", "warm", "head", "tail", "love", "hate", "mind", "body"]
    await load(world, "\n".join(words).encode(), filename="words.txt")
    for _game in range(4):
        await world.say(world.ann, "!morph theme:week")
        await world.say(world.ann, "!giveup")
        await world.restart(after=61)
    assert sorted(game[end] for game in world.stored()["games"] for end in ("start", "end")) == sorted(words)


async def test_a_bundled_theme_is_the_lists_own_version_or_is_refused(world):
    await world.slash(world.admin, "dictionary language", code="es")
    opening = await world.say(world.ann, "!climb theme:animals")
    route, entries = world.game()["route"], bundled.vocabulary("es")
    assert all(entries[word].meaning in opening for word in route[1:])
    assert bundled.theme("animals", "es").keys() & set(route)
    await world.say(world.ann, "!giveup")
    await world.slash(world.admin, "dictionary language", code="it")
    assert (await world.say(world.ann, "!morph theme:animals"))[0] == "❌"
