"""`morph setup` takes an owner from a token to an invitation."""

import asyncio
import shlex
import sys
from pathlib import Path

import click

from bot.cli import connecting
from bot.cli.config_file import save_token
from bot.config import DEFAULT_FILE, Config, load_config
from bot.refusal import TerminalRefusal

_DIRECTIONS = f"""\
Morph needs the token of a Discord application of your own.
  1. Open {connecting.PORTAL}
  2. Choose New Application, and give it a name.
  3. On its Bot page, choose Reset Token, and copy the token.
"""


# Click would print a stray argument in its error, and a stray argument here is probably the token.
@click.command(context_settings={"allow_extra_args": True})
@click.option(
    "--config",
    "config_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The settings file to write or add to. By default, config.toml.",
)
def command(config_file: Path | None) -> None:
    """Put Morph on Discord, from a token to an invitation.

    It asks for the token, or reads it from standard input. It is harmless to repeat.
    """
    if click.get_current_context().args:
        raise TerminalRefusal("Run `morph setup` alone. It asks for the token, which keeps it out of your history.")
    is_complete = set_up(config_file or DEFAULT_FILE)
    run = f"run --config {shlex.quote(str(config_file))}" if config_file else "run"
    if connecting.token_in_environment():  # Docker or systemd may be what starts Morph.
        click.echo("Then start Morph, with the same DISCORD_TOKEN.")
    else:
        click.echo(f"Then start Morph from this folder, with `morph {run}` or `python3 start.py {run}`.")
    raise SystemExit(0 if is_complete else 1)


def set_up(file: Path) -> bool:
    """Ask for a token, save it, and prepare its application. Return whether nothing is left to do in the portal."""
    config = load_config(file) if file.exists() else Config()
    from_environment = connecting.token_in_environment()
    if from_environment:
        click.echo("Using the token in DISCORD_TOKEN. To save a token in a file instead, unset that variable.")
    token = from_environment or _ask_token(file, config.discord.token)
    connecting.check_token(token)
    with connecting.plain_errors():
        return asyncio.run(_prepare(token, config, save_in=None if from_environment else file))


def _ask_token(file: Path, saved: str) -> str:
    click.echo(
        f"{file} has a token. Press Enter to keep it, or give a new one to replace it." if saved else _DIRECTIONS
    )
    if connecting.is_at_terminal():
        typed: str = click.prompt(
            "Paste the token (it will not be shown)", "" if saved else None, hide_input=True, show_default=False
        )
    else:
        typed = sys.stdin.buffer.readline().decode("utf-8-sig", "replace")
    if token := typed.strip() or saved:
        return token
    raise TerminalRefusal("No token was given, so nothing was changed.")


async def _prepare(token: str, config: Config, save_in: Path | None) -> bool:
    """Use HTTP only, because Discord ends a bot's gateway session when its intents change."""
    import discord

    from bot.cli import application

    async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as client:
        await client.login(token)
        app, user = client.application, client.user
        assert app is not None
        assert user is not None
        click.echo(f"The token works. It belongs to {app.name}.")
        # The portal shows a token only once, so it is saved before anything else can fail.
        if save_in:
            save_token(save_in, token)
            click.echo(f"The token is saved in {save_in}. Keep that file to yourself.")
        problems = list(application.obstacles(app))
        for change in application.changes(app, user, wants_intent=config.discord.message_content):
            try:
                await change.make()
                click.echo(f"Done: {change.name}.")
            except (discord.HTTPException, discord.RateLimited) as error:
                problems.append(f"Discord refused to {change.name} ({error!s:.200}). {change.by_hand}")
    if problems:
        click.secho(f"\nThis is left for you to do, at {connecting.PORTAL}/{app.id}", fg="red", err=True)
        click.echo("\n".join(f"- {problem}" for problem in problems), err=True)
    click.echo(f"\nOpen this link to invite Morph to your server:\n{application.invitation(app)}\n")
    return not problems
