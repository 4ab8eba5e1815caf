"""The master's console."""

from __future__ import annotations

import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gmkit.app.live_game import LiveGame
from gmkit.app.session import Session
from gmkit.app.voice.voice_log import VoiceSettings
from gmkit.devices.interpreter import keep_all_loaded
from gmkit.devices.radio import PortSettings
from gmkit.tui.console.supervisor import Supervisor
from gmkit.tui.keys import escape_key_alone


def play(
    session: Session[Any],
    *,
    radio: PortSettings | None,
    voice: VoiceSettings | None = None,
    mute: bool,
    copies: Path | None,
    plug_phones: Callable[[LiveGame], None] | None = None,
) -> None:
    with LiveGame(session, copies) as live:
        if plug_phones:
            plug_phones(live)
        supervisor = Supervisor(live)
        live.keep_awake()
        live.plug_odds()
        live.load_dictionary(on_loaded=keep_all_loaded)
        if not mute and session.timeline.calendar:
            live.plug_speaker()
        if radio:
            live.plug_radio(radio)
        if voice:
            live.walkie_talkie.plug(voice)
        keep_all_loaded()
        with escape_key_alone():
            supervisor.run()
    if supervisor.terminated:
        # The master did not choose to leave, so the heartbeat stays, and will hold the clock.
        signal.raise_signal(signal.SIGTERM)
