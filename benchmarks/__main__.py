"""`python -m benchmarks` measures every figure in docs/performance.md. It needs Linux."""

import subprocess
import sys

for arguments in (
    ["drills", "load", "neighbours", "same_hour", "crash", "upgrade"],
    ["drills", "page_weight", "page_load", "page_room", "page_boards", "page_flood"],
    ["engine"],
    ["sheets"],
    ["history"],
    ["lists"],
):
    subprocess.run([sys.executable, "-m", f"benchmarks.{arguments[0]}", *arguments[1:]], check=True)
