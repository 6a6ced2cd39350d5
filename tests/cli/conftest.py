import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def morph():
    """Runs the command in this process. Anything that would have been a traceback fails the test."""

    def run(*arguments, typed=""):
        return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)

    return run
