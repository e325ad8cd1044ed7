"""The controls that we added: playing on the map, by mouse and by arrows, and what it shows."""

from collections import deque
from itertools import pairwise

import pytest

from banyon import map_file, map_maker
from banyon.flow.steering import towards
from banyon.rules.atoll import CITIES
from banyon.rules.war import Battle
from banyon.screens import fonts, help, terrain
from banyon.screens.board import Board, Marks
from banyon.screens.colours import PALETTES
from dosgames.ibmpc.canvas import CGA, Canvas, Rect
from dosgames.ibmpc.events import Hover, Wheel
from tests.banyon.table import CRONONS, HILITES, MAP, TABORS, position, shows, small

# City 1 borders 2, 4 and 5.
START = position(c1=(CRONONS, 13), c4=(CRONONS, 2), c2=(HILITES, 30), c5=(TABORS, 6))
PLACING = START._replace(reserve=5)
CONQUEST = START.with_city(5, 1, CRONONS)._replace(battle=Battle(1, 5))
MAPS = ["atoll", "reef"]
ARROWS = ["LEFT", "RIGHT", "UP", "DOWN"]


def test_a_click_places_one_army_and_a_right_click_all(resume):
    seat = resume(PLACING).click(1).click(1).click(2).sees("CITY 2 IS NOT YOURS", "PLACE 3 NEW")
    war = seat.click(4, "right").sees("YOUR ORDER?").close()
    assert (war.strength(1), war.strength(4)) == (15, 5)
    assert resume(PLACING).click(4).click("ALL TO CITY 4").close().strength(4) == 7


def test_placing_is_undone_step_by_step_until_a_die_is_thrown(resume):
    full = PLACING.with_city(4, 9998)
    seat = resume(full).type("4\n3\n1\na").click(1).click(5).type("n")
    assert seat.click("UNDO").sees("PLACE 2 NEW").type("u").sees("PLACE 5 NEW").close() == full
    seat = resume(PLACING).type("1\naa5\n1\nn").sees("YOUR ORDER?")
    assert not shows(seat.frame, "UNDO")
    assert seat.type("u").sees("RED KEYS").close().reserve == 0


def test_a_clicked_city_marks_just_what_it_can_reach_and_leaves_the_rest_alone(resume):
    seat = resume(START)
    before, after = seat.frame.pixels, seat.click(1).sees("A MOVE ENDS YOUR TURN").frame.pixels
    board = Board(MAP, terrain.grids(MAP.chart))
    changed = (divmod(at, 320)[::-1] for at in range(320 * 160) if before[at] != after[at])
    assert {board.city_at(*pixel) for pixel in changed} - {None} == {1, 4, 5}
    assert small(seat.frame, "78%", on_black=False)
    assert small(seat.frame, "MOVE", on_black=False)


def test_pointing_at_a_target_shows_the_odds(resume):
    seat = resume(START)
    assert seat.player.pc.follows_mouse
    seat.player.send(Hover(*MAP.chart.seats[5]))
    assert small(seat.sees("78% CHANCE FROM CITY 1").frame, "78%", on_black=False)
    seat.player.send(Hover(*MAP.chart.seats[2]))
    seat.sees("OR CLICK").type("→↓→").sees("78% CHANCE")


def test_the_wheel_sets_an_amount_and_does_nothing_elsewhere(resume):
    seat = resume(PLACING)
    seat.player.send(Wheel(1), "1", "ENTER", Wheel(1), Wheel(1), Wheel(1), Wheel(-1), "ENTER")
    assert (seat.heard, seat.close().strength(1)) == ([], 15)


def test_a_tap_is_told_what_it_would_pick(resume):
    seat = resume(START)
    places = (MAP.chart.seats[5], shows(seat.frame, "PASS"), (160, 152))
    assert [seat.player.pc.target_at(*place) for place in places] == [5, "P", None]


def test_the_level_question_has_help_and_keeps_its_heading(sit):
    seat = sit().type(" h").sees("TAKE ALL 35").type("~x")
    seat.sees("BEGIN A WAR", "RED KEYS").type("→↓ ").sees("EACH CITY")


def test_space_presses_the_marked_button(resume, sit):
    resume(START).type("o4r").close()
    sit().type(" dl↓ ").sees("YOUR ORDER?")


@pytest.mark.parametrize("is_original", [False, True])
def test_the_menu_lists_the_keys_in_force(sit, is_original):
    seat = sit("--original-controls") if is_original else sit()
    seat.player.press("F12")
    while not (place := seat.player.sees("ALL KEYS")):
        seat.player.press("UP")
    seat.player.click(*place)
    pages = [[*map(seat.player.press("PGDN").sees, ("Pass", "Undo"))] for _ in range(6)]
    assert any(passing for passing, _ in pages)
    assert any(undo for _, undo in pages) != is_original


@pytest.mark.parametrize("picks", [(1, 5), (5, 1)], ids=["own city first", "enemy first"])
def test_the_chance_is_shown_before_the_first_die(resume, picks):
    seat = resume(START).click(picks[0]).click(picks[1]).sees("WIN 78%", "ATTACK?")
    assert seat.click("  NO").sees("YOUR ORDER?").close() == START


