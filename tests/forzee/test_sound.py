import json
import wave
from array import array
from itertools import pairwise

import pytest

from dosgames.desktop.speaker import to_sound
from dosgames.ibmpc.speaker import TICK
from formats.forzee.program import PROGRAM
from forzee.game import GAME
from forzee.own import sheets
from forzee.rules.scoring import Box
from forzee.tunes import EQUAL_TEMPERAMENT, tones
from tests.forzee.helpers import keys_to, recorded_keys


def notes(pairs):
    """Each note's pitch and the time at which it ends."""
    clock, found = 0, []
    for hz, length in pairs:
        clock += length
        if hz:
            found.append((hz, clock))
    return found


def assert_agree(ours, measured):
    assert [hz for hz, _ in ours] == pytest.approx([hz for hz, _ in measured], rel=0.0015)
    gaps = [[b - a for (_, a), (_, b) in pairwise(tune)] for tune in (ours, measured)]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.010)


@pytest.fixture
def measured(originals):
    """The original's tunes as parsed, each with its measurement."""
    data = (originals / "forzee/data/FORZEE.EXE.data").read_bytes()
    exe = PROGRAM.parse(data)
    found = {}
    for key, pairs in json.loads(
        (originals / "forzee/data/tunes-measured.json").read_text()
    ).items():
        at = int(key, 16)
        text = data[at + 1 : at + 1 + data[at]].decode()
        (cue,) = (cue for cue in sheets.tunes() if exe.tunes[cue] == text)
        found[cue] = tones(text, exe.note_frequency), notes((hz, ms / 1000) for hz, ms in pairs)
    return found


def test_all_33_tunes_agree_with_the_measurements(measured):
    assert len(measured) == 33
    for tune, measurement in measured.values():
        assert_agree(notes(tune), measurement)


def heard(tune, tmp_path):
    """The notes in the audio that Pyxel renders, found from the square wave's edges."""
    to_sound(tune).save(str(tmp_path / "tune"), sum(tone.seconds for tone in tune))
    with wave.open(str(tmp_path / "tune.wav")) as file:
        rate, samples = file.getframerate(), array("h", file.readframes(file.getnframes()))
    threshold = max(samples) / 2
    runs, high = [[]], False
    for i, sample in enumerate(samples):
        if not high and sample > threshold:
            if runs[-1] and i - runs[-1][-1] > rate * TICK / 2:
                runs.append([])
            runs[-1].append(i)
        high = sample > threshold or (high and sample > 0)
    return [(rate * (len(run) - 3) / (run[-2] - run[1]), run[-1] / rate) for run in runs]


@pytest.mark.parametrize("cue", ["help", "players"])
def test_the_rendered_audio_agrees_too(cue, measured, tmp_path):
    tune, measurement = measured[cue]
    assert_agree(heard(tune, tmp_path), measurement)


def test_the_tune_language():
    played = tones("T500 O2 L1 F#8 77 G8 P", EQUAL_TEMPERAMENT)
    assert [round(tone.hz) for tone in played] == [185, 0, 196, 0, 0]
    assert [round(tone.seconds / TICK) for tone in played] == [1, 1, 1, 1, 9]
    assert [tone.hz for tone in tones("T L O99 C", EQUAL_TEMPERAMENT)] == [0, 0]


def playing(player):
    tunes = sheets.tunes().items()
    sounding = (cue for cue, t in tunes if tones(t, EQUAL_TEMPERAMENT) == player.pc.speaker.tune)
    return next(sounding, None)


@pytest.mark.parametrize(
    ("keys", "cue"),
    [
        ("", None),
        ("1", "click"),
        ("D", "click"),
        ("H", "help"),
        ("HN", "help"),
        ("HD", None),
        ("P", "players"),
        ("PD", None),
        ("Q", "quit"),
        ("QN", None),
        ("QY", "game_over"),
        ("T", "to_tourneys"),
        ("TYT", "to_games"),
        ("TYQY", "game_over"),
        ("1S", None),
        ("SH", None),
        ("SS", None),
        ("SSH", "help"),
    ],
)
def test_cues(start, keys, cue):
    player = start(GAME)
    assert playing(player) == "title"
    assert playing(player.press("ENTER", *keys)) == cue


@pytest.mark.parametrize(
    ("play", "screen", "cue"),
    [
        ("won-game", "05-forzee-scored.png", "forzee"),
        ("won-game", "08-bonus-scored.png", "forzee"),
        ("won-game", "10-you-win.png", "game_won"),
        ("lost-game", "08-forzee-zeroed.png", "click"),
        ("lost-game", "09-cant-win.png", "cant_win"),
        ("lost-game", "12-you-lose.png", "game_lost"),
        ("tourney", "04-a-loss.png", "game_lost"),
        ("tourney", "06-a-win.png", "game_won"),
        ("tourney", "08-tourney-lost.png", "tourney_lost"),
    ],
)
def test_cues_in_the_recorded_plays(start, play, screen, cue):
    seed, keys = recorded_keys(play, until=screen)
    assert playing(start(GAME, "--edition", "4.0", "--seed", seed).press(*keys)) == cue


def test_every_scoring_box_has_a_tune_of_its_own(start):
    assert playing(start(GAME).press("ENTER", "D", *keys_to(Box.CHANCE))) == "chance"
    assert {box.name.lower() for box in Box} - set(sheets.tunes()) == {"forzee_bonus"}
    assert len(set(sheets.tunes().values())) == 33
