"""This display shows a ladder that grows from both ends."""

from bot.game.outcomes import Ending, Hinted, Played
from bot.game.views import BridgeBoard, GameView, LadderView
from bot.messages import Text, _, first_few, joined, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.games.boards.open_ladder import LadderDisplay
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Action, Field, Form, Picture, Reply
from bot.words.arrays import Route


class BridgeDisplay(LadderDisplay):
    def form(self, view: GameView, title: Text, placeholder: Text) -> Form:
        top, bottom = _tips(view)
        label = _("Your word after {top} or {bottom}", top=top, bottom=bottom)
        return Form(title, Action.SUBMIT, view.id, (Field("word", label, placeholder),))

    def instructions(self, view: GameView, can_type: bool) -> Text:
        top, bottom = _tips(view)
        if can_type:
            how = _("Type a word for either end, {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        else:
            how = _("Press **Move** to build on {top} or {bottom}, until the two meet.", top=top, bottom=bottom)
        teams = _("Your first word picks your team. The team that closes more of the gap wins.")
        return lines(text.sentences(view.rule.instruction, how), view.board_as(BridgeBoard).teams and teams)

    def explanation(self) -> Text:
        return text.sentences(moves.PAR_EXPLAINED, _("Green squares show the letters that match the other end."))

    def rungs(self, view: GameView) -> Text:
        return lines(
            text.unless_pictured(_both_halves(view)), _gap(view), *(_builders(view, side) for side in view.ladders)
        )

    def picture(self, view: GameView) -> Picture:
        return Ladders((_column(view, text.par(view.par)),), None, view.rule, view.alphabet)

    def word_played(self, played: Played) -> str:
        view, ladder = played.view, played.view.ladder
        return moves.word_played(view, ladder.words[-2], ladder.current, view.ladders[1 - ladder.seat].current)

    def progress(self, view: GameView) -> Text:
        shares = (_share(view, side) for side in view.ladders if view.board_as(BridgeBoard).teams)
        return text.sentences(_gap(view), *shares)

    def hint(self, hinted: Hinted) -> Text:
        end = _("This is for the end at {word}.", word=hinted.view.alphabet.show(hinted.view.ladder.current))
        return lines(super().hint(hinted), text.aside(end))

    def won(self, over: Ending) -> Reply:
        view, whole = over.view, _whole(over.view)
        steps, hints = len(whole) - 1, sum(side.hints for side in view.ladders)
        message = lines(
            text.marked(
                "🎉", text.sentences(_("**The two ends have met!**"), text.result(steps, hints, steps, view.par))
            ),
            text.unless_pictured(text.ladder(whole, view.alphabet)),
            view.board_as(BridgeBoard).teams and _verdict(view),
            *(_builders(view, side) for side in view.ladders),
            ending.shortest(over, whole),
        )
        return Reply(message, picture=ending.beside_shortest(over, _column(view, ending.yours(steps), met=True), whole))

    def stopped(self, over: Ending, why: Text) -> Reply:
        view = over.view
        yours = any(side.steps for side in view.ladders) and _("**Your ladder:** {ladder}", ladder=_both_halves(view))
        message = lines(text.sentences(why, text.heading(view)), ending.shortest(over), text.unless_pictured(yours))
        column = _column(view, ending.yours(sum(side.steps for side in view.ladders)))
        return Reply(message, picture=ending.beside_shortest(over, column, column.words))


def _tips(view: GameView) -> list[str]:
    return [view.alphabet.show(side.current) for side in view.ladders]


def _whole(view: GameView) -> Route:
    column = _column(view, lines())
    return column.words + column.ahead


def _column(view: GameView, title: Text, *, met: bool = False) -> Column:
    top, bottom = view.ladders
    return Column(title, top.words, bottom.words[::-1][top.current == bottom.current :], met)


def _both_halves(view: GameView) -> Text:
    top, bottom = view.ladders
    return joined(" ⋯ ", [text.ladder(words, view.alphabet, 200) for words in (top.words, bottom.words[::-1])])


def _gap(view: GameView) -> Text:
    (top, bottom), gap = _tips(view), view.board_as(BridgeBoard).gap
    if not gap:
        return _("Now join {top} and {bottom}.", top=top, bottom=bottom)
    return ngettext(
        "{top} and {bottom} are {count} step apart.",
        "{top} and {bottom} are {count} steps apart.",
        gap,
        top=top,
        bottom=bottom,
    )


def _share(view: GameView, side: LadderView) -> Text:
    return ngettext(
        "Team {word} has closed {count} step.",
        "Team {word} has closed {count} steps.",
        view.board_as(BridgeBoard).closed[side.seat],
        word=view.alphabet.show(side.start),
    )


def _builders(view: GameView, side: LadderView) -> Text | None:
    teams = view.board_as(BridgeBoard).teams
    members = view.board_as(BridgeBoard).builders[side.seat]
    players, word = first_few(map(text.player, members), 5), view.alphabet.show(side.start)
    if teams:
        return text.sentences(_share(view, side), members and joined("", ["(", players, ")"]))
    return text.aside(_("{players} built from {word}.", players=players, word=word)) if members else None


def _verdict(view: GameView) -> Text:
    winners = [view.ladders[seat] for seat in view.board_as(BridgeBoard).winning_seats]
    if not winners:
        return text.marked("🤝", _("Only one team had players, so nobody was beaten."))
    if len(winners) > 1:
        return text.marked("🤝", _("The teams closed the same amount, and share the win."))
    word = view.alphabet.show(winners[0].start)
    if not all(view.board_as(BridgeBoard).builders):
        return text.marked("🏆", _("Team {word} wins, because nobody is left on the other team.", word=word))
    return text.marked("🏆", _("Team {word} closed more of the gap, and wins!", word=word))
