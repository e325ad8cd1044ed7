"""On Windows no shell expands * and ?, so dossaves does."""

import pytest

from tests.dossaves.samples import SAVES, fill

STA = SAVES["FORZEE.STA"]


@pytest.mark.only_on_windows
def test_a_pattern_names_every_file_that_matches(dossaves, tmp_path):
    folder = fill(tmp_path / "disk [1]", {"ONE.STA": STA, "two.sta": STA, "three.bin": STA})
    result = dossaves("identify", folder / "*.sta")
    assert result.status == 0
    assert [name in result.out for name in ("ONE", "two", "three")] == [True, True, False]


def test_a_pattern_that_matches_nothing_is_named(dossaves, folder):
    result = dossaves("identify", folder / "*.zip")
    assert result.status == 1
    assert "*.zip" in result.err