def test_the_chance_is_shown_while_an_attack_is_typed(resume):
    resume(START).type("a5\n").sees("78% CHANCE FROM CITY 1")
    seat = resume(START.with_city(2, 13)).type("a1\n").sees("78% CHANCE AGAINST CITY 5")
    assert small(seat.frame, "35")
    assert not small(seat.frame, "78%", on_black=False)
    seat.type("2").sees("15% CHANCE AGAINST CITY 2")


@pytest.mark.parametrize("tag", ["88%", "LOST", "+888", "MOVE"])
@pytest.mark.parametrize("name", MAPS)
def test_a_tag_keeps_to_its_own_city_and_hides_no_other(name, tag):
    chosen = map_file.installed(name)
    board, war = Board(chosen, terrain.grids(chosen.chart)), position(atoll=chosen.atoll)

    def drawn(cities):
        canvas = Canvas(CGA, PALETTES["cga"])
        board.draw(canvas, war, Marks(tags=dict.fromkeys(cities, tag)))
        return canvas

    all_tagged, plain = drawn(CITIES), drawn(())
    for city, (x, y) in chosen.chart.seats.items():
        room, alone = Rect(x - 12, y - 9, x + 12, y + 8), drawn([city])
        assert all_tagged.get(room) == alone.get(room) != plain.get(room)


def test_after_a_your_own_city_is_taken_as_the_source(resume):
    seat = resume(START).type("a1\n").sees("FROM CITY 1").type("5\n").sees("ATTACK?")
    assert seat.close().battle == (1, 5)


def test_a_click_says_why_a_city_cannot_be_attacked(resume):
    resume(START).click(2).sees("CITY 2 IS OUT OF REACH").click(1).click(2).sees("NEEDS 30")


def test_a_move_by_clicks_warns_first_and_ends_the_turn(resume):
    seat = resume(START, 1).click(1).click(4).sees("A MOVE ENDS YOUR TURN", "? 12")
    seat.click("◄").click("◄").click("►").sees("? 11")
    seat.player.program.resume("ENTER")
    war = seat.close()
    assert (war.strength(1), war.strength(4), war.turn) == (2, 13, TABORS)


def test_fighting_on_wins_or_stops_before_the_city_is_at_stake(resume):
    ends = set()
    for seed in range(8):
        seat = resume(START.with_city(1, 42), seed).click(1).click(2).click("FIGHT ON")
        if won := bool(shows(seat.frame, "CITY 2 IS YOURS")):
            assert seat.close().owner(2) == CRONONS
        else:
            assert not shows(seat.sees("OR LOSE YOUR CITY").frame, "FIGHT ON")
            assert seat.close().strength(1) == 2
        ends.add(won)
    assert ends == {True, False}


def test_fighting_on_and_enter_throw_the_same_dice_as_yes(resume):
    war = START.with_city(1, 139)
    by_yes = resume(war).type("a2\n1\n")
    while shows(by_yes.frame, "AGAIN ?"):
        by_yes.type("y")
    won = by_yes.close()
    assert resume(war).type("a2\n1\nf").close() == won
    once_more = resume(war).type("a2\n1\ny").close()
    assert resume(war).type("a2\n1\n\n").close() == once_more != won


def test_a_batch_that_may_cost_the_city_is_announced(resume):
    resume(START.with_city(1, 6)).click(1).click(5).sees("YES RISKS THE CITY")


def test_a_turn_by_arrows_enter_and_esc_alone(resume):
    seat = resume(PLACING.with_city(1, 40), 0).type("→\n←←\n").sees("PLACE 2 NEW")
    seat.type("↓\n\n").sees("YOUR ORDER?").type("↑\n").sees("CITY 1 HAS 43")
    seat.type("→\n").sees("ATTACK?").type("~↓→↑←\n↓")
    seat.type("~~\n").sees("IN WHICH CITY?")
    assert seat.close().turns == 3


def test_menus_follow_the_arrows(sit):
    seat = sit("--seed", 1).type(" →↓↓\n↓").sees("OPPONENT: HARD").type("↑↑↓\n").sees("EACH CITY")
    seat.type("\n").sees("WHO GOES FIRST").type("\n\n").sees("HOW MANY?")  # on a blue city


@pytest.mark.parametrize("name", [*MAPS, 1, 2, 3])
def test_the_arrows_lead_from_every_city_to_every_other(name):
    board = map_file.installed(name) if name in MAPS else map_maker.make(name)
    seats = Board(board, terrain.grids(board.chart)).seats
    for start in CITIES:
        reached, queue = {start}, deque([start])
        while queue:
            city = queue.popleft()
            queue += (new := {towards(seats, city, arrow) for arrow in ARROWS} - reached)
            reached |= new
        assert reached == set(CITIES)


