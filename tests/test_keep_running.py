import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "deploy" / "keep-running.sh"

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")


def test_the_wait_doubles_up_to_half_an_hour(tmp_path):
    (tmp_path / "sleep").write_text('#!/bin/sh\necho "$1" >> waits\n')
    (tmp_path / "sleep").chmod(0o755)
    fails_nine_times = ["sh", "-c", 'echo >> runs; [ "$(wc -l < runs)" -gt 9 ]']
    subprocess.run([SCRIPT, *fails_nine_times], env={"PATH": f"{tmp_path}:{os.environ['PATH']}"}, check=True)
    assert list(map(int, Path("waits").read_text().split())) == [15, 30, 60, 120, 240, 480, 960, 1800, 1800]


def test_sigterm_reaches_the_bot_and_exits_zero():
    bot = ["sh", "-c", 'trap "echo stopped; exit" TERM; echo ready; while true; do sleep 0.1; done']
    with subprocess.Popen([SCRIPT, *bot], stdout=subprocess.PIPE, text=True) as script:
        script.stdout.readline()
        script.terminate()
        assert script.stdout.read() == "stopped\n"
        assert script.wait() == 0
