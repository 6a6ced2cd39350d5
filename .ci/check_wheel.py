"""Use each kind of file that the installed package must carry."""

from importlib.resources import files
from pathlib import Path

from bot import bundled
from bot.client import create_bot
from bot.config import load_config
from bot.messages import spoken_languages
from bot.store.files import examine, migrate

assert "site-packages" in bundled.__file__
assert create_bot(load_config())
assert bundled.define("cold")
assert bundled.dailies()
assert bundled.report_json()
assert bundled.clue("cold")
assert bundled.pairs()
assert bundled.age("cold")
assert bundled.daily_climb(1)
assert bundled.vocabulary("es")
assert bundled.theme("animals", "de")
assert files("data").joinpath("Inter-Regular.otf").is_file()
assert len(bundled.sensitive("en", 4))
assert len(bundled.offensive("fr", 4))
assert "pt" in spoken_languages()
assert files("data").joinpath("licences/SCOWL.txt").is_file()
assert files("data").joinpath("Inter-Bold.otf").is_file()
migrate(Path("morph.db"))
assert "format 0" not in examine(Path("morph.db"))
print("The wheel is whole.")
