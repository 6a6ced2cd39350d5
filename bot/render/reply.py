"""A reply is a message that has not been sent yet, and so has no language yet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from bot.messages import Text

MAX_TEXT = 2000


class Action(StrEnum):
    """An action is what a button does. Old messages hold these values, so they never change."""

    START = "start"
    MOVE = "move"
    SUBMIT = "submit"
    HINT = "hint"
    UNDO = "undo"
    GIVE_UP = "giveup"
    REALLY_GIVE_UP = "quit"
    BOARD = "board"
    BROWSE = "browse"
    DAILY = "daily"
    HUNT = "hunt"
    SHARE = "share"
    ROUTES = "routes"
    PAGE = "page"
    CREDITS = "credits"
    ALL_COMMANDS = "commands"
    APPEAL = "appeal"
    APPROVE = "approve"
    DISMISS = "dismiss"
    UNDO_LOAD = "unload"
    COLUMN = "column"
    THEME_COLUMN = "themecolumn"
    AS_THEME = "astheme"
    USE_THEME = "usetheme"
    SHEET = "sheet"
    COMPOSE = "compose"
    COMPOSED = "composed"
    PREVIEW = "preview"
    MY_LADDERS = "myladders"
    WITHDRAW = "withdraw"
    READ_LADDER = "readladder"
    APPROVE_LADDER = "approveladder"
    DECLINE_LADDER = "declineladder"
    OFFENSIVE = "offensive"
    BLOCK_OFFENSIVE = "blockoffensive"
    NOTIFY = "notify"
    STOP_REMINDING = "noremind"
    RESET_SCORES = "resetscores"
    SETUP = "setup"
    MAKE_ROLE = "makerole"
    UNDO_CHANGE = "undochange"
    UNDO_SETUP = "undosetup"
    UNDO_WITHDRAW = "undowithdraw"
    FORGET = "forget"
    EXPORT_PLAYERS = "exportplayers"


@dataclass(frozen=True, slots=True)
class Button:
    label: Text
    action: Action
    argument: object = ""
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False
    row: int | None = None
    url: str | None = None  # A press opens this address, and Morph hears nothing of it.


@dataclass(frozen=True, slots=True)
class Choice:
    """A choice is one line of a menu. Picking it is like pressing its button."""

    button: Button
    emoji: str
    description: Text


@dataclass(frozen=True, slots=True)
class Menu:
    prompt: Text
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Picker:
    """A picker is a menu that shows a setting, and changes it. A channel or a role may also be cleared."""

    prompt: Text
    action: Action
    argument: object
    among: Literal["channels", "roles"] | Mapping[str, object]  # A mapping gives each value its label.
    chosen: object = None


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    label: Text
    placeholder: Text
    value: str = ""
    most: int = 1000  # The field takes so many characters.
    is_long: bool = False
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    title: Text
    action: Action
    argument: object
    fields: tuple[Field, ...]
    note: Text | None = None  # This is shown above the fields.


class Picture(ABC):
    __slots__ = ()

    filename: ClassVar[str]

    @abstractmethod
    def draw(self) -> bytes | None:
        """Return a PNG, or None where the words cannot be drawn.

        This is called in a thread, in the message's language.
        """

    @abstractmethod
    def alt_text(self) -> Text:
        """Describe the picture in at most 1,024 characters."""


@dataclass(frozen=True, slots=True)
class Card:
    """A card is shown as an embed, or as text where embeds are not allowed."""

    title: Text
    body: Text
    footer: Text | str = ""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes | Text


@dataclass(frozen=True, slots=True)
class Reply:
    text: Text | None = None
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    card: Card | None = None
    files: tuple[File, ...] = ()
    menu: Menu | None = None
    pickers: tuple[Picker, ...] = ()
    spoiler: bool = False  # The picture is hidden until it is tapped.
    ephemeral: bool = False  # The reply is private, where the caller used a slash command or a button.
    replaces: bool = False  # The reply replaces the message whose button was pressed, if that has the same audience.
    reaction: str | None = None  # This reaction takes the whole reply's place, as the answer to a typed word.
    ping_role_id: int | None = None
    ping_player_ids: tuple[int, ...] = ()
    verdict: str | None = None  # Where Morph may not post at all, it answers a typed message with this reaction.
    nonce: str | None = None  # Discord takes only one message with this key in a few minutes.
    for_everyone: bool = False  # The reply is public even in a chat where Morph keeps all else private.
