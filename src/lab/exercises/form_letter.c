#include "lab/english.h"
#include "lab/exercises/challenge.h"

enum { PARTS = 3, PART_LENGTH = 4 };

/* A block of known text follows each part, so that each lies in whole blocks of its own. */
static const char *letter(struct attempt *attempt, struct english english, unsigned week,
                          const char *passphrase)
{
    struct pool *pool = attempt->lab->pool;
    const char *text = pool_printf(pool, "Week %u\n", week);
    for (int part = 0; part < PARTS; part++, passphrase += PART_LENGTH)
        text = pool_printf(pool, "%s\nPart %d of the passphrase is %.*s.\n\n%s", text, part + 1,
                           PART_LENGTH, passphrase,
                           english_lines(&english, pool, attempt_block_size(attempt)));
    return text;
}

static bool draw(struct attempt *attempt)
{
    struct pool *pool = attempt->lab->pool;
    const struct english english = english_start(attempt->stream);
    const unsigned week = 11 + stream_below(attempt->stream, 40);
    const char *old = attempt_draw_text(attempt, LETTERS, (size_t)PARTS * PART_LENGTH);
    const char *passphrase = attempt_draw_text(attempt, LETTERS, (size_t)PARTS * PART_LENGTH);
    const char *account = attempt_draw_text(attempt, DIGITS, 8);
    const char *orders = pool_printf(pool, "Pay the money into account %s.\n", account);

    attempt_add_file(attempt, "6-last-week.txt",
                     span_of_string(letter(attempt, english, week - 1, old)));
    const struct span file = attempt_encrypt(
        attempt, "6-letter.pdk", span_of_string(letter(attempt, english, week, passphrase)),
        PASSDOKU_MODE_MASK, NULL);
    attempt_encrypt(attempt, "6-orders.pdk", span_of_string(orders), PASSDOKU_MODE_HASHED,
                    passphrase);

    attempt->answer =
        pool_printf(pool, "the account `%s`, under the passphrase `%s`", account, passphrase);
    attempt->commands = pool_printf(
        pool,
        "    sed 's/^Week .*/Week %u/; /^Part/s/....[.]$/????./' 6-last-week.txt > 6-template.txt\n"
        "    passdoku lab crack 6-letter.pdk --template 6-template.txt --alphabet " LETTERS "\n"
        "    echo %s | passdoku decrypt 6-orders.pdk --passphrase-file -\n",
        week, passphrase);
    return attempt_has_one_fit(attempt, file, letter(attempt, english, week, "????????????"),
                               LETTERS);
}

const struct challenge form_letter_challenge = {
    .title = "The weekly letter",
    .grade = "hard",
    .story = "Orders now go out in `hashed` mode, under a passphrase of twelve random\n"
             "characters from a to z, which no list will hold. Each week's passphrase is sent\n"
             "ahead in a letter in `mask` mode, which the sender edits as little as possible.\n"
             "You have found last week's letter, and intercepted both of this week's files.",
    .files = "`6-last-week.txt`, `6-letter.pdk` and `6-orders.pdk`",
    .question = "Which account do the orders name?",
    .hint = "Make a template of your own, in which every byte but a `?` is right.\n"
            "More than the passphrase has changed. Join its parts without spaces.",
    .lesson = "A system is as weak as the way its keys travel. And a secret that\n"
              "can be attacked in parts costs their sum, not their product: here at most\n"
              "3 x 26^4 guesses (1.4 million), and not 26^12 (nearly 10^17).",
    .draw = draw,
};
