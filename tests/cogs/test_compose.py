import pytest

from bot.api import Dictionary
from tests.harness import answer_to, labels, said

LADDER = "cold\ncord: Thin rope\ncard\nward: Where the nurses work"


async def write(world, who, text=LADDER, title="Hospital", form=None):
    form = form or await who.slash(world.channel, "compose")
    return answer_to(await who.submit_modal(form, {"title": title, "ladder": text}))


async def approve(world):
    requests = await world.slash(world.admin, "dictionary requests")
    return await world.press(world.admin, requests, next(each for each in labels(requests) if "Approve" in each))


async def test_a_ladder_is_previewed_reviewed_and_played_under_its_authors_name(world):
    preview = await write(world, world.ann)
    assert preview.ephemeral
    assert all(fact in said(preview) for fact in ("Thin rope", "CARD", "An admin"))
    await world.say(world.bob, "!climb")
    assert "Thin rope" not in said(world.posts()[-1])
    await world.say(world.bob, "!giveup")
    await approve(world)
    await world.restart()
    opening = await world.say(world.bob, "!climb")
    assert all(fact in opening for fact in ("Hospital", "ann", "Thin rope"))
    assert (await world.say(world.ann, "!move cord"))[0] == "❌"
    assert "🎉" in said(await world.play(world.bob, "cord card ward"))
    assert world.points(world.bob) == 0
    assert "Hospital" not in await world.say(world.bob, "!climb")


async def test_a_ladder_that_would_give_a_live_game_away_waits_and_lets_the_next_go_first(world):
    elsewhere = world.channel_without()
    await world.say(world.admin, "!settings compose on")
    await world.say(world.bob, "!morph 4 hard", elsewhere)
    live = world.game()
    route = Dictionary.bundled().solve(live["start"], live["end"]).ladder
    await write(world, world.ann, "\n".join(f"{word}: A riddle" for word in route), "Spoiler")
    await write(world, world.ann, "stone\nstore\nshore", "Seaside")
    assert "Seaside" in await world.say(world.bob, "!climb")
    for channel in (world.channel, elsewhere):
        await world.say(world.bob, "!giveup", channel)
    assert "Spoiler" in await world.say(world.bob, "!climb")


async def test_options_that_a_ladder_does_not_fit_pass_it_over(world):
    await world.say(world.admin, "!settings compose on")
    await world.say(world.ann, f"!compose Hospital\n{LADDER}")
    assert "Hospital" not in await world.say(world.bob, "!climb 5")
    await world.say(world.bob, "!giveup")
    assert "Hospital" in await world.say(world.bob, "!climb 4")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("cold\ncord\nzebra", "Line 3"),
        ("cold\ncxld", "Line 2: CXLD"),
        ("cold\ncord: A wank", "Line 2: That has a word that may offend"),
        ("cold\ncord\n\ncat\ncot", "Line 4"),
    ],
)
async def test_a_fault_names_its_line_and_the_form_opens_again_with_all_that_was_typed(world, text, fault):
    refusal = await write(world, world.ann, text)
    assert said(refusal)[0] == "❌"
    assert fault in said(refusal)
    await world.restart()
    form = await world.ann.click(refusal, label="Edit")
    assert [label["component"]["value"] for label in form.modal["components"]] == ["Hospital", text]
    assert said(await write(world, world.ann, form=form))[0] == "✅"


async def test_an_edit_after_approval_is_reviewed_again(world):
    preview = await write(world, world.ann)
    stale = await world.slash(world.admin, "dictionary requests")
    await write(world, world.ann, "cold\ncord: Sneaked in", form=await world.ann.click(preview, label="Edit"))
    assert "changed" in said(await world.press(world.admin, stale, "Approve Hospital"))
    assert "Sneaked" not in await world.say(world.bob, "!climb")


