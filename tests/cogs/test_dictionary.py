import gzip

import pytest

from tests.harness import CASES, DETOUR, FIVE_WORDS, labels, said

TWO_COLUMNS = b"gato\tcat\npato\tcot\npata\tdot\nrata\tdog\n"
ADMIN_ONLY = {
    "load": {"file": ("words.txt", FIVE_WORDS)},
    "use": {"name": "default"},
    "remove": {"name": "club"},
    "export": {},
    "allow": {"words": "xold"},
    "block": {"words": "cord"},
    "reset": {"words": "cord"},
    "requests": {},
    "offensive": {},
    "language": {"code": "de"},
}


async def test_every_subcommand_but_info_and_list_needs_manage_server(world):
    await world.list_every_command_for(world.ann)
    assert set(world.bot.get_command("dictionary").all_commands) == {*ADMIN_ONLY, "info", "list"}
    report = await world.load(DETOUR)
    before = world.stored()
    answers = [await world.load(FIVE_WORDS, who=world.cat), await world.press(world.ann, report, "Undo this load")]
    for name, options in ADMIN_ONLY.items():
        answers.append(await world.send(world.member(f"member-{name}"), f"!dictionary {name.upper()} club"))
        answers.append(await world.slash(world.ann, f"dictionary {name}", **options))
    assert all(said(answer).startswith("❌ That needs the Manage Server permission") for answer in answers)
    assert world.stored() == before
    assert "club (9 words) · in use" in await world.say(world.bob, "!dictionary list")
    assert "9 words" in await world.say(world.bob, "!dictionary info")


async def test_the_report_says_what_was_done(world):
    file = ("My Words.txt", b"Paris\ncold\ncord\ncat's\ncold\nxold\n")
    answer = await world.slash(world.admin, "dictionary load", file=file, skip_capitalised=True)
    assert answer.ephemeral
    for fact in (
        "✅ Loaded my-words (3 words)",
        "one word from each line",
        "starts with a capital: “Paris”",
        "punctuation in it: “cat's”",
        "1 repeat: “cold”",
        "can now use “xold”",
        "only a few puzzles",
    ):
        assert fact in said(answer)


async def test_a_big_file_is_read_in_a_worker_with_progress(world):
    answer = await world.load(gzip.compress(FIVE_WORDS))
    assert said(answer).startswith("✅")
    assert any("⏳" in str(request.json) for request in world.env.http_requests)
    refusal = await world.slash(world.admin, "dictionary load", file=("a.gz", gzip.compress(b"1\n2\n")))
    assert refusal.ephemeral
    assert "no words" in said(refusal)


async def test_a_failed_load_changes_nothing(world):
    await world.load(DETOUR)
    before = world.stored()
    for content, name, cause in (
        (b"", "club", "empty"),
        (b"%PDF-1.7", "club", "PDF"),
        (FIVE_WORDS, "default", "Choose another"),
        (FIVE_WORDS, "../../x", "name is 1 to 32"),
        (FIVE_WORDS, "my list", "like this"),
    ):
        answer = said(await world.load(content, name))
        assert answer.startswith("❌")
        assert cause in answer
    assert world.stored() == before


async def test_a_load_needs_a_file_within_the_limit(world, monkeypatch):
    assert "Attach" in await world.say(world.admin, "!dictionary load club")
    assert "allow, block" in await world.say(world.admin, "!dictionary lod")
    monkeypatch.setattr("bot.words.limits.MAX_FILE_BYTES", 10)
    assert "The file is over" in said(await world.load(FIVE_WORDS))


async def test_undo_goes_back_one_load(world):
    first = await world.load(FIVE_WORDS)
    second = await world.load(DETOUR)
    await world.restart()
    assert "cannot undo" in said(await world.press(world.admin, first, "Undo this load"))
    assert "club (5 words)" in said(await world.press(world.admin, second, "Undo this load"))
    assert "cannot undo" in said(await world.press(world.admin, second, "Undo this load"))
    assert "club (5 words)" in said(await world.press(world.admin, await world.load(DETOUR, "other"), "Undo this load"))
    assert [len(version["words"]) for version in world.stored()["servers"][0]["list_versions"]] == [5]


async def test_two_loads_at_once_both_land(world):
    for content in (FIVE_WORDS, DETOUR):
        file = world.env.backend.cdn.store_attachment(
            world.env.backend.snowflake(), world.channel.id, "a.txt", content, None
        )
        world.env.backend.create_message(world.channel.id, world.admin.id, "!dictionary load club", attachments=[file])
    await world.env.settle()
    assert [said(post)[0] for post in world.posts()] == ["✅", "✅"]
    assert sorted(len(version["words"]) for version in world.stored()["servers"][0]["list_versions"]) == [5, 9]


