"""Signals, threads, child processes and memory."""

import multiprocessing
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import passdoku
import pytest

from .support import KEY, command, python

# Each takes far longer than its test.
ENDLESS = {
    "many": "passdoku.generate_many(key, 10**5, size=25, difficulty='expert')",
    "many, each slow": "passdoku.generate_many(key, 64, size=25, minimal=True)",
    "count": "passdoku.Puzzle([0] * 81).count(2**64 - 1)",
    "solutions": "passdoku.Puzzle([0] * 36**2).solutions(2**64 - 1)",
    "keystream": "passdoku.keystream(key, 10**8)",
    "encrypt": "passdoku.encrypt(bytes(3 * 10**7), 'x', kdf_memory=8, kdf_passes=1)",
    "generate": "passdoku.generate(key, size=25, minimal=True)",
}


@pytest.mark.parametrize("kind", ENDLESS)
def test_ctrl_c_stops_long_work(kind):
    """Another thread sends the signal, which it can only do if the GIL is free."""
    script = f"""
        import os, signal, threading, time, traceback, warnings
        warnings.simplefilter("ignore")
        signal.signal(signal.SIGINT, signal.default_int_handler)

        def interrupt(busy):
            while time.process_time() < busy:
                time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)

        threading.Thread(target=interrupt, args=[time.process_time() + 0.1], daemon=True).start()
        try:
            {ENDLESS[kind]}
        except KeyboardInterrupt as error:
            print("_native." in traceback.format_exc(), passdoku.generate(key, size=4).size)
        """
    assert python(script) == "True 4\n"


def test_threads_share_keys_puzzles_and_tours():
    puzzles, tour = passdoku.generate_many(KEY, 4, size=6), passdoku.tour(5)
    shared = passdoku.read(puzzles[0].write("line"))

    def work(number):
        made = passdoku.generate(KEY, size=6, variant="killer", number=number % 4 + 1)
        texts = shared.write(show="solution"), shared.svg(), tour.write(), made.write("json")
        return shared.solve(), shared.steps(), puzzles[number % 4].solution, texts

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(16))) == [work(number) for number in range(4)] * 4


def test_a_small_stack_is_enough_or_is_refused():
    def attempt():
        try:
            large = passdoku.read(passdoku.generate(KEY, size=64).write("csv"))
            outcomes.append(bool(large.hint() and passdoku.generate_many(KEY, 2)[1].svg()))
        except RuntimeError as error:
            outcomes.append("threading.stack_size" in str(error) and "refused")

    outcomes = []
    for kib in 512, 64:
        before = threading.stack_size(kib * 1024)
        thread = threading.Thread(target=attempt)
        thread.start()
        threading.stack_size(before)
        thread.join()
    assert outcomes == [True, "refused"]


def test_the_interpreter_can_end_while_a_daemon_thread_works():
    script = """
        import sys, threading, time

        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)  # so that the thread asks for the GIL during the shutdown

        def work(depth):  # deep in its stack, which the end of a thread would clear
            if depth:
                return list(map(work, [depth - 1]))
            started.set()
            passdoku.generate_many(key, 10**5, size=16, jobs=3)

        started, sys.modules["slow"] = threading.Event(), Slow()
        threading.Thread(target=work, args=[200], daemon=True).start()
        print(started.wait())
        time.sleep(0.1)
        """
    assert python(script) == "True\n"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_other_processes_take_puzzles(method):
    puzzles = passdoku.generate_many(KEY, 3, size=4)
    picture = puzzles[0].svg()  # so that a fork inherits pango
    with multiprocessing.get_context(method).Pool(1) as pool:
        grades = pool.map_async(passdoku.Puzzle.grade, puzzles).get(120)
        assert grades == [puzzle.grade() for puzzle in puzzles]
        assert pool.apply_async(passdoku.Puzzle.svg, [puzzles[0]]).get(120) == picture
        with pytest.raises(passdoku.NoTourError):
            pool.apply(passdoku.tour, [4])


