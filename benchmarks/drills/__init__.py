"""A drill tests a whole `morph run` process against the stand-in for Discord. The drills need Linux."""
