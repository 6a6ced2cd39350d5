"""The stand-in keeps what Discord keeps about a bot: its application, its user and its commands."""

import base64
import hashlib

from benchmarks.standin import payloads
from benchmarks.standin.payloads import BOT_ID, MESSAGE_CONTENT_FLAG, Json

ENTRY_POINT = 4


class Account:
    """An account starts as the developer portal makes it, and changes as the API is told to."""

    def __init__(self, message_content: bool) -> None:
        self.application = payloads.application(message_content)
        self.user = payloads.user(BOT_ID)
        self.commands: list[Json] = []
        self.pictures: dict[str, bytes] = {}  # The key is the hash by which Discord names a picture.
        self.refused_fields: set[str] = set()  # An edit that names one of these is refused.
        self.edits = 0
        self.registrations = 0

    @property
    def has_intent(self) -> bool:
        return bool(self.application["flags"] & MESSAGE_CONTENT_FLAG)

    def edit(self, record: Json, fields: Json) -> tuple[object, int]:
        """Change the application or the user, and return the body and status of the response."""
        if self.refused_fields & fields.keys():
            return {"message": "Invalid Form Body", "code": 50035}, 400
        self.edits += bool(fields)
        for name, value in fields.items():
            record[name] = self.upload(base64.b64decode(value.split(",")[1])) if name in ("icon", "avatar") else value
        return record, 200

    def upload(self, picture: bytes) -> str:
        """Keep a picture, and return its hash."""
        key = hashlib.sha256(picture).hexdigest()[:32]
        self.pictures[key] = picture
        return key

    def register(self, commands: list[Json]) -> tuple[object, int]:
        """Replace every command, and return the body and status of the response."""
        had, has = (any(each.get("type") == ENTRY_POINT for each in side) for side in (self.commands, commands))
        if had and not has:
            return {"message": "You cannot remove this app's Entry Point command in a bulk update", "code": 50240}, 400
        self.registrations += 1
        self.commands = [{"id": "1", "application_id": str(BOT_ID)} | each for each in commands]
        return self.commands, 200
