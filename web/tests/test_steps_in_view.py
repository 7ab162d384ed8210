"""On the smallest phone, all that a step points at is in view, and the view comes back."""

from playwright.sync_api import expect

from mineswooper import MineField, analyze, best_move, explain, save
from mineswooper.app.slides import hint_slides
from mineswooper.coach.explanation.lessons import way_on
from web.driver import PHONE, Player
from web.tests.games import expect_remaining

SMALLEST = {**PHONE, "viewport": {"width": 320, "height": 568}, "device_scale_factor": 2}


def stuck_games(wanted):
    """Yield expert games, played without marks, whose next hint is of each kind in turn."""
    wanted, seed = list(wanted), 0
    while wanted:
        field = MineField.new(30, 16, 99, deal="opening", seed=(seed := seed + 1))
        field.probe(8, 15)
        while field.status == "playing":
            safe = analyze(field.position).safe
            lesson = explain(field.position) if len(safe) < 3 else None
            if lesson and (kind := lesson.pattern or lesson.reason) in wanted:
                wanted.remove(kind)
                yield field
                break
            for patch in sorted(safe) or [best_move(field.position)]:
                if field.status == "playing":
                    field.probe(*patch)


def drop(player, field, folder):
    save(field, path := folder / "stuck.mineswooper")
    player.page.evaluate(
        """text => { const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "stuck.mineswooper"));
            board.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})); }""",
        path.read_text(),
    )
    expect_remaining(player, field.remaining)


def in_view(player):
    """Return the rows and the columns in sight, from the scroll bars. The board is turned."""
    player.page.evaluate("new Promise(f => requestAnimationFrame(() => requestAnimationFrame(f)))")
    read = "name => parseFloat(stage.style.getPropertyValue(name)) / 100"
    spans = []
    for axis, length in enumerate((16, 30)):
        start, seen = (player.page.evaluate(read, f"--{name}-{axis}") for name in ("from", "seen"))
        spans.append((round(start * length, 2), round((start + (seen or 1)) * length, 2)))
    return spans


def steps_of_a_hint(player):
    player.press(player.page.locator("#tools [name=hint]"))
    expect(player.card.locator("[name=earlier]")).to_be_visible()
    yield
    while (forward := player.card.locator("[name=hint]")).is_enabled():
        before = player.card.inner_text()
        player.press(forward)
        expect(player.card).not_to_have_text(before, use_inner_text=True)
        yield


def test_every_step_is_in_view_at_320_pixels(new_device, address, tmp_path):
    player, steps, zoomed = Player(new_device(SMALLEST).new_page()).visit(address), 0, 0
    for field in stuck_games(["progress", "counting", "safest", "chain", "coin-toss"] * 2):
        drop(player, field, tmp_path)
        before = in_view(player)
        lesson = way_on(analyze(field.position), field.game.last_done.patch)
        slides = hint_slides(lesson, field.position)
        for slide, _ in zip(slides, steps_of_a_hint(player), strict=True):
            pointed = [p for each in slide.highlights if not each.aside for p in each.patches]
            rows, cols = in_view(player)
            for row, col in (divmod(patch, 30) for patch in pointed):
                assert rows[0] <= row <= rows[1] - 1 and cols[0] <= col <= cols[1] - 1
            steps, zoomed = (
                steps + 1,
                zoomed + (rows[1] - rows[0] > before[0][1] - before[0][0] + 1),
            )
        player.page.keyboard.press("Escape")
        expect(player.card.locator("[name=earlier]")).to_have_count(0)
        after = in_view(player)
        assert all(abs(a - b) < 0.2 for a, b in zip(sum(before, ()), sum(after, ()), strict=True))
    assert steps > 40 > zoomed > 0
