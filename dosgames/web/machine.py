"""What the page's worker calls. Only plain values pass, so none of it needs a browser."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from dosgames.contract.game import Game, Look
from dosgames.games import GAMES
from dosgames.ibmpc.events import Click, Drop, Key, Wheel, pad_stroke
from dosgames.ibmpc.pc import PC, Program, Wait
from dosgames.ibmpc.prompt import HARMLESS_TITLE
from dosgames.ibmpc.realtime import RealTime
from dosgames.ibmpc.speaker import Speaker, Tone
from dosgames.ibmpc.tape import Playback
from dosgames.ibmpc.text import VGA_FONT, TextScreen
from dosgames.ibmpc.video import Frame
from dosgames.launcher.host import Host
from dosgames.launcher.settings import FILE_NAME
from dosgames.launcher.start import begin
from dosgames.migration.locate import record_in
from dosgames.storage.folder import user_folder
from dosgames.web import devices

News = dict[str, Any]  # `site/types.d.ts` lists its fields


class _Speaker(Speaker):
    """It takes over the tune of a silent one, and tells the page of each change."""

    def __init__(self, silent: Speaker, news: News) -> None:
        self._news, self.volume = news, silent.volume
        self.play(silent.tune, silent.loop)

    def play(self, tones: Sequence[Tone], loop: bool = False) -> None:
        super().play(tones, loop)
        self._news["tune"] = {"tones": [*map(list, tones)], "loop": loop, "volume": self.volume}

    def stop(self) -> None:
        self.play(())


class Machine:
    """It runs a game, or without one the front page's import."""

    def __init__(self, game: Game | None = None, argv: Sequence[str] = ()) -> None:
        self._news: News = {}
        self._frame: Frame | None = None
        self._cleanup = ExitStack()
        if game is None:
            self._pc = PC("", datetime.now, Speaker())
            self._program, playback = Program(self._import()), Playback((), print)
            self._program.resume()
        else:
            host = Host(False, lambda: self._news.update(pick=True), self._save_picture)
            run = begin(game, ["--dir", str(user_folder()), *argv], self._cleanup, host)
            self._pc, self._program, playback = run.pc, run.program, run.playback
            if run.options.shots:
                run.shoot()
            else:
                run.window_opened(1)
        self._pc.speaker = _Speaker(self._pc.speaker, self._news)
        self._game = RealTime(self._pc, self._program, playback)

    async def _import(self) -> None:
        from dosgames.launcher.importing import import_dropped  # This is slow, so it waits.

        pc = self._pc
        pc.screen = TextScreen(VGA_FONT)
        while not isinstance(drop := await Wait(None, listens=True), Drop):
            pass
        records = {game: record_in(user_folder(), game, pc.notify) for game in GAMES}
        await import_dropped(pc, Look(), drop.paths, records)

    def _save_picture(self, name: str, png: bytes) -> str:
        self._news["picture"] = {"name": name, "data": png}
        return f"It is among your downloads, as {name}"

    def _give(self, kind: str, *facts: Any) -> None:
        game = self._game
        match kind:
            case "key":
                game.give(filter(None, [devices.keystroke(*facts)]))
            case "pad":
                game.give([pad_stroke(Key[facts[0]])])
            case "point":
                game.point(*facts)
            case "click":
                game.give([Click(*facts)])
            case "tap":
                game.give([devices.tap(self._pc, *facts)])
            case "wheel":
                game.give([Wheel(*facts)])
            case "drop":
                game.give([Drop(tuple(map(Path, facts)))])

    def step(self, events: str) -> News:
        """Run as far as these events, a list in JSON, and the clock allow."""
        for event in json.loads(events):
            self._give(*event)
        self._game.advance()
        pc, wait, news = self._pc, self._program.wait, self._news
        if wait is None:
            self._cleanup.close()
        frame = self._game.picture() or self._frame
        if frame and frame != self._frame:
            self._frame, news["frame"] = frame, frame._asdict()
        told = news | {
            "hasEnded": wait is None,
            "hasBox": pc.overlay is not None,
            "notices": pc.notices,
            "rest": self._game.rest(),
            "title": pc.title,
            "hint": pc.hint,
            "isHidden": pc.title == HARMLESS_TITLE,
            "wantsText": bool(wait and wait.text),
            "look": pc.display.picture.value,
            "squarePixels": pc.display.square_pixels,
        }
        news.clear()
        return told


def pack_saves() -> bytes | None:
    """A ZIP of the folder, as the desktop games import it; None if nothing is saved."""
    import zipfile  # few visits need it

    folder = user_folder()
    paths = [p for p in sorted(folder.rglob("[!.]*")) if p.is_file() and p.name != FILE_NAME]
    with zipfile.ZipFile(
        file := BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
    ) as archive:
        for path in paths:
            archive.write(path, path.relative_to(folder))
    return file.getvalue() if paths else None
