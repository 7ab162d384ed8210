import json
import subprocess
import sys

from playwright.sync_api import expect

from mineswooper import MineField, load, save
from mineswooper.formats import links
from web.driver import Player
from web.tests.games import (
    ROWS,
    WINNING,
    begin,
    copied,
    expect_remaining,
    expect_wins,
    finish,
    link_to,
    win,
)


def test_links_carry_a_position_a_review_and_a_challenge(desktop, phone, address):
    begin(desktop.visit(address + link_to()))
    desktop.from_menu("position-code")
    position = copied(desktop)
    finish(desktop)
    desktop.choose("details")
    desktop.choose("challenge")
    expect(desktop.status).to_contain_text("race you")
    challenge = copied(desktop)
    desktop.from_menu("review-code")
    expect(desktop.status).to_contain_text("review")
    review = copied(desktop)
    assert str(links.read(position).crop.position).split()[1] == "001HH"
    assert links.read(review).game.status == "won"

    expect(phone.visit(review).card.locator(".timeline")).to_be_visible()
    phone.page.goto(challenge)
    expect(phone.status).to_contain_text("A race! Your friend cleared it in")
    begin(phone)
    phone.page.reload()
    finish(phone.wait())
    expect(phone.card).to_contain_text("our friend")


def test_a_damaged_link_or_file_is_named_and_stays_text(desktop, address, tmp_path):
    desktop.visit(address + link_to()[:-3])
    expect(desktop.dialog).to_contain_text("Cannot open that link: the code is mistyped")
    desktop.dialog.get_by_text("OK").click()
    deep = tmp_path / "<img src=x>.mineswooper"
    deep.write_text('{"format": "mineswooper", "a":' + "[" * 200_000)
    worker = desktop.page.workers[0]
    desktop.from_menu("open")
    desktop.dialog.locator("[type=file]").set_input_files(deep)
    expect(desktop.dialog).to_contain_text("<img src=x>.mineswooper: the saved game is cut short")
    assert desktop.page.workers == [worker]


def test_files_are_dropped_pasted_and_saved(desktop, address, tmp_path):
    field = MineField.from_rows(ROWS)
    field.probe(0, 0)
    save(field, path := tmp_path / "mine.mineswooper")
    desktop.visit(address).page.evaluate(
        """text => { const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "mine.mineswooper"));
            board.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})); }""",
        path.read_text(),
    )
    expect_remaining(desktop, 3)
    finish(desktop)
    with desktop.page.expect_download() as download:
        desktop.page.keyboard.press("Control+s")
    assert download.value.suggested_filename == "mine.mineswooper"
    assert load(download.value.path()).status == "won"

    desktop.page.evaluate("navigator.clipboard.writeText('*..\\n...')")
    desktop.page.keyboard.press("Control+v")
    expect_remaining(desktop, 5)


def test_the_history_goes_to_the_desktop_and_back(new_device, address, tmp_path, monkeypatch):
    def command(*arguments):
        run = [sys.executable, "-m", "mineswooper", *map(str, arguments)]
        return subprocess.run(run, capture_output=True, check=True, text=True).stdout

    monkeypatch.setenv("MINESWOOPER_HOME", str(tmp_path))
    first = Player(new_device().new_page()).visit(address + link_to())
    win(first)
    first.from_menu("export-history")
    with first.page.expect_download() as download:
        first.dialog.get_by_role("button", name="Save").click()
    field = MineField.from_rows(ROWS)
    for patch in WINNING:
        field.probe(*patch)
    save(field, tmp_path / "own.mineswooper")
    told = command("import", download.value.path(), tmp_path / "own.mineswooper", "--json")
    assert json.loads(told) == {"added": 2, "skipped": 0, "failed": 0}

    command("stats", "--export", tmp_path / "both.sqlite")
    first.from_menu("import-history")
    first.dialog.locator("[type=file]").set_input_files(tmp_path / "both.sqlite")
    expect(first.dialog).to_contain_text("Added 1 game")
    first.dialog.get_by_text("OK").click()
    expect_wins(first, 2)


def test_a_file_that_cannot_be_read_is_told_and_the_worker_lives(desktop, address):
    (worker,) = desktop.visit(address).page.workers
    worker.evaluate("() => { Blob.prototype.arrayBuffer = () => Promise.reject(new Error()) }")
    desktop.page.evaluate(
        """() => { const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([], "replays"));
            board.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})); }"""
    )
    expect(desktop.dialog).to_contain_text("Cannot read replays")
    assert desktop.page.workers == [worker]
