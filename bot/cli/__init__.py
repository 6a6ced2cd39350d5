"""This package is the `morph` command. A subcommand is imported only when it is used, so that `solve` starts fast."""

from importlib import import_module

import click

from bot.refusal import Refusal, StorageError

_MODULES = {
    "setup": "setup",
    "run": "run",
    "web": "web",
    "demo": "demo",
    "play": "play",
    "solve": "solve",
    "check": "check",
    "neighbours": "neighbours",
    "define": "define",
    "puzzle": "puzzle",
    "hardest": "hardest",
    "sheet": "sheet",
    "words": "words",
    "export": "export",
    "import": "importing",
    "backup": "backup",
    "doctor": "doctor",
}


class BadInput(click.ClickException):
    exit_code = 2


class _Morph(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"bot.cli.{_MODULES[name]}").command if name in _MODULES else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise BadInput(str(refusal)) from None
        except UnicodeError as error:
            raise BadInput(f"The input or output is not in this terminal's encoding: {error}") from None
        except BrokenPipeError:
            raise  # Click ends quietly, as `| head` expects.
        except (StorageError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Morph, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="morph-bot")
def main() -> None:
    """Word ladders for Discord and the terminal."""