def test_importing_and_using_it_leaves_the_process_as_it_was():
    script = """
        import locale, os, pathlib, re, sys

        def state():
            status = pathlib.Path("/proc/self/status").read_text()
            lines = re.findall(r"(?m)^(?:Sig(?:Blk|Ign|Cgt)|Threads|Umask):.*", status)
            return lines, locale.setlocale(locale.LC_ALL), os.listdir("/proc/self/fd")

        before = state()
        import passdoku
        passdoku.generate(passdoku.key("x", kdf_memory=8), variant="killer", size=4).solve()
        print(state() == before, "numpy" in sys.modules, passdoku.__version__)
        """
    version = command("--version").split()[1]
    assert python(script, head="").split() == ["True", "False", version]


@pytest.mark.skipif(sys.version_info < (3, 11), reason="code gets a cache at its 1024th call")
def test_a_long_loop_leaks_nothing():
    """The count of glibc's malloc shows any leak, in C or among Python's objects."""
    script = """
        import ctypes, gc, pickle, sys, warnings
        warnings.simplefilter("ignore")

        class Info(ctypes.Structure):
            _fields_ = [("counts", ctypes.c_int * 10)]

        mallinfo = ctypes.CDLL(None).mallinfo
        mallinfo.restype = Info
        layout, cheap = "AABB\\nAABB\\nCCDD\\nCCDD", {"kdf_memory": 8, "kdf_passes": 1}
        hear = lambda done, total: None

        def work():
            own = passdoku.key("x", salt="y", **cheap)
            made = passdoku.generate(own, size=4, variant="killer")
            recipe = passdoku.generate(own, layout=layout).recipe
            again = passdoku.generate(own, recipe=recipe, layout=layout)
            puzzle = passdoku.read(str(pickle.loads(pickle.dumps(made))), symbols="1-4")
            puzzle.solve(), puzzle.count(2), puzzle.solutions(2), puzzle.hint(), puzzle.grade()
            puzzle == made, repr(again), puzzle.rules, puzzle.write(show="solution"), bytes(own)
            for date in None, "2027-01-31":
                many = passdoku.generate_many(own, 3, size=4, date=date, jobs=1, progress=hear)
                passdoku.Puzzle(many[1].clues), many.masks
            tour = passdoku.tour("3x4", key=own)
            passdoku.read_tour(tour.write()).closed, passdoku.tour("3x4", start="a1").names
            file = passdoku.encrypt("x", "x", size=4, jobs=1, **cheap)
            passdoku.decrypt(file, "x", jobs=1), passdoku.keystream(own, 2, size=4, jobs=1)
            for failing in (
                lambda: passdoku.read_all("1" * 81 + "\\n" + "1" * 80),
                lambda: passdoku.generate(own, size=4, clues=1),
                lambda: passdoku.decrypt(file[:-1], "x", jobs=1),
                lambda: passdoku.verify_vectors("{}"),
                lambda: passdoku.tour(route="a1 a2"),
                lambda: made.write("line"),
            ):
                try:
                    failing()
                except passdoku.Error:
                    pass

        def measure(rounds):
            for _ in range(rounds):
                work()
            getattr(sys, "_clear_type_cache", int)()
            gc.collect()
            counts = mallinfo().counts
            watched = True, False, None, hear, passdoku.BadArgumentError
            return counts[4] + counts[7], *map(sys.getrefcount, watched)

        samples = [measure(30) for _ in range(7)]
        for counts in zip(*samples):  # a leak shows in each interval, and a cache only in some
            print(min(abs(after - before) for before, after in zip(counts, counts[1:])) // 30)
        """
    exact = {"PYTHONMALLOC": "malloc", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    grown, *references = map(int, python(script, **exact).split())
    assert grown < 24 and references == [0] * 5  # in each round; no block is smaller
