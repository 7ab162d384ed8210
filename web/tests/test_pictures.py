import random

from PIL import Image
from playwright.sync_api import expect

from training.reader.scenes import classic_picture, game_in_progress


def choose_picture(player, path):
    player.from_menu("screenshot")
    with player.page.expect_file_chooser() as chooser:
        player.press(player.dialog.get_by_text("Choose a picture"))
    assert chooser.value.element.get_attribute("accept") == "image/*"
    chooser.value.set_files(path)


def test_a_picture_from_the_gallery_is_answered_and_sent(phone, address, tmp_path):
    stuck = game_in_progress(random.Random(3), 16, 16, 40)
    classic_picture(stuck).save(shot := tmp_path / "shot.jpg", quality=85)
    choose_picture(phone.visit(address), shot)
    expect(phone.card).to_contain_text("is safe")
    assert phone.card.locator("img").evaluate("image => image.naturalWidth") > 300
    phone.choose("send")
    phone.press(phone.page.locator("[name=picture]"))
    with phone.page.expect_download() as download:
        phone.press(phone.page.get_by_role("button", name="Save", exact=True))
    assert download.value.suggested_filename == "answer.png"
    assert Image.open(download.value.path()).format == "PNG"

    classic_picture(stuck).save(tiff := tmp_path / "shot.tiff", compression="tiff_lzw")
    phone.choose("close")
    choose_picture(phone, tiff)
    expect(phone.card).to_contain_text("is safe")
    phone.page.reload()
    expect(phone.card).to_contain_text("is safe", timeout=60_000)
    assert phone.card.locator("img").evaluate("image => image.naturalWidth") > 300

    shot.write_bytes(shot.read_bytes()[:100])
    choose_picture(phone, shot)
    expect(phone.dialog).to_contain_text("damaged")


def test_a_refused_picture_is_read_from_two_taps(phone, address, tmp_path):
    """Two columns are too few to be found."""
    stuck = game_in_progress(random.Random(3), 16, 16, 40)
    classic_picture(stuck).crop((120, 96, 168, 480)).save(shot := tmp_path / "shot.png")
    choose_picture(phone.visit(address), shot)
    picture = phone.page.locator("img.aimed")
    for share, then in ((0.01, "bottom right"), (0.99, "give its size")):
        box = picture.bounding_box()
        picture.tap(position={"x": share * box["width"], "y": share * box["height"]})
        expect(phone.page.get_by_text(then)).to_be_visible()
    phone.page.locator("[name=width]").fill("2")
    phone.page.locator("[name=height]").fill("16")
    phone.press(phone.page.locator("[name=ok][aria-disabled=false]"))
    expect(phone.card).to_contain_text("Correct it")