QUESTIONS = {
    "where to place": (PLACING, "1"),
    "how many to place": (PLACING, "1\n2"),
    "action": (START, ""),
    "target": (START, "a"),
    "source": (START, "a5\n"),
    "again": (START._replace(battle=Battle(1, 5)), ""),
    "move in": (CONQUEST, "3"),
    "move from": (START, "m"),
    "move where": (START, "m1\n"),
    "how many to move": (START, "m1\n4\n"),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_help_options_and_speed_open_from_every_question_and_return_to_it(resume, question):
    war, keys = QUESTIONS[question]
    seat = resume(war).type(keys)
    frame, asks_amount = seat.frame, shows(seat.frame, "HALF")
    for letter, key, label, sign in (
        ("h", "F1", "HELP", "TAKE ALL 35"),
        ("o", "F2", "OPTIONS", "NEW GAME"),
        ("s", "F3", "SPEED", "FASTER"),
    ):
        for press in {key, key if asks_amount and letter != "s" else letter}:
            seat.player.press(press)
            assert seat.sees(sign).type("~").frame == frame
        seat.player.click(*small(frame, label))
        assert seat.sees(sign).type("~").frame == frame


@pytest.mark.parametrize("keys", ["sff", "sfsf", "s←←", "sllffff"])
def test_the_speed_bar_stays_open(resume, keys):
    resume(START).type(keys).sees("PAUSES: 1").type("a").sees("WHICH ENEMY")


def test_the_help_teaches_the_game_page_by_page(resume):
    seat = resume(START).type("h")
    for subject in ("ALL 35 CITIES", "BONUS", "WINS A TIE", "EARTHQUAKE", "MARKER", "P  PASS"):
        seat.sees(subject).click("NEXT PAGE")
    seat.click("PREVIOUS").sees("PAGE 6").type("→→→").sees("FALL TO 1 ARMY").type("x").sees(
        "YOUR ORDER?"
    )
    for page in help.PAGES:
        assert max(len(getattr(line, "text", line)) for line in page.lines) <= 37


@pytest.mark.parametrize("keys", ["h", "o45"], ids=["help", "saves"])
def test_a_wide_window_has_no_scraps_of_the_map_around_it(resume, keys):
    pixels = resume(START).type(keys).frame.pixels
    assert not any(pixels[: 320 * 8] + pixels[320 * 152 : 320 * 160] + pixels[2 : 320 * 160 : 320])


def test_the_panels_headings_do_not_read_as_one_phrase(resume):
    frame = resume(START).frame
    for left, right in pairwise(("CITIES", "ARMY", "GETS")):
        gap = small(frame, right)[0] - small(frame, left)[0] - fonts.width(left)
        assert gap > fonts.width("A A") - 2 * fonts.width("A")


def test_the_panel_shows_armies_and_income(resume):
    frame = resume(position(strength=3, c34=(CRONONS, 800), c35=(CRONONS, 75))).frame
    rows = [small(frame, text, on_black=False)[1] for text in ("CRONONS", "875")]  # in turn
    rows += [small(frame, text)[1] for text in ("TABORS", "99", "+40")]
    assert rows == [172, 172, 179, 179, 179]


def test_a_turn_begins_with_the_cities_lost_since_the_last(resume):
    war = position(c1=(CRONONS, 500), c35=(CRONONS, 1), c34=(TABORS, 90))
    seat = resume(war).type("p").sees("YOU LOST CITY 35")
    assert abs(small(seat.frame, "LOST", on_black=False)[0] - MAP.chart.seats[35][0]) < 10
    seat.type("1\nap").sees("YOU LOST NO CITY")


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_the_first_turn_names_the_other_controls_whoever_began(resume, turns):
    resume(PLACING._replace(turns=turns), held={CRONONS: (1, 4)}).sees("OR USE THE ARROWS")
    resume(PLACING._replace(turns=turns), held={CRONONS: (1, 4, 5)}).sees("YOU LOST CITY 5")


def test_the_marker_stays_on_the_button_that_turns_the_ending_over(resume):
    seat = resume(position(turn=TABORS, c1=(HILITES, 4), reserve=None)).type("1↓↓↓\n")
    seat.sees("PERCENTAGE").type("\n")
    assert small(seat.frame, "CITIES HELD")


def test_the_marker_returns_to_its_option_and_starts_at_the_first_save(resume):
    seat = resume(PLACING._replace(reserve=9)).type("1\noo4r" * 3 + "o↓↓↓\n").sees("GIVE UP")
    seat.type("\n\n").sees("GIVE UP").type("~↓↓\n").sees("LOAD WHICH")
    assert seat.type("\n").close().reserve == 6


def test_the_ending_charts_the_course_of_the_war(resume):
    history = [(5, 15, 15), (5, 30, 0), (25, 10, 0)]
    seat = resume(position(CRONONS, 50, c2=(TABORS, 1)), 0, history=history).type("a2\n1\n")

    def shares(x):
        column = seat.frame.pixels[53 * 320 + x : 147 * 320 : 320]
        return [column.count(army) * 35 / len(column) for army in (CRONONS, TABORS, HILITES)]

    for x, cities in zip((22, 116, 212, 304), (*history, (35, 0, 0)), strict=True):
        assert shares(x) == pytest.approx(cities, abs=1)
    chart = seat.frame.pixels[: 320 * 160]
    assert seat.type(" ").sees("PERCENTAGE").type("c").frame.pixels[: 320 * 160] == chart
