"""Sets the page on a phone beside the window's hint, for the top of the README."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from mineswooper import generate
from web.builder.places import SITE
from web.driver import PHONE, Player, chromium, serving

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
FRAME, GAP, INK = 10, 28, "#1d2433"


def on_a_phone():
    board = generate(9, 9, 16, grade="medium", seed=4)
    with serving(SITE) as address, chromium() as browser:
        page = browser.new_context(**PHONE, color_scheme="dark").new_page()
        player = Player(page).visit(f"{address}#{board.code}")
        player.probe(*board.start, (9, 9))
        for _ in range(4):
            page.wait_for_timeout(1500)
            player.choose("hint")
        page.wait_for_timeout(1500)
        return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    window, phone = Image.open(PICTURES / "hint.png"), on_a_phone()
    phone.thumbnail((window.width, window.height - 2 * FRAME), Image.Resampling.LANCZOS)
    left = window.width + GAP
    both = Image.new("RGBA", (left + phone.width + 2 * FRAME, window.height))
    both.paste(window)
    ImageDraw.Draw(both).rounded_rectangle((left, 0, both.width - 1, both.height - 1), 22, INK)
    both.paste(phone, (left + FRAME, FRAME))
    both.save(PICTURES / "hint.png", optimize=True)
