import signal
from types import SimpleNamespace

import pytest

import start


def test_on_windows_ctrl_c_waits_for_morph_and_keeps_its_exit_status(monkeypatch):
    def interrupted(command):
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            pytest.fail("Ctrl-C would show a traceback")
        return 3

    monkeypatch.setattr(start, "install", lambda extra: None)
    monkeypatch.setattr(start, "compile_source", lambda: None)
    monkeypatch.setattr(start, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(start, "subprocess", SimpleNamespace(call=interrupted))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(SystemExit, match="3"):
            start.main(["play"])
    finally:
        signal.signal(signal.SIGINT, before)


def test_the_libraries_and_morphs_own_source_are_compiled_before_it_starts(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "uv.lock", "start.py", ".venv/pyvenv.cfg", "bot/cli/run.py", "cogs/daily.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    installs, compiled = [], []
    monkeypatch.setattr(start, "HERE", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(start, "find_uv", lambda: "uv")
    monkeypatch.setattr(start, "run", lambda *command: installs.append(command))
    monkeypatch.setattr(start.os, "execv", lambda *_: compiled.extend(tmp_path.rglob("*.pyc")))
    start.main(["run"])
    assert "--compile-bytecode" in installs[0]
    assert {file.name.split(".")[0] for file in compiled} == {"run", "daily"}
