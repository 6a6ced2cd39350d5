"""Every figure in docs/performance.md: `python -m benchmarks`. Linux only."""

import subprocess
import sys

for arguments in (
    ["drills", "load", "neighbours", "same_hour", "crash", "upgrade"],
    ["engine"],
    ["sheets"],
    ["history"],
    ["lists"],
):
    subprocess.run([sys.executable, "-m", f"benchmarks.{arguments[0]}", *arguments[1:]], check=True)
