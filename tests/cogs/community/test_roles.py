import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from cogs.support.permissions import LEAST
from tests.harness import answer_to, labels, said


@pytest.fixture
async def star(world):
    return await world.prize_role("Star")


def holders(world, role):
    members = world.env.backend.guilds[world.server.id].members
    return {
        name
        for name in ("ann", "bob", "cat")
        if role.id in getattr(members.get(getattr(world, name).id), "role_ids", ())
    }


def warnings(world):
    return [said(post) for post in world.posts() if said(post).startswith("⚠️")]


async def test_the_champions_role_moves_on_each_month_and_one_given_by_hand_is_left(world, star):
    world.env.backend.add_member_role(world.server.id, world.bob.id, star.id)
    await world.slash(world.admin, "settings role champion", role=star)
    for who in (world.ann, world.bob):
        await world.solve_daily(who)
    assert holders(world, star) == {"bob"}
    await world.jump_to(2026, 2, 1, 12)
    await world.pass_time(minutes=1)
    assert holders(world, star) == {"ann", "bob"}
    await world.solve_daily(world.cat)
    await world.pass_time(days=28)
    assert holders(world, star) == {"cat", "bob"}
    await world.say(world.admin, "!settings role champion off")
    await world.pass_time(minutes=1)
    assert holders(world, star) == {"bob"}


async def test_a_streak_role_comes_with_the_finish_and_goes_with_the_streak(world, star):
    assert "2 days or more" in await world.say(world.admin, f"!settings role streak {star.mention} 2")
    seen = []
    for plays in (True, True, False, False, False):
        if plays:
            await world.solve_daily(world.ann)
        await world.pass_time(minutes=1)
        seen.append("ann" in holders(world, star))
        await world.pass_time(days=1)
    assert seen == [False, True, True, True, False]


@pytest.mark.parametrize("how", ["!forgetme confirm:true", "!players bar admin"])
async def test_a_role_goes_when_its_holder_is_forgotten_or_barred(world, star, how):
    await world.slash(world.admin, "settings role streak", role=star, days=1)
    world.ann = world.admin
    await world.solve_daily(world.ann)
    await world.pass_time(minutes=1)
    assert holders(world, star) == {"ann"}
    await world.say(world.ann, how)
    await world.pass_time(minutes=1)
    assert holders(world, star) == set()
    assert world.stored()["servers"][0]["role_holders"] == []


async def test_no_role_with_powers_or_above_the_admin_can_be_chosen(world, star):
    mighty = await world.prize_role("Mighty", permissions=discord.Permissions(kick_members=True))
    insider = await world.prize_role("Insider")
    world.server.create_text_channel("staff", overwrites={insider: discord.PermissionOverwrite(view_channel=True)})
    managed = await world.prize_role("Booster", managed=True)
    high = await world.prize_role("High", above_admin=True)
    for role, cause in ((mighty, "permissions"), (insider, "permissions"), (managed, "nobody"), (high, "your own")):
        refusal = said(await world.slash(world.admin, "settings role champion", role=role))
        assert refusal[0] == "❌"
        assert cause in refusal
    assert "nobody" in await world.say(world.admin, f"!settings role champion {world.server.id}")
    for days in (0, -1):
        assert "❌" in said(await world.slash(world.admin, "settings role streak", role=star, days=days))
    assert [role for server in world.stored()["servers"] for role in server["roles"]] == []


async def test_there_are_five_tiers_at_most(world):
    roles = [await world.prize_role(f"Tier {days}") for days in range(1, 7)]
    answers = [await world.say(world.admin, f"!settings role streak Tier {days} {days}") for days in range(1, 7)]
    assert [answer[0] for answer in answers] == [*"✅✅✅✅✅❌"]
    await world.slash(world.admin, "settings role streak", days=2, off=True)
    assert said(await world.slash(world.admin, "settings role streak", role=roles[-1]))[0] == "✅"


