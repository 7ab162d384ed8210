import pytest

from mineswooper import BadFile, Position

CLEAN = "4x3x2\n01HH\n01FH\n01HH"


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n") + "\n\n",
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        CLEAN.lower(),
        CLEAN.upper(),
        "My puzzle, 3x3\n# a comment\n" + CLEAN + "\nMSG:good luck",
        "Énigme\n".encode("cp1252") + CLEAN.encode(),
        "4 x 3 x 2\n0 1 H H\n0\t1\tF\tH\n0;1;H;H",
        '4x3x2,,,\n,,,\n"0","1","H","H"\n0,1,F,H\n0, 1, H, H,',
    ],
)
def test_as_people_save_it(variant):
    assert str(Position.parse(variant)) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("*..\n...", "a board, not a position"),
        ("4x2x1\n01HH\n\n01H", "line 4: the row has 3 cells"),
        ("4x1x1\n09HH", "line 2: '9' is not a cell"),
        ("4x2x1\n01HH", "ends after 1 row"),
        ("4x1x1\n01HH\n01HH", "line 3"),
        ("2x1x3\nHH", "total cannot be 3"),
        ("99999999999x99999999999x1\nH", "1000x1000"),
    ],
)
def test_a_malformed_position_names_the_line_and_the_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        Position.parse(text)
