"""Plays whole games on the page, beside a twin without a browser that gets only what was meant."""

import random
import re
from typing import NamedTuple

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.web.questions import chosen_inputs, described, typed_inputs
from forzee.game import GAME as FORZEE

GAMES = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
_PAGE_SHOWS = """(wanted) => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  window.shown = document.querySelector("#box[open]")
    ? texts("#box-title, #box .label, #box .value")
    : texts("#words, #controls:not([aria-busy]) .unseen, #sections li");
  return JSON.stringify(shown) === JSON.stringify(wanted);
}"""


class Plan(NamedTuple):
    """How to play a game by the names of its buttons. The first pattern that fits one is taken."""

    moves: list[str]
    end: str  # The live region says this when the game is over.
    patience: int = 1000  # After so many moves, the player gives up.
    giving_up: tuple[str, ...] = ()


PLANS = {
    "forzee": Plan(["Play", "Draw|Toss .* of hearts", r".*: \d+ points?"], end="Play again"),
    "crazy": Plan(["New player", "Next hand", "Higher|Lower"], end="The game is over"),
    "banyon": Plan(
        [
            *("Continue", "Level 7.*", "Up to 8.*", "All there.*", "Move in.*", "Fight|Fight on"),
            *("Stop", "Concede", "Attack|Pass", "City.*"),
        ],
        end="Do you play again",
        patience=22,
        giving_up=("Concede", "Yes", "Resign", "Options"),
    ),
}


def _texts(asked):
    if asked["type"] == "dialog":
        return [asked["title"], *(i[part] for i in asked["items"] for part in ("label", "value"))]
    names = [action["name"] if action else "" for action in (*asked["picks"], *asked["main"])]
    lines = [line["text"] for section in asked["sections"] for line in section["lines"]]
    return [f"{asked['news']} {asked['asks']}", *names, *filter(str.strip, lines)]


class Twin:
    """It follows the page, and says what the page must show."""

    def __init__(self, tab, player, by_touch):
        self._page, self._player = tab.page, player
        player.pc.by_touch = by_touch
        player.send()
        self.check()

    @property
    def asked(self):
        return described(self._player.pc.question())

    @property
    def words(self):
        return f"{self.asked['news']} {self.asked['asks']}"

    @property
    def actions(self):
        """The commands that work now, by their names."""
        asked = self.asked
        actions = (*asked["picks"], *asked["main"], *asked["more"])
        return {action["name"]: action for action in actions if action and action["isEnabled"]}

    def is_under_more(self, name):
        return any(action["name"] == name for action in self.asked["more"])

    def choose(self, part, name):
        self.send(*chosen_inputs(self._player.pc.question(), part, str(name)))

    def type(self, text):
        self.send(*typed_inputs(self._player.pc.question(), text))

    def send(self, *inputs):
        self._player.send(*inputs)

    def check(self):
        """Wait until the page asks and tells the same as the twin."""
        from playwright.sync_api import TimeoutError as TimedOut

        wanted = _texts(self.asked)
        try:
            self._page.wait_for_function(_PAGE_SHOWS, arg=wanted)
        except TimedOut:
            assert self._page.evaluate("shown") == wanted
            raise


def moves(twin, game, seed):
    """Give the name of each move until the game is over, or None where a name is to be typed."""
    plan, chance = PLANS[game], random.Random(seed)
    for count in range(500):
        if re.search(plan.end, twin.words):
            return
        if (entry := twin.asked["entry"]) and not entry["isNumber"]:
            yield None
            continue
        patterns = [*plan.giving_up, *plan.moves] if count >= plan.patience else plan.moves
        fitting = ([n for n in twin.actions if re.fullmatch(pattern, n)] for pattern in patterns)
        names = next(filter(None, fitting), None)
        assert names, f"no move among {list(twin.actions)}"
        yield chance.choice(names)
    raise AssertionError("the game does not end")
