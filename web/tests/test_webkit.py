from web.driver import spot_in
from web.tests.games import SIZE, WINNING, link_to
from web.webkit import until, webkit

BOARD = "document.getElementById('board')"
BACK = "Your last game is back.", "Click the board to go on."


def test_a_game_that_is_left_comes_back_and_is_won(address):
    def expect(name, value):
        until(lambda: browser.evaluate(f"{BOARD}?.dataset.{name}") == str(value))

    def probe(row, col):
        box = browser.evaluate(f"{BOARD}.getBoundingClientRect().toJSON()")
        browser.click(*spot_in(box, row, col, SIZE))

    def go_on():
        status = "document.getElementById('status')?.textContent"
        until(lambda: browser.evaluate(status) in BACK)
        if browser.evaluate("document.querySelector('[name=hint]').ariaDisabled") == "true":
            probe(0, 0)  # It was paused as it was left.

    with webkit() as browser:
        browser.visit(address + link_to())
        expect("remaining", 17)
        probe(*WINNING[0])
        expect("remaining", 3)

        browser.visit(f"{address}licences.txt")
        browser.visit(address)
        expect("remaining", 3)
        go_on()
        probe(*WINNING[1])
        expect("remaining", 2)

        browser.visit(f"{address}licences.txt")
        browser.back()
        go_on()
        for patch in WINNING[2:]:
            probe(*patch)
        expect("status", "won")
