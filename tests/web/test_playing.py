import asyncio
import re

import pytest

from bot import bundled
from bot.messages import spoken_languages
from bot.service.page.practice import word_languages
from bot.store.export import export
from bot.store.importing import import_servers
from bot.web.boards import example, keyboards
from tests.service.club import DAILY_LADDER, DAY
from tests.web.visitors import JSON, site_at

CHALLENGE = "/play?start=cold&end=warm"
CLIMB = "mane pane pine line lone many none"


async def test_the_daily_from_the_first_word_to_the_share_card(ann):
    won = await ann.play("/daily", DAILY_LADDER)
    assert "Right on par!" in won.text
    assert "1 day in a row" in won.text
    card = re.search(r"<textarea[^>]*>([^<]+)", won.html)[1]
    assert "🟩🟩🟩🟩" in card
    assert not re.search("(?i)pale|male|made", card)
    assert "Right on par!" in (await ann.get("/daily")).text
    assert "See result" in (await ann.get("/")).text


async def test_coaching_follows_a_detour_and_outlasts_a_reload(ann):
    await ann.play("/daily", f"calm palm {DAILY_LADDER}")
    page = (await ann.get("/daily")).text
    assert "At step 1, CALM took you no nearer" in page
    assert "Shortest" not in page
    assert "Show a shortest ladder PALM → " in page


async def test_giving_up_shows_the_answer_and_ends_the_try(ann):
    await ann.play("/daily", "calm")
    assert "Shortest 4 steps" in (await ann.act("/daily", "give_up")).text
    assert "Shortest 4 steps" in (await ann.get("/daily")).text
    assert "Shortest 4 steps" in (await ann.act("/daily", "open", game="", again="yes")).text


async def test_the_hunt_for_another_ladder_keeps_the_first_score(ann):
    await ann.play("/daily", f"calm palm {DAILY_LADDER}")
    await ann.act("/daily", "open", game="", again="yes")
    assert (await ann.play("/daily", "pale")).words == "palm pale"
    found = await ann.play("/daily", "male made jade")
    assert "Your score stays: 6 steps" in found.text
    assert "You have found 1" in found.text
    assert "PALM → PALE → MALE → MADE → JADE" in (routes := await ann.get("/daily/routes")).text
    assert "1 player · 2 routes" in routes.html
    assert (await ann.get("/daily/routes.png")).headers["Content-Type"] == "image/png"


async def test_hints_undo_and_meanings(ann):
    await ann.play(CHALLENGE, "bold bolt")
    assert "Go back to" in (await ann.act("/play", "hint")).said
    assert (await ann.act("/play", "undo", word="cold")).words == "cold"
    assert "4 steps to go" in (await ann.act("/play", "hint")).said
    assert (await ann.get("/play?define=COLD", **JSON)).said == f"COLD: {bundled.clue('cold')}"


async def test_the_climbs_clock_runs_from_start(site, ann):
    await ann.get("/daily/climb")
    await site.pass_time(600)
    await ann.act("/daily/climb", "open")
    await site.pass_time(75)
    assert "A perfect climb! MANY + NONE · 1:15" in (await ann.play("/daily/climb", CLIMB)).text


@pytest.mark.parametrize(("path", "words"), [("/daily", DAILY_LADDER), (CHALLENGE, "cord card ward warm")])
async def test_each_move_that_is_sent_twice_counts_once(site, ann, path, words):
    await ann.get(path)
    for word in words.split():
        fields = {"act": "move", "word": word, "game": ann.board.data("game"), "turn": ann.board.data("turn")}
        answers = await asyncio.gather(*(ann.request("POST", path, JSON, data=fields) for _ in range(2)))
        assert not any(answer.refused for answer in answers)
    (game,) = site.stored()["games"]
    assert [move["word"] for move in game["ladders"][0]["moves"]] == words.split()


async def test_a_hint_that_is_sent_twice_counts_once(site, ann):
    seen = await ann.play("/daily", "pale")
    for _ in range(2):
        await ann.act("/daily", "hint", turn=seen.data("turn"))
    assert len(site.stored()["games"][0]["ladders"][0]["hints"]) == 1


async def test_a_game_goes_on_past_midnight_and_a_restart(site, ann):
    await ann.play("/daily", "pale male")
    await site.pass_time(DAY / 2 + 60)
    await site.restart()
    assert "Right on par!" in (await ann.play("/daily?number=1", "made jade")).text


async def test_the_next_days_page_points_to_an_unfinished_try(site, ann):
    await ann.play("/daily", "pale")
    await site.pass_time(DAY)
    assert '<a href="/daily?number=1">Finish yesterday' in (await ann.get("/daily")).html


