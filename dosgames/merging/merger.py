"""What the record needs to know of a kind of save, and the values that pass between them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Generic, Literal, NamedTuple

from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.saves import AnyChange
from dosgames.saves.change import Change, Edit
from dosgames.saves.fact import Fact, Snapshot, Tally
from formats.format import Format, FormatError, T

Tallies = tuple[Tally, ...]
Counting = Literal["add", "continued", "higher"]


class Content(NamedTuple, Generic[T]):
    """What a file holds."""

    value: T | None  # None stands for no file.
    digest: str


class Answer(NamedTuple):
    name: str  # Such as "add"; programs go by it.
    label: str
    outcome: str  # What the save would then hold, in numbers.
    facts: Sequence[Fact]  # To be noted if it is given.
    tallies: Tallies = ()  # The rows of the file in question, with the ids of their players.


class Question(NamedTuple):
    """Something that the files cannot tell, and the player can."""

    topic: Literal["older save", "shared games", "slots"]
    title: str
    text: str
    answers: Sequence[Answer]
    default: str = ""  # The answer that cannot drop or double a result of ours, if there is one.

    def named(self, name: str | None) -> Answer | None:
        return next((answer for answer in self.answers if answer.name == name), None)

    @property
    def offered(self) -> list[Answer]:
        """The answers to show. Of those about counts that give the same, the first is enough."""
        if self.topic != "shared games":
            return list(self.answers)
        by_outcome: dict[str, Answer] = {}
        for answer in self.answers:
            by_outcome.setdefault(answer.outcome, answer)
        return list(by_outcome.values())


class Reading(NamedTuple):
    """What a file tells the record. While it has a question, the rest is only for showing."""

    facts: Sequence[Fact] = ()  # Those that the record lacks.
    tallies: Tallies = ()  # Its rows, with the ids of their players.
    question: Question | None = None


class Target(NamedTuple, Generic[T]):
    """What a save should hold."""

    value: T | None
    tallies: Tallies = ()
    left_out: Mapping[str, str] = {}  # The waiting facts that it has no room for, each with why.


class Merger(Generic[T]):
    """The rules for one kind of save. These defaults suit a save that takes only edits."""

    format: Format[T]
    is_mergeable = False

    def read(
        self, content: Content[T], copies: Sequence[Content[T]], known: Knowledge, now: datetime
    ) -> Reading:
        """Explain the save in the record's own folder. `copies` are new conflict copies of it."""
        return Reading()

    def read_copy(
        self, copy: Content[T], rival: str, known: Knowledge, now: datetime
    ) -> Reading | None:
        """Explain a conflict copy of the save with the digest `rival`; None if it is a stranger."""
        return None

    def bring_in(
        self, content: Content[T], known: Knowledge, now: datetime, counting: Counting | None
    ) -> Reading:
        """Explain a file that comes from elsewhere, without a journal."""
        raise FormatError("it cannot be merged")

    def introduce(self, known: Knowledge, tallies: Tallies, now: datetime) -> Sequence[Fact]:
        """Give the facts that follow from players meeting for the first time."""
        return ()

    def facts_for(self, change: AnyChange, fact_id: str, shown: Tallies, new: NewFacts) -> None:
        """Add a game's change to `new`. The game chose its names and slots from `shown`."""
        new.add(change, fact_id=fact_id)

    def target(self, value: T | None, tallies: Tallies, known: Knowledge) -> Target[T]:
        """Give what a save with that value and those rows should hold, by all that is known."""
        return Target(self.edited(value, known))

    def shown(self, value: T | None, tallies: Tallies, known: Knowledge) -> T | None:
        """Give what the game shows. That includes what the file has no room for."""
        return self.target(value, tallies, known).value

    def question(self, known: Knowledge, now: datetime) -> Question | None:
        """Give the next question that the facts themselves leave open."""
        return None

    def fingerprints(self, tallies: Tallies, known: Knowledge) -> dict[str, str]:
        """Give the fingerprints of those rows that our games have made, with their players."""
        return {}

    def without_room(self, tallies: Tallies, known: Knowledge) -> str | None:
        """Say whom the save has no room for, until the player has decided about that."""
        return None

    def describe(self, known: Knowledge) -> str:
        """Say in a line what the save holds by these facts."""
        return ""

    def size(self, known: Knowledge) -> dict[str, int]:
        """Count what the save holds by these facts, under nouns such as "game"."""
        return {}

    def content_ids(self, known: Knowledge) -> list[str]:
        """Give the ids of the facts that make up the save's games and players."""
        return []

    def player_names(self, known: Knowledge) -> dict[str, str]:
        """Give the name under which the history shows each fact, if the save has players."""
        return {}

    def keep_slots_for(self, games: Sequence[bytes], new: NewFacts) -> None:
        """Give the players of these unfinished games a claim to a place in the save."""

    def edited(self, value: T | None, known: Knowledge) -> T | None:
        """Give the value after the edits that wait for it."""
        for fact in known.waiting.values():
            change: Change | None = fact.change
            if isinstance(change, Edit) and change.save is self.format:
                value = change.applied(value)
        return value

    def snapshot(
        self, digest: str, tallies: Tallies, known: Knowledge, is_ours: bool = False
    ) -> Snapshot:
        """Describe a content for the journal. `known` must hold all that it holds."""
        return Snapshot(
            file=self.format.dos_name,
            digest=digest,
            tallies=tallies,
            is_ours=is_ours,
            is_explained=not known.is_concluded_from(digest),
            fingerprints=self.fingerprints(tallies, known),
        )


AnyMerger = Merger[Any]
