"""All the use cases, wired to one database."""

from random import Random

from bot.config import Config
from bot.service.community.atlas import Atlases
from bot.service.community.composing import Composer
from bot.service.community.privacy import Privacy
from bot.service.community.reminders import Reminders
from bot.service.community.roles import Roles
from bot.service.community.settings import SettingChanges
from bot.service.community.stats import Statistics
from bot.service.community.timetable import Timetable
from bot.service.games.daily import Daily
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.games.play import Play
from bot.service.games.spoilers import Spoilers
from bot.service.games.starting import Starting
from bot.service.jobs import JobQueue
from bot.service.servers import Servers
from bot.service.words.dictionaries import Dictionaries
from bot.service.words.lookup import Lookup
from bot.service.words.options import GameOptions
from bot.service.words.overrides import Overrides
from bot.service.words.sources import SourceCache
from bot.service.words.themes import Themes
from bot.service.words.uploads import Reader
from bot.service.words.worksheets import Worksheets
from bot.store.database import Database
from bot.store.seen_answers import SeenAnswers


class Service:
    def __init__(self, config: Config) -> None:
        self.db = db = Database(config.database)
        self.servers = servers = Servers(db, config)
        self.live = live = LiveGames(db, servers)
        self.sources = sources = SourceCache(db)
        self.jobs = jobs = JobQueue()
        self._seen_answers = seen = SeenAnswers(db)
        self.options = options = GameOptions(db, servers, sources, Random(config.game.seed))
        self.atlases = atlases = Atlases(db, sources, options)
        spoilers, reader = Spoilers(servers, live, sources), Reader(jobs)
        self.composer = composer = Composer(db, servers, sources, options)
        self.starting = Starting(db, servers, live, sources, options, spoilers, atlases, composer)
        self.daily = Daily(db, servers, live, sources, seen)
        self.endings = Endings(db, servers, live, sources, self.daily)
        self.play = Play(servers, live, sources, atlases, self.endings)
        self.lookup = Lookup(db, servers, live, sources, options, spoilers)
        self.dictionaries = Dictionaries(db, servers, sources, options, reader)
        self.themes = Themes(db, servers, sources, options, reader, jobs)
        self.overrides = Overrides(db, servers, live, sources, options)
        self.settings = SettingChanges(servers, sources, options)
        self.worksheets = Worksheets(db, sources, options, spoilers, jobs)
        self.stats = stats = Statistics(db, servers)
        self.roles = Roles(db, servers, stats)
        self.reminders = Reminders(db, servers, live, stats)
        self.timetable = Timetable(servers, options)
        self.privacy = Privacy(db, servers, live, atlases, seen)

    async def open(self) -> None:
        await self.db.open()
        await self.servers.load()
        await self.live.load()
        await self._seen_answers.load()

    async def waiting_for_admins(self, server_id: int) -> int:
        """How many requested words and written ladders there are to review."""
        return len(await self.overrides.requests(server_id)) + len(await self.composer.for_review(server_id))

    async def close(self) -> None:
        await self.db.close()
