#include "lab/english.h"
#include "lab/exercises/challenge.h"

#define LETTER "The PIN of the safe is %s.\n\n%s"

static bool draw(struct attempt *attempt)
{
    struct pool *pool = attempt->lab->pool;
    struct english english = english_start(attempt->stream);
    const char *rest = english_lines(&english, pool, attempt_block_size(attempt));
    const char *pin = attempt_draw_text(attempt, DIGITS, 6);
    const char *template = pool_printf(pool, LETTER, "??????", rest);

    attempt_add_file(attempt, "4-template.txt", span_of_string(template));
    const struct span file = attempt_encrypt(attempt, "4-letter.pdk",
                                             span_of_string(pool_printf(pool, LETTER, pin, rest)),
                                             PASSDOKU_MODE_MASK, NULL);
    attempt->answer = pool_printf(pool, "the PIN `%s`", pin);
    attempt->commands =
        "    passdoku lab crack 4-letter.pdk --template 4-template.txt --alphabet " DIGITS "\n";
    return attempt_has_one_fit(attempt, file, template, DIGITS);
}

const struct challenge pin_challenge = {
    .title = "The PIN of the safe",
    .grade = "medium",
    .story = "A letter was encrypted in `mask` mode. You have seen a copy of it in which the\n"
             "six digits of a PIN were struck out. Your template has a `?` for each.",
    .files = "`4-letter.pdk` and `4-template.txt`",
    .question = "What is the PIN?",
    .hint = "There are a million PINs, but `passdoku lab crack` need not try them\n"
            "all. Tell it with `--alphabet` what a `?` can stand for.",
    .lesson = "Under a sound cipher, the known part of a message tells nothing\n"
              "about the rest. The bits of a mask depend on each other, so here it does.",
    .draw = draw,
};
