"""Runs axe-core, which finds what would hinder a player with a disability."""

from tests.player import ROOT

_RUN = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))"""


def assert_accessible(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    faults = tab.page.evaluate(_RUN)
    assert not faults, "\n".join(faults)
