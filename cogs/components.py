"""Buttons and the form for a word.

Each one's id says all that is needed to answer it, and the router does so. The views are stopped before
they are sent, so discord.py keeps nothing for them and a restart loses nothing.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import discord

from bot.game.model import Game
from bot.render.reply import Action, Button
from bot.render.text import shout

_NAMESPACE = "morph"


def view(buttons: Sequence[Button]) -> discord.ui.View:
    made = discord.ui.View(timeout=None)
    for button in buttons:
        made.add_item(
            discord.ui.Button(
                label=button.label,
                style=discord.ButtonStyle[button.style],
                custom_id=f"{_NAMESPACE}:{button.action}:{button.argument}",
                disabled=button.disabled,
                row=button.row,
            )
        )
    made.stop()
    return made


def word_form(game: Game, current: str) -> discord.ui.Modal:
    form = discord.ui.Modal(title=f"Reach {shout(game.end)}", custom_id=f"{_NAMESPACE}:{Action.SUBMIT}:{game.id}")
    placeholder = "Change one letter" + (". Several words in a row work too." if game.mode.private else "")
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="word", placeholder=placeholder, max_length=1000)
    form.add_item(discord.ui.Label(text=f"After {shout(current)}", component=field))
    form.stop()
    return form


def pressed(interaction: discord.Interaction) -> tuple[Action, list[str]] | None:
    """The action of one of Morph's buttons or forms, with its argument and whatever was typed."""
    data: dict[str, Any] = dict(interaction.data or {})
    match data.get("custom_id", "").split(":", 2):
        case [namespace, action, argument] if namespace == _NAMESPACE and action in list(Action):
            return Action(action), [argument, *_typed(data)]
    return None


def _typed(component: dict[str, Any]) -> Iterator[str]:
    if "value" in component:
        yield component["value"]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _typed(child)
