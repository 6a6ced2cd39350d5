"""All the use cases, wired to one database."""

from random import Random

from bot.config import Config
from bot.service.daily import Daily
from bot.service.dictionaries import Dictionaries
from bot.service.exceptions import Exceptions
from bot.service.library import Library
from bot.service.lookup import Lookup
from bot.service.play import Play
from bot.service.privacy import Privacy
from bot.service.servers import Servers
from bot.service.starting import Starting
from bot.service.stats import Statistics
from bot.service.tables import Tables
from bot.store.database import Database


class Service:
    def __init__(self, config: Config) -> None:
        self.db = db = Database(config.database)
        self.servers = servers = Servers(db, config)
        self.tables = tables = Tables(db, servers)
        library = Library(db, servers)
        self.starting = Starting(db, servers, tables, library, Random(config.game.seed))
        self.daily = Daily(db, servers, tables, library)
        self.play = Play(servers, tables, library, self.daily)
        self.lookup = Lookup(servers, tables, library)
        self.dictionaries = Dictionaries(db, servers, library)
        self.exceptions = Exceptions(db, servers, tables, library)
        self.stats = Statistics(db, servers)
        self.privacy = Privacy(db, servers, tables)

    async def open(self) -> None:
        await self.db.open()
        await self.servers.load()
        await self.tables.load()

    async def close(self) -> None:
        await self.db.close()
