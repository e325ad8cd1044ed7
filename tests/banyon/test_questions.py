"""The game says what it asks, and can be played by those answers alone."""

import re
from random import Random

import pytest

from banyon import sounds
from banyon.game import GAME
from dosgames.ibmpc.question import Question
from dosgames.web.questions import typed_inputs
from dosgames.web.touch import Touch, meant_click
from tests.banyon.table import CRONONS, MAP, TABORS, keep, position, progress, shows, small


def name(action):
    return action.name or " ".join(action.label.split())


class Finger:
    """A player who knows only the questions."""

    def __init__(self, start, *args):
        self.player = start(GAME, *args)
        self.pc, self.program = self.player.pc, self.player.program
        self.pc.by_touch = True

    @property
    def asked(self):
        return self.pc.question()

    @property
    def actions(self):
        asked = self.asked
        return [a for a in (*asked.picks, *asked.main, *asked.more) if a and a.is_enabled]

    def give(self, inputs):
        """Give the input, and stop at the next wait that listens, even in a film."""
        for event in inputs:
            self.program.resume(event)
            while self.program.wait and not self.program.wait.listens:
                assert isinstance(self.asked, Question)
                self.program.resume()

    def tap(self, *patterns):
        for pattern in patterns:
            found = [a for a in self.actions if re.match(f"{pattern}($|[,:])", name(a))]
            assert found, f"{pattern} is not among {[name(a) for a in self.actions]}"
            self.give(found[0].inputs)
        return self

    def offers(self, wanted):
        return wanted in map(name, self.actions)


@pytest.fixture
def finger_at(start, folder):
    """finger_at(war) gives a Finger at that position."""

    def resumed(war, **fields):
        keep(folder, progress(war, **fields))
        finger = Finger(start)
        finger.player.type(" r")
        return finger

    return resumed


CONTROLS = pytest.mark.parametrize("args", [(), ("--original-controls",)])
SOURCE = 1
TARGET = min(MAP.atoll.neighbours[SOURCE])


def check(asked):
    actions = [action for action in (*asked.picks, *asked.main, *asked.more) if action]
    assert any(action.is_enabled for action in actions)
    assert len(set(map(name, actions))) == len(actions)
    assert asked.news or asked.asks
    assert len(asked.main) == 4
    for place, action in enumerate(asked.main):
        assert action is None or (action.weight != "usual") == (place == 3)


@CONTROLS
@pytest.mark.parametrize("players", "12")
def test_a_random_walk_is_never_refused(start, args, players):
    finger, rng = Finger(start, "--seed", 3, "--players", players, *args), Random(players)
    heard = []
    finger.pc.speaker.play = lambda tones, loop=False: heard.append(tones)
    for _ in range(500):
        check(finger.asked)
        # The sound stays on, since a refusal is told by its buzz.
        actions = [action for action in finger.actions if action.label not in ("Quit", "Sound")]
        action = rng.choice(actions)
        finger.give(action.inputs)
        if action.label.startswith("Move\n"):  # A move sounds like a refusal, but ends the turn.
            assert not finger.offers("Pass"), action
        else:
            assert not any(cue is sounds.BUZZ for cue in heard), action
        assert not re.match(r"Choose one of|City \d+ needs", finger.asked.news), action
        heard.clear()


@CONTROLS
def test_a_war_is_played_to_its_end_by_names(start, args):
    finger = Finger(start, "--seed", 1, *args).tap("Continue", "Level 7", "Up to 8 armies")
    while finger.asked.asks != "Do you play again?":
        wanted = ("Continue", "Skip", "Pass", "Concede", "All there: .*", r"Place \d+", "City .*")
        finger.tap(next(w for w in wanted if any(re.fullmatch(w, name(a)) for a in finger.actions)))
    assert finger.asked.news == "You have conceded."
    if finger.offers("Scores"):
        finger.tap("Scores")
    assert finger.asked.sections[0].lines[6].text == "Level 7: 0 won, 1 lost, 0.00%."


def battle(finger_at):
    finger = finger_at(position(c1=(CRONONS, 30), c35=(TABORS, 2)))
    return finger.tap(f"City {SOURCE}", f"City {TARGET}")


def test_a_city_is_named_with_its_owner_armies_and_odds(finger_at):
    finger = finger_at(position(c1=(CRONONS, 2))).tap("City 1")
    pick = finger.asked.picks[0]
    assert pick.label == f"{TARGET}\n(1)"
    assert pick.name == f"City {TARGET}, Tabors, 1 army, 42% chance to take it"
    lines = [line for section in finger.asked.sections[2:] for line in section.lines]
    assert len(lines) == 35
    assert lines[0].text.startswith(f"City 1, Cronons, 2 armies. Next to {TARGET}, ")
    assert lines[TARGET - 1].inputs == pick.inputs


def test_one_tap_too_many_after_a_conquest_moves_nothing(finger_at):
    finger = battle(finger_at)
    middles = [shows(finger.pc.frame(), word) for word in ("YES", "FIGHT ON")]
    spots = [(x + aside, y) for x, y in middles for aside in range(-12, 13)]
    finger.tap("Fight on")
    assert finger.asked.news == f"City {TARGET} is yours!"
    assert [bool(action) for action in finger.asked.main] == [False, False, True, False]
    for x, y in (*spots, MAP.chart.seats[TARGET]):
        assert meant_click(finger.pc, finger.asked, Touch(x, y, x, y, 1, 1)) is None


def test_the_picks_and_the_entry_give_an_amount(finger_at):
    finger = battle(finger_at).tap("Fight on", "One", "More", "More", "Less")
    assert finger.offers("Move in 2")
    finger.give(typed_inputs(finger.asked, "12"))
    assert finger.offers(f"City {TARGET}, Cronons, 12 armies, can attack")


def test_the_news_tells_what_the_computer_did(finger_at):
    finger = finger_at(position(c1=(CRONONS, 1), c35=(CRONONS, 900), strength=20))
    finger.tap("Pass", "Skip")
    assert finger.asked.news.startswith("Tabors took city 1. ")
    assert finger.asked.news.endswith("It is your turn, Cronons.")
    assert finger.tap("Log").asked.news.startswith("Tabors took city 1.")


def test_the_words_fit_a_finger(finger_at):
    finger = finger_at(position(c1=(CRONONS, 900), reserve=2))
    finger.tap("Help", "Previous", "Previous")
    assert shows(finger.pc.frame(), "TAP YOUR CITY")
    assert "click" not in finger.asked.news
    finger.tap("Back")
    assert shows(finger.pc.frame(), "TAP A BLUE CITY")
    finger.tap("City 1", "All there", "Pass")
    assert small(finger.pc.frame(), "A TAP SKIPS")


def test_two_saves_of_one_turn_differ(finger_at):
    finger = finger_at(position(c1=(CRONONS, 5), reserve=2))
    finger.tap("Options", "Save game", "Back", "City 1", "Options", "Save game", "Load a game")
    assert [pick.label[-8:] for pick in finger.asked.picks] == ["6 armies", "5 armies"]
    assert small(finger.pc.frame(), "6 ARMIES")
    assert small(finger.pc.frame(), "5 ARMIES")
