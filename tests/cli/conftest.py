from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def morph():
    """Run the command in this process. Anything that would have been a traceback fails the test.

    A lone argument is a whole command line. It may name `five.txt` and `pets.txt`, which are small word lists.
    """
    Path("five.txt").write_text("cold\ncord\ncard\nward\nwarm\n")
    Path("pets.txt").write_text("cat\ncot\ncoat\nboat\nboa\nact\naft\ndot\ndog\n")

    def run(*arguments, typed=""):
        arguments = arguments[0].split() if len(arguments) == 1 else map(str, arguments)
        return CliRunner().invoke(main, list(arguments), input=typed, catch_exceptions=False)

    return run
