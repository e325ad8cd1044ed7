"""The sections are the board, the standings and the log in words."""

from collections.abc import Mapping

from banyon.progress import Progress
from banyon.questions import cities, speech
from banyon.rules.atoll import Island
from banyon.rules.war import Army, War, reinforcements
from banyon.screens import log, texts
from dosgames.ibmpc.question import Action, Line, Section


def happenings(game: Progress) -> list[str]:
    """Tell what has happened since the last turn of the army in turn."""
    return [speech.sentence(texts.headline(game.war, news).text) for news in log.entries(game)]


def _standing(game: Progress, army: Army) -> Line:
    war, name = game.war, f"The {texts.COLOURS[army].lower()} {army.name.title()}"
    if army not in war.owners:
        return Line(f"{name} are eliminated.")
    held = f"{speech.cities(war.owners.count(army))} and {speech.armies(war.forces(army))}"
    text = f"{name} have {held}, and get {reinforcements(war._replace(turn=army))} in a turn."
    return Line(f"{text} They have resigned." if army in game.resigned else text)


def _city(war: War, city: int, pick: Action | None) -> Line:
    centre = ", production centre" if city in war.centres else ""
    neighbours = ", ".join(map(str, sorted(war.atoll.neighbours[city])))
    text = f"{cities.described(war, city)}{centre}. Next to {neighbours}."
    return Line(text, pick.inputs if pick else ())


def _island(war: War, island: Island, picks: Mapping[int, Action]) -> Section:
    heading = f"Island of cities {min(island.cities)} to {max(island.cities)}, bonus {island.bonus}"
    if ruler := war.ruler(island):
        heading += f", held by the {ruler.name.title()}"
    return Section(heading, [_city(war, city, picks.get(city)) for city in island.cities])


def of_war(game: Progress, picks: Mapping[int, Action]) -> list[Section]:
    """Describe the whole war. The cities among the picks can be picked here too."""
    war, told = game.war, happenings(game) or ["No city has changed hands."]
    return [
        Section(f"Standings in turn {war.turn_number}", [_standing(game, army) for army in Army]),
        Section("Log", [Line(text) for text in told]),
        *(_island(war, island, picks) for island in war.atoll.islands),
    ]
