from gmkit.app.session import Session
from gmkit.core.history.folded import Folded


def test_a_line_is_saved_while_another_reader_folds_the_game(gmkit, tmp_path, monkeypatch):
    gmkit("new")
    gmkit("do", "start")
    continued = Folded.continued
    with Session.open(tmp_path / "game.db") as console:
        console.attend()

        def typed_meanwhile(*arguments):
            monkeypatch.undo()
            console.submit("note meanwhile")
            return continued(*arguments)

        monkeypatch.setattr(Folded, "continued", typed_meanwhile)
        with Session.open(tmp_path / "game.db") as reader:
            assert reader.look().timeline.entries[-1].line == "note meanwhile"
