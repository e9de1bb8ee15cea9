"""The main journeys, in a real browser, down to what the downloaded PDF says."""

import threading
import urllib.request
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from sheetgen.web.jobs import Job
from sheetgen.web.server import Server
from tests.support import require_tool
from tests.web.reading import BISCUIT, attached, page_texts

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("moths", "unprinted")]

PATIENCE = 180_000
"""Milliseconds. Nothing here is timed: this only ends a test that hangs."""
FRUGAL = ["--no-sandbox", "--disable-gpu", "--no-zygote", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
PHONE = {"width": 320, "height": 640}
UNLABELLED = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
    .filter(control => !control.labels.length && !control.ariaLabel).map(control => control.name)"""
DRAGGED = """([name, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([text], name));
    return data;
}"""

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    chromium = require_tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FRUGAL, timeout=PATIENCE)


@pytest.fixture
def address(folder):
    server = Server(folder, 0)
    (thread := threading.Thread(target=server.run, daemon=True)).start()
    yield f"http://127.0.0.1:{server.port}"
    server.close()
    thread.join()


@pytest.fixture
def page(browser, address):
    """Afterwards: no script failed, nothing came from outside, and every control has a label."""
    page, faults = browser.new_page(base_url=address, reduced_motion="reduce"), []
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
    return page.locator(".name").evaluate_all("inputs => inputs.map(input => input.value)")


def drag(page, target, name, text):
    page.locator(target).dispatch_event("drop", {"dataTransfer": page.evaluate_handle(DRAGGED, [name, text])})
    settled(page)


def test_a_party_is_locked_during_a_reroll_left_found_again_and_printed(page, monkeypatch):
    monkeypatch.setattr("sheetgen.workspace.rerolling.fresh_seed", lambda: 2)
    page.goto("/toy/party?seed=1")
    first, held = names(page), []
    page.get_by_label("Name of character 2").fill("Zoë <b>")
    settled(page)
    page.route("**/party/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/party/*"):
        page.get_by_role("button", name="Reroll the unlocked").click()
    page.get_by_label(f"Lock {first[0]}").check()
    held.pop().continue_()
    second = names(page)
    assert second[:2] == [first[0], "Zoë <b>"]
    assert second[2:] != first[2:]
    expect(page.get_by_label(f"Reroll {first[0]}")).to_be_disabled()
    page.get_by_label("Player of character 3").fill("Sam")
    page.get_by_role("link", name="Build one").click()
    page.get_by_role("button", name="Reroll the rest").wait_for()
    page.get_by_role("link", name="Party", exact=True).click()
    expect(page.get_by_label("Player of character 3")).to_have_value("Sam")
    assert names(page) == second
    assert all(name in text for name, text in zip(second, page_texts(downloaded(page)), strict=True))


def test_a_cat_is_built_from_the_keyboard_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/cat/build?seed=3&mono=1")
    page.get_by_label("Name", exact=True).press_sequentially("Sir Pip")
    page.get_by_label("Reputations 1", exact=True).fill("Agent 007")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Rank 1 in")).to_be_focused()
    for trait in ("Claws", "Coat", "Face", "Fangs", "Legs"):
        page.get_by_role("group", name=trait).get_by_label("Best", exact=True).press("Space")
    settled(page)
    expect(page.locator(".problem.rule").first).to_be_in_viewport()
    expect(page.locator("#chips")).to_have_text("Black and white")
    expect(page.locator("#save summary")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    [cat] = attached(downloaded(page))
    assert (cat["name"], "Agent 007" in cat["reputations"]) == ("Sir Pip", True)


def test_dragged_files_go_where_they_belong_and_errors_come_into_view(page):
    page.set_viewport_size(PHONE)
    page.goto("/files")
    with page.expect_navigation():
        page.get_by_label("Drop your characters").set_input_files({"name": "a.yaml", "mimeType": "", "buffer": BISCUIT})
    page.wait_for_load_state()
    assert page.get_by_label("Player of character 1").bounding_box()["height"] >= 44
    drag(page, "#field-rules-file", "ours.yaml", "game: cat\nrules: {creation: {reputation_pionts: 6}}")
    expect(page.locator("#field-rules-file .problem.error")).to_be_in_viewport()
    drag(page, "#field-rules-file", "ours.yaml", "game: cat\nrules: {creation: {reputation_points: 6}}")
    expect(page.locator("#verdict")).to_contain_text("7 of 6")
    assert names(page) == ["Biscuit"]


def test_an_event_is_typed_packed_and_played(page):
    page.goto("/event")
    page.get_by_label("Moths").press("Space")
    for part in ("Cover", "Referee’s handout", "Party summary", "Cards", "Players’ references", "Name tents"):
        page.get_by_label(part, exact=True).press("Space")
    page.get_by_label("Players, one on each line").fill("Sam, Lee\nMaya (she/her)")
    expect(page.locator("#tally")).to_contain_text("3 new")
    assert [each["player"] for each in attached(downloaded(page, "Make the pack"))] == ["Sam", "Lee", "Maya"]
    page.get_by_role("link", name="After the game").click()
    page.get_by_role("textbox", name="What happened").fill("Found the lamp")
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("Found the lamp")
    expect(page.get_by_role("textbox", name="What happened")).to_have_value("")


def test_a_long_job_shows_how_far_it_is_lets_pages_answer_and_stops(page, monkeypatch):
    steps, take_step = [], Job._progress

    def linger_at_the_fifth(job, done, total):
        take_step(job, done, total)
        steps.append((job, done))
        if done == 5:
            job.finished.wait()

    monkeypatch.setattr(Job, "_progress", linger_at_the_fifth)
    page.goto("/toy/supplies?what=stack&seed=1&many=500&large_print=1")
    page.get_by_role("button", name="Download PDF").click()
    expect(page.locator("#working label")).to_have_text("1%")
    assert page.request.get("/files", timeout=PATIENCE).ok
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#status")).to_contain_text("Stopped")
    steps[0][0].ended.wait()
    assert steps[-1][1] == 5


def test_the_longest_text_fits_in_an_address(address):
    with urllib.request.urlopen(f"{address}/cat/build?{urlencode({'seed': 1, 'set.notes': '猫' * 10_000})}") as answer:
        assert "猫" * 10_000 in answer.read().decode()
