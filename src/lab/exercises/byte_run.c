#include <string.h>

#include "lab/crack/runs.h"
#include "lab/exercises/challenge.h"

enum { BLOCKS = 16, SHORTEST_RUN = 2, LONGEST_RUN = 4 };

/* Whether the attack finds just the bytes that lie within these bits. */
static bool is_found(struct lab *lab, struct span file, size_t first_bit, size_t end_bit,
                     uint8_t filler)
{
    const struct ciphertext ciphertext = ciphertext_of(lab, file);
    const struct runs runs = find_runs(lab, &ciphertext);
    const struct run *run = runs.items;
    return runs.count == 1 && run->byte == filler && run->offset == bytes_holding(first_bit) &&
           run->offset + run->length == end_bit / 8;
}

static bool draw(struct attempt *attempt)
{
    struct lab *lab = attempt->lab;
    const size_t cells = (size_t)box_grid_cells(lab->box), size = BLOCKS * cells / 8;
    const uint32_t count =
        SHORTEST_RUN + stream_below(attempt->stream, LONGEST_RUN - SHORTEST_RUN + 1);
    const uint32_t before = stream_below(attempt->stream, BLOCKS - count + 1);
    const size_t first_bit = before * cells, end_bit = first_bit + count * cells;
    const uint8_t filler = *attempt_draw_bytes(attempt, 1);

    uint8_t *image = attempt_draw_bytes(attempt, size);
    memset(image + first_bit / 8, filler, bytes_holding(end_bit) - first_bit / 8);
    const struct span file = attempt_encrypt(attempt, "3-firmware.pdk", (struct span){image, size},
                                             PASSDOKU_MODE_MASK, NULL);
    attempt->answer = pool_printf(lab->pool, "the byte `0x%02x`, in blocks `%u` to `%u`", filler,
                                  before + 1, before + count);
    attempt->commands = "    passdoku lab crack 3-firmware.pdk\n";
    return is_found(lab, file, first_bit, end_bit, filler);
}

const struct challenge byte_run_challenge = {
    .title = "The gap in the firmware",
    .grade = "medium",
    .story = "A firmware image was encrypted in `mask` mode. It is compressed, so you can\n"
             "guess none of it. But a few whole blocks are unused, and filled with one byte.",
    .files = "`3-firmware.pdk`",
    .question = "Which byte is it, and which blocks does it fill?",
    .hint = "A block that is all one byte leaves only 256 guesses. See what\n"
            "`passdoku lab crack` does when it has no template. It counts bytes, not blocks.",
    .lesson = "An attacker often needs no copy of the message. Real files have\n"
              "padding, blank areas and fixed headers, and those are known plaintext too.",
    .draw = draw,
};
