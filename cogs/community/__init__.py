"""What runs a server's month: posts, the timetable, quiet channels, moderation and setting up."""
