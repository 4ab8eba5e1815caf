"""`export`: the journal as a script, the ledger as a table, the debrief as a page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from gmkit.app.voice.clips import clip_name, sound_of, without_voices
from gmkit.cli import flags
from gmkit.cli.common import bely_scene, complain, opened, options
from gmkit.cli.output import hand_over, not_written, write_output
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown
from gmkit.journal.faults import Damaged
from gmkit.render.script import rebuilds, script

_ = Translator(__name__)

app = typer.Typer()

# With each, the end of the name that it is saved under when a terminal could not show it.
_FORMATS = {
    "script": None,
    "csv": "ledger.csv",
    "xlsx": "ledger.xlsx",
    "html": "debrief.html",
    "book": "book.xlsx",
    "audio": "audio",
    "voiceless": "voiceless.db",
}


@app.command(help=_("Write the game out: its script, its ledger, the debrief page, or the radio."))
def export(
    context: typer.Context,
    form: Annotated[
        str,
        typer.Argument(
            help=_(
                "script rebuilds the game; csv and xlsx are the ledger; html is the debrief; "
                "book is a blank book for the players; "
                "audio is a folder of the radio's recordings; voiceless is the game without them"
            ),
            metavar="|".join(_FORMATS),
        ),
    ],
    output: Annotated[Path | None, flags.output(_("The file to write"))] = None,
    secrets: Annotated[
        bool,
        typer.Option("--secrets", help=_("The master's debrief, with notes and secrets")),
    ] = False,
    audio: Annotated[
        bool, typer.Option("--audio", help=_("Put the radio's recordings in the debrief"))
    ] = False,
) -> None:
    if form not in _FORMATS:
        raise unknown(_.later("There is no format «{word}»", word=form), form, _FORMATS)
    if audio and form != "html":
        raise BadInput(
            _("--audio is for `export html`. `export audio` writes the recordings alone")
        )
    if form == "audio":
        _write_clips(context, output or Path(f"{options(context).file.stem}-{_FORMATS[form]}"))
        return
    if form == "voiceless":
        with opened(context) as session:
            data = without_voices(session)
    elif form == "script":
        data = _script(context)
    else:
        data = _document(context, form, secrets=secrets, audio=audio)
    hand_over(context, data, output, _FORMATS[form])


def _write_clips(context: typer.Context, folder: Path) -> None:
    count, folder = 0, folder.expanduser()
    for entry, mp3 in _clips(context):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise not_written(folder, error) from None
        write_output(folder / clip_name(entry), mp3)
        count += 1
    complain(_("Recordings written to {folder}: {n}", folder=folder, n=count))


def _clips(context: typer.Context) -> Iterator[tuple[Entry, bytes]]:
    """One that is lost or damaged is told of, and does not cost the others."""
    with opened(context) as session:
        for entry in session.timeline.index.clips():
            try:
                yield entry, sound_of(session, entry)
            except (Damaged, Refusal) as error:
                complain(error)


def _script(context: typer.Context) -> bytes:
    with opened(context) as session:
        scene = session.look()
    text = script(scene)
    if not rebuilds(scene, text):
        complain(_("Warning: this script does not rebuild the game exactly. Keep the game's file"))
    return text.encode()


def _document(context: typer.Context, form: str, *, secrets: bool, audio: bool) -> bytes:
    scene = bely_scene(context, form)
    if form == "html":
        from gmkit.reports.debrief import page

        clips = {entry.n: mp3 for entry, mp3 in (_clips(context) if audio else ())}
        return page(scene, secrets=secrets, clips=clips).encode()
    if form == "book":
        from gmkit.reports.workbooks.blank import blank_book

        return blank_book(scene.state)
    from gmkit.reports.ledger import csv_bytes, xlsx_bytes

    return csv_bytes(scene) if form == "csv" else xlsx_bytes(scene)
