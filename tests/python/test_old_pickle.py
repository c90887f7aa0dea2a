"""A pickle of release 0.2.0 opens in every later one. These bytes may never change."""

import pickle

import passdoku

from .support import CHEAP, PASSPHRASE

STORED = (
    b"\x80\x04\x95p\x06\x00\x00\x00\x00\x00\x00(\x8c\x08passdoku\x94\x8c\x06Puzzle\x94\x93\x94)\x81"
    b'\x94}\x94(\x8c\x04json\x94X\xf6\x01\x00\x00{"recipe":"passdoku/1 sudoku box=2x2 number=1 vari'
    b'ant=killer","key_check":"b04c","salt":"x","kdf_memory":8,"kdf_passes":1,"size":4,"clues":0,"p'
    b'uzzle":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"solution":[1,4,3,2,2,3,1,4,3,2,4,1,4,1,2,3],"mask":'
    b'"0000","constraints":[{"kind":"cage","cells":[0,4,5],"sum":6},{"kind":"cage","cells":[1,2,6],'
    b'"sum":8},{"kind":"cage","cells":[3,7],"sum":6},{"kind":"cage","cells":[8,12,13],"sum":8},{"ki'
    b'nd":"cage","cells":[9,10,11],"sum":7},{"kind":"cage","cells":[14,15],"sum":5}]}\n\x94\x8c\x07'
    b"symbols\x94\x8c\x071,2,3,4\x94\x8c\x08solution\x94C\x10\x01\x04\x03\x02\x02\x03\x01\x04\x03"
    b"\x02\x04\x01\x04\x01\x02\x03\x94\x8c\x06recipe\x94\x8c1passdoku/1 sudoku box=2x2 number=1 var"
    b"iant=killer\x94\x8c\x03box\x94K\x02K\x02\x86\x94\x8c\x07variant\x94\x8c\x00\x94\x8c\x06format"
    b"\x94N\x8c\tseparator\x94h\x10\x8c\x05empty\x94h\x10\x8c\x0bbox_assumed\x94\x89\x8c\rlayout_st"
    b'ated\x94\x89ubh\x02)\x81\x94}\x94(h\x05\x8c\xa7{"size":4,"clues":8,"puzzle":[0,1,0,4,0,2,0,3,'
    b'0,3,0,2,0,4,0,1],"mask":"5555","given_marks":[[1,2,3],[],[2,4],[],[2,4],[],[1,4],[],[1,3],[],'
    b"[1,3,4],[],[],[],[1,3],[]]}\n\x94h\x07\x8c\x071,2,3,4\x94h\tNh\x0bNh\rK\x02K\x02\x86\x94h\x0f"
    b"h\x10h\x11\x8c\x04grid\x94h\x12\x8c\x01,\x94h\x13\x8c\x01.\x94h\x14\x88h\x15\x89ubh\x00\x8c"
    b"\x07Puzzles\x94\x93\x94)\x81\x94}\x94(\x8c\x05cells\x94K\x10\x8c\x05clues\x94C \x03\x00\x00"
    b"\x00\x00\x00\x01\x00\x00\x03\x00\x00\x00\x00\x00\x02\x00\x00\x02\x04\x00\x00\x00\x00\x00\x01"
    b"\x00\x00\x04\x00\x00\x01\x94\x8c\tsolutions\x94C \x03\x01\x02\x04\x04\x02\x01\x03\x02\x03\x04"
    b"\x01\x01\x04\x03\x02\x01\x03\x02\x04\x02\x04\x01\x03\x03\x01\x04\x02\x04\x02\x03\x01\x94\x8c"
    b"\x04each\x94\x8c\x08builtins\x94\x8c\x05range\x94\x93\x94K\x01K\x03K\x01\x87\x94R\x94\x8c\x04"
    b'like\x94h\x02)\x81\x94}\x94(h\x05\x8c\xe5{"recipe":"passdoku/1 sudoku box=2x2 number=1","key_'
    b'check":"b04c","salt":"x","kdf_memory":8,"kdf_passes":1,"size":4,"clues":4,"puzzle":[3,0,0,0,0'
    b',0,1,0,0,3,0,0,0,0,0,2],"solution":[3,1,2,4,4,2,1,3,2,3,4,1,1,4,3,2],"mask":"8241"}\n\x94h'
    b"\x07\x8c\x071,2,3,4\x94h\tC\x10\x03\x01\x02\x04\x04\x02\x01\x03\x02\x03\x04\x01\x01\x04\x03"
    b'\x02\x94h\x0b\x8c"passdoku/1 sudoku box=2x2 number=1\x94h\rK\x02K\x02\x86\x94h\x0fh\x10h\x11N'
    b"h\x12h\x10h\x13h\x10h\x14\x89h\x15\x89ububh\x00\x8c\x04Tour\x94\x93\x94)\x81\x94}\x94(\x8c"
    b"\x05board\x94K\x03K\x04\x86\x94\x8c\x07squares\x94]\x94(K\x00K\x06K\x08K\x01K\x07K\tK\x02K"
    b'\x04K\nK\x03K\x05K\x0beh\x0b\x8c"passdoku/1 tour board=3x4 number=1\x94\x8c\x0ckey_settings'
    b"\x94\x8c\x04b04c\x94\x8c\x01x\x94K\x08K\x01K\x00\x87\x94\x87\x94ubt\x94."
)


def test_it_opens():
    key = passdoku.key(PASSPHRASE, salt="x", **CHEAP)
    killer, marked, many, tour = pickle.loads(STORED)
    made = passdoku.generate(key, size=4, variant="killer")
    assert (killer, killer.solution, killer.write()) == (made, made.solution, made.write())
    assert marked == passdoku.read("123 1 24 4\n24 2 14 3\n13 3 134 2\n- 4 13 1\n")
    assert many[1].write("json") == passdoku.generate(key, size=4, number=2).write("json")
    assert tour.write() == passdoku.tour("3x4", key=key).write()
