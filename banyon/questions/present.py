"""This module puts together the question at which the game waits now."""

from collections.abc import Callable, Mapping
from functools import partial

from banyon.controls.commands import Question
from banyon.flow.console import Console
from banyon.questions import interludes, opening, overlays, sections, speech, targets, turn
from banyon.screens.scenes import Scene
from dosgames.ibmpc.question import Action, Line, Section
from dosgames.ibmpc.question import Question as HostQuestion

_OUTSIDE_A_TURN: Mapping[Question, Callable[[Console, Scene], HostQuestion]] = {
    Question.SAVED: opening.dos_save,
    Question.LEVEL: opening.level,
    Question.ARMIES: opening.armies,
    Question.MAP: opening.maps,
    Question.HELP: overlays.page,
    Question.SPEED: overlays.speed,
    Question.OPTIONS: overlays.options,
    Question.SURE: overlays.confirmation,
    Question.LIST: overlays.stored_games,
    Question.ANY_KEY: interludes.any_key,
    Question.WATCH: interludes.film,
    Question.ELIMINATED: interludes.eliminated,
    Question.FAST: interludes.fast_play,
    Question.END: interludes.farewell,
}
_WITH_WINDOWS_TO_READ = (Question.HELP, Question.ANY_KEY, Question.END)


def question(console: Console) -> HostQuestion:
    """Say what has happened, what is asked and what can be done."""
    game, parts = console.game, []
    cities: Mapping[int, Action] = {}
    if console.waiting is None:
        return interludes.pause(console)._replace(
            sections=sections.of_war(game, cities) if game else ()
        )
    asking, scene, complaint = console.waiting
    if game and asking not in _OUTSIDE_A_TURN:
        step = turn.Turn(console, game, asking)
        asked, cities = step.described(), step.cities
    else:
        asked = _OUTSIDE_A_TURN[asking](console, scene)
    if scene.window and asking in _WITH_WINDOWS_TO_READ:
        lines = [Line(text) for text in speech.paragraphs(scene.window)]
        parts.append(Section(scene.window.title.capitalize(), lines))
    if game:
        parts += sections.of_war(game, cities)
    return asked._replace(
        news=speech.sentence(complaint) or asked.news,
        sections=parts,
        is_harmless=partial(targets.is_harmless, console, asking),
    )
