"""Install Morph into .venv if need be, and run it: `python3 start.py demo`, `run`, `test` or any subcommand."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(extra: str) -> None:
    """Does nothing when this extra was installed from the same pyproject.toml."""
    receipt, wanted = VENV / f"installed-{extra or 'morph'}", (HERE / "pyproject.toml").read_bytes()
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing Morph into .venv ...", file=sys.stderr)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    target = f".[{extra}]" if extra else "."
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--editable", target]
    if subprocess.call(pip, cwd=HERE, stdout=sys.stderr):
        sys.exit("The install failed: see above.")
    receipt.write_bytes(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Morph needs Python 3.11 or newer.")
    name = arguments[0] if arguments else ""
    install(name if name in ("demo", "test") else "")
    command = [str(SCRIPTS / "morph"), *arguments]
    if name == "test":
        os.chdir(HERE)
        command = [str(SCRIPTS / "python"), "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches Morph too, which then stops by itself
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # in this process, so that signals reach Morph


if __name__ == "__main__":
    main(sys.argv[1:])
