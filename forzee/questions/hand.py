"""These are the questions of one hand: the toss, the choice of a box, and its confirmation."""

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, Question, Weight
from forzee.buttons import TOSS_BUTTONS, Button
from forzee.controls import Act, Panel
from forzee.own import remarks
from forzee.progress import Progress
from forzee.questions import spoken
from forzee.questions.actions import press, side_buttons
from forzee.rules.cards import Card
from forzee.rules.scoring import Box, score
from forzee.screens.table import Table

_SHORT_NAMES = {
    Box.ONE_PAIR: "1 pair",
    Box.TWO_PAIR: "2 pair",
    Box.THREE_OF_A_KIND: "3 alike",
    Box.SMALL_STRAIGHT: "Sm str",
    Box.LARGE_STRAIGHT: "Lg str",
    Box.FULL_HOUSE: "Full h",
    Box.FORZEE_BONUS: "4Z bon",
}


def _card(panel: Panel, table: Table, place: int, card: Card) -> Action:
    action = press(panel, TOSS_BUTTONS[place], card.label)
    return action._replace(name=f"Toss {spoken.card(card).lower()}", is_on=place in table.tossed)


def _box(panel: Panel, table: Table, box: Box, weight: Weight = "usual") -> Action:
    """Make a box's button. One that does not take the hand only holds its place."""
    name = spoken.box(box)
    label = _SHORT_NAMES.get(box, name)
    if table.sheet.accepts(table.hand, box) and box in panel.places:
        points = score(table.hand, box)
        action = press(panel, box, f"{label}\n+{points}", weight)
        if table.advice and table.advice.box is box:
            action = action._replace(label=f"{label}\n► +{points}")
        return action._replace(name=f"{name}: {spoken.points(points)}")
    held = table.sheet.scores.get(box)
    if held is None:
        return Action(f"{label}\n-", [], name=f"{name}: not open", is_enabled=False)
    return Action(f"{label}\n{held}", [], name=f"{name}: filled with {held}", is_enabled=False)


def _hint_button(panel: Panel, table: Table) -> list[Action]:
    """Make the button for a hint. It is among the seldom needed, since a hint cannot be undone."""
    key = panel.keys.key_for(Act.HINT)
    if key is None:
        return []
    name = "Hint; the game then counts as helped"
    return [Action("Hint", [key], name=name, is_enabled=table.advice is None)]


def _news_of_advice(table: Table) -> str:
    return " ".join(table.advice.remark) if table.advice else ""


def _news_of_deal(progress: Progress) -> str:
    sheet, sentences = progress.table.sheet, []
    if progress.box in sheet.scores:
        held = spoken.points(sheet.scores[progress.box])
        sentences.append(f"{spoken.box(progress.box)}: {held}. Your total is {sheet.grand_total}.")
    if sheet.is_full:
        sentences.append(" ".join(remarks.LAST_HAND))
    return " ".join([*sentences, spoken.hand(progress.table.hand)])


def at_toss(panel: Panel, progress: Progress, sound: bool) -> Question:
    table, take_back = progress.table, None
    if key := panel.keys.key_for(Act.TAKE_BACK):
        take_back = Action("Take back", [key], is_enabled=progress.before_score is not None)
    return Question(
        kind="toss",
        news=_news_of_advice(table) or _news_of_deal(progress),
        asks="Which cards do you toss before you draw?",
        picks=[_card(panel, table, place, card) for place, card in enumerate(table.hand)],
        main=[take_back, None, None, press(panel, Button.DONE, "Draw", "ends the turn")],
        more=[*_hint_button(panel, table), *side_buttons(panel, sound, table.tourney)],
        sections=spoken.table_sections(table),
        is_harmless=lambda target: target in (*TOSS_BUTTONS, Button.HELP),
    )


def at_boxes(
    panel: Panel, table: Table, sound: bool, *, previews: bool, can_take_back: bool
) -> Question:
    """Ask for a box. A press takes the score at once, unless the edition `previews` it."""
    weight: Weight = "usual" if previews or can_take_back else "ends the turn"
    return Question(
        kind="boxes",
        news=_news_of_advice(table) or spoken.hand(table.hand),
        asks="Which box takes this hand?",
        picks=[_box(panel, table, box, weight) for box in Box],
        main=[None, None, None, None],
        more=[*_hint_button(panel, table), *side_buttons(panel, sound, table.tourney)],
        sections=spoken.table_sections(table),
        is_harmless=lambda target: target is Button.HELP or (previews and isinstance(target, Box)),
    )


def at_preview(panel: Panel, table: Table, sound: bool, box: Box) -> Question:
    picks = {one: _box(panel, table, one) for one in Box}
    # A second press of the same box would take the score, so a double tap must not reach it.
    picks[box] = picks[box]._replace(is_on=True, is_enabled=False)
    return Question(
        kind=f"preview of {box.name}",
        news=f"{spoken.box(box)} would score {spoken.points(score(table.hand, box))}.",
        asks="Do you take this score?",
        picks=list(picks.values()),
        main=[
            None,
            Action("Cancel", [Key.ESC]),
            Action("Score", [Key.ENTER], "ends the turn"),
            None,
        ],
        more=side_buttons(panel, sound, table.tourney),
        sections=spoken.table_sections(table),
        is_harmless=lambda target: isinstance(target, Box) and target is not box,
    )
