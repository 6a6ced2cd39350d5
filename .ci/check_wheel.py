"""Use each kind of file that the installed package must carry."""

from importlib.resources import files
from pathlib import Path

from bot import bundled
from bot.client import create_bot
from bot.config import load_config
from bot.render.picture import draw
from bot.render.reply import Column, Picture
from bot.store.files import examine, migrate

assert "site-packages" in bundled.__file__
assert create_bot(load_config())
assert bundled.define("cold")
assert bundled.dailies()
assert bundled.report_json()
assert len(bundled.marking(4).avoided)
assert files("data").joinpath("licences/SCOWL.txt").is_file()
assert draw(Picture((Column("Par 1", ("cold",)),), "cord"))
migrate(Path("morph.db"))
assert "format 0" not in examine(Path("morph.db"))
print("The wheel is whole.")
