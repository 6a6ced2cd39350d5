"""This module words a list's report as plain text, for Discord and the terminal alike."""

from collections.abc import Iterable, Sequence

from bot import bundled
from bot.messages import Text, _, first_few, joined, ngettext
from bot.refusal import quote
from bot.wordlists.languages.codes import NAMES
from bot.wordlists.layout import WITHOUT_COLUMNS, Extra, Kind, Tab
from bot.wordlists.questions import numbered
from bot.wordlists.report import Report
from bot.wordlists.tally import Ignored, Skipped, Tally
from bot.wordlists.wordlist import WordList
from bot.words.spelling import MAX_LETTERS

_CLUE_SHOWN = 80
_KINDS = {
    Kind.BUNDLED: _("This is Morph's own list."),
    Kind.LANGUAGE: _("The words come from simplemma's dictionary, and wordfreq says which are common."),
    Kind.LINES: _("I read one word from each line."),
    Kind.ROW: _("I read the words from a single line."),
    Kind.RUNS: _("I read several words from each line."),
    Kind.TABLE: _("I read the file as a table."),
    Kind.WORKBOOK: _("I read the file as a spreadsheet."),
    Kind.GRAPHBASE: _("I read the file as a Stanford GraphBase list."),
    Kind.HUNSPELL: _("I read the file as a Hunspell spelling dictionary."),
    Kind.JSON_ARRAY: _("I read the words from a JSON array."),
    Kind.JSON_KEYS: _("I read the file as JSON, and took the name before each colon as a word."),
    Kind.JSON_RECORDS: _("I read the JSON records as a table."),
    Kind.CODE: _("I read the words from an array in source code."),
    Kind.GLOSSARY: _("I read the file as a glossary, with each word's meaning below it."),
    Kind.ANKI: _("I read the file as notes exported from Anki."),
}
_EXTRAS = {
    Extra.LABELS: _("I left out the number or bullet before each word."),
    Extra.COUNTS: _("I left out the number after each word."),
    Extra.DEFINITIONS: _("I used the text after each word as its clue."),
}


def verdict(report: Report) -> list[Text]:
    """Say whether the list makes good games, what to do next, and anything that should give pause."""
    said = [_games(report)]
    if 2 * sum(tally.count for why, tally in report.skipped.items() if why != Skipped.REPEATED) > report.entries:
        said.append(_("I skipped most of the file. Check below that I read it the way you meant."))
    if report.layout.kind is Kind.HUNSPELL:
        said.append(_("A Hunspell file has only the base form of each word, so plurals and other forms are missing."))
    if report.layout.encoding:
        said.append(
            _(
                "The file does not say how its letters are stored, so I guessed {encoding}. "
                "If the words below look wrong, save the file as UTF-8 and send it again.",
                encoding=report.layout.encoding,
            )
        )
    if report.offensive:
        said.append(
            ngettext(
                "{count} word may offend. I avoid it, but it stays in play unless you block it.",
                "{count} words may offend. I avoid them, but they stay in play unless you block them.",
                report.offensive,
            )
        )
    if report.language and "offensive" not in bundled.labelled(report.language).values():
        said.append(_("The words of this language have not been checked, so a puzzle may show a name or a rude word."))
    return said


def _games(report: Report) -> Text:
    if good := [row.length for row in report.lengths if row.puzzles == "good"]:
        return _(
            "This list makes good games with words of {lengths} letters. Start a game to try it.", lengths=_runs(good)
        )
    if few := [row.length for row in report.lengths if row.puzzles == "few"]:
        return _(
            "This list makes only a few puzzles, with words of {lengths} letters, so they will soon repeat. "
            "To practise these words, use the file as a theme. For more puzzles, load a longer list.",
            lengths=_runs(few),
        )
    return _(
        "This list makes no puzzles, because none of its everyday words turns into another by changing one letter. "
        "To practise these words, use the file as a theme, or load a longer list."
    )


def details(report: Report, *, compared: bool) -> list[Text]:
    """Say what the list holds, how it was read, and all that was left out."""
    said = [ngettext("It has {count} word to play with.", "It has {count} words to play with.", report.words)]
    said.append(_language(report))
    if report.clues:
        said.append(ngettext("{count} word has its own clue.", "{count} words have their own clues.", report.clues))
    said += _reading(report)
    said += sample(report)
    said += left_out(report)
    if report.capitalised and Skipped.CAPITALISED not in report.skipped:
        said.append(
            ngettext(
                "{count} word starts with a capital. To leave it out, load the file again and skip capitalised words.",
                "{count} words start with a capital. "
                "To leave them out, load the file again and skip capitalised words.",
                report.capitalised,
            )
        )
    return said + _comparison(report.gained, report.lost) if compared else said


def sample(report: Report) -> list[Text]:
    """Show the file's first words with their clues, so that a wrong reading can be seen."""
    if not any(clue for _word, clue in report.sample):
        words = joined(", ", [quote(word) for word, _clue in report.sample])
        return [_("The list begins with {words}.", words=words)] if report.sample else []
    return [
        _("The word {word} has the clue {clue}.", word=quote(word), clue=quote(clue, _CLUE_SHOWN))
        if clue
        else _("The word {word} has no clue in the file.", word=quote(word))
        for word, clue in report.sample
    ]


def left_out(report: Report | WordList) -> list[Text]:
    skipped = [_skipped(why, tally) for why, tally in report.skipped.items()]
    return skipped + [_ignored(why, tally) for why, tally in report.ignored.items()]


