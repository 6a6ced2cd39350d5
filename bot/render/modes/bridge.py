"""A ladder that grows from both ends."""

from bot.game.model import Game, Ladder
from bot.game.modes.bridge import BRIDGE
from bot.game.outcomes import Ending, Hinted
from bot.messages import Text, _, first_few, joined, lines
from bot.render import text
from bot.render.games import ending
from bot.render.modes.base import PAR_EXPLAINED, Form, Look
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Picture, Reply


class BridgeLook(Look):
    mode = BRIDGE
    emoji = "🌉"
    name = _("Bridge")
    games = _("Bridges")
    pitch = _("Build from both ends, and meet in the middle.")

    def form(self, game: Game, ladder: Ladder) -> Form:
        top, bottom = _tips(game)
        return Form(self.name, _("Your word after {top} or {bottom}", top=top, bottom=bottom), game.rule.instruction)

    def instructions(self, game: Game, can_type: bool) -> Text:
        top, bottom = _tips(game)
        if can_type:
            how = _("Type a word for either end, {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        else:
            how = _("Press **Move** to build on {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        teams = BRIDGE.has_teams(game) and _(
            "Your first word picks your team. The team that closes more of the gap wins."
        )
        return lines(text.sentences(game.rule.instruction, how), teams)

    def explanation(self, game: Game) -> Text:
        return text.sentences(PAR_EXPLAINED, _("Green squares show the letters that match the other end."))

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        return lines(_both_halves(game), *(_team(game, side) for side in game.ladders if BRIDGE.has_teams(game)))

    def picture(self, game: Game, ladder: Ladder) -> Picture:
        top, bottom = game.ladders
        return Ladders((Column(text.par(game.par), top.words, bottom.words[::-1]),), None, game.rule, game.alphabet)

    def progress(self, game: Game, ladder: Ladder) -> Text:
        top, bottom = _tips(game)
        score = BRIDGE.has_teams(game) and text.dotted(*(_score(game, side) for side in game.ladders))
        return text.dotted(_("Now join {top} and {bottom}", top=top, bottom=bottom), score)

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        reply, game = super().hinted(hinted, player_id), hinted.game
        end = text.aside(_("This is for the end at {word}.", word=game.alphabet.show(hinted.ladder.current)))
        return Reply(lines(reply.text, end), reply.buttons)

    def won(self, over: Ending) -> Reply:
        game, whole = over.game, BRIDGE.whole(over.game)
        result = text.result(len(whole) - 1, sum(len(side.hints) for side in game.ladders), len(whole) - 1 - game.par)
        message = lines(
            text.marked("🎉", text.sentences(_("**The two ends have met!**"), result)),
            text.ladder(whole, game.alphabet),
            BRIDGE.has_teams(game) and lines(_verdict(game), *(_team(game, side) for side in game.ladders)),
            ending.points(game),
            ending.shortest(over, whole),
        )
        return Reply(message, picture=ending.side_by_side(over, _("Yours"), whole))

    def stopped(self, over: Ending) -> Reply:
        game, (top, bottom) = over.game, over.game.ladders
        message = lines(
            text.sentences(self.gave_up(game), text.heading(game)),
            ending.shortest(over),
            (top.steps or bottom.steps) and _("**Yours:** {ladder}", ladder=_both_halves(game)),
            game.scored and ending.points(game),
        )
        return Reply(message, picture=ending.side_by_side(over, _("Yours"), top.words, bottom.words[::-1]))


def _tips(game: Game) -> list[str]:
    return [game.alphabet.show(side.current) for side in game.ladders]


def _both_halves(game: Game) -> Text:
    top, bottom = game.ladders
    return joined(" ⋯ ", [text.ladder(words, game.alphabet, 200) for words in (top.words, bottom.words[::-1])])


def _team(game: Game, side: Ladder) -> Text:
    members = [text.player(player) for player in dict.fromkeys(move.player_id for move in side.history)]
    return text.dotted(_score(game, side), members and first_few(members, 5))


def _score(game: Game, side: Ladder) -> Text:
    return _("Team {word}: **{score}**", word=game.alphabet.show(side.start), score=BRIDGE.closed(game)[side.seat])


def _verdict(game: Game) -> Text:
    winners = BRIDGE.winners(game)
    if len(winners) > 1:
        return text.marked("🤝", _("The teams closed the same amount, and share the win."))
    return text.marked(
        "🏆", _("Team {word} closed more of the gap, and wins!", word=game.alphabet.show(winners[0].start))
    )
