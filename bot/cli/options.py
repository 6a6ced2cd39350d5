"""Options that several subcommands share."""

from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

config = click.option("--config", "config_file", type=FILE, help="The settings. By default, config.toml if it exists.")
dictionary = click.option("--dictionary", type=FILE, help="A word list to use in place of the bundled one.")
trace = click.option("--trace", is_flag=True, help="Show a plain breadth-first search, word by word.")
