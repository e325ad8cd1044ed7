"""A game in progress is one value. This module defines it, and how it is stored."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from dosgames.contract.game import Storing
from dosgames.saves import forzee as stored
from formats.format import FormatError
from forzee.buttons import CONTROLS, Button, Control, table_places
from forzee.resources.words import Hint
from forzee.rules.cards import DECK, HAND_SIZE, Cards, Generator
from forzee.rules.coach.advice import Choice
from forzee.rules.edition import EDITIONS
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet, Standing
from forzee.screens.table import Table

_BRIEF_LENGTH = 33
_CODES = {card: ".A23456789TJQK"[card.rank] + card.suit.name[0] for card in DECK}
_CARDS = {code: card for card, code in _CODES.items()}


class Stage(StrEnum):
    """A stage is the step of the game that comes next."""

    NEW_GAME = auto()
    DEAL = auto()
    TOSS = auto()
    CHOOSE = auto()
    CONFIRM = auto()
    CANT_WIN = auto()
    COUNT = auto()
    RESULT = auto()


class Hand(NamedTuple):
    """A hand holds all that scoring and the next deal change, so that a score can be taken back."""

    sheet: Sheet
    deck: Cards
    cards: Cards
    generator: int
    warned: bool


@dataclass
class Progress:
    generator: Generator
    edition: str = ""
    slot: int = 1  # of the player, whose name is on the table
    table: Table = field(default_factory=Table)
    stage: Stage = Stage.NEW_GAME
    deck: Cards = ()
    cursor: Control = Button.TOSS_1  # the keyboard's
    box: Box = Box.ACES  # the one chosen last
    may_be_double_tap: bool = False  # Enter drew the cards, and no other key has come since
    warned: bool = False  # that this game cannot be won
    before_score: Hand | None = None  # while that score can be taken back
    helped: bool = False  # The player has had a hint in this game, or has taken a score back.
    choices: tuple[Choice, ...] = ()  # The player's moves so far, for the coach's review.

    @property
    def hand(self) -> Hand:
        return Hand(self.table.sheet, self.deck, self.table.hand, self.generator.state, self.warned)

    @hand.setter
    def hand(self, hand: Hand) -> None:
        self.table.sheet, self.deck, self.table.hand, self.generator.state, self.warned = hand

    @property
    def is_worth_keeping(self) -> bool:
        """A game is worth storing from its first move until its last result has been counted."""
        table = self.table
        if table.tourney and any(table.standing):
            return not (self.stage is Stage.RESULT and table.ends_tourney)
        if self.stage in (Stage.DEAL, Stage.TOSS):
            return bool(table.sheet.scores or table.tossed or self.helped)
        return self.stage not in (Stage.NEW_GAME, Stage.RESULT)

    def summary(self) -> str:
        table = self.table
        tourney = " The tourney stands at {} won and {} lost.".format(*table.standing)
        points = f"{table.name} has {table.sheet.grand_total} points."
        return points + tourney if table.tourney else points

    def brief(self) -> str:
        """Tell this game from the others in a list. A long name is cut to fit."""
        table = self.table
        boxes = sum(box is not Box.FORZEE_BONUS for box in table.sheet.scores)
        state = f": {table.sheet.grand_total} at hand {boxes + 1}"
        if table.tourney:
            state += f", {table.standing.wins}-{table.standing.losses}"
        return table.name[: _BRIEF_LENGTH - len(state)] + state


def _stored_sheet(sheet: Sheet) -> dict[str, int]:
    return {box.name: points for box, points in sheet.scores.items()}


def _restored_sheet(scores: dict[str, int]) -> Sheet:
    return Sheet({Box[name]: points for name, points in scores.items()})


def _stored_choice(choice: Choice) -> stored.Choice:
    move = choice.move.name if isinstance(choice.move, Box) else choice.move
    cards = tuple(_CODES[card] for card in choice.hand)
    return stored.Choice(_stored_sheet(choice.sheet), cards, move)


def _restored_choice(old: stored.Choice) -> Choice:
    sheet, hand = _restored_sheet(old.scores), tuple(_CARDS[code] for code in old.cards)
    move = Box[old.move] if isinstance(old.move, str) else old.move
    if len(set(hand)) != HAND_SIZE or (isinstance(move, Box) and not sheet.accepts(hand, move)):
        raise FormatError("one of its moves is against the rules")
    return Choice(sheet, hand, move)


def _stored_hand(hand: Hand) -> stored.Hand:
    deck, cards = (tuple(_CODES[card] for card in cards) for cards in (hand.deck, hand.cards))
    return stored.Hand(_stored_sheet(hand.sheet), deck, cards, hand.generator, hand.warned)


def _restored_hand(old: stored.Hand) -> Hand:
    if (len(old.deck), len(old.cards)) != (len(DECK), HAND_SIZE):
        raise FormatError("it lacks cards")
    sheet = _restored_sheet(old.scores)
    deck, cards = (tuple(_CARDS[code] for code in codes) for codes in (old.deck, old.cards))
    return Hand(sheet, deck, cards, old.generator, old.warned)


def _store(progress: Progress) -> stored.Game:
    table, before = progress.table, progress.before_score
    stage: Any = progress.stage.value
    return stored.Game(
        edition=progress.edition,
        player=table.name,
        slot=progress.slot,
        tourney=table.tourney,
        standing=table.standing,
        hand=_stored_hand(progress.hand),
        stage=stage,
        tossed=table.tossed,
        hint=table.hint.name,
        cursor=progress.cursor.name,
        box=progress.box.name,
        may_be_double_tap=progress.may_be_double_tap,
        before_score=before and _stored_hand(before),
        helped=progress.helped,
        refused=table.refused.name if table.refused else None,
        choices=tuple(map(_stored_choice, progress.choices)),
    )


def _restore(old: stored.Game) -> Progress:
    """Turn a stored game into progress. Raise FormatError if it names something unknown."""
    try:
        table = Table(old.player, old.tourney, standing=Standing(*old.standing), tossed=old.tossed)
        progress = Progress(Generator(0), old.edition, old.slot, table, Stage(old.stage))
        progress.hand, table.hint = _restored_hand(old.hand), Hint[old.hint]
        progress.cursor, progress.box = CONTROLS[old.cursor], Box[old.box]
        progress.before_score = _restored_hand(old.before_score) if old.before_score else None
        table.refused = Box[old.refused] if old.refused else None
        progress.choices = tuple(map(_restored_choice, old.choices))
        table_places(EDITIONS[old.edition])[progress.cursor]
    except KeyError as error:
        raise FormatError(f"this release does not know {str(error)[:40]}") from error
    progress.may_be_double_tap = old.may_be_double_tap
    progress.helped = old.helped
    return progress


STORING = Storing(stored.Game, _store, _restore, Progress.summary, Progress.brief)
