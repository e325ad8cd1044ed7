"""The boss key: a DOS prompt that looks like work."""

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.prompt import HARMLESS_TITLE, Prompt
from dosgames.ibmpc.question import Action, Question
from dosgames.ibmpc.text import VGA_FONT, TextScreen

_PROMPT = "C:\\OFFICE>"
_LISTING = """
 Volume in drive C is ACCOUNTS
 Directory of C:\\OFFICE

.            <DIR>         01-08-93   8:14a
..           <DIR>         01-08-93   8:14a
ARCHIVE      <DIR>         03-30-94   4:52p
BUDGET95 WK1        48,211 09-28-94   5:41p
FORECAST WK1        31,904 10-03-94   9:07a
INVOICES DBF       122,368 10-10-94  11:26a
INVOICES NDX        14,336 10-10-94  11:26a
MINUTES  DOC         9,728 10-04-94   2:15p
PAYROLL  WK1        27,650 10-03-94   8:33a
Q3REPORT DOC        40,448 10-11-94   6:02p
       10 file(s)        294,645 bytes
                      83,481,600 bytes free
"""
_QUESTION = Question(
    kind="boss",
    asks="The game is hidden behind a DOS prompt.",
    main=[Action("Exit", [Key.BOSS], name="Exit, and go back to the game")],
)
_ANSWERS = {"DIR": _LISTING, "VER": "\nMS-DOS Version 6.22\n"}


async def hide(pc: PC) -> None:
    """Show a DOS prompt in the place of the game, until EXIT is typed or the boss key pressed."""
    with pc.suspend(), pc.asking(lambda: _QUESTION):
        pc.title, pc.screen = HARMLESS_TITLE, TextScreen(VGA_FONT)
        prompt = Prompt(pc.screen, row=0)
        prompt.print(f"{_PROMPT}dir\n{_LISTING}\n")
        while True:
            prompt.begin(_PROMPT)
            while (key := await pc.key()) not in (Key.ENTER, Key.BOSS):
                prompt.edit(key)
            words = prompt.end().upper().replace("/", " ").split()
            command = words[0] if words else ""
            if key == Key.BOSS or command == "EXIT":
                return
            if command == "CLS":
                prompt.clear()
            elif command:
                prompt.print(_ANSWERS.get(command, "Bad command or file name\n") + "\n")
