"""The state machines run a few seeded examples. Set MORPH_LONG to run 30 times as many."""

import os

from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test


def run_machine(machine, *, examples, steps):
    examples *= 30 if os.environ.get("MORPH_LONG") else 1
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])
    )