async def test_use_export_and_remove(world):
    await world.load(DETOUR)
    assert "default" in await world.say(world.admin, "!dictionary use Default")
    choices = await world.admin.autocomplete(world.channel, "dictionary use", "name", "cl")
    assert [choice["name"] for choice in choices] == ["club"]
    (file,) = (await world.send(world.admin, "!dictionary export club")).attachments
    assert file.filename == "club.txt"
    assert world.env.backend.cdn.get(file.url).split() == sorted(DETOUR.split())
    assert (await world.say(world.admin, "!dictionary remove default")).startswith("❌ The default list")
    await world.say(world.admin, "!dictionary remove club")
    assert "no list called" in await world.say(world.admin, "!dictionary use club")


async def test_a_server_cannot_see_or_name_another_servers_list(world):
    await world.load(DETOUR, "secret")
    other = world.env.create_guild("Other")
    channel, admin = other.create_text_channel("games"), world.member("boss", other, manage_guild=True)
    assert "secret" not in await world.say(admin, "!dictionary list", channel)
    assert [c["name"] for c in await admin.autocomplete(channel, "dictionary use", "name", "")] == ["default"]
    for command in ("use", "info", "export", "remove"):
        assert "no list called" in await world.say(admin, f"!dictionary {command} secret", channel)
    assert "par 4" in await world.say(admin, "!morph cold warm", channel)


async def test_the_limits_of_a_server(world, monkeypatch):
    for number in range(10):
        await world.load(FIVE_WORDS, f"list{number}")
    assert "10 lists" in said(await world.load(FIVE_WORDS, "eleventh"))
    assert said(await world.load(DETOUR, "list0")).startswith("✅")
    monkeypatch.setattr("bot.service.words.overrides.MAX_EXCEPTIONS", 2)
    assert "2 words at most" in await world.say(world.admin, "!dictionary allow aa bb cc")
    assert world.stored()["servers"][0]["exceptions"] == []


async def test_allow_reaches_a_live_game_and_its_par_but_block_waits(world):
    await world.load(DETOUR)
    await world.say(world.ann, "!morph cold warm")
    await world.say(world.admin, "!dictionary allow Cord")
    await world.say(world.admin, "!dictionary block word, cord")
    assert world.game()["par"] == 4
    await world.restart()
    assert "at par" in said(await world.play(world.ann, "cord word ward warm"))
    assert "no ladder" in await world.say(world.ann, "!morph cold warm")
    await world.say(world.admin, "!dictionary reset word")
    assert "par 8" in await world.say(world.ann, "!morph cold warm")


async def test_one_press_appeals_a_refused_word(world):
    await world.say(world.ann, "!morph cold warm")
    refusal = await world.send(world.ann, "xold")
    for who in (world.ann, world.ann, world.bob):
        assert "asked the admins" in said(await world.press(who, refusal, "It's a word"))
    await world.press(world.bob, await world.send(world.bob, "zold"), "It's a word")
    waiting = await world.send(world.admin, "!dictionary requests")
    assert "xold, asked for by 2 players" in said(waiting)
    assert "Manage Server" in said(await world.press(world.ann, waiting, "Allow xold"))
    waiting = await world.press(world.admin, waiting, "Allow xold")
    assert labels(waiting) == ["Allow zold", "Dismiss"]
    assert labels(await world.press(world.admin, waiting, "Dismiss")) == ["Undo"]
    await world.press(world.admin, await world.send(world.ann, "qold"), "It's a word")
    await world.play(world.ann, "xold qold")


async def test_accents_are_letters(world):
    await world.load((CASES / "excel.csv").read_bytes(), filename="excel.csv")
    await world.say(world.admin, "!dictionary allow mar")
    await world.say(world.ann, "!morph BÄR maß")
    assert "BÄR → BAR → MAR → MAẞ" in said(await world.play(world.ann, "bar ba\u0308r bar mar Maß"))


async def test_any_skipped_entry_can_be_stored_and_shown(world):
    answer = await world.load(b'["cold", "\\ud800", "@everyone", "```"]')
    assert "skipped 3 entries" in said(answer)
    assert not any(live in answer.embeds[0].description for live in ("```", "@everyone"))


