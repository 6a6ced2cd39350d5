"""All the use cases, wired to one database."""

from random import Random

from bot.config import Config
from bot.game.modes.daily import DAILY
from bot.service.atlas import Atlases
from bot.service.choosing import Choosing
from bot.service.daily import Daily
from bot.service.dictionaries import Dictionaries
from bot.service.endings import Endings
from bot.service.guard import Guard
from bot.service.live import LiveGames
from bot.service.lookup import Lookup
from bot.service.orders import Orders
from bot.service.overrides import Overrides
from bot.service.play import Play
from bot.service.privacy import Privacy
from bot.service.servers import Servers
from bot.service.sheets import Sheets
from bot.service.starting import Starting
from bot.service.stats import Statistics
from bot.service.stocks import StockCache
from bot.service.themes import Themes
from bot.service.uploads import Reader
from bot.store.database import Database


class Service:
    def __init__(self, config: Config) -> None:
        self.db = db = Database(config.database)
        self.servers = servers = Servers(db, config)
        self.live = live = LiveGames(db, servers)
        self.stocks = stocks = StockCache(db)
        self.orders = orders = Orders(db, servers, stocks, Random(config.game.seed))
        self.atlases = atlases = Atlases(db, orders)
        guard = Guard(servers, live, stocks)
        reader = Reader()
        self.starting = Starting(db, servers, live, orders, guard, atlases)
        self.endings = Endings(db, servers, live, stocks)
        self.play = Play(servers, live, stocks, atlases, self.endings)
        self.daily = Daily(db, servers, live, stocks)
        self.endings.keepers[DAILY] = self.daily.keep
        self.lookup = Lookup(servers, live, stocks, orders, guard)
        self.dictionaries = Dictionaries(db, servers, stocks, orders, reader)
        self.themes = Themes(db, servers, stocks, orders, reader)
        self.overrides = Overrides(db, servers, live, stocks, orders)
        self.choosing = Choosing(servers, stocks, orders)
        self.sheets = Sheets(orders, guard)
        self.stats = Statistics(db, servers)
        self.privacy = Privacy(db, servers, live, atlases)

    async def open(self) -> None:
        await self.db.open()
        await self.servers.load()
        await self.live.load()

    async def close(self) -> None:
        await self.db.close()
