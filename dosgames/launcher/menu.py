"""The menu on F12."""

from datetime import datetime

from dosgames.ibmpc.picture import enlarge
from dosgames.ibmpc.speaker import Tone
from dosgames.launcher.box import Item, ask
from dosgames.launcher.game import Session
from dosgames.launcher.settings import CONTROLS, SCREEN, SOUND, VOLUME, Choice
from formats.format import describe

_SAMPLE = (Tone(660, 0.08), Tone(880, 0.12))
_SHARED_KEYS = (
    "IN EVERY GAME",
    "F12\tThis menu",
    "F11\tFull screen, or a window",
    "Ctrl+B\tHide the game behind a DOS prompt, and bring it back",
    "",
    "ON A GAMEPAD",
    "D-pad\tThe arrow keys",
    "A, B, X\tEnter, Esc, Backspace",
    "Y\tA keyboard on the screen",
    "L, R\tPage Up, Page Down",
    "Start\tThis menu",
    "Back\tHide the game",
)
_SCREEN = Item("Screen...", hint="The window's size, and how the picture looks.")
_KEYS = Item("All keys...", hint="For the keyboard and for a gamepad.")
_SCREENSHOT = Item("Take a screenshot", hint="Of the game, without this menu.")
_WHERE = Item("Where the saves are...", hint="The folders with your files.")
_BACK = Item("Back")
_CLOSE = Item("Back to the game", hint="Your game is kept after every move, even if you quit.")


async def _tell(session: Session, title: str, *text: str) -> None:
    await ask(session.pc, session.game.look, title, text, [_BACK])


def _screenshot(session: Session) -> str:
    frame, folder = session.pc.screen.frame(), session.store.own / "screenshots"
    size = session.pc.display.fit((frame.width, frame.height), (1280, 960))
    path = folder / f"{session.game.command}-{datetime.now():%Y%m%d-%H%M%S-%f}.png"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(enlarge(frame, size).to_png())
    except OSError as error:
        return f"{path} cannot be written: {describe(error)}."
    return f"It is saved as {path}"


async def _open(session: Session, item: Item) -> None:
    store = session.store
    if item is _SCREEN:
        await _page(session, "Screen", [*SCREEN, _BACK])
    elif item is _KEYS:
        own = (f"{key}\t{meaning}" if meaning else key for key, meaning in session.game.keys)
        await _tell(session, "All keys", *own, "", *_SHARED_KEYS)
    elif item is _SCREENSHOT:
        await _tell(session, "Screenshot", _screenshot(session))
    else:
        saves = ("Saves and scores, with their backups:", str(store.folder))
        ours = ("Unfinished games, settings and screenshots:", str(store.own))
        await _tell(session, "Where the saves are", *saves, "", *ours)


async def _page(session: Session, title: str, rows: list[Choice | Item]) -> None:
    """The last row closes it."""
    settings, cursor = session.settings, 0
    while True:
        items = [
            Item(row.label, value=row.values[settings[row.name]], hint=row.hint)
            if isinstance(row, Choice)
            else row
            for row in rows
        ]
        answer = await ask(session.pc, session.game.look, title, (), items, cursor)
        if answer is None or (cursor := answer.number) == len(rows) - 1:
            return
        if isinstance(row := rows[cursor], Item):
            await _open(session, row)
            continue
        session.change(row.name, answer.step)
        if row.name in (SOUND.name, VOLUME.name) and session.sound:
            session.pc.speaker.play(_SAMPLE)


async def menu(session: Session) -> None:
    game = session.game
    settings: list[Choice | Item] = [game.sound, VOLUME, _SCREEN, *game.choices, CONTROLS]
    await _page(session, game.title, [*settings, _KEYS, _SCREENSHOT, _WHERE, _CLOSE])
