"""What the page's worker calls. Only plain values pass, so none of it needs a browser."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import date, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from dosgames.contract.game import Game, Look
from dosgames.games import GAMES
from dosgames.ibmpc.events import Click, Drop, Key, Keystroke, Wheel, pad_stroke
from dosgames.ibmpc.pc import PC, Program, Wait
from dosgames.ibmpc.prompt import HARMLESS_TITLE
from dosgames.ibmpc.question import Inputs, Question
from dosgames.ibmpc.realtime import RealTime
from dosgames.ibmpc.speaker import Speaker, Tone
from dosgames.ibmpc.tape import Playback
from dosgames.ibmpc.text import VGA_FONT, TextScreen
from dosgames.ibmpc.video import Frame
from dosgames.launcher.host import Host, without_paths
from dosgames.launcher.settings_file import FILE_NAME
from dosgames.launcher.start import begin
from dosgames.merging.days import first_tries
from dosgames.migration.locate import record_in
from dosgames.storage.folder import user_folder
from dosgames.storage.game_list import GameList
from dosgames.storage.record import Record
from dosgames.web import devices, questions
from dosgames.web.game_over import GameOver
from dosgames.web.touch import Touch, meant_click

News = dict[str, Any]  # `site/types.d.ts` lists its fields
_DAYS_TOLD = 3  # The front page needs only today, but a journey can set the date back.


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

    def __init__(
        self,
        game: Game | None = None,
        argv: Sequence[str] = (),
        is_played_elsewhere: Callable[[str], bool] | None = None,
    ) -> None:
        self._games: GameList | None = None
        self._game_over: GameOver | None = None
        self._news: News = {}
        self._frame: Frame | None = None
        self._cleanup = ExitStack()
        # What the player has meant for a certain question, until the game listens.
        self._meant: deque[list[Any]] = deque()
        if game is None:
            self._pc = PC("", datetime.now, Speaker())
            self._pc.draws_dialogs = self._pc.has_command_line = False
            self._program, playback = Program(self._import()), Playback((), print)
            self._program.resume()
        else:
            host = Host(
                has_window=False,
                pick_files=lambda: self._news.update(pick=True),
                save_picture=self._save_picture,
                has_dialogs=True,
                is_played_elsewhere=is_played_elsewhere,
                share=self._share,
                note_days=self._note_days,
            )
            run = begin(game, ["--dir", str(user_folder()), *argv], self._cleanup, host)
            self._pc, self._program, playback = run.pc, run.program, run.playback
            self._games, self._game_over = run.game_list, GameOver(run.game_list)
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
        for record in records.values():
            self._note_days(record)

    def _share(self, line: str, day: date) -> None:
        self._news["share"] = {"line": line, "day": str(day)}

    def _note_days(self, record: Record) -> None:
        """Tell the page how the latest first tries of that game have ended."""
        ends = sorted(filter(None, first_tries(record.knowledge()).values()), key=lambda e: e.date)
        outcomes = {str(end.date): end.outcome for end in ends[-_DAYS_TOLD:]}
        self._news.setdefault("days", {})[record.game] = outcomes

    def _save_picture(self, name: str, png: bytes) -> str:
        self._news["picture"] = {"name": name, "data": png}
        return f"It is among your downloads, as {name}"

    def _give(self, event: str, *details: Any) -> None:
        """Pass one of the page's events on. `Input` in `site/types.d.ts` lists them."""
        game = self._game
        match event:
            case "key":
                game.give(filter(None, [devices.keystroke(*details)]))
            case "pad":
                game.give([pad_stroke(Key[details[0]])])
            case "point":
                game.point(*details)
            case "click":
                game.give([Click(*details)])
            case "touch" | "choose" | "type":
                self._meant.append([event, *details])
            case "device":
                self._pc.by_touch = details[0] == "touch"
                self._pc.draws_notices = not self._pc.by_touch
                game.redraw()
            case "blinking":
                game.allow_blinking(*details)
            case "dismiss":
                self._pc.notices.clear()
                game.redraw()
            case "notify":
                self._pc.notify(*details)
                game.redraw()
            case "wheel":
                game.give([Wheel(*details)])
            case "drop":
                game.give([Drop(tuple(map(Path, details)))])

    def _inputs_for(self, event: str, question_kind: str, *details: Any) -> Inputs:
        """Give the input for a touch, a button or a text, if its question is still being asked."""
        asked = self._pc.question()
        if asked is None or questions.kind_of(asked) != question_kind:
            return ()
        if event == "choose":
            return questions.chosen_inputs(asked, *details)
        if event == "type":
            try:
                return questions.typed_inputs(asked, *details)
            except ValueError as error:
                self._pc.notify(str(error))
                self._game.redraw()
                return ()
        click = isinstance(asked, Question) and meant_click(self._pc, asked, Touch(*details))
        return [click] if click else ()

    def _advance(self) -> None:
        """Run the game. What was meant for a question is looked at once the game listens again."""
        self._game.advance()
        while self._meant and self._game.is_listening:
            inputs = self._inputs_for(*self._meant.popleft())
            self._game.give(Keystroke(i, i) if isinstance(i, str) else i for i in inputs)
            self._game.advance()

    def game_in_play(self) -> str:
        """Give the id of the stored game that no other tab may take, or "" if there is none."""
        return self._games.playing.id if self._games and self._games.playing else ""

    def describe(self) -> str:
        """Give what the game asks as JSON. The page calls this after it has drawn the picture."""
        return json.dumps(questions.described(self._pc.question()))

    def step(self, events: str) -> News:
        """Run as far as these events, a list in JSON, and the clock allow."""
        for event in json.loads(events):
            self._give(*event)
        self._advance()
        pc, wait, news = self._pc, self._program.wait, self._news
        pc.notices[:] = map(without_paths, pc.notices)
        if wait is None:
            self._cleanup.close()
        frame = self._game.picture() or self._frame
        if frame and frame != self._frame:
            self._frame, news["frame"] = frame, frame._asdict()
        if self._game_over and (is_over := self._game_over.change()) is not None:
            news["isGameOver"] = is_over
        told = news | {
            "hasEnded": wait is None,
            "isListening": self._game.is_listening,
            "hasInput": self._game.has_input or bool(self._meant),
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