@pytest.mark.parametrize("trouble", ["permissions of its own", "deleted", "Manage Roles"])
async def test_trouble_is_told_once_and_breaks_nothing(world, star, trouble):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.slash(world.admin, "settings role champion", role=star)
    await world.solve_daily(world.ann)
    backend, server_id = world.env.backend, world.server.id
    own_role = world.bot.get_guild(server_id).me.top_role
    {
        "permissions of its own": lambda: backend.edit_role(server_id, star.id, {"permissions": 8}),
        "deleted": lambda: backend.delete_role(server_id, star.id),
        "Manage Roles": lambda: backend.edit_role(server_id, own_role.id, {"permissions": LEAST.value}),
    }[trouble]()
    await world.jump_to(2026, 2, 1, 12)
    await world.pass_time(days=1)
    await world.restart()
    assert len(await world.pass_time(days=2)) == 2
    assert [trouble in each for each in warnings(world)] == [True]
    assert holders(world, star) == set()


async def test_notify_me_gives_and_takes_the_posts_role_while_it_is_harmless(world, star):
    await world.slash(world.admin, "settings daily", channel=world.channel, role=star)
    (post,) = await world.pass_time(days=1)
    for wanted in ({"ann"}, set()):
        assert (await world.press(world.ann, post, "Notify me")).ephemeral
        assert holders(world, star) == wanted
    world.env.backend.edit_role(world.server.id, star.id, {"permissions": 8})
    for who in (world.ann, world.bob):
        assert said(await world.press(who, post, "Notify me"))[0] == "❌"
    assert holders(world, star) == set()
    assert len(warnings(world)) == 1
    assert "Notify me" not in labels((await world.pass_time(days=1))[0])


async def test_a_role_with_powers_is_pinged_but_cannot_be_taken(world):
    staff = await world.prize_role("Staff", permissions=discord.Permissions(kick_members=True))
    assert "no Notify me" in said(await world.slash(world.admin, "settings daily", channel=world.channel, role=staff))
    (post,) = await world.pass_time(days=1)
    assert staff.mention in post.content
    assert "Notify me" not in labels(post)


async def test_the_setup_card_sets_everything_with_menus(world, star):
    crown, fire = await world.prize_role("Crown"), await world.prize_role("Fire")
    card = await world.slash(world.admin, "setup")

    async def pick(name, *values):
        return answer_to(await world.admin.select(card, values, custom_id=f"morph:setup:{name}"))

    for name, value in (("zone", "Asia/Tokyo"), ("hour", "8"), ("channel", world.channel), ("ping", star)):
        assert (await pick(name, value)).id == card.id
    card = await world.press(world.admin, card, "Prize roles")
    await pick("champion", crown)
    await pick("streak", fire)
    (server,) = world.stored()["servers"]
    assert server["time_zone"] == "Asia/Tokyo"
    assert server["daily_hour"] == 8
    assert server["daily_role_id"] == str(star.id)
    assert {role["purpose"] for role in server["roles"]} == {"notify", "champion", "streak"}
    await pick("champion")
    assert len(world.stored()["servers"][0]["roles"]) == 2
    (post,) = await world.pass_time(days=1)
    assert post.created_at.hour == 23


async def hide_a_channel(world):
    """Discord shows Morph none of this channel's overwrites, so any role may open it."""
    world.channel_without("view_channel")
    await world.env.settle()


async def test_beside_a_hidden_channel_morph_gives_only_roles_that_it_made(world, star):
    await hide_a_channel(world)
    assert "Make one for me" in said(await world.slash(world.admin, "settings role champion", role=star))
    assert "no Notify me" in said(await world.slash(world.admin, "settings daily", channel=world.channel, role=star))
    assert "Notify me" not in labels((await world.pass_time(days=1))[0])
    card = await world.press(world.admin, await world.slash(world.admin, "setup"), "Make one for me")
    assert "Members can take that role" in said(card)
    assert "already" in said(await world.press(world.admin, card, "Make one for me"))
    await world.restart()
    (post,) = await world.pass_time(days=1)
    await world.press(world.ann, post, "Notify me")
    assert holders(world, world.server.roles["Daily puzzles"]) == {"ann"}


