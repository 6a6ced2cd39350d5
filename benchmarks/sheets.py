"""`python -m benchmarks.sheets` times the slowest worksheets beside a plain one, each as a whole process."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.timing import print_table, side_by_side
from bot import bundled


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        spellings = [word for word in bundled.clues("en", range(5, 11)) if bundled.age(word) == 9]
        Path(folder, "list.txt").write_text("\n".join(Random(1).sample(spellings, 100)))
        Path(folder, "long.txt").write_text("\n".join(Random(1).sample(spellings, 500)))
        Path(folder, "french.txt").write_text("\n".join(Random(1).sample([*bundled.vocabulary("fr")], 100)), "utf-8")
        sheets = {
            "Plain": "",
            "Expert": "--difficulty expert",
            "Flex": "--rules flex",
            "Expert, flex and themed": "--difficulty expert --rules flex --theme food",
            "Expert and flex": "--difficulty expert --rules flex",
            "Expert and anagram": "--difficulty expert --rules anagram",
            "A list of 100 words": "--theme list.txt",
            "A list of 500 words": "--theme long.txt",
            "A French list of 100 words": "--theme french.txt",
        }
        command = [sys.executable, "-m", "bot", "sheet", "a.pdf", "--count", "30", "--seed", "1"]
        runs = {
            name: partial(subprocess.check_output, command + each.split(), cwd=folder) for name, each in sheets.items()
        }
        taken = side_by_side(dict(runs), 3)
    rows = [[name, f"{seconds:.1f}", f"{seconds / taken['Plain']:.1f}x"] for name, seconds in taken.items()]
    print_table("A worksheet of 30 ladders", ["", "Seconds", "Against the plain one"], rows)


if __name__ == "__main__":
    main()
