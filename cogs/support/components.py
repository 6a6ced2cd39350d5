"""This module makes buttons, menus and forms, in the language being spoken. Each one's id says all that is needed to
answer it.

The views are stopped before they are sent, so discord.py keeps nothing for them and a restart loses nothing.
`DynamicItem` would serve for buttons, but not for forms.
"""

from collections.abc import Iterator
from typing import Any

import discord

from bot.render.reply import Button, Form, Menu, Picker, Reply
from bot.render.text import clipped

_NAMESPACE = "morph"
_MENU = f"{_NAMESPACE}:menu:"


def view(reply: Reply) -> discord.ui.View:
    made = discord.ui.View(timeout=None)
    for picker in reply.pickers:
        made.add_item(_picker(picker))
    for button in reply.buttons:
        made.add_item(_button(button))
    if reply.menu:
        made.add_item(_menu(reply.menu))
    made.stop()
    return made


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=clipped(form.title, 45), custom_id=_id(form.action, form.argument))
    if form.note:
        made.add_item(discord.ui.TextDisplay(clipped(form.note, 4000)))
    for field in form.fields:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.name,
            placeholder=clipped(field.placeholder, 100),
            default=field.value or None,
            max_length=field.most,
            required=field.required,
            style=discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short,
        )
        made.add_item(discord.ui.Label(text=clipped(field.label, 45), component=box))
    made.stop()
    return made


def with_pressed_disabled(interaction: discord.Interaction, message: discord.Message) -> discord.ui.View:
    made, pressed_id = discord.ui.View.from_message(message, timeout=None), dict(interaction.data or {})["custom_id"]
    for item in made.children:
        if isinstance(item, discord.ui.Button) and item.custom_id == pressed_id:
            item.disabled = True
    made.stop()
    return made


def number_in(argument: str) -> int | None:
    """Return the id of the game that a button names. None means the channel's game."""
    return int(argument) if argument else None


def pressed(interaction: discord.Interaction) -> tuple[str, list[str]] | None:
    """Return the action of one of Morph's buttons, choices or forms, with its argument and whatever was typed."""
    data: dict[str, Any] = dict(interaction.data or {})
    custom_id, picked = data.get("custom_id", ""), data.get("values", [])
    if custom_id == _MENU and picked:  # Each of its choices stands for a button.
        custom_id, picked = picked[0], []
    namespace, action, argument = f"{custom_id}::".split(":", 2)
    return (action, [argument.removesuffix("::"), *picked, *_typed(data)]) if namespace == _NAMESPACE else None


def _id(action: str, argument: object) -> str:
    return f"{_NAMESPACE}:{action}:{argument}".rstrip()


def _button(button: Button) -> discord.ui.Button[Any]:
    if button.url:
        return discord.ui.Button(label=clipped(button.label, 80), url=button.url, row=button.row)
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
    return discord.ui.Select(custom_id=_MENU, placeholder=clipped(menu.prompt, 100), options=options)


def _picker(picker: Picker) -> discord.ui.Item[Any]:
    common: dict[str, Any] = {
        "custom_id": _id(picker.action, picker.argument),
        "placeholder": clipped(picker.prompt, 100),
    }
    if not isinstance(picker.among, str):
        options = [
            discord.SelectOption(label=clipped(label, 100), value=value, default=value == str(picker.chosen))
            for value, label in picker.among.items()
        ]
        return discord.ui.Select(options=options, **common)
    common |= {
        "min_values": 0,
        "required": False,
        "default_values": [discord.Object(str(picker.chosen))] if picker.chosen else [],
    }
    if picker.among == "roles":
        return discord.ui.RoleSelect(**common)
    return discord.ui.ChannelSelect(channel_types=[discord.ChannelType.text, discord.ChannelType.news], **common)


def _typed(component: dict[str, Any]) -> Iterator[str]:
    if "value" in component:
        yield component["value"]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _typed(child)
