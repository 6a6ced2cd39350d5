"""Install Morph into .venv if need be, and run it: `python3 start.py demo`, `run`, `test` or any subcommand."""

import compileall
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
    """Install the versions in uv.lock, unless this extra was already installed from the same files."""
    receipt = VENV / f"installed-{extra or 'morph'}"
    recipe = (HERE / name for name in ("pyproject.toml", "uv.lock", "start.py"))
    wanted = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).digest()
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
        "--compile-bytecode",
        "--no-default-groups",
        "--python",
        PYTHON,
        *(["--extra", extra] if extra else []),
    )
    receipt.write_bytes(wanted)


def compile_source() -> None:
    """Compile Morph's own changed modules, which uv leaves out, because a service cannot write to this folder."""
    if os.access(HERE, os.W_OK):
        for package in ("bot", "cogs", "data"):
            compileall.compile_dir(HERE / package, quiet=2)


def find_uv() -> str:
    """Return the machine's own uv, or else one that pip puts beside Morph."""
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
    compile_source()
    command = [str(SCRIPTS / "morph"), *arguments]
    if name == "test":
        os.chdir(HERE)
        command = [PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches Morph too, which then stops by itself.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # Morph takes over this process, so that signals reach it.


if __name__ == "__main__":
    main(sys.argv[1:])
