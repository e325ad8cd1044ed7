"""The site's HTML and pictures, from the templates in dosgames/web/site."""

import json
import re
import shutil
from html import escape
from importlib import import_module
from pathlib import Path
from string import Template

from PIL import Image

from dosgames.contract.game import Look
from dosgames.ibmpc import romfont
from dosgames.version import __version__
from tools import icons

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "dosgames" / "web" / "site"
NAME = "DOS games"
# Each game's picture in docs/images, and what the front page says of it.
GAMES = {
    "forzee": (
        "table",
        "Poker for one. Draw your hands, and fill the score sheet as well as you can.",
    ),
    "crazy": (
        "play",
        "Will the next card be higher or lower? Get through the deck, but mind the joker.",
    ),
    "banyon": ("board", "A war for the islands. Place your armies, attack, and take every city."),
}


def _style(look: Look) -> str:
    """Give a game's look as the variables that the style sheets use."""
    colours = ("paper", "ink", "accent", "bar", "bar_ink", "edge")
    values = {name.replace("_", "-"): f"#{getattr(look, name):06x}" for name in colours}
    values["border"] = "6px double" if look.double_edge else "2px solid"
    values["case"] = "uppercase" if look.capitals else "none"
    return "; ".join(f"--{name}: {value}" for name, value in values.items())


def lettering(text: str) -> str:
    """Text in the VGA's font, as an SVG."""
    glyphs = (romfont.glyph(character, 16, 1, 0) for character in text)
    rows = [b"".join(row) for row in zip(*glyphs, strict=True)]
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row))
    path = "".join(f"M{run.start()} {y}H{run.end()}v1H{run.start()}" for y, run in runs)
    box = f'viewBox="0 0 {len(rows[0])} 16" preserveAspectRatio="xMinYMid"'
    return f'<svg role="img" aria-label="{escape(text)}" {box}><path d="{path}"/></svg>'


def _page(path: Path, kind: str, **values: str) -> None:
    content = Template((SOURCE / f"{kind}.html").read_text("utf-8")).substitute(values)
    page = Template((SOURCE / "page.html").read_text("utf-8"))
    path.parent.mkdir(exist_ok=True)
    loading = (SOURCE / "loading.js").read_text("utf-8")
    path.write_text(page.substitute(values, kind=kind, content=content, loading=loading), "utf-8")


def write_pictures(assets: Path) -> None:
    for name, (scene, _) in GAMES.items():
        for picture in (f"{name}-title.png", f"{name}-{scene}.png"):
            shutil.copyfile(ROOT / "docs" / "images" / picture, assets / picture)
        icons.picture(import_module(f"{name}.game").GAME.icon).save(assets / f"{name}-icon.png")
    icons.picture(icons.FLOPPY).save(assets / "front-icon.png")
    app = Image.new("RGBA", (32, 32), "#0a0a28")  # a phone may cut off the margin
    app.alpha_composite(icons.picture(icons.FLOPPY), (8, 8))
    for side in (192, 512):
        app.resize((side, side), Image.Resampling.NEAREST).save(assets / f"app-{side}.png")


def write_pages(site: Path, release: str) -> None:
    """`release` names the folder with all else."""
    cards = todays_links = ""
    for name, (scene, blurb) in GAMES.items():
        game = import_module(f"{name}.game").GAME
        title = game.title
        texts = {"name": name, "title": title, "heading": lettering(title), "description": blurb}
        places = {"root": "..", "assets": f"../{release}", "classes": "game loading"}
        _page(site / name / "index.html", "game", look=_style(game.look), **texts, **places)
        todays_links += (
            f'<a href="{name}/?day=today" data-today="{name}"><b>{title}</b><span></span></a>'
        )
        cards += (
            f'<a href="{name}/"><img src="{release}/{name}-{scene}.png" alt="">'
            f'<h2>{texts["heading"]}</h2><p>{blurb}</p><span class="button main">Play</span></a>'
        )
    _page(
        site / "index.html",
        "front",
        name="front",
        classes="front",
        look=_style(Look()),
        root=".",
        assets=release,
        title=NAME,
        description="Play FORZEE, Crazy Cards and The Banyon Wars, with your old saves.",
        prompt=lettering("C:\\GAMES>"),
        heading=lettering(NAME.upper()),
        saves=lettering("Your old saves"),
        cards=cards,
        today=lettering("Today's games"),
        todays_links=todays_links,
        version=__version__,
    )
    manifest = {
        "name": NAME,
        "start_url": ".",
        "display": "standalone",
        "background_color": "#0a0a28",
        "icons": [{"src": f"{release}/app-{n}.png", "sizes": f"{n}x{n}"} for n in (192, 512)],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), "utf-8")
