"""The main journeys, in a real browser, down to what the downloaded PDF says."""

import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from sheetgen.web.server import open_server
from tests.support import require_tool
from tests.web.reading import BISCUIT, attached, page_texts

PATIENCE = 60_000
UNLABELLED = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
    .filter(control => !control.labels.length && !control.ariaLabel).map(control => control.name)"""

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    chromium = require_tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--no-sandbox"])


@pytest.fixture(scope="module")
def address():
    server = open_server(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def page(browser, address):
    """Afterwards: no script failed, nothing came from outside, and every control has a label."""
    page, faults = browser.new_page(base_url=address), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
    yield page
    assert [*faults, *page.evaluate(UNLABELLED)] == []
    page.close()


def settled(page):
    expect(page.locator("#desk")).not_to_have_attribute("aria-busy", "true")


def downloaded(page, button="Download PDF"):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).press("Enter")
    return started.value.path().read_bytes()


def names(page):
    settled(page)
    return page.locator(".name").evaluate_all("inputs => inputs.map(input => input.value || input.placeholder)")


def test_a_party_is_locked_renamed_rerolled_reloaded_and_printed(page):
    page.goto("/")
    page.get_by_role("link", name="Odd Cats Roll a party").click()
    page.wait_for_url("**seed=*")
    first = names(page)
    page.get_by_label(f"Lock {first[0]}").press("Space")
    page.get_by_label("Name of character 2").fill("Zoë <b>")
    page.get_by_role("button", name="Reroll the unlocked").press("Enter")
    second = names(page)
    assert second[:2] == [first[0], "Zoë <b>"]
    assert second[2:] != first[2:]
    page.reload()
    assert names(page) == second
    assert page.locator("#preview img").evaluate("image => image.naturalWidth") > 900
    assert all(name in text for name, text in zip(second, page_texts(downloaded(page)), strict=True))
    page.go_back()
    expect(page.get_by_label("Name of character 4")).to_have_attribute("placeholder", first[3])


def test_a_kitten_is_built_from_the_keyboard_at_phone_width(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("/kittens/build?seed=3")
    page.get_by_label("Name", exact=True).fill("Pip")
    page.get_by_role("group", name="Strong").get_by_label("5").press("Space")
    cute = page.get_by_role("group", name="Cute")
    cute.get_by_label("3").press("Space")
    expect(page.locator("#problems-stats")).to_contain_text("8 of 8 points")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#problems-stats")).to_have_text("")
    expect(cute.get_by_label("2")).to_be_focused()
    page.get_by_label("Skills 1").fill("Cook")
    page.keyboard.press("Tab")
    expect(page.locator("#ledger")).to_contain_text("You set 1 of 2")
    expect(page.get_by_label("Skills 2")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    pdf = downloaded(page)
    [kitten] = attached(pdf)
    assert (kitten["stats"], kitten["skills"][0]) == ({"strong": 5, "smart": 1, "cute": 2}, "Cook")
    assert "Pip" in page_texts(pdf)[0]


def test_a_file_is_checked_and_printed(page):
    page.goto("/files")
    file = {"name": "club.yaml", "mimeType": "text/plain", "buffer": BISCUIT.replace(b"Warmer: 2", b"Warmer: 3")}
    page.get_by_label("Drop your characters here").set_input_files(file)
    expect(page.locator("#verdict")).to_contain_text("8 of 7")
    page.reload()
    assert "Biscuit" in page_texts(downloaded(page))[0]


def test_house_rules_that_arrive_slowly_outlast_typing_and_are_in_the_download(page):
    held = []
    page.route("**/upload", lambda route: held.append(route))
    page.goto("/cat/build?seed=1")
    rules = b"game: cat\nname: Famous\nrules: {creation: {reputation_points: 9}}"
    with page.expect_request("**/upload"):
        page.get_by_label("Your own house rules").set_input_files(
            {"name": "ours.yaml", "mimeType": "text/plain", "buffer": rules}
        )
    page.get_by_label("Name", exact=True).fill("Pip")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
        held.pop().continue_()
    [cat] = attached(started.value.path().read_bytes())
    assert (cat["name"], sum(cat["reputations"].values())) == ("Pip", 9)
    page.get_by_role("button", name="Remove your own house rules").press("Enter")
    expect(page.locator("#ledger")).to_contain_text("0 of 7")
    expect(page.get_by_label("Your own house rules")).to_be_focused()


def test_pasted_players_get_a_pack(moths, page):
    page.goto("/event")
    page.get_by_label("Moths").press("Space")
    page.get_by_label("Players, one on each line").fill("Sam\nMaya")
    expect(page.locator("#seating")).to_contain_text("Maya")
    cover, *others = page_texts(downloaded(page, "Make the pack"))
    assert all(player in cover and player in " ".join(others) for player in ("Sam", "Maya"))


def test_a_long_job_shows_progress_and_can_be_stopped(page):
    page.goto("/cat/supplies?what=stack&seed=1&many=3000")
    page.get_by_role("button", name="Download PDF").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "3000")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#status")).to_contain_text("Stopped")
    expect(page.get_by_label("How many")).to_have_value("3000")
