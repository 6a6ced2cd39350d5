"""Install Morph into .venv if need be, and run it: `python3 start.py demo`, `run`, `test` or any subcommand."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")


def install(extra: str) -> None:
    """At the versions in uv.lock. Does nothing when this extra was installed from the same files."""
    receipt = VENV / f"installed-{extra or 'morph'}"
    wanted = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))).digest()
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing Morph into .venv ...", file=sys.stderr)
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, symlinks=os.name != "nt")
    run(
        find_uv(),
        "sync",
        "--frozen",
        "--inexact",
        "--no-default-groups",
        "--python",
        PYTHON,
        *(["--extra", extra] if extra else []),
    )
    receipt.write_bytes(wanted)


def find_uv() -> str:
    """The machine's own, or else one that pip puts beside Morph."""
    own = VENV / "uv"
    if found := shutil.which("uv") or shutil.which("uv", path=own / "bin"):
        return found
    print("Fetching uv, which does the installing ...", file=sys.stderr)
    if not find_spec("pip"):
        run(PYTHON, "-m", "ensurepip")
    run(sys.executable if find_spec("pip") else PYTHON, "-m", "pip", "install", "--quiet", "--target", str(own), "uv")
    return str(own / "bin" / "uv")


def run(*command: str) -> None:
    environment = {**os.environ, "VIRTUAL_ENV": str(VENV), "UV_PROJECT_ENVIRONMENT": str(VENV)}
    if subprocess.call(command, cwd=HERE, stdout=sys.stderr, env=environment):
        sys.exit("The install failed: see above.")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Morph needs Python 3.11 or newer.")
    name = arguments[0] if arguments else ""
    install(name if name in ("demo", "test") else "")
    command = [str(SCRIPTS / "morph"), *arguments]
    if name == "test":
        os.chdir(HERE)
        command = [PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches Morph too, which then stops by itself
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # in this process, so that signals reach Morph


if __name__ == "__main__":
    main(sys.argv[1:])
