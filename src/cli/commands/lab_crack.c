#include <inttypes.h>

#include "base/json.h"
#include "cli/cipher/encrypted_file.h"
#include "cli/commands.h"
#include "cli/lab/crack/crack_call.h"
#include "cli/lab/crack/template.h"
#include "cli/options/key.h"
#include "lab/crack/runs.h"
#include "lab/crack/wordlist.h"

static noreturn void crack_by_wordlist(const struct call *call)
{
    struct crack_call crack;
    struct infile in, list;
    uint64_t size;
    crack_start(&crack, call);
    infile_open(&list, call->values[OPT_WORDLIST]);
    infile_open(&in, call->operands[0]);
    const passdoku_header *header = passdoku_encrypted_header(open_encrypted(call, &in, &size));
    must_afford(call, passdoku_kdf_check_limit(call->context, header->kdf, call_kdf_limit(call)),
                in.name);
    const struct wordlist_result result =
        try_wordlist(&crack.work.lab, header, infile_reader(&list));
    infile_close(&in);
    infile_close(&list);

    crack_describe(&crack, header);
    if (crack.json) {
        if (result.passphrase)
            json_put_text(&crack.text, "passphrase", result.passphrase);
        else
            json_put_spelled(&crack.text, "passphrase", "null");
        json_put_integer(&crack.text, "tried", (int64_t)result.tried);
        json_put_integer(&crack.text, "invalid", (int64_t)result.invalid);
    } else if (result.passphrase) {
        buffer_printf(&crack.text, "%s\n", result.passphrase);
    }
    if (result.invalid)
        say("note: lines that are no valid passphrase were left out: %" PRIu64, result.invalid);
    if (result.passphrase) {
        say("found on line %" PRIu64, result.lines);
        crack_finish(&crack, 0, true, NULL);
    }
    if (result.padded)
        say("note: lines that were tried with the spaces at their ends: %" PRIu64, result.padded);
    crack_finish(&crack, EXIT_NO, false,
                 pool_printf(&crack.work.pool,
                             "its passphrase is not in the list (%" PRIu64 " tried)",
                             result.tried));
}

static void write_runs_text(struct buffer *text, struct runs runs)
{
    for (const struct run *run = runs.items; run < runs.items + runs.count; run++) {
        buffer_printf(text, "bytes %zu to %zu are 0x%02x", run->offset + 1,
                      run->offset + run->length, run->byte);
        if (run->byte >= ' ' && run->byte <= '~')
            buffer_printf(text, " '%c'", run->byte);
        buffer_add_char(text, '\n');
    }
}

static void write_runs_json(struct buffer *json, struct runs runs)
{
    json_open(json, "runs", '[');
    for (const struct run *run = runs.items; run < runs.items + runs.count; run++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "offset", (int64_t)run->offset);
        json_put_integer(json, "length", (int64_t)run->length);
        json_put_integer(json, "byte", run->byte);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static noreturn void crack_runs(const struct call *call)
{
    struct crack_call crack;
    crack_start(&crack, call);
    const struct ciphertext ciphertext = crack_read_ciphertext(&crack);
    const char *hidden = crack_why_hidden(&crack, &ciphertext.header);
    const bool too_small = box_symbols(ciphertext.header.box) < RUN_LEAST_SYMBOLS;
    struct runs runs = {&(struct run){0}, 0};
    if (!hidden && !too_small)
        runs = find_runs(&crack.work.lab, &ciphertext);
    (crack.json ? write_runs_json : write_runs_text)(&crack.text, runs);

    const size_t block = bytes_holding((size_t)box_grid_cells(ciphertext.header.box));
    if (hidden)
        crack_finish(&crack, EXIT_NO, false, hidden);
    if (too_small)
        crack_finish(&crack, EXIT_UNDECIDED, false,
                     "below 9x9, too many blocks are masks by chance to show runs; try --template");
    if (!runs.count)
        crack_finish(
            &crack, EXIT_NO, false,
            pool_printf(&crack.work.pool,
                        "no run of one byte was found; it takes whole blocks, of %zu bytes "
                        "each; try --template or --wordlist",
                        block));
    say("note: a run may go on for up to %zu more bytes on either side", block);
    crack_finish(&crack, 0, true, NULL);
}

static void refuse_without(const struct call *call, enum option option, enum option needed)
{
    if (given(call, option) && !given(call, needed))
        die(EXIT_TROUBLE, "--%s needs --%s", option_texts[option].name, option_texts[needed].name);
}

static void run(const struct call *call)
{
    call_excludes(call, OPT_TEMPLATE, (enum option[]){OPT_WORDLIST, OPT_END});
    refuse_without(call, OPT_ALPHABET, OPT_TEMPLATE);
    refuse_without(call, OPT_LIMIT, OPT_TEMPLATE);
    refuse_without(call, OPT_TIMEOUT, OPT_TEMPLATE);
    refuse_without(call, OPT_NO_KDF_LIMIT, OPT_WORDLIST);
    if (given(call, OPT_TEMPLATE))
        crack_by_template(call);
    if (given(call, OPT_WORDLIST))
        crack_by_wordlist(call);
    crack_runs(call);
}

const struct command lab_crack_command = {
    .name = "lab crack",
    .operand = FILE_OPERAND,
    .summary = "attack an encrypted file without its key",
    .description =
        "Attacks FILE, or standard input, that the EXPERIMENTAL toy cipher made. In mask\n"
        "mode it finds runs of one byte, such as zeros. Given the message with ? for each\n"
        "unknown byte, it prints every message that fits. That takes whole blocks, of 301\n"
        "bytes at 49x49, in each of which it finds up to about 20 digits or 12 letters.\n"
        "In any mode it can try a list of passphrases. The status is 1 if it finds\n"
        "nothing, and 3 if a byte stays unknown or more messages may fit.\n",
    .examples = "  passdoku lab crack letter.pdk --template letter.txt --alphabet 0-9\n"
                "  passdoku lab crack padded.pdk\n"
                "  passdoku lab crack note.pdk --wordlist words.txt\n",
    .options =
        (const struct takes[]){
            TAKES(TEMPLATE),
            TAKES(ALPHABET),
            {OPT_LIMIT, .help = "list at most N messages (default 1000)"},
            {OPT_TIMEOUT, .help = "give up on a block after so long (default 10)"},
            TAKES(WORDLIST),
            TAKES(NO_KDF_LIMIT),
            TAKES_TEXT_OR_JSON,
            REFUSES_SETTINGS,
            TAKES_COMMON,
        },
    .run = run,
};
