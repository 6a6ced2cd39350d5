"""These cogs run a server's month: posts, the timetable, moderation and setting up."""
