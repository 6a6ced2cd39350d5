import gzip

import pytest

from tests.harness import CASES, DETOUR, FIVE_WORDS, labels, said

ADMIN_ONLY = {
    "load": {"file": ("words.txt", FIVE_WORDS)},
    "use": {"name": "default"},
    "remove": {"name": "club"},
    "export": {},
    "allow": {"words": "xold"},
    "block": {"words": "cord"},
    "reset": {"words": "cord"},
    "requests": {},
}


async def test_every_subcommand_but_info_and_list_needs_manage_server(world):
    assert set(world.bot.get_command("dictionary").all_commands) == {*ADMIN_ONLY, "info", "list"}
    report = await world.load(DETOUR)
    before = world.stored()
    answers = [await world.load(FIVE_WORDS, who=world.cat), await world.press(world.ann, report, "Undo")]
    for name, options in ADMIN_ONLY.items():
        answers.append(await world.send(world.ann, f"!dictionary {name.upper()} club"))
        answers.append(await world.slash(world.ann, f"dictionary {name}", **options))
    assert {said(answer) for answer in answers} == {"❌ That needs the Manage Server permission."}
    assert world.stored() == before
    assert "club (9 words) · in use" in await world.say(world.bob, "!dictionary list")
    assert "9 playable words" in await world.say(world.bob, "!dictionary info")


async def test_the_report_says_what_was_done(world):
    file = ("My Words.txt", b"Paris\ncold\ncord\ncat's\ncold\nxold\n")
    answer = await world.slash(world.admin, "dictionary load", file=file, skip_capitalised=True)
    assert answer.ephemeral
    for fact in (
        "✅ Loaded my-words (3 words)",
        "Format: one word a line",
        "6 entries read",
        "Skipped, capitalised: 1 (“Paris”)",
        "Skipped, not only letters: 1 (“cat's”)",
        "gained 1 (“xold”)",
        "  4       3       3 few",
    ):
        assert fact in said(answer)


async def test_a_big_file_is_read_in_a_worker_with_progress(world):
    answer = await world.load(gzip.compress(FIVE_WORDS))
    assert said(answer).startswith("✅")
    assert any("⏳" in str(request.json) for request in world.env.http_requests)
    refusal = await world.slash(world.admin, "dictionary load", file=("a.gz", gzip.compress(b"1\n2\n")))
    assert refusal.ephemeral
    assert "no words" in said(refusal)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"", "club", "empty"),
        (b"%PDF-1.7", "club", "PDF"),
        (FIVE_WORDS, "default", "Morph's own"),
        (FIVE_WORDS, "../../x", "name is 1 to 32"),
        (FIVE_WORDS, "my list", "It goes"),
    ],
)
async def test_a_failed_load_changes_nothing(world, content, name, cause):
    await world.load(DETOUR)
    before = world.stored()
    answer = said(await world.load(content, name))
    assert answer.startswith("❌")
    assert cause in answer
    assert world.stored() == before


async def test_a_load_needs_a_file_within_the_limit(world, monkeypatch):
    assert "Attach" in await world.say(world.admin, "!dictionary load club")
    assert "one of: allow, block" in await world.say(world.admin, "!dictionary lod")
    monkeypatch.setattr("bot.words.limits.MAX_FILE_BYTES", 10)
    assert "over the limit" in said(await world.load(FIVE_WORDS))


async def test_undo_goes_back_one_load(world):
    first = await world.load(FIVE_WORDS)
    second = await world.load(DETOUR)
    await world.restart()
    assert "no longer" in said(await world.press(world.admin, first, "Undo"))
    assert "club (5 words)" in said(await world.press(world.admin, second, "Undo"))
    assert "no longer" in said(await world.press(world.admin, second, "Undo"))
    assert "club (5 words)" in said(await world.press(world.admin, await world.load(DETOUR, "other"), "Undo"))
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
    assert (file.filename, world.env.backend.cdn.get(file.url).split()) == ("club.txt", sorted(DETOUR.split()))
    assert "cannot be removed" in await world.say(world.admin, "!dictionary remove default")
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
    monkeypatch.setattr("bot.service.exceptions.MAX_EXCEPTIONS", 2)
    assert "at most" in await world.say(world.admin, "!dictionary allow aa bb cc")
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
    assert labels(await world.press(world.admin, waiting, "Dismiss")) == []
    await world.press(world.admin, await world.send(world.ann, "qold"), "It's a word")
    await world.play(world.ann, "xold qold")


async def test_accents_are_letters(world):
    await world.load((CASES / "excel.csv").read_bytes(), filename="excel.csv")
    await world.say(world.admin, "!dictionary allow mar")
    await world.say(world.ann, "!morph BÄR maß")
    assert "BÄR → BAR → MAR → MAß" in said(await world.play(world.ann, "bar ba\u0308r bar mar Maß"))


async def test_any_skipped_entry_can_be_stored_and_shown(world):
    answer = await world.load(b'["cold", "\\ud800", "@everyone", "```"]')
    assert "Skipped, not only letters: 3" in said(answer)
    assert answer.embeds[0].description.count("```") == 2
