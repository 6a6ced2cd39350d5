"""A message that has not been sent yet."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.words.graph import Path

MAX_TEXT = 2000


class Action(StrEnum):
    """What a button does. Old messages hold these values, so they never change."""

    PLAY = "play"
    RACE = "race"
    MOVE = "move"
    SUBMIT = "submit"
    HINT = "hint"
    UNDO = "undo"
    GIVE_UP = "giveup"
    BOARD = "board"
    DAILY = "daily"
    HUNT = "hunt"
    SHARE = "share"
    PAGE = "page"
    APPEAL = "appeal"
    APPROVE = "approve"
    DISMISS = "dismiss"
    UNDO_LOAD = "unload"


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Action
    argument: object = ""
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False
    row: int | None = None


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    words: Path


@dataclass(frozen=True, slots=True)
class Picture:
    columns: tuple[Column, ...]
    target: str


@dataclass(frozen=True, slots=True)
class Card:
    """Shown as an embed, or as text where embeds are not allowed."""

    title: str
    body: str
    footer: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    card: Card | None = None
    file: tuple[str, bytes] | None = None
    private: bool = False  # where the caller used a slash command or a button
    replaces: bool = False  # the message whose button was pressed
    ping_role_id: int | None = None