def lists(world):
    """Return each list's name, and its words."""
    (server,) = world.stored()["servers"]
    versions = {version["id"]: " ".join(version["words"]) for version in server["list_versions"]}
    return {row["name"]: versions[row["version_id"]] for row in server["lists"]}


async def test_files_of_a_series_make_separate_lists_and_a_replacement_says_so(world):
    long = "year four autumn term spelling words week"
    for filename in ("unit 1.1.csv", "unit 1.2.csv", f"{long} 1.txt", f"{long} 2.txt"):
        assert "replaces" not in said(await world.load(FIVE_WORDS, "", filename))
    assert len(lists(world)) == 4
    assert "replaces" in said(await world.load(DETOUR, "", "unit 1.2.csv"))
    assert [len(lists(world)[name].split()) for name in ("unit-1-1", "unit-1-2")] == [5, 9]


async def test_a_report_leads_with_whether_the_list_makes_games_and_what_to_do(world):
    for content, verdict in ((FIVE_WORDS, "only a few puzzles"), (b"apple\nzebra\n", "no puzzles")):
        first = (await world.load(content, verdict[:2])).embeds[0].description.splitlines()[0]
        assert verdict in first
        assert "load a longer list" in first
    report = await world.send(world.ann, "!dictionary info default")
    assert "good games" in report.embeds[0].description.splitlines()[0]
    assert len(said(report).splitlines()) < 15


async def test_info_makes_no_comparison_with_a_list_that_is_no_longer_in_use(world):
    await world.load(DETOUR, "old")
    report = said(await world.load(FIVE_WORDS))
    assert all(word in report for word in ("previous list", "gold"))
    await world.say(world.admin, "!dictionary remove old")
    info = await world.say(world.ann, "!dictionary info")
    assert "5 words" in info
    assert not any(word in info for word in ("previous list", "gold"))


async def test_a_blocked_word_is_said_to_be_blocked_and_cannot_be_appealed(world):
    await world.say(world.admin, "!dictionary block cord")
    refusals = [await world.send(world.ann, f"!{command}") for command in ("morph cord warm", "solve cord warm")]
    await world.say(world.ann, "!morph cold warm")
    refusals += [await world.send(world.admin, text) for text in ("cord", "!move cord", "!check cord")]
    assert all("blocked" in said(refusal) and labels(refusal) == [] for refusal in refusals)


async def test_no_old_button_unblocks_a_word(world):
    refusal = await world.send(world.ann, "!check xold")
    await world.press(world.ann, refusal, "It's a word")
    waiting = await world.send(world.admin, "!dictionary requests")
    await world.say(world.admin, "!dictionary block xold")
    for who, message, label in (
        (world.admin, refusal, "It's a word"),
        (world.admin, waiting, "Allow xold"),
        (world.bob, refusal, "It's a word"),
    ):
        assert "blocked" in said(await world.press(who, message, label))
    assert "blocked" in await world.say(world.ann, "!check xold")
    assert labels(await world.send(world.admin, "!dictionary requests")) == []
    await world.say(world.admin, "!dictionary allow xold")
    assert (await world.say(world.ann, "!check xold")).startswith("✅")


async def test_an_admin_is_shown_how_many_words_are_waiting(world):
    places = ("!settings", "!dictionary list", "!doctor")
    assert not any(["waiting" in await world.say(world.admin, place) for place in places])
    for word in ("xold", "zold"):
        await world.press(world.ann, await world.send(world.ann, f"!check {word}"), "It's a word")
    for place in places:
        assert "2 requests are waiting" in await world.say(world.admin, place)


async def test_an_admin_lists_a_lists_offensive_words_and_blocks_them_with_one_press(world):
    report = await world.load(b"stone\nshone\nshine\nshite\nwhite\nwhine\nheil\n")
    assert "2 words may offend" in said(report)
    assert "Manage Server" in said(await world.press(world.ann, report, "Offensive words"))
    listed = await world.press(world.admin, report, "Offensive words")
    assert listed.ephemeral
    assert "||heil, shite||" in said(listed)
    public = await world.send(world.admin, "!dictionary offensive")
    assert "||heil, shite||" in said(public)
    assert "Manage Server" in said(await world.press(world.ann, public, "Block them all"))
    assert world.stored()["servers"][0]["exceptions"] == []
    await world.restart()
    await world.press(world.admin, listed, "Block them all")
    assert "blocked" in await world.say(world.ann, "!check shite")
    assert [row["word"] for row in world.stored()["servers"][0]["exceptions"]] == ["heil", "shite"]


