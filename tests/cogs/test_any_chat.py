"""Morph is installed on a member's account. simcord cannot do that, so a real process gets Discord's own payloads."""

import re

from benchmarks.drills.common import ready, run_morph
from benchmarks.standin import payloads
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import Channel
from tests.harness import daily_ladders, stored

ANN, STRANGER = 5001, 5002
FOREIGN = Channel(7777 << 22, 88881)
EPHEMERAL = 64
ANYWHERE = {"daily", "morph", "climb", "stats", "define", "check", "solve", "help", "forgetme"}
ANYWHERE |= {"move", "board", "hint", "undo", "giveup"}


def payload(place, user, kind, data):
    """Ann has installed Morph, and whoever else acts has not."""
    made = payloads.interaction(FOREIGN, user, kind, data) | {"authorizing_integration_owners": {"1": str(ANN)}}
    made["member"]["permissions"] = "8"  # Being an admin there must count for nothing.
    if place == "server":
        return made | {"guild": {"id": made["guild_id"], "locale": "en-US", "features": []}}
    del made["guild_id"], made["member"]
    context, kind, channel_id = {"group": (2, 3, FOREIGN.id), "friend": (2, 1, FOREIGN.id), "morph": (1, 1, 4242)}[
        place
    ]
    channel = {"id": str(channel_id), "type": kind, "recipients": [payloads.user(user)], "owner_id": str(ANN)}
    return made | {"user": payloads.user(user), "context": context, "channel": channel, "token": str(channel_id)}


class Chat:
    def __init__(self, discord, place, user=ANN):
        self.discord, self.place, self.user = discord, place, user

    async def send(self, kind, data, **more):
        """Return what was said, and whether only the member saw it."""
        said = await self.discord.interact(payload(self.place, self.user, kind, data) | more)
        is_edit = self.discord.last_callback["type"] in (5, 7) and "flags" not in self.discord.last_body
        return said, is_edit or bool(self.discord.last_body.get("flags", 0) & EPHEMERAL)

    async def slash(self, name, **options):
        return await self.send(2, payloads.command(name, **options))

    def button(self, label):
        (button,) = [each for each in self.discord.last_body["components"][0]["components"] if each["label"] == label]
        return button["custom_id"]

    async def press(self, custom_id, *, on_private=True):
        message = payloads.message(FOREIGN.id, payloads.BOT_ID, "") | {"flags": EPHEMERAL * on_private}
        return await self.send(3, {"custom_id": custom_id, "component_type": 2}, message=message)


async def test_boards_are_private_only_share_is_public_and_nothing_is_kept_about_the_chat(tmp_path):
    async with Standin() as discord:
        await run_morph(discord, tmp_path)
        await ready(discord)
        offered = {each["name"]: (each["integration_types"], each["contexts"]) for each in discord.commands}
        assert {name for name, places in offered.items() if places == ([0, 1], [0, 1, 2])} == ANYWHERE
        assert [offered[name] for name in ("race", "setup", "sheet")] == [([0], [0]), ([0], [0]), ([0], [0, 1])]

        server, group, friend, direct = (Chat(discord, place) for place in ("server", "group", "friend", "morph"))
        opening, is_private = await server.slash("morph", start="share", end="plant")
        assert is_private
        assert "press **Move**" in opening
        await server.press(server.button("Move"))
        form = {
            "custom_id": discord.last_body["custom_id"],
            "components": [{"type": 4, "custom_id": "word", "value": "shore"}],
        }
        assert (await server.send(5, form))[1]
        assert (await group.slash("move", word="store"))[1]
        said, is_private = await direct.slash("board")
        assert "SHORE → STORE" in discord.last_body["attachments"][0]["description"]
        assert not is_private
        for name, options in (("giveup", {}), ("climb", {}), ("hint", {}), ("define", {"word": "cat"}), ("help", {})):
            said, is_private = await friend.slash(name, **options)
            assert said[:1] != "❌", name
            assert is_private, name
        for name in ("race", "sheet", "setup"):
            assert (await server.slash(name))[0].startswith("❌")
        assert "Manage Server" in (await server.press("morph:usetheme:animals"))[0]

        number = int(re.search(r"Daily (\d+)", (await group.slash("daily"))[0])[1])
        assert (await group.slash("daily", words=daily_ladders(number)[0]))[1]
        card, is_private = await group.press(group.button("Share"))
        assert "solved it" in card
        assert not discord.last_body.get("flags", 0) & EPHEMERAL
        play = group.button("Play")
        for place in ("group", "server"):
            board, is_private = await Chat(discord, place, STRANGER).press(play, on_private=False)
            assert discord.last_callback["type"] == 4
            assert is_private
            assert f"Daily {number}" in board
        assert "streak: 1" in (await server.slash("stats"))[0]
    document = stored(tmp_path / "morph.db")
    assert {server["server_id"] for server in document["servers"]} == {str(-ANN), str(-STRANGER)}
    assert not re.search(f'"({FOREIGN.server}|{FOREIGN.id})"', str(document).replace("'", '"'))


async def test_with_several_processes_it_is_not_offered(tmp_path):
    async with Standin() as discord:
        await run_morph(discord, tmp_path, "shard_count = 2\nshard_ids = [0]")
        await ready(discord)
        assert {tuple(each["integration_types"]) for each in discord.commands} == {(0,)}
        said, is_private = await Chat(discord, "group").slash("daily")
        assert said[0] == "❌"
        assert is_private
