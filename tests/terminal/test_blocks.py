"""Cards and pages made up here, so that every kind of block is drawn."""

from terminal.piloting import played

from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Buttons, Calendar, Highlight, Sign, Span, Table, Text, Timeline
from mineswooper.frontends.terminal.timeline import timeline_line
from mineswooper.mvc import Call, MenuItem
from mineswooper.pictures.signs import SIGN_COLOURS


async def show(session, where, note):
    session.panel.run(Call(getattr(session.panel.display, f"show_{where}"), note))
    await session.pilot.pause()


def test_in_a_crowded_timeline_the_worst_moments_stay():
    marks = ((50, "mistake"), *((step, "think") for step in range(36, 65) if step != 50))
    sought = []
    line = timeline_line(Timeline("seek", 300, 0, marks), 30, sought.append)
    drawn = "".join(word.text for word in line)
    assert "-!-" in drawn
    assert "TT" not in drawn
    line[drawn.index("!")].action()
    assert sought == [50]


@played()
async def test_words_have_the_colour_of_their_shape_which_has_its_label(session, tmp_path):
    text = Text("[b]Only[/b] these patches.", spans=(Span(12, 25, Sign.OTHER_GROUP),))
    highlights = [Highlight(Sign.OTHER_GROUP, (0, 1), "1 mine")]
    close = session.panel.display.close_card
    await show(session, "card", Note("", [close], highlights, [text], title="1-2", place="2 of 3"))
    for words in ("[b]Only[/b] these patches.", "2 of 3", "=== 1 mine"):
        await session.sees(words)
    strips = session.app.screen._compositor.render_strips()
    tinted = "".join(
        segment.text
        for strip in strips
        for segment in strip
        if segment.style.bgcolor.get_truecolor().hex == SIGN_COLOURS[Sign.OTHER_GROUP]
    )
    assert "these patches" in tinted
    assert tinted.count("1 mine") == 1
    assert "Only" not in tinted


@played(size=(40, 12))
async def test_a_long_card_turns_and_a_button_with_no_key_gets_one(session, tmp_path):
    chosen = []
    offers = [MenuItem("go", "Go", Call(chosen.append, 1)), session.panel.display.close_card]
    figures = Table((), (("Time", "9 s", "How long."),), style="figures")
    await show(session, "card", Note("word\n" * 6 + "last", offers, (), [figures]))
    assert "last" not in session.text
    await session.keys("c")
    await session.sees("Time 9 s")
    await session.sees("[Go: 1]")
    await session.keys("1")
    assert chosen == [1]


@played(size=(40, 12))
async def test_keys_reach_every_button_of_a_long_page(session, tmp_path):
    chosen = []
    items = [
        MenuItem(f"s{n}", f"Switch {n}", Call(chosen.append, n), checked=lambda n=n: n % 2 == 0)
        for n in range(12)
    ]
    blocks = [
        block for item in items for block in (Buttons((action_of(item),)), Text("About.", "faint"))
    ]
    close = session.panel.display.close_page
    await show(session, "page", Note("", [close], (), blocks, title="Long", others=items))
    for n in range(12):
        await session.sees(f">[{'x '[n % 2]}] Switch {n} ")
        await session.keys("enter", "tab")
    assert chosen == list(range(12))
    await session.keys("enter")
    assert "Long" not in session.text


@played()
async def test_a_calendar_takes_arrows_and_clicks(session, tmp_path):
    days, weeks = [], ((0, 1, 2), (3, 4, 5), (6, 7, 0))
    calendar = Calendar("day", "May", ("Mon", "Tue", "Wed"), weeks, (1,), (3,), 5)
    close = session.panel.display.close_page
    await show(session, "page", Note("", [close], (), [calendar], {"day": days.append}))
    await session.keys("enter", "up", "enter")
    for words in ("1+", "3-", " 7 "):
        await session.click(words)
    assert days == [5, 2, 1, 3]
