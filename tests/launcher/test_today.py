"""Today's game: what it deals, which try counts, and what is kept of it."""

import json
import shutil
import zlib
from contextlib import ExitStack
from datetime import date, datetime, timedelta

import pytest

from banyon import today as banyon_day
from banyon.game import GAME as BANYON
from banyon.progress import View
from crazy import today as crazy_day
from crazy.game import GAME as CRAZY
from dosgames.contract.game import StartError
from dosgames.launcher.host import Host
from dosgames.launcher.start import begin
from dosgames.merging.days import first_tries, streak
from dosgames.migration.locate import record_in
from dosgames.saves.day import Day, Ended
from dosgames.saves.forzee import Settings
from dosgames.storage.record import Record
from forzee import today as forzee_day
from forzee.game import GAME as FORZEE
from forzee.rules.cards import Generator
from forzee.rules.coach.play import sheets_of_a_game
from forzee.rules.scoring import Box
from tests.forzee.helpers import cards, keys_to, lose_a_game, states, stats_in
from tests.launcher.test_menu import choose
from tests.player import Player, run

DAY = date(2027, 1, 3)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The games' clock stands at noon of `clock.shown`."""

    class Clock(datetime):
        shown = DAY

        @classmethod
        def now(cls):
            return datetime(cls.shown.year, cls.shown.month, cls.shown.day, 12)

    monkeypatch.setattr("dosgames.launcher.start.datetime", Clock)
    return Clock


def box(player):
    asked = player.pc.question()
    return " ".join([asked.title, *asked.text])


def todays_page(player):
    return choose(player.press("F12"), "Today's game...")


def tries(player):
    return first_tries(player.record.knowledge())


def in_play(player):
    """The progress of the game that was stored last."""
    return json.loads(bytes(player.record.stores.games()[0].progress))


def crazy(start, *args):
    player = start(CRAZY, "--today", *args)
    return player.type("Ada").press("ENTER") if player.program.wait.text else player


def guess_higher(player):
    """Play Crazy Cards until a box opens."""
    for _ in range(70):
        for key in ("H", "SPACE"):
            if player.press(key).pc.overlay:
                return player
    pytest.fail("the game has not ended")


@pytest.mark.parametrize(
    ("day", "seed", "hand", "deck", "war"),
    [
        ("2027-01-03", 3336419385, "JH TD KD 4H 6C", 4139186517, 1801123852),
        ("2028-02-29", 4281666501, "5C AD 2S TH TC", 3534301291, 2474473734),
        ("2036-12-31", 4191995375, "QS JD KD AS 3C", 2915751510, 3845107613),
    ],
)
def test_every_release_deals_the_same(day, seed, hand, deck, war):
    assert Day(date.fromisoformat(day), is_practice=False).seed == seed
    assert forzee_day.deal(seed, "2.2", 1, "Ada").table.hand == cards(hand)
    assert zlib.crc32(repr([tuple(card) for card in crazy_day.deal(seed).cards]).encode()) == deck
    game = banyon_day.deal(seed, View())
    dealt = BANYON.storing.store(game)
    facts = [dealt.campaign.map, repr(dealt.deployment), dealt.campaign.lots]
    assert zlib.crc32(json.dumps([*facts, banyon_day.dice(seed, 5).random()]).encode()) == war


def test_forzee_deals_the_same_whatever_is_set_and_chosen(start, folder):
    first = start(FORZEE, "--today", "--seed", 1, "--edition", "2.2").press("D", "ENTER", "ENTER")
    second_deck = in_play(first)["hand"]["deck"]
    first.press("BACKSPACE", "ENTER")
    assert in_play(first)["helped"]
    assert in_play(first)["hand"]["deck"] == second_deck
    first.close()
    shutil.rmtree(folder / "DOSGAMES")
    record_in(folder, "forzee", print).change(Settings(game_mode=0))
    other = start(FORZEE, "--today", "--edition", "4.0").press("1", "3", "D", "DOWN")
    other.press("ENTER", "ENTER")
    assert in_play(other)["hand"]["deck"] == second_deck
    assert not in_play(other)["tourney"]
    assert stats_in(folder).game_mode == 0


