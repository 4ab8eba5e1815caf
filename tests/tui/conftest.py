import pytest
from textual.app import App

from tests.signs import undrawable


@pytest.fixture(autouse=True)
def only_drawable_signs(monkeypatch):
    """Each frame of each test is looked at, with the borders and bars that Textual adds."""
    display, found = App._display, set()

    def checked(app, screen, update):
        if hasattr(update, "render_segments"):
            found.update(undrawable(update.render_segments(app.console)))
        display(app, screen, update)

    monkeypatch.setattr(App, "_display", checked)
    yield
    assert not found, "Windows' classic console cannot draw these"
