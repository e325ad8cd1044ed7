"""FORZEE's own boss mode is a DOS prompt that knows three commands."""

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.prompt import HARMLESS_TITLE, Prompt
from dosgames.ibmpc.text import ROWS
from forzee.flow.console import Console
from forzee.questions.pages import at_boss_prompt
from forzee.screens.text_mode import boss_screen


async def hide(console: Console) -> bool:
    """Show the prompt until it is left. Return True to go back to the game, and False for ABORT."""
    pc = console.pc
    pc.speaker.stop()
    title, pc.title = pc.title, HARMLESS_TITLE
    pc.screen = screen = boss_screen(console.resources.words)
    pc.question = at_boss_prompt
    prompt, line = Prompt(screen, row=ROWS - 1), ""
    try:
        while line not in ("EXIT", "FORZEE", "ABORT"):
            prompt.begin("C>")
            while (key := await console.key()) != Key.ENTER:
                prompt.edit(key)
            line = prompt.end().upper()
    finally:
        pc.title = HARMLESS_TITLE if line == "ABORT" else title
    prompt.clear()
    return line != "ABORT"