def test_the_first_try_counts_and_practice_does_not(start, folder):
    player = lose_a_game(start(FORZEE, "--today"))
    coach = list(sheets_of_a_game(Generator(Day(DAY, is_practice=False).seed)))[-1].grand_total
    line = f"FORZEE 2027-01-03: 54, lost. The coach made {coach}."
    assert line in box(player)
    assert "1 now, 1 at best" in box(player)
    stats = (folder / "FORZEE.STA").read_bytes()
    assert stats_in(folder).player(1).losses == 1
    assert line in box(todays_page(player.press("ENTER")))
    assert "Practice" in player.press("P").pc.hint
    assert "2027-01-03 (practice): 54, lost." in box(lose_a_game(player))
    assert (folder / "FORZEE.STA").read_bytes() == stats
    assert len(player.record.history()) == 1


def test_with_its_own_files_forzee_looks_as_in_any_game(start, folder, originals):
    for path in (originals / "forzee/data").glob("FORZEE.*"):
        shutil.copyfile(path, folder / path.name.removesuffix(".data"))
    ordinary = start(FORZEE, "--seed", Day(DAY, is_practice=False).seed).press("ENTER")
    assert start(FORZEE, "--today").press("D").pc.frame() == ordinary.press("D").pc.frame()


def test_the_line_tells_of_help(start):
    player = start(FORZEE, "--today").press("D", "ENTER", "BACKSPACE", "ENTER")
    for name in Box:
        if name not in (Box.ACES, Box.FORZEE_BONUS):
            player.press("D", *keys_to(name))
    assert "lost, with help." in box(player)


def test_the_game_after_it_is_an_ordinary_one(start, clock):
    decks = []
    for _ in range(2):
        player = lose_a_game(start(FORZEE, "--today"))
        clock.shown += timedelta(1)
        decks.append(in_play(player.press("ENTER", "Y", "1"))["hand"]["deck"])
        assert player.record.stores.games()[0].day is None
        player.close()
    assert decks[0] == decks[1]  # They come from the time of day, and not from the day's seed.


def test_crazy_cards_has_no_joker_and_only_the_first_try_enters_the_top_ten(start, folder):
    player = crazy(start, "--joker", "chance")
    assert len(set(in_play(player)["cards"]) - {"joker"}) == 52
    assert player.sees("has no Joker")
    assert "Crazy Cards 2027-01-03: -30 points." in box(guess_higher(player))
    player.close()
    assert "(practice)" in box(guess_higher(crazy(start)))
    assert [result.change.name for result in player.record.history()] == ["Ada"]


def test_a_past_day_is_practice(start, folder):
    player = guess_higher(crazy(start, "2026-12-24"))
    assert "2026-12-24 (practice)" in box(player)
    assert player.press("ENTER").sees("Practice does not enter the top ten")
    assert not tries(player)
    assert not player.record.history()
    assert not (folder / "CRAZY.SCO").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-01-04", "opens at your midnight"),
        ("2027-02-01", "not open yet: today is 2027-01-03"),
        ("2027-02-30", "not a date"),
        ("", "not a date"),
    ],
)
def test_other_dates_are_refused(start, folder, text, cause):
    with pytest.raises(StartError, match=cause):
        start(CRAZY, f"--today={text}")
    with ExitStack() as cleanup:
        page = begin(CRAZY, ["--dir", str(folder), f"--today={text}"], cleanup, Host(False))
        assert cause in box(page)


def test_the_first_try_is_resumed_even_after_midnight(start, clock):
    player = crazy(start).press("H", "H")
    player.close()
    player = crazy(start)
    assert len(in_play(player)["outcomes"]) == 2
    player.close()
    clock.shown += timedelta(1)
    player = guess_higher(start(CRAZY, "--resume"))
    assert "Crazy Cards 2027-01-03: " in box(player)
    assert len(player.record.history()) == 1


def test_giving_up_ends_it_and_crazy_cards_asks_first(start):
    player = crazy(start).press("H", "ESC", "ESC")
    assert tries(player) == {DAY: None}
    assert tries(player.press("ESC", "Y"))[DAY].is_given_up
    choose(player.press("F12"), "Games...").press("ENTER", "R")
    assert "(practice)" in box(guess_higher(player))
    assert not player.record.history()


def test_deleting_it_gives_no_second_first_try(start):
    crazy(start).close()
    player = start(CRAZY).press("D")
    choose(player.press("F12"), "Games...").press("ENTER", "D", "Y", "F12")
    assert not states(player)
    assert "(practice)" in box(guess_higher(todays_page(player).press("P")))


