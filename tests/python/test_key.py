import copy
import pickle
import traceback
import unicodedata

import passdoku
import pytest

from .support import CHEAP, KEY, PASSPHRASE, SALT, command, keyed_command


def test_it_is_the_key_of_the_command():
    assert bytes(KEY).hex() in keyed_command("key")
    assert f"# key-check: {KEY.check}\n" in keyed_command("generate", size=4)
    cost = {"kdf_memory": 24, "kdf_passes": 2, "kdf_lanes": 3}
    assert bytes(passdoku.key("x", **cost)).hex() in command("key", passphrase="x", **cost)


def test_the_default_cost_is_that_of_the_command():
    puzzle = passdoku.generate(passdoku.key(PASSPHRASE), size=4)
    assert puzzle.write() == command("generate", passphrase=PASSPHRASE, size=4)


def test_each_spelling_of_a_passphrase_gives_one_key():
    text = "crème brûlée"
    spellings = [text, unicodedata.normalize("NFD", text), text.encode(), bytearray(text.encode())]
    assert len({passdoku.key(spelling, **CHEAP) for spelling in spellings}) == 1
    assert passdoku.key(text, **CHEAP) != passdoku.key(text, salt=SALT, **CHEAP)


@pytest.mark.filterwarnings("ignore::passdoku.ExperimentalWarning")
@pytest.mark.parametrize("phrase", ["tea ", "\ufefftea", "t\x1b[Dea"], ids=ascii)
def test_an_unseen_character_is_a_warning_that_does_not_show_the_callers_line(phrase):
    with pytest.warns(passdoku.KeyWarning, match="which counts") as caught:
        assert passdoku.key(phrase, **CHEAP) != passdoku.key("tea", **CHEAP)
        passdoku.decrypt(passdoku.encrypt(b"", phrase, size=4, **CHEAP), phrase)
    files = [each.filename for each in caught if each.category is passdoku.KeyWarning]
    assert len(files) == 3 and __file__ not in files


def test_a_key_of_bytes_makes_the_same_puzzles_and_names_no_salt():
    again = passdoku.Key(bytes(KEY))
    assert again == KEY and again.check == KEY.check
    puzzle = passdoku.generate(again, size=4)
    assert puzzle == passdoku.generate(KEY, size=4)
    assert puzzle.write() == command("generate", key=bytes(KEY).hex(), size=4)


def test_it_copies_but_does_not_pickle():
    assert copy.copy(KEY) == copy.deepcopy({"key": KEY})["key"] == KEY
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        with pytest.raises(TypeError, match=r"bytes\(key\)"):
            pickle.dumps(KEY, protocol)


def test_nothing_shows_the_secret():
    secret = bytes(KEY)
    made = [passdoku.generate(KEY), passdoku.generate_many(KEY, 2), passdoku.tour(key=KEY)]
    shown = f"{KEY!r} {KEY} {vars(KEY)}".encode() + pickle.dumps(made)
    for spelling in secret, secret.hex().encode(), repr(secret).encode(), PASSPHRASE.encode():
        assert spelling not in shown


@pytest.mark.parametrize("tail", ["\0", "\ud800", "\n.", "x" * 5000], ids=range(4))
def test_no_error_shows_the_passphrase(tail):
    phrase = PASSPHRASE + tail
    for call in passdoku.key, passdoku.Key, passdoku.generate:
        with pytest.raises((passdoku.BadArgumentError, TypeError)) as caught:
            call(phrase)
        error = caught.value
        told = "".join(traceback.format_exception(type(error), error, error.__traceback__))
        assert PASSPHRASE not in f"{told} {error!r} {error.__context__!r}"
