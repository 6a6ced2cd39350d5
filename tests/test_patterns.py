"""No pattern that meets people's text may take time that grows faster than that text."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.backtracking import slow_text

ROOT = Path(__file__).parents[1]
FILES = sorted(file for folder in ("bot", "cogs") for file in (ROOT / folder).rglob("*.py"))
SEARCHES = ("search", "sub", "subn", "split", "findall", "finditer")


def patterns():
    """Yield each pattern that is a module's constant or is written out in a call, and whether it is searched for."""
    sources = {file: file.read_text("utf-8") for file in FILES}
    for file, source in sources.items():
        if not re.search(r"^import re$", source, re.MULTILINE):
            continue
        module = import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
        for name, value in vars(module).items():
            users = source if name.startswith("_") else "".join(sources.values())
            searches = any(f"{name}.{method}" in users for method in SEARCHES) or isinstance(value, dict)
            for pattern in value.values() if isinstance(value, dict) and name.isupper() else [value]:
                if isinstance(pattern, re.Pattern) and re.search(rf"^{name} =", source, re.MULTILINE):
                    yield pytest.param(pattern, searches, id=f"{module.__name__}.{name}")
        for call in ast.walk(ast.parse(source)):
            match call:
                case ast.Call(ast.Attribute(ast.Name("re"), method), [ast.Constant(str(written)), _, *_]):
                    if method != "compile":
                        yield pytest.param(
                            re.compile(written), method in SEARCHES, id=f"{module.__name__}:{call.lineno}"
                        )


@pytest.mark.parametrize(("pattern", "searches"), list(patterns()))
def test_a_patterns_steps_grow_no_faster_than_its_text(pattern, searches):
    assert slow_text(pattern, searches=searches) is None


def test_a_pattern_that_scans_a_run_of_spaces_again_is_found():
    assert slow_text(re.compile(r"\s*[:\t]\s*|\s+-\s+"), searches=True) == "a" + " " * 8
