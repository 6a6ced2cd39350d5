"""Buttons, menus and the form for a word, in the language being spoken.

Each one's id says all that is needed to answer it, and the router does so. The views are stopped before
they are sent, so discord.py keeps nothing for them and a restart loses nothing.
"""

from collections.abc import Iterator
from typing import Any

import discord

from bot.render.modes.base import Form
from bot.render.reply import Action, Button, Menu, Reply
from bot.render.text import clipped

_NAMESPACE = "morph"


def view(reply: Reply) -> discord.ui.View:
    made = discord.ui.View(timeout=None)
    for button in reply.buttons:
        made.add_item(_button(button))
    if reply.menu:
        made.add_item(_menu(reply.menu))
    made.stop()
    return made


def word_form(form: Form, game_id: int) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clipped(form.title, 45), custom_id=_id(Action.SUBMIT, game_id))
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="word", placeholder=clipped(form.placeholder, 100), max_length=1000
    )
    modal.add_item(discord.ui.Label(text=clipped(form.label, 45), component=field))
    modal.stop()
    return modal


def pressed(interaction: discord.Interaction) -> tuple[Action, list[str]] | None:
    """The action of one of Morph's buttons, choices or forms, with its argument and whatever was typed."""
    data: dict[str, Any] = dict(interaction.data or {})
    picked = data.get("values") or [data.get("custom_id", "")]
    match picked[0].split(":", 2):
        case [namespace, action, argument] if namespace == _NAMESPACE and action in list(Action):
            return Action(action), [argument, *_typed(data)]
    return None


def _id(action: str, argument: object) -> str:
    return f"{_NAMESPACE}:{action}:{argument}".rstrip()


def _button(button: Button) -> discord.ui.Button[Any]:
    return discord.ui.Button(
        label=clipped(button.label, 80),
        style=discord.ButtonStyle[button.style],
        custom_id=_id(button.action, button.argument),
        disabled=button.disabled,
        row=button.row,
    )


def _menu(menu: Menu) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clipped(choice.button.label, 100),
            value=_id(choice.button.action, choice.button.argument),
            description=clipped(choice.description, 100),
            emoji=choice.emoji,
        )
        for choice in menu.choices
    ]
    return discord.ui.Select(custom_id=_id("menu", ""), placeholder=clipped(menu.prompt, 100), options=options)


def _typed(component: dict[str, Any]) -> Iterator[str]:
    if "value" in component:
        yield component["value"]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _typed(child)
