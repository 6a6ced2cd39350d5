"""On this card an admin sets a server up with menus."""

from bot.game.place_settings import PlaceSettings
from bot.game.roles import USUAL_DAYS, Purpose
from bot.game.settings import LANGUAGE, REPLIES
from bot.game.time_zones import time_in, zone_name
from bot.messages import Text, _, lines
from bot.render import text
from bot.render.community import settings as shown
from bot.render.reply import Action, Button, Card, Picker, Reply

_BACK = Button(_("Back"), Action.SETUP, "daily")
# A menu holds 25, and one place is kept for the server's own.
_ZONES = (
    *("America/Los_Angeles", "America/Denver", "America/Mexico_City", "America/Chicago", "America/Bogota"),
    *("America/New_York", "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Lisbon", "Europe/Berlin"),
    *("Africa/Lagos", "Europe/Athens", "Africa/Johannesburg", "Europe/Istanbul", "Asia/Dubai", "Asia/Karachi"),
    *("Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo", "Australia/Brisbane", "Australia/Sydney"),
    "Pacific/Auckland",
)


def daily_page(settings: PlaceSettings, now: float, news: Text | None = None) -> Reply:
    zones = {
        zone: _(
            "Time zone: {zone} ({time})",
            zone=zone_name(zone).rpartition("/")[2].replace("_", " "),
            time=time_in(zone, now),
        )
        for zone in (*_ZONES, settings.time_zone)
    }
    hours = {str(hour): _("Post at {time}", time=text.clock(hour)) for hour in range(24)}
    pickers = (
        Picker(_("Choose your time zone"), Action.SETUP, "zone", zones, settings.time_zone),
        Picker(_("Choose the hour of the post"), Action.SETUP, "hour", hours, settings.daily_hour),
        Picker(_("Channel for the daily post"), Action.SETUP, "channel", "channels", settings.daily_channel_id),
        Picker(_("Choose a role to ping, if you like"), Action.SETUP, "ping", "roles", settings.daily_role_id),
    )
    body = lines(
        _("Each day I can post the puzzles with yesterday's results, and each month name a champion."),
        shown.daily_state(settings, now),
        not settings.daily_role_id and _("To ping those who want it, choose a role, or press **Make one for me**."),
    )
    footer = _("For admins. If your time zone is not here, use /settings timezone.")
    buttons = (
        Button(_("Make one for me"), Action.MAKE_ROLE, Purpose.NOTIFY),
        Button(_("Language and replies"), Action.SETUP, "messages", "primary"),
        Button(_("Prize roles"), Action.SETUP, "roles"),
    )
    return _page(Card(_("Set up Morph"), body, footer), pickers, buttons, news)


def roles_page(settings: PlaceSettings, news: Text | None = None) -> Reply:
    champion = settings.role_for(Purpose.CHAMPION)
    streak = next((rule for rule in settings.roles if (rule.purpose, rule.days) == (Purpose.STREAK, USUAL_DAYS)), None)
    pickers = (
        Picker(
            _("Choose a role for each month's champion"),
            Action.SETUP,
            "champion",
            "roles",
            champion and champion.role_id,
        ),
        Picker(_("Choose a role for a streak of 7 days"), Action.SETUP, "streak", "roles", streak and streak.role_id),
    )
    body = lines(
        _("I can give a role to each month's champion, and to players with a streak."),
        _("I need the Manage Roles permission for that."),
        _("Press a button to have me make a role, or choose one that has no permissions and is below mine."),
        " ",
        shown.roles_state(settings),
    )
    footer = _("For other streaks, use /settings role streak. For a weekly race, use /schedule.")
    buttons = (
        Button(_("Make a champion's role"), Action.MAKE_ROLE, Purpose.CHAMPION),
        Button(_("Make a streak role"), Action.MAKE_ROLE, Purpose.STREAK),
        _BACK,
    )
    return _page(Card(_("Prize roles"), body, footer), pickers, buttons, news)


def messages_page(language: str, replies: str, news: Text | None = None) -> Reply:
    pickers = (
        Picker(_("Choose my language"), Action.SETUP, LANGUAGE.option, LANGUAGE.choices, language),
        Picker(_("Choose how I answer a typed move"), Action.SETUP, REPLIES.option, REPLIES.choices, replies),
    )
    body = lines(
        _("Which language should I speak here?"),
        _("Until you choose, I use English, or the server's own language if this is a Community server."),
        _("I can answer each typed move with a message, or keep the channel quiet with a reaction."),
    )
    return _page(Card(_("Language and replies"), body), pickers, (_BACK,), news)


def _page(card: Card, pickers: tuple[Picker, ...], buttons: tuple[Button, ...], news: Text | None) -> Reply:
    return Reply(news, buttons, card=card, pickers=pickers, replaces=True)