async def test_neither_a_report_nor_a_hint_says_a_lists_offensive_word(world):
    report = await world.load(b"shine\nshite\nspite\nspine\nwhine\nwhite\nwrite\n")
    await world.say(world.ann, "!morph spite write")
    hints = [await world.say(world.ann, "!hint") for _ in range(3)]
    assert "Play SPINE" in hints[-1]
    assert "shite" not in " ".join([said(report), *hints]).lower()


async def test_a_lists_offensive_word_is_avoided_where_another_ladder_is_as_short(world):
    await world.load(b"shine\nshite\nspine\nspite\n")
    commands = ("solve shine spite", "morph shine spite", "hint", "hint", "giveup")
    answers = " ".join([await world.say(world.ann, f"!{command}") for command in commands])
    assert answers.count("SHINE → SPINE → SPITE") == 2
    assert "shite" not in answers.lower()


async def test_a_clean_list_offers_nothing_to_block(world):
    assert "Offensive words" not in labels(await world.load(FIVE_WORDS))
    answer = await world.send(world.admin, "!dictionary offensive")
    assert "no offensive words" in said(answer)
    assert labels(answer) == []


@pytest.mark.parametrize("by_slash", [False, True])
async def test_two_columns_of_words_get_a_button_each_which_outlives_a_restart(world, by_slash):
    if by_slash:
        question = await world.slash(world.admin, "dictionary load", file=("a.txt", TWO_COLUMNS), name="x" * 32)
    else:
        question = await world.load(TWO_COLUMNS, "x" * 32)
        assert "Manage Server" in said(await world.press(world.ann, question, labels(question)[0]))
    assert said(question).startswith("❓")
    assert world.stored()["servers"] == []
    spanish, english, both = labels(question)
    assert "gato" in spanish
    assert "cat" in english
    await world.restart()
    for label, words in (
        (english, "cat cot dog dot"),
        (spanish, "gato pata pato rata"),
        (both, "cat cot dog dot gato pata pato rata"),
    ):
        assert said(await world.press(world.admin, question, label)).startswith("✅")
        assert lists(world) == {"x" * 32: words}


async def test_a_column_button_keeps_the_options_of_the_load(world):
    file = ("pets.txt", TWO_COLUMNS + b"Roma\tRome\n")
    question = await world.slash(world.admin, "dictionary load", file=file, skip_capitalised=True, here=True)
    assert "in this channel" in said(await world.press(world.admin, question, labels(question)[1]))
    assert lists(world) == {"pets": "cat cot dog dot"}


async def test_the_column_option_takes_a_heading_or_a_number(world):
    content = (CASES / "two-languages.csv").read_bytes()
    await world.load(content, "typed column:French", "a.csv")
    await world.slash(world.admin, "dictionary load", file=("a.csv", content), name="slash", column="1")
    assert said(await world.load(content, "wrong column:9", "a.csv")).startswith("❌")
    assert lists(world) == {"typed": "carte chaud froid", "slash": "card cold warm"}


async def test_where_the_file_cannot_be_sent_back_the_question_names_the_option(world):
    question = await world.load(TWO_COLUMNS, channel=world.channel_without("attach_files"))
    assert labels(question) == []
    assert "column" in said(question)
    assert "button" not in said(question)


async def test_a_report_on_words_of_every_length_is_short_and_has_no_jargon(world):
    words = "".join(f"{'a' * length}\n{'a' * (length - 1)}b\n" for length in range(2, 33))
    for report in (said(await world.load(words.encode())), await world.say(world.ann, "!dictionary info")):
        assert "62 words" in report
        assert len(report.splitlines()) < 15
        assert not any(jargon in report.lower() for jargon in ("linked", "connected", "lost "))


async def test_the_report_has_a_button_for_each_other_column_of_clues(world):
    rows = "".join(f"{word},Meaning of number {n},Teaser {n}\n" for n, word in enumerate(FIVE_WORDS.decode().split()))
    report = await world.load(f"Word,Definition,Riddle\n{rows}".encode(), filename="a.csv")
    assert "Meaning of number 0" in said(report)
    assert "Teaser 0" in said(await world.press(world.admin, report, next(x for x in labels(report) if "Riddle" in x)))


async def test_a_blocked_word_is_not_defined_even_during_a_game_that_accepts_it(world):
    await world.say(world.ann, "!morph cold warm")
    await world.say(world.admin, "!dictionary block cord")
    assert "blocked" in await world.say(world.ann, "!define cord")
    await world.say(world.admin, "!dictionary reset cord")
    assert "📖 CORD" in await world.say(world.ann, "!define cord")
