"""This module lists the ways to play. Commands, help, menus and leaderboards all come from the list."""

from bot.game import dailies
from bot.game.boards.bridge import TwoEnds
from bot.game.boards.clued_rungs import CluedRungs
from bot.game.boards.endless import EndlessRun
from bot.game.boards.hidden_ends import HiddenEnds
from bot.game.boards.open_ladder import OpenLadder
from bot.game.clocks import CalendarDay, Deadline, Untimed
from bot.game.mode import Label, Mode
from bot.game.players import EachTheirOwn, Solo, Together
from bot.game.scoring import ByMistakes, ByMoves, ByPar, ByPlace
from bot.messages import _

CHANNEL = Mode(
    "channel", OpenLadder(), Together(), Untimed(), ByMoves(),
    Label("morph", "🪜", _("Word ladder"), _("Word ladders"), _("Build one ladder together, from start to target."),
          anywhere=True),
)  # fmt: skip
CLIMB = Mode(
    "climb", CluedRungs(), Together(), Untimed(), ByMoves(),
    Label("climb", "🧗", _("Clued ladder"), _("Clued ladders"), _("Solve a clue for each rung, in any order."),
          anywhere=True),
)  # fmt: skip
ENDLESS = Mode(
    "endless", EndlessRun(), Together(), Untimed(), ByMoves(),
    Label("endless", "♾️", _("Endless"), _("Endless runs"), _("Keep one ladder going, and never use a word twice.")),
)  # fmt: skip
BRIDGE = Mode(
    "bridge", TwoEnds(), Together(), Untimed(), ByMoves(),
    Label("bridge", "🌉", _("Bridge"), _("Bridges"), _("Build from both ends, and meet in the middle.")),
)  # fmt: skip
RACE = Mode(
    "race", OpenLadder(), EachTheirOwn(), Deadline(minutes=5), ByPlace(),
    Label("race", "🏁", _("Race"), _("Races"), _("Everyone builds their own ladder in secret. The shortest wins.")),
)  # fmt: skip
DAILY = Mode(
    "daily", OpenLadder(), Solo(), CalendarDay("ladder", dailies.ladder), ByPar(),
    Label("daily", "📅", _("Daily"), _("Daily ladders"), _("Play today's puzzle, and keep your streak going.")),
)  # fmt: skip
DAILY_CLIMB = Mode(
    "daily_climb", HiddenEnds(), Solo(), CalendarDay("climb", dailies.climb), ByMistakes(),
    Label("daily", "🧩", _("Daily climb"), _("Daily climbs"), _("Solve five clues to reveal two hidden words.")),
)  # fmt: skip

MODES = {mode.name: mode for mode in (CHANNEL, CLIMB, ENDLESS, BRIDGE, RACE, DAILY, DAILY_CLIMB)}


def daily_modes() -> dict[Mode, CalendarDay]:
    """Return the modes that have one puzzle a day, each with its calendar."""
    return {mode: mode.clock for mode in MODES.values() if isinstance(mode.clock, CalendarDay)}
