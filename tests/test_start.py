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
    monkeypatch.setattr(start, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(start, "subprocess", SimpleNamespace(call=interrupted))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(SystemExit, match="3"):
            start.main(["play"])
    finally:
        signal.signal(signal.SIGINT, before)