async def test_a_guests_day_turns_in_their_browsers_zone(site):
    early = await site.new(morph_zone="Pacific/Kiritimati")
    lost = await site.new(morph_zone="Mars/Olympus")
    assert 'data-url="/daily?number=2"' in (await early.get("/daily")).html
    assert 'data-url="/daily?number=1"' in (await lost.get("/daily")).html
    assert not (await early.act("/daily?number=2", "hint")).refused
    assert site.stored()["games"][0]["scored"]


@pytest.mark.parametrize("mode", ["morph", "climb", "bridge", "endless"])
@pytest.mark.parametrize("rules", ["classic", "flex", "anagram"])
async def test_every_mode_is_played_and_ended_under_every_rule(ann, mode, rules):
    path = (await ann.post("/play/new", mode=mode, rules=rules)).path
    while not (word := re.search(r"Play (\w+)\.", (await ann.act(path, "hint")).said)):
        pass
    assert not (await ann.act(path, "move", word=word[1])).refused
    assert word[1].lower() in (await ann.get(f"/play?mode={mode}")).words
    assert "Play again" in (await ann.act(path, "give_up")).text


async def test_a_game_that_is_not_quite_what_was_asked_for_says_so(ann):
    started = await ann.post("/play/new", length="8", age="6", difficulty="hard")
    assert 'class="shortfall"' in started.html


async def test_a_challenge_never_takes_the_place_of_a_game_unasked(ann):
    await ann.play(CHALLENGE, "cord")
    assert "A game is under way" in (await ann.get("/play?start=head&end=tail")).text
    assert "not in the dictionary" in (await ann.post("/play/new", start="head", end="xxxx")).text
    assert (await ann.get(CHALLENGE)).words == "cold cord"


async def test_guests_share_one_copy_of_a_language_and_their_games_are_exported_whole(site, ann, bob, tmp_path):
    for guest in (ann, bob):
        await guest.play("/play?start=gato&end=palo&language=es", "pato")
    assert 'data-key="ñ"' in (await ann.get("/play")).html
    assert [server["list_versions"] for server in site.stored()["servers"]] == [[], []]
    (document := tmp_path / "all.json").write_text("".join(export(site.path)))
    assert import_servers(tmp_path / "new.db", [document], lambda place: True).games == 2


@pytest.mark.parametrize("language", word_languages())
def test_each_keyboard_has_the_letters_of_its_clued_words(language):
    words = bundled.vocabulary(language) or "abcdefghijklmnopqrstuvwxyz"
    assert set("".join(words)) - set("".join(keyboards.LAYOUTS[language])) <= {"é"}  # CAFÉ may be typed plain.


@pytest.mark.parametrize("language", spoken_languages())
def test_the_example_has_one_right_key_at_each_step(language):
    *steps, last = example.example_in(language).panels
    assert [sum(key.refusal is None for key in panel.keys) for panel in steps] == [1, 1]
    assert tuple(row.word.lower() for row in last.rows) == example.LADDERS[language]


async def test_a_link_moves_a_guest_to_another_device_once(site, ann, bob):
    await ann.play("/daily", "pale")
    token = re.search(r"/transfer#([\w-]+)", (await ann.post("/transfer/new")).html)[1]
    assert (await bob.post("/link", token=token)).status == 410
    await bob.post("/transfer", token=token)
    assert (await bob.get("/daily")).words == "palm pale"
    assert (await (await site.new()).post("/transfer", token=token)).status == 410


async def test_erasing_leaves_nothing_of_a_guest(site, ann, bob):
    room = (await bob.post("/rooms")).path
    await ann.play("/daily", DAILY_LADDER)
    player_id = site.stored()["games"][0]["starter_id"]
    await ann.post(f"{room}/join")
    await bob.post(f"{room}/new", start="cold", end="warm")
    await ann.play(room, "cord")
    assert "Your data has been erased" in (await ann.post("/erase")).text
    assert player_id not in str(site.stored())
    assert "Someone" in (await bob.get(room)).text
    assert (await ann.get("/daily")).words == "palm"


async def test_a_guest_is_erased_after_a_year_away(site, ann, bob):
    for guest in (ann, bob):
        await guest.play("/daily", "pale")
    await site.pass_time(200 * DAY)
    await bob.play("/daily?number=1", "male")
    await site.restart()
    await site.pass_time(164 * DAY)
    assert len(site.stored()["servers"]) == 2
    await site.pass_time(3 * DAY)
    assert (await ann.get("/daily?number=1")).words == "palm"
    assert (await bob.get("/daily?number=1")).words == "palm pale male"
    assert len(site.stored()["servers"]) == 1


