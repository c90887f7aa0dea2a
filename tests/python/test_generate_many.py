import pickle
import random
import warnings

import passdoku
import pytest

from .support import KEY, LAYOUT, keyed_command, python

KINDS = [
    {"size": 4, "number": 2**64 - 7},
    {"box": "3x2", "variant": "antiking"},
    {"size": 4, "variant": "twin"},
    {"layout": LAYOUT},
    {"size": 6, "variant": "jigsaw"},
    {"size": 4, "variant": "killer"},
    {"size": 4, "date": "2028-02-26"},
]
each_kind = pytest.mark.parametrize("options", KINDS, ids=str)


def contents(puzzles):
    tables = [table.tolist() for table in (puzzles.clues, puzzles.solutions, puzzles.masks)]
    return [puzzle.write("json") for puzzle in puzzles], *tables


def contents_of_list(puzzles):
    names = "clues", "solution", "mask"
    tables = [[list(getattr(puzzle, name)) for puzzle in puzzles] for name in names]
    return [puzzle.write("json") for puzzle in puzzles], *tables


@each_kind
def test_they_are_the_puzzles_of_the_command(options):
    puzzles = passdoku.generate_many(KEY, 7, **options)
    given = {**options, "layout": "-", "stdin": LAYOUT} if "layout" in options else options
    expected = keyed_command("generate", count=7, format="json", **given)
    assert "".join(puzzle.write("json") for puzzle in puzzles) == expected
    assert contents(puzzles) == contents_of_list(list(puzzles))


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_the_rows_are_the_commands_on_any_number_of_threads(jobs):
    puzzles = passdoku.generate_many(KEY, 17000, size=4, number=11, jobs=jobs)
    lines = keyed_command("generate", count=17000, size=4, number=11, format="line")
    assert puzzles.clues.tobytes() == bytes(map(int, lines.replace(".", "0").replace("\n", "")))
    assert puzzles[-1].write("json") == passdoku.generate(KEY, size=4, number=17010).write("json")


@each_kind
def test_it_slices_and_pickles_as_a_list_does(options):
    puzzles, chance = passdoku.generate_many(KEY, 7, **options), random.Random(1)
    listed = list(puzzles)
    for _ in range(12):
        cut = slice(*chance.choices([None, *range(-8, 9)], k=2), chance.choice([1, 2, -1, -3]))
        part = puzzles[cut]
        copy = pickle.loads(pickle.dumps(part))
        assert contents(part) == contents(copy) == contents_of_list(listed[cut])
        assert copy == part and hash(copy) == hash(part)
    assert puzzles[-7] == listed[0] and puzzles.index(listed[3]) == 3
    assert puzzles[:3] != puzzles[1:4]
    for index in 7, -8:
        with pytest.raises(IndexError):
            puzzles[index]


def test_numpy_takes_the_tables_without_a_copy():
    numpy = pytest.importorskip("numpy")
    puzzles = passdoku.generate_many(KEY, 10)
    for name in "clues", "solutions", "masks":
        getattr(puzzles, name).release()  # which harms nobody else's view
        table = numpy.asarray(getattr(puzzles, name))
        assert (table.shape, table.dtype, table.flags.writeable) == ((10, 81), numpy.uint8, False)
        assert numpy.shares_memory(table, numpy.asarray(getattr(puzzles, name)))
        assert numpy.asarray(getattr(passdoku.generate_many(KEY, 0), name)).shape == (0, 81)
    assert numpy.shares_memory(numpy.asarray(puzzles[::2].clues), numpy.asarray(puzzles.clues))
    assert puzzles[numpy.int64(3)] == passdoku.Puzzle(numpy.asarray(puzzles.clues)[3])


def test_a_keystream_recipe_gives_the_masks_of_the_cipher():
    masks = passdoku.generate_many(KEY, 8, recipe="passdoku/1 keystream box=3x3 number=1").masks
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        stream = passdoku.keystream(KEY, 81, size=9)
    assert "".join(map(str, masks.tobytes())) == "".join(f"{byte:08b}" for byte in stream)


class Enough(Exception):
    pass


@pytest.mark.parametrize("variant", [None, "jigsaw"])
def test_progress_rises_and_can_stop_the_work(variant):
    heard = []

    def hear(done, total):
        heard.append(done)
        assert total == 10**5
        if len(heard) == 3:
            raise Enough

    with pytest.raises(Enough):
        passdoku.generate_many(KEY, 10**5, size=16, variant=variant, progress=hear)
    assert len(heard) == 3 and heard == sorted(heard)


def test_progress_hears_of_the_end_and_may_use_the_package():
    heard = []
    passdoku.generate_many(KEY, 5, progress=lambda *now: heard.append((now, passdoku.tour(5).rows)))
    assert heard[-1] == ((5, 5), 5)


@pytest.mark.parametrize("variant", [None, "killer"])
def test_an_absurd_count_is_refused(variant):
    for count in 10**12, 2**64 - 1:
        with pytest.raises(MemoryError, match="GiB"):
            passdoku.generate_many(KEY, count, variant=variant)
    with pytest.raises(passdoku.BadArgumentError, match="numbers end at"):
        passdoku.generate_many(KEY, 9000, variant=variant, number=2**64 - 8192, jobs=1)


def test_plain_puzzles_take_only_their_cells():
    grown = python(
        """
        import resource
        peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        passdoku.generate_many(key, 17000, size=4, jobs=2)
        before = peak()
        puzzles = passdoku.generate_many(key, 100000, size=4, jobs=2)
        print(peak() - before)
        """
    )
    assert int(grown) < 2 * (100000 * 2 * 16)


def test_numpy_takes_puzzles_as_their_clues():
    numpy = pytest.importorskip("numpy")
    puzzles = passdoku.generate_many(KEY, 3, size=4)
    rows = [list(puzzle.clues) for puzzle in puzzles]
    assert numpy.asarray(puzzles).tolist() == rows
    assert numpy.asarray(puzzles[::-2]).tolist() == rows[::-2]
    assert numpy.asarray(puzzles[:0]).shape == (0, 16)
    assert numpy.shares_memory(numpy.asarray(puzzles[1:]), numpy.asarray(puzzles.clues))
    assert not numpy.asarray(puzzles).flags.writeable