async def test_a_numbered_list_is_a_ladder_and_the_morning_post_says_that_it_waits(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    assert said(await write(world, world.ann, "1. cold\n2) cord - Thin rope\n- card"))[0] == "✅"
    assert "1 request is waiting" in said((await world.pass_time(days=1))[0])


async def test_a_member_may_have_three_waiting(world):
    answers = [said(await write(world, world.ann))[0] for _ladder in range(4)]
    assert answers == ["✅", "✅", "✅", "❌"]
    assert said(await write(world, world.bob))[0] == "✅"


async def test_what_an_author_writes_stays_text(world):
    await world.say(world.admin, "!settings compose on")
    await write(world, world.ann, f"cold\ncord: **@everyone** <@{world.bob.id}> {{x}}", title="`@here` {y}")
    opening = await world.send(world.bob, "!climb")
    assert all(each in said(opening) for each in ("@everyone", "{x}", "{y}"))
    assert not opening.mention_everyone
    assert opening.mentions == []


async def test_a_server_can_turn_it_off(world):
    await world.say(world.admin, "!settings compose off")
    assert "turned" in said(await world.slash(world.ann, "compose"))


async def test_forgetme_takes_a_members_ladders_and_name(world):
    await world.say(world.admin, "!settings compose on")
    await write(world, world.ann)
    await write(world, world.ann, title="Another")
    await world.say(world.bob, "!climb")
    await world.say(world.ann, "!forgetme confirm:true")
    assert str(world.ann.id) not in str(world.stored())
    assert "Another" not in str(world.stored())


async def edit(world, message, text):
    return await write(world, world.ann, text, form=await world.ann.click(message, label="Edit"))


def ladders(world):
    return [(each["stage"], each["text"].split()[0].rstrip(":")) for each in world.stored()["servers"][0]["composed"]]


async def test_an_accepted_text_stays_until_its_edit_has_come_as_far(world):
    answer = await write(world, world.ann)
    await approve(world)
    answer = await edit(world, answer, "bold\nbxld")
    assert "stays as it was" in said(answer)
    assert ladders(world) == [("approved", "cold"), ("draft", "bold")]
    answer = await edit(world, await edit(world, answer, "bold\nbald"), "gold\ngxld")
    assert ladders(world) == [("approved", "cold"), ("waiting", "bold"), ("draft", "gold")]
    await edit(world, answer, "gold\ngolf")
    assert ladders(world) == [("approved", "cold"), ("waiting", "gold")]
    await approve(world)
    assert ladders(world) == [("approved", "gold")]


async def deal_by_autoplay(world, player):
    for setting in ("compose on", "autoplay on"):
        await world.say(world.admin, f"!settings {setting}")
    await world.say(player, "!climb")
    await write(world, world.ann)
    await player.send(world.channel, "!giveup")
    return said(world.posts()[-1])


async def test_autoplay_deals_nobody_their_own_ladder(world):
    assert "Hospital" not in await deal_by_autoplay(world, world.ann)
    assert "Hospital" not in await world.say(world.ann, "!climb")
    assert ladders(world) == [("approved", "cold")]


@pytest.mark.parametrize("by", ["a command", "the timetable", "a deleted channel"])
async def test_a_ladder_that_is_replaced_before_a_move_goes_back_in_the_queue(world, by):
    assert "Hospital" in await deal_by_autoplay(world, world.bob)
    if by == "a command":
        await world.say(world.bob, "!morph")
    elif by == "the timetable":
        await world.say(world.admin, "!schedule add race today 2:00")
        assert "CORD" not in "".join(map(said, await world.pass_time(hours=3)))
    else:
        world.env.backend.delete_channel(world.channel.id)
        await world.env.settle()
    assert "Hospital" in await world.say(world.bob, "!climb", world.server.create_text_channel("other"))


async def test_a_quiet_channel_does_not_give_away_a_ladder_that_nobody_has_tried(world):
    await deal_by_autoplay(world, world.bob)
    assert await world.pass_time(days=3) == []
    assert "Hospital" in await world.say(world.bob, "!board")


@pytest.mark.parametrize(("label", "verdict"), [("Approve Hospital", "approved"), ("Decline", "declined")])
async def test_an_author_can_list_her_ladders_and_is_told_the_verdict_once(world, label, verdict):
    await write(world, world.ann)
    assert "“Hospital” · waiting for an admin" in await world.say(world.ann, "!compose")
    await world.press(world.admin, await world.slash(world.admin, "dictionary requests"), label)
    await world.restart()
    assert "Hospital" not in await world.say(world.bob, "!stats")
    assert f"has {verdict} your ladder “Hospital”" in said(await world.slash(world.ann, "stats"))
    assert "Hospital" not in await world.say(world.ann, "!stats")


@pytest.mark.parametrize(("label", "verdict"), [("Allow xold", "has allowed"), ("Dismiss", "not to allow")])
async def test_a_member_is_told_what_became_of_the_word_that_she_asked_for(world, label, verdict):
    await world.say(world.ann, "!morph cold warm")
    refusal = await world.send(world.ann, "!move xold")
    await world.press(world.ann, refusal, labels(refusal)[0])
    await world.press(world.admin, await world.slash(world.admin, "dictionary requests"), label)
    assert f"{verdict} “xold”" in await world.say(world.ann, "!board")


@pytest.mark.parametrize("text", ["cold\ncord: Thick string\ncard", "cold\nbold: As strong as a cord\nbolt"])
async def test_a_blocked_word_in_a_ladder_is_said_to_be_blocked(world, text):
    await world.say(world.admin, "!dictionary block cord")
    assert "Line 2: CORD is blocked in this server" in await world.say(world.ann, f"!compose {text}")
