#include "lab/english.h"
#include "lab/exercises/challenge.h"

enum { WORDS = 1000 };

/* Only one passphrase fits the header's MAC. */
static bool draw(struct attempt *attempt)
{
    struct pool *pool = attempt->lab->pool;
    const char *passphrase = english_weak_passphrase(pool, stream_below(attempt->stream, WORDS));
    const char *ticket = attempt_draw_text(attempt, DIGITS, 8);
    const char *note = pool_printf(pool, "Your ticket has the number %s.\n", ticket);
    attempt_encrypt(attempt, "5-note.pdk", span_of_string(note), PASSDOKU_MODE_WHITENED,
                    passphrase);

    struct buffer list = {0};
    for (size_t i = 0; i < WORDS; i++)
        buffer_printf(&list, "%s\n", english_weak_passphrase(pool, i));
    attempt_add_file(attempt, "5-wordlist.txt", pool_take(pool, &list));

    attempt->answer =
        pool_printf(pool, "the ticket `%s`, under the passphrase `%s`", ticket, passphrase);
    attempt->commands =
        pool_printf(pool,
                    "    passdoku lab crack 5-note.pdk --wordlist 5-wordlist.txt\n"
                    "    echo '%s' | passdoku decrypt 5-note.pdk --passphrase-file -\n",
                    passphrase);
    return true;
}

const struct challenge weak_passphrase_challenge = {
    .title = "A colour, an animal and a number",
    .grade = "medium",
    .story = "The sender has learned, and now uses `whitened` mode, against which templates\n"
             "are useless. But the sender's passphrases all follow one pattern, and someone\n"
             "has made a list of them.",
    .files = "`5-note.pdk` and `5-wordlist.txt`",
    .question = "What is the number of the ticket in the note?",
    .hint = "`passdoku inspect` shows what one guess costs. `passdoku lab crack`\n"
            "takes a `--wordlist`, and `passdoku decrypt` does the rest.",
    .lesson = "No cipher is stronger than its passphrase. A guess is checked\n"
              "against the file's header, so the slow digging of puzzles does not delay it.",
    .draw = draw,
};