async def test_morph_makes_the_prize_roles_and_gives_them(world):
    await hide_a_channel(world)
    card = await world.press(world.admin, await world.slash(world.admin, "setup"), "Prize roles")
    for label in ("Make a champion's role", "Make a streak role"):
        assert said(await world.press(world.admin, card, label)).startswith("✅")
    await world.solve_daily(world.ann)
    await world.pass_time(days=32)
    assert holders(world, world.server.roles["Word ladder champion"]) == {"ann"}
    assert "7-day streak" in world.server.roles


@pytest.mark.parametrize("is_pressed", [True, False])
async def test_a_stored_role_stops_with_one_note_when_a_channel_is_hidden(world, star, is_pressed):
    await world.slash(world.admin, "settings daily", channel=world.channel, role=star)
    (post,) = await world.pass_time(days=1)
    await hide_a_channel(world)
    if is_pressed:
        assert said(await world.press(world.ann, post, "Notify me")).startswith("❌")
    assert "Notify me" not in labels((await world.pass_time(days=2))[-1])
    assert holders(world, star) == set()
    assert ["cannot see" in each for each in warnings(world)] == [True]


@pytest.mark.parametrize("cause", ["deleted", "cannot ping"])
async def test_a_role_that_cannot_be_pinged_is_dropped_and_the_admin_is_told(world, star, cause):
    channel = world.channel = world.channel_without("mention_everyone")
    await world.slash(world.admin, "settings daily", channel=channel, role=star)
    if cause == "deleted":
        world.env.backend.delete_role(world.server.id, star.id)
    else:
        world.env.backend.edit_role(world.server.id, star.id, {"mentionable": False})
    assert cause in said(await world.slash(world.admin, "doctor"))
    assert not any(star.mention in post.content for post in await world.pass_time(days=2))
    assert [cause in each for each in warnings(world)] == [True]


async def test_a_refused_choice_redraws_the_setup_card(world):
    mighty = await world.prize_role("Mighty", permissions=discord.Permissions(kick_members=True))
    card = await world.press(world.admin, await world.slash(world.admin, "setup"), "Prize roles")
    redrawn = answer_to(await world.admin.select(card, [mighty], custom_id="morph:setup:champion"))
    assert redrawn.id == card.id
    assert said(redrawn).startswith("❌")
    (menu,) = world.env.http_requests[-1].json["data"]["components"][0]["components"]
    assert not menu.get("default_values")
    assert not menu["required"]


async def test_a_number_in_a_roles_name_is_neither_days_nor_an_hour(world):
    await world.prize_role("Top")
    top_ten, early = await world.prize_role("Top 10"), await world.prize_role("Up at 6")
    for typed, days in (
        ("Top 10", 7),
        ("top 10", 7),
        ("@Top 10", 7),
        ('"Top 10" 3', 3),
        ("Top 10 30 days", 30),
        (f"14 {top_ten.mention}", 14),
        ("5 days Top 10", 5),
    ):
        answer = await world.say(world.admin, f"!settings role streak {typed}")
        assert f"{top_ten.mention} while their streak is {days} days" in answer, typed
    await world.say(world.admin, "!settings daily games Up at 6")
    (server,) = world.stored()["servers"]
    assert server["daily_role_id"] == str(early.id)
    assert server["daily_hour"] == 0


async def test_a_member_who_leaves_and_comes_back_gets_the_streak_role_again(world, star):
    await world.slash(world.admin, "settings role streak", role=star, days=1)
    await world.solve_daily(world.ann)
    await world.pass_time(minutes=1)
    world.server.remove_member(world.ann)
    world.ann = world.server.add_member(world.ann.user)
    await world.slash(world.ann, "stats")
    await world.pass_time(minutes=1)
    assert holders(world, star) == {"ann"}


async def test_the_champion_gets_the_role_when_morph_is_invited_back(world, star):
    await world.slash(world.admin, "settings role champion", role=star)
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.solve_daily(world.ann)
    await world.jump_to(2026, 1, 31, 23)
    backend = world.env.backend
    backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    await world.pass_time(hours=2)
    assert holders(world, star) == set()
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[world.server.id]))
    posts = await world.pass_time(minutes=5)
    assert holders(world, star) == {"ann"}
    assert sum("ann is the champion" in said(post) for post in posts) == 1
