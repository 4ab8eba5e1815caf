"""The links, and the addresses in them. No socket is opened here."""

import shutil
from base64 import urlsafe_b64decode
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest

from gmkit.app.phones.addresses import Bind
from gmkit.app.phones.phones import Phones
from gmkit.core.errors import BadInput
from tests.app.phones.rig import evening
from tests.golden.make import HERE


def tokens(game):
    return {link.scope: link.token for link in game.master.journal.links()}


def test_links_are_long_and_owe_nothing_to_the_seed(game, tmp_path):
    (folder := tmp_path / "twin").mkdir()
    with evening(folder) as twin:
        both = {*tokens(game).values(), *tokens(twin).values()}
    assert [len(urlsafe_b64decode(f"{token}==")) for token in both] == [16] * 6


def test_a_link_is_withdrawn_alone_and_from_any_window(game, gmkit):
    before = tokens(game)
    gmkit("phones", "--withdraw", "мост")
    game.phones.look()
    assert [scope for scope, old in before.items() if not game.phones.link(old)] == ["bridge"]
    assert game.phones.link(tokens(game)["bridge"]).scope == "bridge"
    assert "bridge" in gmkit("phones", "--withdraw", "brigde", status=2).said


@pytest.mark.parametrize(
    "words",
    [
        "export script",
        "export csv",
        "export html --secrets",
        "print",
        "log --json",
        "status --json",
    ],
)
def test_a_link_is_in_no_export(game, gmkit, tmp_path, words):
    game.send("capture 9")
    game.do("pause")
    written = gmkit(*words.split()).out + "".join(f.read_text() for f in tmp_path.glob("*.html"))
    assert len(written) > 100
    assert not [token for token in tokens(game).values() if token in written]


def test_a_game_of_the_first_format_takes_phones(tmp_path):
    file = shutil.copy(HERE / "format1" / "bely-rare.db", tmp_path / "game.db")
    with closing(Phones(file, Bind())) as phones:
        link = phones.link(phones.urls("host")["bely"].rpartition("/")[2])
        assert phones.report(link, {"id": "a", "line": "radio hello"})["result"] == "entered"


def test_by_default_every_network_is_served_and_a_hotspot_is_offered_first(monkeypatch):
    found = ["127.0.0.1", "10.8.0.2", "169.254.3.3", "192.168.56.1", "192.168.1.7", "192.168.137.1"]
    ips = [ifaddr.IP(ip, 24, "") for ip in [*found, ("fe80::1", 0, 0)]]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert Bind.parse(None) == ("0.0.0.0", 8765)
    assert Bind().hosts() == ["192.168.137.1", "192.168.1.7", "192.168.56.1", "10.8.0.2"]
    assert Bind.parse("10.8.0.2:80").hosts() == ["10.8.0.2"]
    del ips[1:]
    assert Bind().hosts() == ["127.0.0.1"]


@pytest.mark.parametrize("text", ["", "8765", "127.0.0.1", "127.0.0.1:70000", "hq:1", "1.2.3.4:x"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(BadInput, match="is not an address"):
        Bind.parse(text)
