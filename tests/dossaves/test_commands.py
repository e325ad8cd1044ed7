"""The list of commands, where, report and export -o."""

import json
import zipfile
import zlib

from crazy.game import GAME as CRAZY
from formats.crazy import TOP_TEN
from tests.crazy.playing import NO_JOKER, finish
from tests.dossaves.samples import SAVES, SCREEN, contents, fill


def test_alone_it_lists_its_commands(dossaves):
    result = dossaves()
    assert result.status == 0
    for command in ("migrate", "identify", "verify", "where", "report", "show", "export", "build"):
        assert f"\n    {command} " in result.out


def test_export_writes_a_file_and_build_sorts_an_edited_top_ten(dossaves, folder):
    save, text = fill(folder, SAVES) / "CRAZY.SCO", folder / "a.json"
    assert dossaves("export", save, "-o", text).status == 0
    assert text.read_text() == dossaves("export", save).out
    document = json.loads(text.read_text())
    document["entries"][9].update(name="Late", score=120)
    text.write_text(json.dumps(document))
    assert dossaves("build", text, "-o", save).status == 0
    entries = TOP_TEN.parse(save.read_bytes()).entries[:4]
    assert [f"{e.name} {e.score}" for e in entries] == ["Ann 250", "Ann 120", "Late 120", "Ann 40"]


def test_export_never_writes_over_a_save(dossaves, folder):
    save = fill(folder, SAVES) / "FORZEE.STA"
    assert "holds a save" in dossaves("export", save, "-o", save).err
    assert contents(folder) == SAVES


def test_show_names_banyons_armies(dossaves, folder):
    out = dossaves("show", fill(folder, SAVES) / "BANYON.SAV").out
    cities = [line.split()[:2] for line in out.splitlines()[-35:-32]]
    assert cities == [["1", "Cronons"], ["2", "Tabors"], ["3", "Hilites"]]


def test_where_shows_folders_saves_backups_and_results_kept_aside(
    dossaves, folder, user_folder, start, monkeypatch
):
    fill(folder, {"CRAZY.SCO": b"junk", "crazy.sco.orig": SAVES["CRAZY.SCO"]})
    fill(user_folder, {"forzee.sta": SAVES["FORZEE.STA"]})
    finish(start(CRAZY, *NO_JOKER))
    monkeypatch.chdir(folder)
    before = contents(user_folder)
    out = dossaves("where").out
    assert f"forzee: {user_folder}\n    save: {user_folder / 'forzee.sta'} (FORZEE player" in out
    assert f"crazy: {folder}\n    save: {folder / 'CRAZY.SCO'} (not recognised" in out
    assert "changes that wait for CRAZY.SCO: 1" in out
    assert f"backup: {folder / 'crazy.sco.orig'} (Crazy Cards top ten: Ann 250" in out
    assert "no BANYON.SAV yet" in out
    assert f"banyon: {folder}\n" in dossaves("where", "--dir", folder).out
    assert contents(user_folder) == before


def test_a_report_holds_the_listing_and_the_saves_alone(dossaves, folder, tmp_path):
    saves = {"x": SAVES["BANYON.SAV"], "CRAZY.HI": b"unknown", "TOPTEN.DAT": b"unknown too"}
    others = {"BANYON.001": SCREEN, "CRAZY.EXE": b"MZ", "CRAZY.DOC": b"manual", "diary": b"secret"}
    fill(folder, {**saves, **others, "SUB/FORZEE.STA": SAVES["FORZEE.STA"]})
    result = dossaves("report", folder, "-o", tmp_path / "report.zip")
    assert result.status == 0
    assert "CRAZY.HI, TOPTEN.DAT, x." in result.out
    with zipfile.ZipFile(tmp_path / "report.zip") as archive:
        held = {name.removeprefix("saves/"): archive.read(name) for name in archive.namelist()}
    listing = held.pop("listing.txt").decode()
    assert held == saves
    assert str(folder) not in listing
    lines = {line.split()[0]: line.split() for line in listing.splitlines() if line}
    for name, data in (saves | others).items():
        assert {str(len(data)), f"{zlib.crc32(data):08x}"} < set(lines[name])


def test_a_report_needs_a_games_folder(dossaves, folder, monkeypatch):
    monkeypatch.chdir(fill(folder, {"diary": b"secret"}))
    assert "none of the games' files" in dossaves("report", folder).err
    assert "not a folder" in dossaves("report", "diary").err
    assert list(contents(folder)) == ["diary"]
    assert dossaves("report", fill(folder, SAVES)).status == 0
    assert "dossaves-report.zip" in contents(folder)
