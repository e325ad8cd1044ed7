"""What the page is told of a question, and what its answers become. It needs no browser."""

from datetime import datetime

import pytest

from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.question import Action, Dialog, DialogItem, Line, Question, Section, TextEntry
from dosgames.ibmpc.speaker import Speaker
from dosgames.storage.folder import user_folder
from dosgames.web.questions import chosen_inputs, described, typed_inputs
from dosgames.web.touch import Touch, meant_click

CARD, YES, NO = Rect(0, 0, 9, 9), Rect(100, 0, 139, 39), Rect(140, 0, 179, 39)
QUESTION = Question(
    kind="made up",
    main=[Action("Go\non", ["g"], repeats=True), None, Action("Undo", ["u"], is_enabled=False)],
    sections=[Section("Cities", [Line("Ur", ["1"]), Line("The sea")])],
    entry=TextEntry("Name", "", longest=6, clear=[Key.DELETE], done=[Key.ENTER]),
    is_harmless=lambda target: target == CARD,
)


@pytest.mark.parametrize(
    ("part", "name", "inputs"),
    [
        ("action", "Go on", ["g"]),
        ("repeat", "0", ["g"]),
        ("repeat", "2", []),
        ("action", "Undo", []),
        ("action", "Ur", []),
        ("line", "Ur", ["1"]),
        ("line", "The sea", []),
    ],
)
def test_only_what_is_offered_can_be_chosen(part, name, inputs):
    assert list(chosen_inputs(QUESTION, part, name)) == inputs


def test_a_phones_accents_and_apostrophes_become_those_of_dos():
    text = "e\N{COMBINING ACUTE ACCENT}\N{RIGHT SINGLE QUOTATION MARK}"
    assert typed_inputs(QUESTION, text) == (Key.DELETE, "é", "'", Key.ENTER)


@pytest.mark.parametrize(("text", "cause"), [("Łucja", "no Ł"), ("Barbara", "room for 6")])
def test_a_text_that_does_not_fit_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        typed_inputs(QUESTION, text)


def test_a_dialog_names_no_folder_of_the_page():
    text = f"{user_folder() / 'CRAZY.SCO'} is damaged."
    dialog = Dialog("Trouble", [text], [DialogItem("Back", [Key.ENTER])], cursor=0)
    assert described(dialog)["text"] == ["CRAZY.SCO is damaged."]


@pytest.mark.parametrize(
    ("down", "up", "target"),
    [
        pytest.param(15, 15, CARD, id="a near miss of what can be undone"),
        pytest.param(30, 30, None, id="a wide miss"),
        pytest.param(115, 117, YES, id="a plain hit"),
        pytest.param(96, 96, None, id="a near miss of what cannot be undone"),
        pytest.param(137, 137, None, id="a fingertip on two targets"),
        pytest.param(115, 160, None, id="from one target to another"),
    ],
)
def test_what_a_finger_on_the_picture_picks(down, up, target):
    pc = PC("", datetime.now, Speaker())
    pc.target_at = lambda x, y: next((t for t in (CARD, YES, NO) if t.holds(x, y)), None)
    click = meant_click(pc, QUESTION, Touch(down, 5, up, 5, reach_x=8, reach_y=8))
    assert (click and pc.target_at(click.x, click.y)) == target
