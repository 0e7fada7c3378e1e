"""`mtgasp cards update`, against a local server that answers as Scryfall does. The cards here are invented."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import StringIO

import pytest

from asking import mtgasp, written
from mtgasp.cards import Pool, download

NEWT = {"name": "Glorbish Newt", "mana_cost": "{0}", "type_line": "Creature — Frog", "power": "1", "toughness": "3"}
TOAD = NEWT | {"name": "Glorbish Toad"}


def packed(*cards):
    return gzip.compress("".join(json.dumps(card) + "\n" for card in cards).encode(), mtime=0)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if not (self.headers["Accept"] and self.headers["User-Agent"].startswith("mtg-asp/")):
            return self.send_error(400)
        if (body := self.server.pages.get(self.path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.hang_up_at if self.path.endswith(".gz") else None])

    def log_message(self, *_):
        pass


class Scryfall(HTTPServer):
    hang_up_at = None

    def offer(self, content, **changes):
        self.address = f"http://127.0.0.1:{self.server_port}"
        entry = {"object": "bulk_data", "type": "oracle_cards", "updated_at": "2026-08-25T09:02:11.000+00:00"}
        entry |= {"jsonl_download_uri": f"{self.address}/oracle.jsonl.gz", "compressed_size": len(content or "")}
        listing = {"data": [entry | {"type": "rulings", "jsonl_download_uri": self.address}, entry | changes]}
        self.pages = {"/bulk-data": json.dumps(listing).encode(), "/oracle.jsonl.gz": content}

    def update(self, *options):
        return mtgasp("cards", "update", "--url", f"{self.address}/bulk-data", *options)


@pytest.fixture
def scryfall(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGASP_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    with Scryfall(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.offer(packed(NEWT))
        yield server
        server.shutdown()


def test_a_missing_card_says_to_update_and_is_then_known(scryfall, tmp_path):
    position = written(tmp_path, "players: {A: {hand: [Glorbish Newt]}, B: {}}")
    before = mtgasp("plays", position)
    assert (before.status, "run `mtgasp cards update`" in before.err) == (2, True)
    assert scryfall.update().out.startswith("1 cards, as of 2026-08-25, are in ")
    assert mtgasp("plays", position, "--json").row["plays"][0]["cast"] == "Glorbish Newt"


def test_a_later_update_replaces_the_pool_and_its_index(scryfall, tmp_path):
    scryfall.update()
    scryfall.offer(packed(NEWT, {"name": "Glorb", "layout": "origami"}, TOAD))
    assert scryfall.update("--json").row["cards"] == 3
    assert Pool().knows("Glorbish Toad")
    assert sorted(file.suffix for file in (tmp_path / "cache").iterdir()) == [".gz", ".sqlite"]


def test_a_named_file_wins_over_the_download(scryfall, tmp_path, monkeypatch):
    monkeypatch.setenv("MTGASP_CARDS", str(written(tmp_path, [TOAD], "own.jsonl")))
    assert "unset MTGASP_CARDS" in scryfall.update().out
    assert Pool().names() == ["Glorbish Toad"]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda server: setattr(server, "hang_up_at", 40), "cut short"),
        (lambda server: server.offer(None), "HTTP Error 404"),
        (lambda server: server.offer(b"<html>Sign in to the wifi</html>"), "not valid gzip"),
        (lambda server: server.offer(packed(TOAD)[:-8] + bytes(8)), "not valid gzip"),
        (lambda server: server.offer(packed()), "no cards"),
        (lambda server: server.offer(packed(TOAD, {"name": "Glorb"})), ':2: the entry "Glorb"'),
        (lambda server: server.offer(packed(TOAD), type="all_cards"), "not a list of bulk data"),
        (lambda server: server.offer(packed(TOAD), jsonl_download_uri="file:cards.gz"), "must start with https://"),
        (lambda server: server.pages.update({"/bulk-data": b"<html>"}), "not a list of bulk data"),
        (lambda server: server.offer(packed(*({"name": str(n * n)} for n in range(999)))), "larger than the limit"),
    ],
)
def test_a_broken_download_leaves_the_old_pool(scryfall, tmp_path, monkeypatch, harm, cause):
    monkeypatch.setattr(download, "LARGEST_DOWNLOAD", 1000)
    scryfall.update()
    files = set((tmp_path / "cache").iterdir())
    scryfall.offer(packed(TOAD))
    harm(scryfall)
    ran = scryfall.update()
    assert (ran.status, cause in ran.err, "your cards are unchanged" in ran.err) == (2, True, True)
    assert set((tmp_path / "cache").iterdir()) == files
    assert Pool().names() == ["Glorbish Newt"]


def test_a_silent_server_is_given_up(scryfall, monkeypatch):
    monkeypatch.setattr(download, "PATIENCE", 0.05)
    scryfall.shutdown()
    assert "timed out" in scryfall.update().err


def test_progress_is_shown_on_a_terminal(scryfall, monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := type("Terminal", (StringIO,), {"isatty": lambda _: True})())
    download.update(f"{scryfall.address}/bulk-data")
    assert "Downloading: 100%" in terminal.getvalue()