async def test_an_export_holds_no_key_and_a_guest_is_known_again_after_an_import(site, ann, tmp_path):
    await ann.play("/daily", "pale")
    await ann.post("/transfer/new")
    (document := tmp_path / "all.json").write_text("".join(export(site.path)))
    assert ann.cookie("morph_guest") not in document.read_text()
    assert "links" not in site.stored()["servers"][0]
    assert import_servers(tmp_path / "one.db", [document], lambda place: place.shard(2) == 1).servers == 0
    import_servers(tmp_path / "zero.db", [document], lambda place: place.shard(2) == 0)
    async with site_at(tmp_path / "zero.db") as moved:
        again = await moved.new(morph_guest=ann.cookie("morph_guest"))
        assert (await again.get("/daily")).words == "palm pale"


async def test_the_archive_marks_what_has_been_played(site, ann):
    await ann.play("/daily", DAILY_LADDER)
    await site.pass_time(40 * DAY)
    assert "February 2026" in (await ann.get("/archive")).text
    assert "Ladder 1, solved Climb 1" in (await ann.get("/archive?month=2026-01")).text


async def test_a_bridge_counts_the_step_that_joins_its_ends(ann):
    path = (await ann.post("/play/new", mode="bridge", start="cold", end="warm")).path
    won = await ann.play(path, "bold bald ward bard")
    assert "Just one over par COLD to WARM · 5 steps · par 4 Yours 5 steps" in won.text


async def test_the_hunt_says_what_it_is_and_what_came_of_it(ann):
    assert "Find another ladder" not in (await ann.play("/daily", "pale")).text
    await ann.play("/daily", "male made jade")
    assert "Find another ladder" in (await ann.act("/daily", "open", game="", again="yes")).text
    assert "Stop looking" in (await ann.get("/daily")).html
    assert "found already" in (await ann.play("/daily", DAILY_LADDER)).text
    await ann.act("/daily", "open", game="", again="yes")
    assert "longer than par" in (await ann.play("/daily", f"calm palm {DAILY_LADDER}")).text


async def test_a_hint_says_its_price_only_where_it_has_one(ann, bob):
    await ann.get("/daily")
    said = (await ann.act("/daily", "hint")).said
    assert said == "4 steps to go. Change letter\N{NO-BREAK SPACE}4. Each hint counts as a step."
    assert "Each hint counts as a step." in (await ann.play("/daily", DAILY_LADDER)).text
    await bob.get(CHALLENGE)
    assert "counts" not in (await bob.act(CHALLENGE, "hint")).said


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"rules": "flex"}, "Change, add or drop"),
        ({"mode": "climb"}, "Solve the clues"),
        ({"mode": "bridge"}, "either end"),
        ({"mode": "endless"}, "No word may come twice"),
    ],
)
async def test_how_to_play_gives_the_rules_of_the_game_that_is_on(ann, options, rule):
    path = (await ann.post("/play/new", **options)).path
    assert rule in (await ann.get(f"{path}&help=yes", **JSON)).text


async def test_practice_offers_another_game_while_one_is_under_way(ann):
    await ann.play(CHALLENGE, "cord")
    practice = re.search(r'href="(/play[^"]*)"', (await ann.get("/")).html)[1]
    assert "Carry on" in (await ann.get(practice)).text


async def test_an_earlier_daily_leads_back_to_its_month_and_its_first_try_is_no_hunt(site, ann):
    await site.pass_time(40 * DAY)
    assert 'href="/archive' not in (await ann.get("/daily")).html
    assert "Find another ladder" not in (await ann.play("/daily?number=1", "pale")).text
    assert 'href="/archive?month=2026-01"' in (await ann.play("/daily?number=1", "male made jade")).html


async def test_the_stats_count_dailies_and_practice(ann):
    await ann.play("/daily", DAILY_LADDER)
    await ann.play(CHALLENGE, "cord")
    await ann.act("/play", "give_up")
    assert "Games played 2 Games solved 1 Points earned 3" in (await ann.get("/stats")).text


async def test_a_run_offers_no_undo(ann):
    assert 'id="undo"' not in (await ann.post("/play/new", mode="endless")).html
    assert 'id="undo"' in (await ann.post("/play/new", mode="bridge")).html


async def test_a_climbs_answers_and_hints_name_their_rungs(ann):
    await ann.act("/daily/climb", "open")
    assert re.match(r"Rung \d · ", (await ann.act("/daily/climb", "hint")).said)
    word = CLIMB.split()[0]
    answer = await ann.act("/daily/climb", "move", word=word)
    number = re.findall(r'<li class="row[^>]*>', answer.html).index(f'<li class="row" data-word="{word.upper()}">')
    assert answer.said == f"{word.upper()} is right. It goes on rung {number}. 4 clues to go."
