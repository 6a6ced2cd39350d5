"""A ladder that grows from both ends."""

from bot.game.boards.bridge import BridgeDetails, TwoEnds, whole_bridge
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Hinted, Played
from bot.messages import Text, _, first_few, joined, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.games.boards.open_ladder import LadderView
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Action, Field, Form, Picture, Reply


class BridgeView(LadderView):
    def form(self, game: Game, ladder: Ladder, title: Text, placeholder: Text) -> Form:
        top, bottom = _tips(game)
        label = _("Your word after {top} or {bottom}", top=top, bottom=bottom)
        return Form(title, Action.SUBMIT, game.id, (Field("word", label, placeholder),))

    def instructions(self, game: Game, can_type: bool) -> Text:
        top, bottom = _tips(game)
        if can_type:
            how = _("Type a word for either end, {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        else:
            how = _("Press **Move** to build on {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        teams = _("Your first word picks your team. The team that closes more of the gap wins.")
        return lines(text.sentences(game.rule.instruction, how), game.state(BridgeDetails).teams and teams)

    def explanation(self) -> Text:
        return text.sentences(moves.PAR_EXPLAINED, _("Green squares show the letters that match the other end."))

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        return lines(_both_halves(game), _gap(game), *(_builders(game, side) for side in game.ladders))

    def picture(self, game: Game, ladder: Ladder) -> Picture:
        return Ladders((_column(game, text.par(game.par)),), None, game.rule, game.alphabet)

    def word_played(self, played: Played) -> str:
        game, ladder = played.game, played.ladder
        return moves.word_played(game, ladder.words[-2], ladder.current, game.ladders[1 - ladder.seat].current)

    def progress(self, game: Game, ladder: Ladder) -> Text:
        shares = (_share(game, side) for side in game.ladders if game.state(BridgeDetails).teams)
        return text.sentences(_gap(game), *shares)

    def hint(self, hinted: Hinted) -> Text:
        end = _("This is for the end at {word}.", word=hinted.game.alphabet.show(hinted.ladder.current))
        return lines(super().hint(hinted), text.aside(end))

    def won(self, over: Ending, cost: int) -> Reply:
        game, whole = over.game, whole_bridge(over.game)
        steps, hints = len(whole) - 1, sum(len(side.hints) for side in game.ladders)
        message = lines(
            text.marked(
                "🎉", text.sentences(_("**The two ends have met!**"), text.result(steps, hints, steps, game.par))
            ),
            text.ladder(whole, game.alphabet),
            game.state(BridgeDetails).teams and _verdict(game),
            *(_builders(game, side) for side in game.ladders),
            ending.shortest(over, whole),
        )
        return Reply(message, picture=ending.beside_shortest(over, _column(game, ending.yours(steps), met=True), whole))

    def stopped(self, over: Ending, why: Text) -> Reply:
        game = over.game
        message = lines(
            text.sentences(why, text.heading(game)),
            ending.shortest(over),
            game.moved_ladders and _("**Your ladder:** {ladder}", ladder=_both_halves(game)),
        )
        column = _column(game, ending.yours(sum(side.steps for side in game.ladders)))
        return Reply(message, picture=ending.beside_shortest(over, column, column.words))


def _tips(game: Game) -> list[str]:
    return [game.alphabet.show(side.current) for side in game.ladders]


def _column(game: Game, title: Text, *, met: bool = False) -> Column:
    top, bottom = game.ladders
    return Column(title, top.words, bottom.words[::-1][top.current == bottom.current :], met)


def _both_halves(game: Game) -> Text:
    top, bottom = game.ladders
    return joined(" ⋯ ", [text.ladder(words, game.alphabet, 200) for words in (top.words, bottom.words[::-1])])


def _gap(game: Game) -> Text:
    (top, bottom), gap = _tips(game), game.state(BridgeDetails).gap
    if not gap:
        return _("Now join {top} and {bottom}.", top=top, bottom=bottom)
    return ngettext(
        "{top} and {bottom} are {count} step apart.",
        "{top} and {bottom} are {count} steps apart.",
        gap,
        top=top,
        bottom=bottom,
    )


def _share(game: Game, side: Ladder) -> Text:
    return ngettext(
        "Team {word} has closed {count} step.",
        "Team {word} has closed {count} steps.",
        game.state(BridgeDetails).closed[side.seat],
        word=game.alphabet.show(side.start),
    )


def _builders(game: Game, side: Ladder) -> Text | None:
    teams = game.state(BridgeDetails).teams
    members = dict.fromkeys(move.player_id for move in (side.history if teams else side.moves))
    players, word = first_few(map(text.player, members), 5), game.alphabet.show(side.start)
    if teams:
        return text.sentences(_share(game, side), members and joined("", ["(", players, ")"]))
    return text.aside(_("{players} built from {word}.", players=players, word=word)) if members else None


def _verdict(game: Game) -> Text:
    winners = TwoEnds().winners(game)
    if not winners:
        return text.marked("🤝", _("Only one team had players, so nobody was beaten."))
    if len(winners) > 1:
        return text.marked("🤝", _("The teams closed the same amount, and share the win."))
    word = game.alphabet.show(winners[0].start)
    return text.marked("🏆", _("Team {word} closed more of the gap, and wins!", word=word))
