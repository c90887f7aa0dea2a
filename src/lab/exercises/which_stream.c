#include "lab/exercises/challenge.h"
#include "lab/judge/verdict.h"

enum { STREAMS = 6, BLOCKS = 16 };

static bool draw(struct attempt *attempt)
{
    struct lab *lab = attempt->lab;
    const size_t size = BLOCKS * (size_t)box_grid_cells(lab->box) / 8;
    const int of_masks = (int)stream_below(attempt->stream, STREAMS);
    for (int i = 0; i < STREAMS; i++) {
        uint8_t *bytes = attempt_draw_bytes(attempt, size);
        const char *name = pool_printf(lab->pool, "1-stream-%c.bin", 'A' + i);
        if (i == of_masks) {
            const uint8_t *key = attempt_draw_bytes(attempt, KEY_SIZE);
            lab_must(lab, passdoku_keystream(lab->context, bytes, size, key, lab->box.rows,
                                             lab->box.columns, 0));
            attempt->answer = pool_printf(lab->pool, "`%s`", name);
            attempt->commands = pool_printf(lab->pool, "    passdoku lab judge %s --box %dx%d\n",
                                            name, lab->box.rows, lab->box.columns);
        }
        const bool broken = verdict_on(lab, bits_of(bytes, 8 * size), lab->box)->first;
        if (broken != (i == of_masks))
            return false;
        attempt_add_file(attempt, name, (struct span){bytes, size});
    }
    return true;
}

const struct challenge which_stream_challenge = {
    .title = "The odd stream out",
    .grade = "easy",
    .story = "Six makers of stream ciphers have each sent a sample of keystream. Five use\n"
             "ChaCha20. One uses raw sudoku masks, and says that nobody could tell.",
    .files = "`1-stream-A.bin` to `1-stream-F.bin`",
    .question = "Which stream is made of masks?",
    .hint = "`passdoku lab judge` takes a file. Tell it the box.",
    .lesson = "Looking random is not enough. A keystream is broken as soon as\n"
              "anyone can tell it from random bits, and every attack below starts there.",
    .draw = draw,
};
