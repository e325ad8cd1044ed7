"""One game from its first turn to the scoreboard."""

from banyon import sounds
from banyon.flow import human, reports
from banyon.flow.table import NewGame, Quit, Table
from banyon.rules import computer, events
from banyon.rules.war import HUMAN, Army, begin_turn
from banyon.screens import texts
from banyon.screens.boxes import Tinted
from banyon.screens.colours import RED
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.speaker import TICK
from formats.banyon import Scoreboard

_ELIMINATED = (
    Tinted("YOU ARE ELIMINATED", RED),
    "<1> CONCEDE",
    "<2> PLAY IT OUT FAST",
    "<Q> QUIT, KEEP GAME",
)


async def wage(table: Table) -> Army | None:
    """Play until there is a winner; None if the human concedes."""
    while table.war.winner is None:
        if HUMAN in table.war.owners:
            await _turn(table)
            continue
        table.advance(table.war)
        table.console.play(sounds.ELIMINATED)
        key = await table.console.choose(_ELIMINATED)
        if key == "1":
            return None
        if key == "Q":
            raise Quit
        await _play_out(table)
    return table.war.winner


async def _turn(table: Table) -> None:
    """Each state is kept before it is shown, so that closing the window cannot undo the dice."""
    console, war = table.console, table.war
    if war.reserve is None:
        event = events.draw(war, table.rng)
        table.keep(begin_turn(events.apply(war, event) if event else war))
        if event:
            await reports.show_event(console, war, event)
    table.advance(war := table.war)
    if war.turn != HUMAN:
        steps, ended = computer.take_turn(war, table.rng)
        table.keep(ended)
        await reports.show_turn(console, war, steps)
        return
    if war.reserve:
        console.show(Tinted("YOUR TURN", HUMAN))
        await console.pc.pause(1)
    await human.take_turn(table)


async def _play_out(table: Table) -> None:
    """A turn to a tick, without events or sounds, until there is a winner or S is pressed."""
    console = table.console
    while table.war.winner is None:
        table.advance(computer.take_turn(begin_turn(table.war), table.rng)[1])
        console.show("FAST PLAY", f"TURN {table.war.turns}", "", "<S>TOP")
        event = await console.pc.poll(TICK)
        if event in ("s", "S", Key.ESC) or isinstance(event, Click):
            return


async def conclude(table: Table, winner: Army | None, scores: Scoreboard) -> None:
    """Announce the result, then show the scoreboard until a new game or the end."""
    console = table.console
    table.advance(table.war._replace(turn=winner or table.war.turn))
    result = Tinted(f"THE {winner.name} WIN!", winner) if winner else "YOU HAVE CONCEDED"
    if winner is not None:
        whose = "YOURS" if winner == HUMAN else "THEIRS"
        console.show(result, f"ALL THE ISLANDS ARE {whose}", "", "PRESS ANY KEY")
        await console.any_key()
    console.window = texts.scoreboard(scores.rows, table.war.level)
    key = await console.choose([result, "", "<N>EW GAME    <Q>UIT"])
    console.window = None
    raise NewGame if key == "N" else Quit
