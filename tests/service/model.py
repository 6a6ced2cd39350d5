"""This model says what each mode should do, in sets and lists. It shares no code with the rules."""

from dataclasses import dataclass, field

from tests.words.oracle import IS_MOVE, network, steps


@dataclass
class Game:
    mode: str
    rules: str
    start: str
    end: str
    accepted: set
    starter: int
    route: tuple = ()  # Only a climb has a route.
    status: str = "active"
    grew: str = "top"  # This end of a bridge grew last.
    ladders: dict = field(default_factory=dict)  # Each owner or end has a word and a player for every move that stands.
    times: dict = field(default_factory=dict)  # Each move has its turn here, under its ladder and its step.

    def joins(self, one, other):
        return IS_MOVE[self.rules](one, other)

    def par(self, start=None, end=None):
        return steps(network(self.accepted, self.rules), start or self.start, end or self.end)

    def own(self, player):
        """Return the ladder that a hint or an undo is about."""
        return player if self.mode in ("race", "daily") else self.grew

    def moves(self, key):
        return self.ladders.setdefault(key, [])

    def words(self, key):
        return [self.end if key == "bottom" else self.start, *(word for word, _ in self.moves(key))]

    def tip(self, key):
        return self.words(key)[-1]

    def target(self, key):
        return self.tip("top" if key == "bottom" else "bottom") if self.mode == "bridge" else self.end

    def may_play(self, player):
        return not (self.mode == "race" and self.tip(player) == self.end)

    def places_for(self, player, word):
        """Return the ladders that would take the word."""
        if self.mode == "climb":
            return ["top"] * (word in self.route and word not in self.words("top"))
        if word not in self.accepted or not self.may_play(player):
            return []
        if self.mode == "endless" and word in self.words("top"):
            return []
        keys = ["top", "bottom"] if self.mode == "bridge" else [self.own(player)]
        return [key for key in keys if self.joins(self.tip(key), word)]

    def move(self, key, player, word):
        self.moves(key).append((word, player))
        self.times[key, len(self.moves(key))] = max(self.times.values(), default=0) + 1
        if self.mode == "bridge":
            self.grew = key
        self._settle(key)

    def undo(self, player):
        """Take a move back, and tell whether that was allowed."""
        key = self.own(player)
        if self.mode == "bridge":
            ends = sorted(("top", "bottom"), key=lambda end: self.times.get((end, len(self.moves(end))), 0))
            theirs = [end for end in ends if self.moves(end) and self.moves(end)[-1][1] == player]
            key = theirs[-1] if theirs else key if self.moves(key) else "top" if key == "bottom" else "bottom"
        if self.mode in ("climb", "endless") or not (self.may_play(player) and self.moves(key)):
            return False
        if player not in (self.starter, self.moves(key)[-1][1]):
            return False
        self.moves(key).pop()
        if self.mode == "bridge":
            self.grew = key
            self._settle(key)
        return True

    def _settle(self, key):
        tip = self.tip(key)
        if self.mode == "endless":
            self.status = "active" if any(self.places_for(0, word) for word in self.accepted) else "ended"
        elif self.mode == "climb":
            self.status = "won" if set(self.words(key)) == set(self.route) else "active"
        elif self.mode != "race" and (
            tip == (far := self.target(key)) or (self.mode == "bridge" and self.joins(tip, far))
        ):
            self.status = "won"
