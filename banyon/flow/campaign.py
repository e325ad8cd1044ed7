"""One game from its first turn to the scoreboard."""

from banyon import sounds
from banyon.flow import human, reports
from banyon.flow.table import Quit, Table
from banyon.rules import computer, events
from banyon.rules.war import HUMAN, begin_turn
from banyon.screens import ending, texts
from banyon.screens.boxes import Tinted
from banyon.screens.colours import RED
from dosgames.ibmpc.canvas import CGA, Sprite
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.speaker import TICK
from formats.banyon import Scoreboard

_ELIMINATED = (
    Tinted("YOU ARE ELIMINATED", RED),
    "<1> CONCEDE",
    "<2> PLAY IT OUT FAST",
    "<Q> QUIT, KEEP GAME",
)


async def wage(table: Table) -> None:
    """Play until there is a winner, or the player concedes."""
    while table.war.winner is None and table.progress.elimination != "conceded":
        if HUMAN not in table.war.owners:
            await (_fast_turn(table) if table.progress.elimination else _offer_to_concede(table))
        elif table.war.reserve is None:
            await _begin_turn(table)
        elif table.war.turn == HUMAN:
            await human.take_turn(table)
        else:
            await _computers_turn(table)


async def _begin_turn(table: Table) -> None:
    console, war = table.console, table.war
    if event := events.draw(war, table.rng):
        await reports.show_event(console, war, event)
        war = events.apply(war, event)
    table.advance(begin_turn(war), opponent=console.session.settings["opponent"])
    if war.turn == HUMAN:
        console.show(Tinted("YOUR TURN", HUMAN))
        await console.rest(1)


async def _computers_turn(table: Table) -> None:
    console, war = table.console, table.war
    steps, ended = computer.take_turn(war, table.rng, table.progress.opponent)
    wars = [war, *(step.after for step in steps)]
    while (shown := table.progress.shown) <= len(steps):
        if shown:
            await reports.show_step(console, wars[shown - 1], steps[shown - 1])
        else:
            await reports.announce(console, war)
        table.note(shown=shown + 1)
    table.advance(ended, shown=0)


async def _offer_to_concede(table: Table) -> None:
    table.console.play(sounds.ELIMINATED)
    key = await table.console.choose(_ELIMINATED)
    if key == "Q":
        raise Quit
    table.note(elimination="conceded" if key == "1" else "playing out")


async def _fast_turn(table: Table) -> None:
    """A turn to a tick, without events or sounds."""
    console = table.console
    opponent = console.session.settings["opponent"]
    table.advance(
        computer.take_turn(begin_turn(table.war), table.rng, opponent)[1], opponent=opponent
    )
    console.show("FAST PLAY", f"TURN {table.war.turns}", "", "<S>TOP")
    table.store()
    event = await console.pc.poll(TICK)
    if event in ("s", "S", Key.ESC) or isinstance(event, Click):
        table.note(elimination="")


async def conclude(table: Table, scores: Scoreboard) -> None:
    """Show the course of the war and the scoreboard, until a new game or the end."""
    console, war, winner = table.console, table.war, table.war.winner
    ending.draw(console.canvas, war, table.progress.history, table.progress.opponent)
    console.backdrop = chart = Sprite(*CGA, console.canvas.frame().pixels)
    console.war = war._replace(turn=winner or war.turn)
    console.play(sounds.VICTORY if winner == HUMAN else sounds.DEFEAT)
    result = Tinted(f"THE {winner.name} WIN!", winner) if winner else "YOU HAVE CONCEDED"
    if winner is not None:
        whose = "YOURS" if winner == HUMAN else "THEIRS"
        await console.any_key(result, f"ALL THE ISLANDS ARE {whose}", "", "PRESS ANY KEY")
    table_of_scores = texts.scoreboard(scores.rows, war.level)
    shows_scores = winner is not None or not console.has_new_controls
    while True:
        other = ("<C>HART" if shows_scores else "<S>COREBOARD") * console.has_new_controls
        console.backdrop, console.window = (
            (None, table_of_scores) if shows_scores else (chart, None)
        )
        key = await console.choose([result, "", "<N>EW GAME    <Q>UIT", other])
        console.window, shows_scores = None, not shows_scores
        if key == "Q":
            raise Quit
        if key == "N":
            return
        console.point_at("C" if shows_scores else "S")  # the same button, under its other name
