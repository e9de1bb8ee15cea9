import mimetypes
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from PIL import Image

from sheetgen.cli import main
from sheetgen.core.memory import Memory
from sheetgen.web import server
from sheetgen.web.app import create_app
from tests.web.reading import BISCUIT, attached, characters, download, finish, page_texts, upload


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8228", "Origin": "http://127.0.0.1:8228"}, 303),
        ({"Host": "games.example"}, 403),
        ({"Host": "localhost.games.example"}, 403),
        ({"Origin": "http://games.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
    ],
)
def test_only_its_own_pages_may_post(client, headers, status):
    assert client.post("/files/upload", headers=headers).status_code == status


@pytest.mark.parametrize(("use", "status"), [("document", 200), ("image", 403), ("iframe", 403)])
def test_another_site_may_only_link_here(client, use, status):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}).status_code == status


def test_no_request_or_upload_names_a_path(client, tmp_path):
    picture, rules, cat = tmp_path / "face.png", tmp_path / "rules.yaml", tmp_path / "cat.yaml"
    Image.new("RGB", (8, 8)).save(picture)
    rules.write_text("format: 1\ngame: cat\nname: Private\nrules: {}\n")
    cat.write_bytes(BISCUIT)

    [built] = characters(client, "/cat/build", {"seed": 1, "set.portrait": str(picture), "templates": str(tmp_path)})
    assert isinstance(built["portrait"], dict)
    assert "no rule option" in finish(client, "/cat/party", {"seed": 1, "rules": str(rules)}).text
    assert "did not come with" in upload(client, "/files", ("a.yaml", BISCUIT + f"portrait: {picture}".encode())).text
    assert "does not open" in upload(client, "/files", ("a.yaml", BISCUIT + f"rules: [{rules}]".encode())).text
    event = f"tables: [{{name: A, game: cat, players: [{{name: Sam, character: {cat}}}]}}]"
    status = finish(client, "/event", dict(upload(client, "/event", ("a.yaml", event.encode())).request.args))
    assert "Error" in status.text
    assert client.get(f"{status.request.path}/0").status_code == 404


def test_eight_requests_at_once_each_get_their_own_sheet(app, moths):
    def order(number):
        return download(app.test_client(), "/toy/build", {"seed": number, "set.name": f"Kit {number:02}"})

    with ThreadPoolExecutor(8) as pool:
        pdfs = list(pool.map(order, range(8)))
    for number, pdf in enumerate(pdfs):
        assert f"Kit {number:02}" in page_texts(pdf)[0]
        assert [moth["seed"] for moth in attached(pdf)] == [number]


def test_memory_forgets_what_was_used_longest_ago():
    memory = Memory(3, 5, len)
    memory.keep("a", b"aa")
    memory.keep("b", b"bb")
    memory.recall("a")
    memory.keep("c", b"cc")
    assert [memory.recall(key) for key in "abc"] == [b"aa", None, b"cc"]


def test_a_busy_port(monkeypatch, folder):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        asked = CliRunner().invoke(main, ["serve", "--port", str(busy), "--folder", str(folder)])
        assert asked.exit_code == 1
        assert f"port {busy}: another program is using it" in asked.stderr
        monkeypatch.setattr(server, "USUAL_PORT", busy)
        elsewhere = server.Server(folder)
        host, port = elsewhere.host, elsewhere.port
        elsewhere.close()
        elsewhere.run()
    assert host == "127.0.0.1"
    assert port != busy


def test_a_link_on_another_site_writes_nothing_until_it_is_confirmed(client, folder):
    page = client.get("/cat/party?seed=1", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert 'href="/cat/party?seed=1"' in page.text
    assert not list(folder.glob("*.yaml"))


def test_a_link_in_the_folder_is_not_followed_out_of_it(visit, folder, write):
    (folder / "cat.yaml").symlink_to(write("private.yaml", BISCUIT))
    assert "Biscuit" not in visit("/").text


def test_scripts_are_scripts_whatever_the_system_calls_them(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with client.get("/static/live.js") as script:
        assert script.mimetype == "text/javascript"


def test_too_many_files_are_told_as_that(visit):
    page = visit("/files").drop("files", *((f"{number}.yaml", b"x") for number in range(1001)))
    assert "limit of 1,000 files" in page.beside("drop.files")


def test_a_games_picture_is_made_once_and_outlives_the_server(client, folder, moths, monkeypatch):
    picture = client.get("/toy/showcase.png").data
    monkeypatch.delattr("sheetgen.web.home.render_pdf")
    assert picture.startswith(b"\x89PNG")
    assert create_app(folder).test_client().get("/toy/showcase.png").data == picture
