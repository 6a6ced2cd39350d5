FIVE = "play --dictionary five.txt"


def answers(result):
    """Return what was said after each move."""
    return [turn.split("\n")[1] for turn in result.stdout.split(" > ")[1:]]


def test_a_game_shows_par_and_forgives_mistakes(morph):
    result = morph(
        FIVE, typed="four\n9\n4\ncold\ncolt hot\ncold hot\ncold cold\ncold warm\nward\nbold\ncord\ncard\nward\nwarm\n"
    )
    said = ["Read 5 entries", "Give a number", "no words of length 9", "Give two words", "the same word", "(par 4)"]
    said += ["changes 3 letters", "hot does not have 4", "colt is not in", "bold is not in", "warm in 4 steps"]
    assert [line for line in said if line not in result.stdout] == []


def test_hints_unfold_and_lead_back_from_a_dead_end(morph):
    said = answers(morph("play --length 4", typed="cold warm\n/hint\n/HINT\n/hint\n/hint\ncolt\n/hint\n"))
    assert said[0] == "co_d: Change letter 3. (4 steps to go)"
    assert said[1][:6] == "co_d: "
    assert "cord" not in said[1]
    assert said[1] != said[0]
    assert said[2:4] == ["Play cord. (4 steps to go)"] * 2
    assert said[5] == "Type /undo until you are back at cold. (4 steps to go)"


def test_an_undone_move_does_not_count(morph):
    result = morph(FIVE, typed="4\ncord ward\n/undo\ncold\n/undo\ncard\nward\n")
    assert answers(result)[0] == "There is no move to take back."
    assert answers(result)[-1] == "You reached ward in 2 steps!"


def test_a_hint_says_when_there_is_no_ladder(morph):
    result = morph("play --dictionary pets.txt --length 3", typed="cat aft\n/hint\n")
    assert "par" not in result.stdout
    assert answers(result)[0] == "No ladder leads from cat to the end."


def test_a_flex_game_changes_length(morph):
    result = morph("play --dictionary pets.txt --rules flex", typed="3\ncat boat\n/hint\ncoat\nboat\n")
    assert answers(result)[::2] == ["c_at: Add a letter. (2 steps to go)", "You reached boat in 2 steps!"]


def test_a_length_that_the_rules_do_not_have_is_asked_for_again(morph):
    result = morph("play --rules flex", typed="12\n")
    assert result.exit_code == 0
    assert result.stdout.count("Word length:") == 2
    assert "2 to 9 letters" in result.stdout
    assert morph(f"{FIVE} --length 9").exit_code == 2


def test_exit_is_a_move_where_it_is_a_legal_one(morph):
    assert "You reached exit in 1 step" in morph("play --length 4", typed="edit exit\nexit\n").stdout
    for leaving in ("exit\ncord\n", "\ncord\n", ""):
        output = morph(FIVE, typed=f"4\ncold warm\n{leaving}").stdout
        assert "2. " not in output
        assert output.endswith("cold cord card ward warm\n")


def test_a_seed_repeats_the_puzzle(morph):
    first, again, other = (morph(f"play --length 4 --seed {seed}", typed="r r\n").stdout for seed in (1, 1, 2))
    assert first == again != other


def test_the_reference_game_on_web2(morph, wordlists):
    typed = "4\nzong zichs\nsong zichs\nsong whig\nsoig\nsing\nwing\nwink\nwook\nwine\nexit\n"
    output = morph("play", "--dictionary", wordlists / "web2", typed=typed).stdout
    counts = [5272, 10230, 17706, 23869, 29989, 32403, 30878, 26013, 20462, 14939, 9765, 5925, 3377]
    assert [tuple(map(int, line.split())) for line in output.splitlines()[2:15]] == list(enumerate(counts, 4))
    said = ["235886", "zong is not in", "zichs does not have 4", "soig is not in", "wook changes 2 letters"]
    assert [line for line in said if line not in output.lower()] == []
    assert "song tong toug thug thig whig" in output
    traced = morph("play", "--trace", "--dictionary", wordlists / "web2", typed=typed).stdout
    assert traced.endswith("0. song\n16. tong\n122. toug\n671. thug\n2270. thig\n3887. whig\n")
