"""A word list's report as plain text, for Discord and the terminal alike."""

from bot.refusal import counted, quote
from bot.words.report import LengthReport, Report
from bot.words.wordlist import Tally

COLUMNS = ("Letters", "Words", "Largest group", "Puzzles")


def summary(report: Report) -> list[str]:
    lines = [
        f"Format: {report.format}",
        f"{counted(report.entries, 'entry', 'entries')} read, {counted(report.words, 'playable word')}",
        *(f"Skipped, {reason}: {_tally(tally)}" for reason, tally in report.skipped.items()),
        f"Capitalised: {report.capitalised:,}. Offensive: {report.offensive:,}.",
    ]
    if report.gained.count or report.lost.count:
        lines.append(f"Against the list in use: gained {_tally(report.gained)}, lost {_tally(report.lost)}")
    return lines


def verdict(report: Report) -> list[str]:
    good = [str(row.length) for row in report.lengths if row.puzzles == "good"]
    if good:
        lines = [f"Makes good puzzles at {', '.join(good)} letters."]
    elif any(row.puzzles == "few" for row in report.lengths):
        lines = ["Makes few puzzles, so games will be short or repeat. Good games take about a thousand short words."]
    else:
        lines = ["Makes no puzzles: no two everyday words are one letter apart."]
    if report.warning:
        lines.append(report.warning)
    if 2 * sum(tally.count for reason, tally in report.skipped.items() if reason != "repeated") > report.entries:
        lines.append("Most entries were skipped. Check that the format above is the right one.")
    return lines


def cells(row: LengthReport) -> tuple[str, ...]:
    return str(row.length), f"{row.words:,}", f"{row.largest_group:,}", row.puzzles


def _tally(tally: Tally) -> str:
    examples = f" ({', '.join(quote(example, 24) for example in tally.examples)})" if tally.examples else ""
    return f"{tally.count:,}{examples}"