def test_a_second_window_only_practises(start):
    first, second = crazy(start), crazy(start)
    assert "(practice)" in box(guess_higher(second))
    assert "(practice)" not in box(guess_higher(first))


@pytest.mark.parametrize("survived", range(3))
def test_a_kill_neither_loses_nor_doubles_it(start, monkeypatch, survived):
    """The record is changed three times: the try begins, has its result, and ends."""
    change, calls = Record.change, iter(range(3))

    def change_and_die(record, *args):
        is_written = change(record, *args)
        if next(calls) == survived:
            raise KeyboardInterrupt
        return is_written

    monkeypatch.setattr(Record, "change", change_and_die)
    with pytest.raises(KeyboardInterrupt):
        guess_higher(crazy(start))
    monkeypatch.setattr(Record, "change", change)
    player = start(CRAZY, "--resume")
    if not player.pc.overlay:
        guess_higher(player)
    assert tries(player) == {DAY: Ended(DAY, "-30 points.")}
    assert len(player.record.history()) == 1


def test_the_game_in_play_stays_in_the_list(start):
    player = start(FORZEE, "--seed", 1).press("ENTER", "D")
    assert "This try counts" in todays_page(player).press("P").pc.hint
    assert states(player) == ["left", "unfinished"]


def test_banyon_ignores_the_settings(start, folder):
    wars = []
    for args in ([], ["--opponent", "hard", "--players", 3, "--map", "reef", "--seed", 5]):
        player = start(BANYON, "--today", *args).press("ENTER")
        wars.append(in_play(player))
        player.close()
        shutil.rmtree(folder / "DOSGAMES")
    assert wars[0] == wars[1]
    assert (wars[1]["campaign"]["opponent"], wars[1]["campaign"]["players"]) == ("classic", 1)


def test_a_saved_copy_of_the_days_war_is_practice(start):
    player = start(BANYON, "--today").press("ENTER", "O", "4", "ESC")
    choose(player.press("F12"), "Games...").press("ENTER", "R")
    assert "(practice): resigned in turn" in box(player.press("O", "6", "Y"))
    assert not player.record.history()
    todays_page(player.press("ENTER")).press("R")
    assert "Wars 2027-01-03: resigned in turn" in box(player.press("O", "6", "Y"))
    assert len(player.record.history()) == 1


def test_two_devices_show_the_same_days_once_they_have_met(tmp_path, clock):
    def play(device, *days):
        for day in days:
            clock.shown = DAY + timedelta(day)
            with ExitStack() as cleanup:
                player = crazy(lambda game, *args: Player(game, ["--dir", device, *args], cleanup))
                guess_higher(player.press("L") if device is laptop else player)

    desk, laptop = tmp_path / "desk", tmp_path / "laptop"
    play(desk, 0, 1)
    play(laptop, 1, 2)
    shown = []
    for ours, theirs in ((desk, laptop), (laptop, desk)):
        run("dosgames.dossaves", "migrate", theirs, "--to", ours, "--merge", check=True)
        with ExitStack() as cleanup:
            player = Player(CRAZY, ["--dir", ours], cleanup)
            shown.append(box(choose(choose(player.press("F12"), "History..."), "Days...")))
    assert shown[0] == shown[1]
    assert "3 now, 3 at best" in shown[0]


def test_a_streak_needs_every_day_played_to_its_end():
    days = {DAY + timedelta(n): Ended(DAY + timedelta(n), "") for n in (0, 1, 2, 4, 5)}
    sixth = DAY + timedelta(6)
    assert streak(days, sixth) == streak(days | {sixth: None}, sixth) == (2, 3)
    assert streak(days, sixth + timedelta(1)) == (0, 3)
    assert streak(days | {sixth: Ended(sixth, "", is_given_up=True)}, sixth) == (0, 3)


def test_a_replay_plays_back_on_a_later_day(folder, tmp_path, clock):
    with ExitStack() as cleanup:
        args = ["--dir", folder, "--today", "--record", tmp_path / "day.json"]
        player = Player(FORZEE, args, cleanup)
        player.run.window_opened(1)
        line = box(lose_a_game(player))
    clock.shown += timedelta(30)
    with ExitStack() as cleanup:
        player = Player(FORZEE, ["--dir", folder, "--replay", tmp_path / "day.json"], cleanup)
        player.run.playback.run(player.program)
        assert box(player) == line
        assert len(player.record.history()) == 1
