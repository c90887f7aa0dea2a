#include "cli/io/inputs.h"

#include <unistd.h>

#include "cli/io/infile.h"

struct named_input {
    bool given;
    const char *path, *content, *role;
};

static const struct {
    enum option option;
    const char *content, *role;
} options[] = {
    {OPT_PASSPHRASE_FILE, "passphrase", "passphrase file"},
    {OPT_LAYOUT, "layout", "layout file"},
    {OPT_REVEAL, "text", "input"},
    {OPT_ROUTE, "route", "input"},
    {OPT_CHECK, "tours", "input"},
    {OPT_TEMPLATE, "template", "template"},
    {OPT_WORDLIST, "word list", "word list"},
};

static size_t input_count(const struct call *call)
{
    return COUNT(options) + (size_t)(call_reads_operands(call) ? MAX(call->operand_count, 1) : 0);
}

/* The options come first, and then the operands. */
static struct named_input input_at(const struct call *call, size_t i)
{
    if (i >= COUNT(options))
        return (struct named_input){true, call->operands[i - COUNT(options)], "data", "input"};
    const char *path = call->values[options[i].option];
    return (struct named_input){path, path, options[i].content, options[i].role};
}

static bool share_a_stream(const char *one, const char *other)
{
    struct stat a, b;
    return stat_path(&a, one, STDIN_FILENO) && stat_path(&b, other, STDIN_FILENO) &&
           is_same_file(&a, &b) &&
           (!S_ISREG(a.st_mode) || (is_standard(one) && is_standard(other)));
}

void refuse_shared_inputs(const struct call *call)
{
    for (size_t i = 0; i < COUNT(options); i++) {
        const struct named_input one = input_at(call, i);
        for (size_t j = i + 1; one.given && j < input_count(call); j++) {
            const struct named_input other = input_at(call, j);
            if (other.given && share_a_stream(one.path, other.path))
                die(EXIT_TROUBLE, "the %s and the %s cannot both come from %s", one.content,
                    other.content, is_standard(other.path) ? "standard input" : other.path);
        }
    }
}

void refuse_as_output(const char *path, const char *role, const char *output)
{
    struct stat in, out;
    if (stat_path(&out, output, STDOUT_FILENO) && (S_ISREG(out.st_mode) || S_ISBLK(out.st_mode)) &&
        stat_path(&in, path, STDIN_FILENO) && is_same_file(&in, &out))
        die(EXIT_TROUBLE, "%s: is the %s too; write to another file",
            is_standard(output) ? "standard output" : output, role);
}

void refuse_input_as_output(const struct call *call, const char *output)
{
    for (size_t i = 0; i < input_count(call); i++) {
        const struct named_input input = input_at(call, i);
        if (input.given)
            refuse_as_output(input.path, input.role, output);
    }
}
