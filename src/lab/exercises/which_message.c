#include "lab/english.h"
#include "lab/exercises/challenge.h"

enum { LOCKERS = 6 };

#define MESSAGE "The parcel is in locker %c.\n\n%s"

static bool draw(struct attempt *attempt)
{
    static const char lockers[LOCKERS + 1] = "ABCDEF";
    struct pool *pool = attempt->lab->pool;
    struct english english = english_start(attempt->stream);
    const char *rest = english_lines(&english, pool, attempt_block_size(attempt));
    for (const char *locker = lockers; *locker; locker++)
        attempt_add_file(attempt, pool_printf(pool, "2-message-%c.txt", *locker),
                         span_of_string(pool_printf(pool, MESSAGE, *locker, rest)));

    const char locker = *attempt_draw_text(attempt, lockers, 1);
    const struct span file = attempt_encrypt(
        attempt, "2-sent.pdk", span_of_string(pool_printf(pool, MESSAGE, locker, rest)),
        PASSDOKU_MODE_MASK, NULL);
    attempt->answer = pool_printf(pool, "locker `%c`", locker);
    attempt->commands = pool_printf(
        pool, "    passdoku lab crack 2-sent.pdk --template 2-message-%c.txt\n", locker);
    return attempt_has_one_fit(attempt, file, pool_printf(pool, MESSAGE, '?', rest), lockers);
}

const struct challenge which_message_challenge = {
    .title = "Which locker?",
    .grade = "easy",
    .story = "A courier keeps six messages ready, which differ only in the letter of a\n"
             "locker. You have copies of all six. Today one was sent, encrypted in `mask`\n"
             "mode.",
    .files = "`2-sent.pdk`, and `2-message-A.txt` to `2-message-F.txt`",
    .question = "Which locker holds the parcel?",
    .hint = "The right message, XORed with the ciphertext, leaves the keystream.\n"
            "`passdoku lab crack` with `--template` checks whether that is made of masks.",
    .lesson = "A sound cipher hides even which of two known messages was sent.\n"
              "If the keystream can be recognised, every guess at a message can be checked.",
    .draw = draw,
};
