import shutil

from playwright.sync_api import expect

from web.builder.places import ROOT, SITE
from web.driver import Player, serving
from web.tests.games import (
    SIZE,
    begin,
    expect_remaining,
    expect_wins,
    finish,
    link_to,
    wait_until_stored,
    win,
)

SAMPLES = ROOT / "tests" / "samples"
OFFLINE_READY = "navigator.serviceWorker.ready.then(() => true)"


def test_a_game_outlives_a_reload_a_dead_worker_and_a_closed_tab(phone, address):
    begin(phone.visit(address + link_to()))
    wait_until_stored(phone, "recovery")
    phone.page.reload()
    expect_remaining(phone.wait(), 3)

    phone.probe(0, 4, SIZE)
    expect_remaining(phone, 2)
    phone.page.wait_for_timeout(200)
    with phone.page.expect_worker():
        phone.page.workers[0].evaluate("setTimeout(close)")
    expect(phone.status).to_have_text("Your last game is back.")

    device = phone.page.context
    phone.page.close()
    again = Player(device.new_page()).visit(address)
    expect_remaining(again, 2)
    finish(again)
    wait_until_stored(again, "history.sqlite")
    again.page.reload()
    expect_wins(again.wait(), 1)


def test_two_tabs_keep_their_own_games_and_share_the_history(desktop, address):
    begin(desktop.visit(address + link_to()))
    wait_until_stored(desktop, "recovery")
    other = Player(desktop.page.context.new_page()).visit(address)
    expect_remaining(other, 90)
    other.page.goto(address + link_to())
    expect_remaining(other, 17)
    # As if it were frozen in the background, and heard nothing of the other tab's win.
    desktop.page.workers[0].evaluate(
        "Object.defineProperty(BroadcastChannel.prototype, 'postMessage', {value() {}})"
    )
    finish(desktop)
    wait_until_stored(desktop, "history.sqlite")
    other.python(
        """
from pathlib import Path
from mineswooper.history.achievements import achieve
from mineswooper.history.database import History
achieve(History(Path("/home/player")), "only here")"""
    )
    win(other)
    for tab in (desktop, other):
        expect_wins(tab, 2)
    desktop.page.reload()
    assert desktop.wait().python(
        """
from pathlib import Path
from mineswooper.history.achievements import achievements
from mineswooper.history.database import History
achievements(History(Path("/home/player")))"""
    ) == {"only here": 1}


def test_full_storage_is_told_once_and_play_goes_on(desktop, address):
    desktop.visit(address + link_to()).page.workers[0].evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError") } }"""
    )
    begin(desktop)
    expect(desktop.dialog).to_contain_text("storage is full")
    desktop.dialog.get_by_text("OK").click()
    expect(desktop.dialog).to_have_count(0)
    finish(desktop)
    expect_wins(desktop, 1)
    desktop.page.wait_for_timeout(5500)
    expect(desktop.dialog).to_have_count(0)


def test_it_works_offline_and_an_update_waits(new_device, tmp_path):
    site, device = tmp_path / "site", new_device(service_workers="allow")
    shutil.copytree(SITE, site)
    with serving(site) as address:
        player = Player(device.new_page()).visit(address + link_to())
        player.page.evaluate(OFFLINE_READY)
        begin(player)

        page, worker = site / "index.html", site / "sw.js"
        page.write_text(page.read_text().replace("<html ", '<html data-edition="new" '))
        worker.write_text(worker.read_text().replace('revision:"', 'revision:"new'))
        player.page.evaluate(
            """async () => { const site = await navigator.serviceWorker.ready; await site.update();
                while (!site.waiting) await new Promise(go => setTimeout(go, 50)); }"""
        )
    player.page.reload()
    expect(player.wait().page.locator("html")).not_to_have_attribute("data-edition", "new")
    expect_remaining(player, 3)

    player.page.goto("about:blank")
    player.page.wait_for_timeout(1500)
    expect(player.visit(address).page.locator("html")).to_have_attribute("data-edition", "new")
    finish(player)


def test_a_game_that_cannot_start_says_so(desktop, address):
    desktop.page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    desktop.page.goto(address)
    expect(desktop.dialog).to_contain_text("The game cannot start")


def test_the_first_version_of_the_store_still_opens(desktop, address):
    desktop.page.goto(f"{address}licences.txt")
    desktop.page.evaluate(
        (SAMPLES / "browser-1.js").read_text(),
        {
            "history.sqlite": list((SAMPLES / "history-2.sqlite").read_bytes()),
            "recovery/1.jsonl": list((SAMPLES / "recovery-1.jsonl").read_bytes()),
        },
    )
    expect(desktop.visit(address).status).to_have_text("Your last game is back.")
    desktop.from_menu("stats")
    desktop.dialog.get_by_role("button", name="Games").click()
    expect(desktop.dialog.locator("tbody tr", has_text="won").first).to_be_visible()


def test_a_dropped_connection_is_opened_again_unnoticed(desktop, address):
    desktop.visit(address + link_to()).page.workers[0].evaluate(
        """() => { const usual = IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...given) {
                IDBDatabase.prototype.transaction = usual;
                this.close();
                return usual.apply(this, given); } }"""
    )
    begin(desktop)
    wait_until_stored(desktop, "recovery")
    expect(desktop.dialog).to_have_count(0)


def test_after_a_restart_the_game_played_last_is_back_and_the_other_offered(desktop, address):
    device = desktop.page.context
    begin(desktop.visit(address + link_to()))
    other = Player(device.new_page()).visit(address + link_to(["..*..", "....."]))
    other.probe(0, 0, (5, 2))
    expect_remaining(other, 5)
    desktop.probe(0, 4, SIZE)
    expect_remaining(desktop, 2)
    desktop.page.wait_for_timeout(300)
    for tab in (other, desktop):
        tab.page.close()
    again = Player(device.new_page()).visit(address)
    for remaining in (2, 5):
        expect_remaining(again, remaining)
        again.from_menu("unfinished")
        again.choose("game-1")
    expect_remaining(again, 2)


def test_a_store_that_never_answers_does_not_keep_the_game_from_starting(desktop, address):
    desktop.visit(address).page.goto(f"{address}licences.txt")
    desktop.page.evaluate(
        """() => new Promise(done => { indexedDB.open("mineswooper").onsuccess = ({target}) => {
            const stores = ["files", "revisions"];
            const files = target.result.transaction(stores, "readwrite").objectStore("files");
            (function hold() { files.count().onsuccess = hold; done(); })();
        }})"""
    )
    other = Player(desktop.page.context.new_page()).visit(address)
    expect(other.dialog).to_contain_text("does not answer")


def test_a_fault_in_one_action_costs_only_that_action(desktop, address):
    begin(desktop.visit(address + link_to()))
    desktop.python(
        """
import traceback
from mineswooper.history import statistics
traceback.print_exc, statistics.standings = lambda: None, None
0"""
    )
    desktop.from_menu("stats")
    expect(desktop.dialog).to_contain_text("that did not work")
    desktop.dialog.get_by_text("OK").click()
    desktop.page.wait_for_timeout(500)
    desktop.probe(0, 4, SIZE)
    expect_remaining(desktop, 2)
