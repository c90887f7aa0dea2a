import pickle

import passdoku
import pytest
from passdoku import BadArgumentError, NoTourError

from .support import CHEAP, KEY, command, keyed_command

FORMATS = "grid", "csv", "moves", "json"


def is_move(tour, start, end):
    (row, column), (to_row, to_column) = divmod(start, tour.columns), divmod(end, tour.columns)
    return abs((row - to_row) * (column - to_column)) == 2


@pytest.mark.parametrize(
    "options",
    [{}, {"board": 5, "start": "c3"}, {"board": "5x6", "closed": True}, {"board": "3x30"}],
    ids=str,
)
@pytest.mark.parametrize("key", [None, KEY], ids=["found", "keyed"])
def test_a_tour_is_that_of_the_command(options, key):
    tour = passdoku.tour(key=key, **options)
    again = pickle.loads(pickle.dumps(tour))
    for format in FORMATS:
        expected = (keyed_command if key else command)("tour", format=format, **options)
        assert tour.write(format) == again.write(format) == expected
        assert passdoku.read_tour(expected) == tour

    squares = tour.squares
    assert sorted(squares) == list(range(tour.rows * tour.columns))
    assert all(is_move(tour, *move) for move in zip(squares, squares[1:]))
    assert tour.closed == is_move(tour, squares[-1], squares[0]) == bool(tour.check(closed=True))
    assert list(tour.names) == tour.write("moves").split()
    assert tour.check() and (tour.recipe is None) == (key is None)


def test_a_recipe_makes_it_again():
    tour = passdoku.tour("5x6", key=KEY, number=2**64 - 1, start="c1", closed=True)
    for text in tour.recipe, str(tour):
        assert passdoku.tour(key=KEY, recipe=text).write() == tour.write()
    assert tour.svg() == keyed_command("tour", recipe=tour.recipe, format="svg")
    with pytest.raises(passdoku.WrongPassphraseError):
        passdoku.tour(key=passdoku.key("other", **CHEAP), recipe=str(tour))


def test_a_route_is_a_text_or_a_list_and_may_leave_out_the_start():
    expected = command("tour", board=5, route="a1 b3 c1", format="moves")
    for start, route in (
        (None, "a1 b3 c1"),
        (None, [20, "b3", 22]),
        ("a1", "b3 c1"),
        (20, [20, 11, 22]),
    ):
        assert passdoku.tour(5, start=start, route=route).write("moves") == expected


def test_moves_that_are_taken_back_are_a_warning():
    with pytest.warns(passdoku.LossWarning, match="took back 1 move ") as caught:
        tour = passdoku.tour(5, route="a1 b3 c1 a2 c3 b1")
    assert tour.names[:5] == ("a1", "b3", "c1", "a2", "c3") and caught[0].filename == __file__


def test_a_route_that_is_no_tour_says_why():
    route = passdoku.read_tour("a1 b3 c5")
    assert not route.check() and "3 of the 64" in route.check().reason
    assert (str(route), repr(route), route._repr_svg_()) == (
        "a1 b3 c5",
        "<Tour of 8x8, not whole>",
        None,
    )
    with pytest.raises(NoTourError, match="move 4 repeats b3"):
        passdoku.read_tour("a1 b3 c5 b3")
    with pytest.raises(NoTourError, match="4x4 has no tour"):
        passdoku.tour(4)
    for moves in "a1 b2", ["a1", "b2"]:
        with pytest.raises(BadArgumentError, match="move 2"):
            passdoku.tour(route=moves)
    with pytest.raises(BadArgumentError, match="second route"):
        passdoku.read_tour(passdoku.tour(5).write("json") * 2)
