"""The game and the player's files."""

import pytest

from dosgames.contract.given import WAY_BACK
from formats.banyon import PICTURE, SAVE, SCOREBOARD, Picture, SavedGame
from tests.banyon.table import CRONONS, HILITES, TABORS, keep, position, progress, shows
from tests.player import FIXTURES

ATLANTIS = FIXTURES / "banyon" / "atlantis"
WAR = position(strength=2, c1=(CRONONS, 9999), c35=(HILITES, 17))
SAVED = SavedGame(3, (2, 20, 30), [1, *[2] * 33, 3], [9999, *[2] * 33, 17])
OTHER = SavedGame(8, (9, 8, 7, 6), [1, 2, 3, 1, 2] * 7, [4] * 35)
ELIMINATED = position(c1=(HILITES, 4), turn=TABORS, reserve=None)


def test_the_option_board_saves_in_the_originals_form(resume, folder):
    resume(WAR).type("o4").sees("GAME SAVED...", "RETURN TO GAME")
    lines = [
        " 3 ",
        " 3 ",
        " 1             9999 ",
        *[" 2             2 "] * 33,
        " 3             17 ",
    ]
    text = "".join(f"{line}\r\n" for line in [*lines, " 2 ", " 20 ", " 30 "])
    assert {path.name: path.read_bytes() for path in folder.glob("*.*")} == {
        "BANYON.SAV": text.encode()
    }


def test_saving_keeps_the_files_name_and_separators_and_a_copy(sit, folder):
    def commas(game):
        return SAVE.build(game).replace(b" " * 13, b" , ").replace(b"\r", b"") + b"\x1a"

    (folder / "banyon.sav").write_bytes(commas(OTHER))
    keep(folder, progress(WAR))
    sit().type(" ro4")
    assert (folder / "banyon.sav").read_bytes() == commas(SAVED)
    assert (folder / "banyon.sav.orig").read_bytes() == commas(OTHER)


def test_a_saved_game_is_loaded_left_or_erased(sit, folder):
    (path := folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    sit("--original-controls").type(" ").sees("SAVED GAME ON LEVEL ?").type("d").sees("YOUR CITIES")
    war = sit().type(" l1").sees("WHO GOES FIRST").close()
    assert SavedGame(war.level, war.centres, list(map(int, war.owners)), war.armies) == OTHER
    assert (war.reserve, path.read_bytes()) == (None, SAVE.build(OTHER))
    seat = sit("--original-controls").type(" de").sees("YOUR CITIES")
    assert seat.player.pc.hint == WAY_BACK
    assert not path.exists()


def test_a_save_that_arrives_while_the_title_shows_is_offered(sit, folder):
    seat = sit()
    (folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    seat.type(" l").lists("THE SAVE")


def test_other_owner_codes_are_announced_and_kept(sit, folder):
    (path := folder / "BANYON.SAV").write_bytes(
        SAVE.build(SAVED.edited(owner_codes=[1, *[2] * 33, 0]))
    )
    seat = sit().type(" l1")
    assert seat.player.pc.notices == ["BANYON.SAV: owner code 0 is taken for the Hilites."]
    assert seat.close().owners == WAR.owners
    keep(folder, progress(WAR.with_city(2, 5, HILITES)))
    sit().type(" ro4")
    assert SAVE.parse(path.read_bytes()).owner_codes == (1, 0, *[2] * 32, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ((ATLANTIS / "LEVEL4.SAV").read_bytes(), "a saved game of Battle for Atlantis"),
        (SAVE.build(SavedGame(1, [1], [1] * 36, [1] * 36)), "36 cities, not 35"),
        (SAVE.build(SAVED.edited(owner_codes=[1, 2, 3, 4, 1] * 7)), "more than 3 owners"),
        (SAVE.build(SAVED)[:200], "BANYON.SAV is left as it is"),
    ],
    ids=["atlantis", "cities", "owners", "cut short"],
)
def test_a_save_that_cannot_be_played_is_named_and_left_alone(sit, folder, data, cause):
    (path := folder / "BANYON.SAV").write_bytes(data)
    seat = sit()
    assert cause in seat.player.pc.notices[0]
    seat.type(" ").sees("YOUR CITIES")
    keep(folder, progress(WAR))
    sit().type(" ro4").close()
    assert path.read_bytes() == data
    assert sit().type(" dl1").close().armies == WAR.armies


def test_an_atlantis_scoreboard_is_left_alone(sit, resume, folder):
    (path := folder / "BANYON.SCR").write_bytes(data := (ATLANTIS / "ATLANTIS.SCR").read_bytes())
    assert "a scoreboard of Battle for Atlantis" in sit().player.pc.notices[0]
    resume(ELIMINATED).type("1s").sees("3         0        1")
    assert path.read_bytes() == data


def test_a_result_changes_one_number_of_the_real_scoreboard(resume, folder, originals):
    (path := folder / "BANYON.SCR").write_bytes(
        old := (originals / "banyon" / "BANYON.SCR").read_bytes()
    )
    resume(WAR).type("o2").sees("4         0        2", "7         0        2").close()
    resume(ELIMINATED._replace(level=7)).type("1")
    assert [(a, b) for a, b in zip(old, path.read_bytes(), strict=True) if a != b] == [tuple(b"23")]
    assert (folder / "BANYON.SCR.orig").read_bytes() == old


def test_two_copies_lose_none_of_each_others_results(resume, folder):
    for seat in [resume(ELIMINATED), resume(ELIMINATED)]:
        seat.type("1")
    assert SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows[2] == (0, 0, 2)


def test_closing_the_window_loses_neither_the_game_nor_the_save(sit, folder):
    (path := folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    seat = sit("--seed", 1).type(" d44 ")
    frame, war = seat.frame, seat.close()
    assert [(p, p.read_bytes()) for p in folder.glob("*.*")] == [(path, SAVE.build(OTHER))]
    seat = sit().type(" ")
    assert seat.player.sees("LEVEL 4, TURN")
    seat.type("r")
    assert (seat.frame, seat.close()) == (frame, war)


def test_an_unfinished_game_is_left_or_erased(sit, folder):
    keep(folder, progress(WAR))
    assert sit().type(" dq").close() == WAR
    assert sit().type(" eyq").close() is None


def test_finishing_leaves_the_unfinished_game_of_another_copy(resume, folder):
    seat = resume(ELIMINATED)
    keep(folder, progress(WAR))
    assert seat.type("1q").close() == WAR


def test_the_originals_title_is_shown_whole(sit, folder):
    picture = Picture(b"\0\1\2\3\3" * 12800)
    (folder / "banyon.001").write_bytes(PICTURE.build(picture))
    seat = sit()
    assert seat.frame.pixels == picture.pixels
    above_the_box = slice(320 * 151)
    assert seat.type(" ").sees("LEVEL").frame.pixels[above_the_box] == picture.pixels[above_the_box]


def test_a_damaged_title_is_named_and_ours_is_shown(sit, folder):
    (folder / "BANYON.001").write_bytes(b"\xfd\0\xb8\0\0\0\x40")
    seat = sit()
    assert seat.player.pc.notices[0].startswith(
        "BANYON.001 is left as it is: the file ends too early"
    )
    assert shows(seat.frame, "WILLIAM SOLEAU")
