"""This module puts the token into the config file, and keeps everything else that the file holds."""

import os
import tempfile
from pathlib import Path

import click
import tomlkit


def save_token(file: Path, token: str) -> None:
    """Write the token to a file that only its owner can read. The file is replaced whole or not at all."""
    target = file.resolve()  # Resolving the path keeps a symbolic link from being replaced.
    try:
        old, line_end = "", "\n"
        if target.exists():
            old = target.read_text("utf-8-sig")
            line_end = "\r\n" if b"\r\n" in target.read_bytes() else "\n"
        _replace_privately(target, _with_token(old, token).replace("\n", line_end))
    except OSError as error:
        raise click.ClickException(
            f"Could not write {file}: {error.strerror}. Nothing was changed. Name another file with --config."
        ) from None


def _with_token(text: str, token: str) -> str:
    document = tomlkit.parse(text)
    if "discord" not in document:
        document["discord"] = {"token": token}
    elif (section := document["discord"]).get("token") != token:
        section["token"] = token
    return tomlkit.dumps(document)


def _replace_privately(file: Path, text: str) -> None:
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(handle)
        # Under sudo, the account that runs Morph must still be able to read its own config.
        if file.exists() and (old := file.stat()).st_uid != draft.stat().st_uid:
            os.chown(draft, old.st_uid, old.st_gid)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
