"""The service holds every use case, wired to one database, one clock and one stream of events."""

from collections.abc import Callable
from random import Random

from bot.config import Config
from bot.game.places import Place
from bot.service.clock import Clock
from bot.service.community.atlas import Atlases
from bot.service.community.composing import Composer
from bot.service.community.notices import Notices
from bot.service.community.posts import Posts
from bot.service.community.privacy import Privacy
from bot.service.community.roles import Roles
from bot.service.community.settings import SettingChanges
from bot.service.community.stats import Statistics
from bot.service.community.timetable import Timetable
from bot.service.community.undo import Undo
from bot.service.directory import Directory
from bot.service.events import Events
from bot.service.games.announcements import Announcements
from bot.service.games.daily import Daily
from bot.service.games.daily_puzzles import DailyPuzzles
from bot.service.games.daily_results import DailyResults
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.games.play import Play
from bot.service.games.quiet_channels import QuietChannels
from bot.service.games.sharing import Sharing
from bot.service.games.spoilers import Spoilers
from bot.service.games.starting import Starting
from bot.service.games.viewing import Viewing
from bot.service.jobs import JobQueue
from bot.service.page.class_links import ClassLinks
from bot.service.page.guests import Guests
from bot.service.page.links import Links
from bot.service.page.practice import Practice
from bot.service.page.rooms import Rooms
from bot.service.page.sheets import Sheets
from bot.service.page.sign_ins import SignIns
from bot.service.rate_limits import HeavyWorkLimit, Pacer
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.service.words.dictionaries import Dictionaries
from bot.service.words.language_lists import LanguageLists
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
    """Call `open`, and then `scheduler.start` once the front ends are listening.

    `serves` says which places' clocks run in this process. By default they are those of its shards.
    """

    def __init__(
        self,
        config: Config,
        clock: Clock | None = None,
        directory: Directory | None = None,
        serves: Callable[[Place], bool] | None = None,
    ) -> None:
        self.directory = directory = directory or Directory()
        self.db = db = Database(config.database)
        self.events = events = Events()
        self.scheduler = scheduler = Scheduler(clock or Clock(), serves or config.discord.serves)
        self.now = scheduler.now
        self.pacer = pacer = Pacer(scheduler.now)
        self.heavy_work = heavy_work = HeavyWorkLimit()
        self.jobs = jobs = JobQueue()
        self.servers = servers = Servers(db, config, events, directory)
        reader = Reader(jobs)
        self.sources = sources = SourceCache(db, LanguageLists(db, reader))
        self._live = live = LiveGames(db, servers, events)
        self._seen_answers = seen = SeenAnswers(db)
        self.undo = undo = Undo(db, servers, scheduler)
        self.notices = notices = Notices(db)

        self.options = options = GameOptions(db, servers, sources, Random(config.game.seed))
        self.atlases = atlases = Atlases(db, sources, options, heavy_work)
        self.composer = composer = Composer(db, servers, sources, options, undo, notices)
        self.viewing = viewing = Viewing(db, servers, live, sources)
        puzzles = DailyPuzzles(db, servers, sources)
        spoilers = Spoilers(servers, live, sources, puzzles, seen)
        self.daily_results = results = DailyResults(db, servers, sources, puzzles)
        self.daily = Daily(db, servers, live, viewing, puzzles, results, seen, heavy_work, events, atlases)
        self.sharing = Sharing(db, servers, live, self.daily, puzzles, results)
        self.starting = Starting(db, servers, live, sources, options, spoilers, atlases, composer, viewing, directory)
        endings = Endings(db, servers, live, viewing, self.daily, directory, atlases)
        self.announcements = news = Announcements(db, servers, live, viewing, self.starting, endings, events, scheduler)
        self.play = Play(servers, live, sources, viewing, atlases, spoilers, endings, news, events)

        self.lookup = Lookup(db, servers, live, sources, options, spoilers)
        self.dictionaries = Dictionaries(db, servers, sources, options, reader, undo)
        self.themes = Themes(db, servers, sources, options, reader, jobs, undo)
        self.overrides = Overrides(db, servers, live, sources, options, undo, notices)
        self.worksheets = Worksheets(db, sources, options, spoilers, jobs, heavy_work)

        timing = directory, events, scheduler, pacer
        self.settings = SettingChanges(servers, sources, options, undo)
        self.stats = stats = Statistics(db, servers, directory, pacer, heavy_work)
        self.roles = Roles(db, servers, stats, *timing)
        self.posts = Posts(db, servers, live, results, stats, composer, *timing)
        self.timetable = Timetable(servers, live, options, news, *timing, undo)
        self.privacy = Privacy(db, servers, live, endings, atlases, seen, heavy_work, directory, events, scheduler)
        self._quiet_channels = QuietChannels(db, servers, live, news, *timing)

        self.links = links = Links(db, scheduler)
        self.rooms = Rooms(db, servers, self.privacy, events, scheduler)
        self.guests = Guests(db, servers, links, self.rooms, self.privacy, scheduler)
        self.practice = Practice(servers, sources, spoilers, self.starting)
        self.sheets = Sheets(
            db, servers, spoilers, jobs, events, scheduler, config.worksheets.fonts, Random(config.game.seed)
        )
        self.sign_ins = SignIns(db, servers, links, self.privacy, self.sheets, directory, events)
        self.class_links = ClassLinks(db, self.sheets, self.rooms, self.practice)

    async def open(self) -> None:
        """Open the database, and set every timed job from what it holds."""
        await self.db.open()
        await self.servers.load(self.now())
        await self._live.load()
        await self._seen_answers.load()
        await self.notices.load()
        await self.announcements.resume()
        await self._quiet_channels.resume()
        await self.roles.resume()
        self.posts.resume()
        self.timetable.resume()
        self.privacy.resume()
        self.undo.resume()
        self.links.resume()
        await self.rooms.load()
        await self.guests.resume()

    async def waiting_for_admins(self, place: Place) -> int:
        """Count the requested words and written ladders that wait for review."""
        return len(await self.overrides.requests(place)) + len(await self.composer.for_review(place))

    async def close(self) -> None:
        self.scheduler.stop()
        await self.db.close()
