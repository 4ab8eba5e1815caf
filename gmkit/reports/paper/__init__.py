"""Everything that «Если дорог тебе твой дом» needs on paper, as one page of HTML for A4."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gmkit.core.i18n import Translator, language
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.state import goods, nouns
from gmkit.games.bely.state.division import Division
from gmkit.reports.paper.lettering import fitted
from gmkit.reports.paper.sheets import Sheets

_ = Translator(__name__)


def page(scene: Scene[Division], parts: Collection[str], diameter: int, *, keypad: bool) -> str:
    """Each part is a template here, and starts on a sheet of its own."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_legible,
    )
    environment.globals.update(
        _=_,
        diameter=diameter,
        fitted=fitted,
        keypad=keypad,
        line=line,
        nouns=nouns,
        roubles=goods.roubles,
        goods=goods.TITLES,
        state=scene.state,
        sheets=Sheets(scene),
    )
    return environment.get_template("page.jinja").render(language=language(), parts=parts)


def _legible(value: object) -> object:
    """Escaping leaves control codes in, and they could reverse a line or steer a terminal."""
    if hasattr(value, "__html__"):
        return value
    return "\n".join(map(printable, str(value).splitlines()))
