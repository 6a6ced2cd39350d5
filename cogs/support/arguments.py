"""Reading a typed command's options. discord.py skips one that it cannot convert; a typo must be refused instead."""

import typing
from typing import Any

import discord
from discord.ext import commands
from discord.ext.commands.view import StringView

from bot.game.requests import NotUnderstood, split_options
from bot.messages import _
from bot.refusal import Refusal
from cogs.support.base import Context

AnyCommand = commands.Command[Any, ..., Any]

_BY_NAME_ONLY = ("rules", "theme", "teams")  # in a command that deals a puzzle, any bare word might be an end


def subcommand(ctx: Context, command: AnyCommand) -> AnyCommand:
    """The one that the next word names, or else the command itself."""
    if isinstance(command, commands.Group):
        ctx.view.skip_ws()
        if found := command.all_commands.get(ctx.view.get_word()):
            return found
        ctx.view.undo()
    return command


async def read(ctx: Context, command: AnyCommand) -> dict[str, object]:
    """Any option may be written `name:value`. The other words fill the other options."""
    parameters = command.clean_params
    rest, typed = split_options(ctx.view.read_rest(), parameters)
    rest = "" if rest.lower() == command.extras.get("blank") else rest
    values = _attached(ctx, command)
    try:
        if parse := command.extras.get("parse"):
            values |= parse(rest)
        else:
            typed |= _in_order(command, rest, {*typed, *values})
        for name, text in typed.items():
            values[name] = await commands.run_converters(ctx, _kind(parameters[name]), text, parameters[name])
    except commands.UserInputError:
        raise _usage(command) from None
    except NotUnderstood as refusal:  # whose advice is to give two words
        raise (refusal if "end" in parameters else _usage(command)) from None
    required = {name for name, parameter in parameters.items() if parameter.required}
    if not required <= values.keys() <= parameters.keys():
        raise _usage(command)
    return values


def _attached(ctx: Context, command: AnyCommand) -> dict[str, object]:
    wanted = [name for name, parameter in command.clean_params.items() if _kind(parameter) is discord.Attachment]
    if wanted and not ctx.message.attachments:
        raise Refusal(_("Attach the file to the same message as the command."))
    return dict(zip(wanted, ctx.message.attachments, strict=False))


def _in_order(command: AnyCommand, rest: str, given: set[str]) -> dict[str, str]:
    """A word for each option. One that is keyword-only takes all that are left."""
    view, typed = StringView(rest), {}
    for name, parameter in command.clean_params.items():
        view.skip_ws()
        if name not in given and not view.eof:
            typed[name] = view.read_rest() if parameter.kind is parameter.KEYWORD_ONLY else view.get_quoted_word() or ""
    if view.read_rest().strip() and not command.ignore_extra:
        raise commands.TooManyArguments
    return typed


def _kind(parameter: commands.Parameter) -> Any:
    """Its type, without the None that makes it optional."""
    return next(iter(typing.get_args(parameter.annotation)), parameter.annotation)


def _usage(command: AnyCommand) -> Refusal:
    if isinstance(command, commands.Group):
        names = ", ".join(sorted(command.all_commands))
        return Refusal(_("After {command} comes one of these: {names}.", command=command.name, names=names))
    options = (
        name if each.required else f"[{name}:…]" if name in _BY_NAME_ONLY and "parse" in command.extras else f"[{name}]"
        for name, each in command.clean_params.items()
        if name != "here"
    )
    shape = " ".join([command.qualified_name, *([command.usage] if command.usage else options)])
    return Refusal(_("I did not understand that. It goes: {command}", command=shape))
