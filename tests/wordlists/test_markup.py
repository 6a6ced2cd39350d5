"""These tests cover Markdown pages and Anki exports."""

import pytest

from bot.wordlists.questions import ChooseReading
from tests.wordlists.lists import left_out, read, spelt, words_in

CLUES = {"cold": "Like ice", "cord": "Thin rope", "ward": "Room for the sick"}
OTHER_TABLES = """
| Day | Topic |
|---|---|
| Monday | Weather |
| Tuesday | Knots |
| Thursday | Health |
| Friday | Test |

| Pronoun | Verb | English |
|---|---|---|
| ich | bin | I am |
| du | bist | you are |
"""


def each(form):
    return "".join(form.format(word, clue) for word, clue in CLUES.items())


@pytest.mark.parametrize(
    "body",
    [
        "| Word | Meaning |\n|:--|--:|\n" + each("| **{}** | *{}* |\n") + OTHER_TABLES,
        OTHER_TABLES + "\nNo | Word | Meaning\n--|--|--\n" + each("1 | `{}` | {}\n"),
        each("| Noun | Meaning |\n|-|-|\n| {} | {} |\n\n") + OTHER_TABLES,
        each("| Thing | About |\n|-|-|\n| {} | {} |\n\n") + "| Day | Topic |\n|-|-|\n| Monday | Weather |\n",
        each("- **{}**: {}\n") + "\n| Day | Topic |\n|-|-|\n| Monday | Weather |\n",
        each("**{}:** {}\n\n"),
        each("1. **{}** {}\n"),
        each("- [ ] [{}](https://example.org) – {}\n"),
        each("{}\n: {}\n\n"),
        each("**{}**\n{}\n\n"),
        each("- {}\n  - {}\n"),
        each("### {}\n\n{}\n\n"),
        each(
            "### {}\n- **Example:** One.\n- **Definition:** {}\n- **Like:** a, an, by, do, go, he, in, it, me, no\n\n"
        ),
        "```\n" + each("{}: {}\n") + "```\n",
    ],
)
def test_only_the_words_of_a_page_are_read(body):
    page = (
        f"---\ntitle: Spellings\n---\n# Glossary\n\nLearn these by Friday.\n\n- [Words](#words)\n\n## Words\n\n{body}"
    )
    wordlist = read(page, "page.md")
    assert spelt(wordlist) == "cold cord ward"
    assert wordlist.clues == CLUES


def test_the_rest_of_a_page_is_reported():
    wordlist = read(f"# Week 1\nLearn these.\n\n| Word |\n|--|\n| cold |\n{OTHER_TABLES}")
    assert left_out(wordlist) == {
        "headings": ["Week 1", "Word"],
        "other tables": ["Day", "Topic", "Monday"],
        "other text": ["Learn these."],
    }


def test_a_table_is_chosen_by_a_heading():
    assert words_in(f"| Word |\n|--|\n| cold |\n{OTHER_TABLES}", column="topic") == "health knots test weather"


def test_tables_of_translations_ask_once_and_leave_out_grammar():
    page = "| Spanish | English | Usage notes |\n|-|-|-|\n| {} | {} | Takes the article el |\n\n"
    page = page.format("gato", "cat") + OTHER_TABLES + "\n" + page.format("perro", "dog")
    with pytest.raises(ChooseReading):
        read(page)
    assert read(page, column="1").clues == {"gato": "cat", "perro": "dog"}


@pytest.mark.parametrize(
    "page",
    [
        "| Pattern | Words |\n|-|-|\n| -at | cat, hat |\n| -en | den, hen |\n",
        "| cat | hat | den |\n|-|-|-|\n| hen | cat | hat |\n| den | hen | cat |\n",
        "## Animals\nSay each one.\n- cat\n- hen\n## Things\nSpell each one.\n- hat\n- den\n",
        "cat\nhat\n---\nden\nhen\n",
    ],
)
def test_pages_of_bare_words(page):
    assert words_in(page, "page.md") == "cat den hat hen"


@pytest.mark.parametrize(
    "content",
    [
        "#separator:tab\n#html:true\n" + each("<b>{}</b>\t<div>{}&nbsp;</div>\n"),
        "#separator:Semicolon\n#html:true\n" + each('{}[sound:a.mp3];"<span style=""color: red;"">{}</span>"\n'),
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        + each("abcdef\tBasic\tWords\t{}<br>/ipa/\t{}<img src=a.png>\tchapter_one very_hard revision\n"),
        "#separator:|\n#columns:Meaning|Word\n" + each("<style>b {{}}</style>{1}|{{{{c1::{0}::hint}}}}\n"),
        "#separator:tab,\n#html:true,\n" + each("<b>{}</b>,{}\n"),
        each("{}\t<i>{}</i><br>\n"),
    ],
)
def test_anki_notes_become_plain_text(content):
    wordlist = read(content)
    assert spelt(wordlist) == "cold cord ward"
    assert wordlist.clues == CLUES


def test_anki_notes_without_html_keep_their_angle_brackets():
    assert read("#separator:tab\n#html:false\nbold\tthe <b> tag\n").clues == {"bold": "the <b> tag"}