def tabs(found: Sequence[Tab]) -> list[Text]:
    """Name the tabs of a workbook that were read, and the others that have words."""
    read = [quote(tab.name) for tab in found if tab.is_read]
    others = [(tab.number, tab.name) for tab in found if tab.has_words and not tab.is_read]
    said = []
    if read:
        said.append(
            ngettext("I read the tab {names}.", "I read the tabs {names}.", len(read), names=first_few(read, 6))
        )
    if others:
        said.append(_("To read another tab, set the tab option to one of these: {names}.", names=numbered(others)))
    return said


def _language(report: Report) -> Text:
    if report.language not in NAMES:
        return _("I cannot tell what language it is in.")
    return _("Its language is {language}.", language=NAMES[report.language].spoken)


def _reading(report: Report) -> list[Text]:
    layout = report.layout
    said = [_KINDS[layout.kind], *map(_EXTRAS.__getitem__, layout.extras), *tabs(report.tabs)]
    if len(layout.columns) == 1:
        said.append(_("The words come from column {number}.", number=layout.columns[0]))
    elif layout.columns:
        said.append(_("The words come from columns {numbers}.", numbers=_runs(layout.columns)))
    if report.clue_column and layout.kind not in WITHOUT_COLUMNS:
        said.append(_("The clues come from column {number}.", number=report.clue_column))
    if report.other_columns:
        said.append(
            _(
                "To take the clues from another column, set the clue_column option to one of these: {names}.",
                names=numbered(report.other_columns),
            )
        )
    return said


def _skipped(why: Skipped, tally: Tally) -> Text:
    count, examples = tally.count, _examples(tally)
    match why:
        case Skipped.NOT_LETTERS:
            return ngettext(
                "I skipped {count} entry with a space, a number or punctuation in it: {examples}.",
                "I skipped {count} entries with a space, a number or punctuation in them, such as {examples}.",
                count,
                examples=examples,
            )
        case Skipped.SHORT:
            return ngettext(
                "I skipped {count} word of only one letter: {examples}.",
                "I skipped {count} words of only one letter, such as {examples}.",
                count,
                examples=examples,
            )
        case Skipped.LONG:
            return ngettext(
                "I skipped {count} word of more than {most} letters: {examples}.",
                "I skipped {count} words of more than {most} letters, such as {examples}.",
                count,
                most=MAX_LETTERS,
                examples=examples,
            )
        case Skipped.CAPITALISED:
            return ngettext(
                "I skipped {count} word that starts with a capital: {examples}.",
                "I skipped {count} words that start with a capital, such as {examples}.",
                count,
                examples=examples,
            )
        case Skipped.REPEATED:
            return ngettext(
                "I skipped {count} repeat: {examples}.",
                "I skipped {count} repeats, such as {examples}.",
                count,
                examples=examples,
            )


def _ignored(why: Ignored, tally: Tally) -> Text:
    count, examples = tally.count, _examples(tally)
    match why:
        case Ignored.COMMENT:
            return ngettext(
                "I skipped {count} comment: {examples}.",
                "I skipped {count} comments, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.HEADING:
            return ngettext(
                "I skipped {count} title, heading or total: {examples}.",
                "I skipped {count} titles, headings or totals, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.NOTE:
            return ngettext(
                "I left out {count} note beside a word: {examples}.",
                "I left out {count} notes beside the words, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.COLUMN:
            return ngettext(
                "I skipped {count} cell in another column: {examples}.",
                "I skipped {count} cells in other columns, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.SHEET:
            return ngettext(
                "I skipped {count} cell on another tab: {examples}.",
                "I skipped {count} cells on other tabs, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.CODE:
            return ngettext(
                "I skipped {count} piece of code around the words: {examples}.",
                "I skipped {count} pieces of code around the words, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.TABLE:
            return ngettext(
                "I skipped {count} cell in a table that does not look like a list of words: {examples}.",
                "I skipped {count} cells in tables that do not look like lists of words, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.TEXT:
            return ngettext(
                "I skipped {count} line of other text: {examples}.",
                "I skipped {count} lines of other text, such as {examples}.",
                count,
                examples=examples,
            )
        case Ignored.ARTICLE:
            return ngettext(
                "I left out the article or the letters in brackets from {count} word: {examples}.",
                "I left out the article or the letters in brackets from {count} words, such as {examples}.",
                count,
                examples=examples,
            )


def _comparison(gained: Tally, lost: Tally) -> list[Text]:
    said = []
    if gained.count:
        said.append(
            ngettext(
                "It has {count} word that the previous list did not have.",
                "It has {count} words that the previous list did not have.",
                gained.count,
            )
        )
    if gained.examples:
        said.append(_("For example, players can now use {examples}.", examples=_examples(gained)))
    if lost.count:
        said.append(
            ngettext(
                "The previous list had {count} word that this one does not have.",
                "The previous list had {count} words that this one does not have.",
                lost.count,
            )
        )
    if lost.examples:
        said.append(_("For example, players can no longer use {examples}.", examples=_examples(lost)))
    return said


def _examples(tally: Tally) -> Text:
    return joined(", ", [quote(example, 24) for example in tally.examples])


def _runs(numbers: Iterable[int]) -> str:
    """Write out some numbers, with those that follow one another as a range."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("–".join(map(str, run)) for run in runs)
