#include "sudoku/grid/symbols.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "base/text/typography.h"
#include "platform/unicode.h"

/* What stands between cells in some format. */
#define RESERVED ",;:|!#/&=\"'()[]{}"

#define TEN(tens)                                                                                  \
    tens "0", tens "1", tens "2", tens "3", tens "4", tens "5", tens "6", tens "7", tens "8",      \
        tens "9"

static const char numbers[][SYMBOL_SIZE] = {TEN(""),  TEN("1"), TEN("2"), TEN("3"),
                                            TEN("4"), TEN("5"), TEN("6")};
static const char upper[][SYMBOL_SIZE] = {TEN(""), "A", "B", "C", "D", "E", "F", "G", "H",
                                          "I",     "J", "K", "L", "M", "N", "O", "P", "Q",
                                          "R",     "S", "T", "U", "V", "W", "X", "Y", "Z"};
static const char lower[][SYMBOL_SIZE] = {TEN(""), "a", "b", "c", "d", "e", "f", "g", "h",
                                          "i",     "j", "k", "l", "m", "n", "o", "p", "q",
                                          "r",     "s", "t", "u", "v", "w", "x", "y", "z"};

struct symbols symbols_numbers(void)
{
    return (struct symbols){numbers + 1, MAX_SYMBOLS};
}

struct symbols symbols_characters(char first, bool lower_case)
{
    const int skipped = first == 'A' ? 10 : first - '0';
    return (struct symbols){(lower_case ? lower : upper) + skipped, (int)COUNT(upper) - skipped};
}

static int find_exactly(struct symbols symbols, const char *name, size_t size)
{
    for (int i = 0; i < symbols.count; i++)
        if (symbols.names[i][0] == name[0] && !symbols.names[i][size] &&
            memcmp(symbols.names[i], name, size) == 0)
            return i + 1;
    return 0;
}

int symbols_find(struct symbols symbols, const char *name, size_t size)
{
    if (size == 0 || size >= SYMBOL_SIZE)
        return 0;
    int found = find_exactly(symbols, name, size);
    for (int i = 0; !found && i < symbols.count; i++)
        if (!symbols.names[i][size] && strncasecmp(symbols.names[i], name, size) == 0)
            found = i + 1;
    return found;
}

bool symbols_are_standard(struct symbols symbols, int n)
{
    bool as_numbers = true, as_characters = n < (int)COUNT(upper);
    for (int symbol = 1; symbol <= n; symbol++) {
        const char *name = symbol_name(symbols, symbol);
        as_numbers = as_numbers && strcmp(name, numbers[symbol]) == 0;
        as_characters = as_characters && strcasecmp(name, upper[symbol]) == 0;
    }
    return as_numbers || as_characters;
}

bool symbols_are_characters(struct symbols symbols, int n)
{
    for (int i = 0; i < MIN(n, symbols.count); i++) {
        const char *name = symbols.names[i];
        if (name[1] && name[utf8_grapheme(name, strlen(name))])
            return false;
    }
    return n <= symbols.count;
}

static bool runs_into(const char *name, const char *next)
{
    char both[2 * SYMBOL_SIZE];
    const size_t size = (size_t)(stpcpy(stpcpy(both, name), next) - both);
    return utf8_grapheme(both, size) != strlen(name);
}

bool symbols_stay_apart(struct symbols symbols, int n)
{
    for (int i = 0; i < n; i++) {
        const char *name = symbols.names[i];
        if (!name[1]) /* ASCII, for which the dot stands */
            continue;
        if (runs_into(".", name) || runs_into(name, "."))
            return false;
        for (int j = 0; j < n; j++)
            if (runs_into(name, symbols.names[j]))
                return false;
    }
    return true;
}

static bool is_printable(const char *name)
{
    for (size_t left = strlen(name), used; left > 0; name += used, left -= used) {
        int32_t code;
        used = utf8_decode(&code, name, left);
        if (!used || unicode_is_control(code) || plain_form(code) != code)
            return false;
    }
    return true;
}

/* Why a file with this symbol would not read back, or NULL. */
static const char *flaw_of(const char *name)
{
    if (strpbrk(name, RESERVED))
        return "files have " RESERVED " between cells";
    if (!name[strspn(name, "._*")])
        return "it stands for an empty cell";
    if (!name[strspn(name, "+-*.`~")] && strchr(name, '-') && name[1])
        return "it would pass for a border";
    if (name[0] == '-' || (strchr("+@", name[0]) && name[1]))
        return "a spreadsheet would take it for a formula";
    return NULL;
}

static passdoku_status refuse(passdoku_context *context, const char *name, const char *why)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT, "\"%s\" cannot be a symbol: %s", name, why);
}

passdoku_status passdoku_symbols_check(passdoku_context *context, const passdoku_symbols *symbols)
{
    for (int i = 0; i < passdoku_symbols_count(symbols); i++)
        if (flaw_of(symbols->names[i]))
            return refuse(context, symbols->names[i], flaw_of(symbols->names[i]));
    return PASSDOKU_OK;
}

static passdoku_status add(passdoku_context *context, passdoku_symbols *list, const char *text,
                           size_t size)
{
    if (list->count == MAX_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there are over %d symbols", MAX_SYMBOLS);
    if (size >= SYMBOL_SIZE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "symbol %d has over %d bytes", list->count + 1,
                    SYMBOL_SIZE - 1);
    char *name = memcpy(list->names[list->count], text, size);
    if (find_exactly(symbols_of(list), name, size))
        return refuse(context, name, "it comes twice");
    if (!is_printable(name) || utf8_width(name, size) == 0)
        return refuse(context, name,
                      "it is no UTF-8 text, or would pass for a space, a dot or a border");
    list->count++;
    return PASSDOKU_OK;
}

static passdoku_status add_numbers(passdoku_context *context, passdoku_symbols *list,
                                   uint64_t first, uint64_t last)
{
    passdoku_status status = PASSDOKU_OK;
    for (uint64_t i = 0; !status && i <= last - first; i++) {
        char name[SYMBOL_SIZE];
        status =
            add(context, list, name, (size_t)snprintf(name, sizeof name, "%" PRIu64, first + i));
    }
    return status;
}

static passdoku_status add_characters(passdoku_context *context, passdoku_symbols *list,
                                      const char *text)
{
    const struct symbols all = symbols_characters('0', false);
    passdoku_status status = PASSDOKU_OK;
    for (size_t used; !status && *text; text += used) {
        const int first = symbols_find(all, text, 1);
        const int last = text[1] == '-' ? symbols_find(all, text + 2, 1) : 0;
        if (first && first < last) {
            used = 3;
            for (int i = first - 1; !status && i < last; i++)
                status = add(context, list, text[2] >= 'a' ? lower[i] : upper[i], 1);
        } else {
            used = utf8_grapheme(text, strlen(text));
            status = add(context, list, text, used);
        }
    }
    return status;
}

static passdoku_status add_words(passdoku_context *context, passdoku_symbols *list,
                                 const char *text)
{
    passdoku_status status = PASSDOKU_OK;
    for (size_t size; !status && *(text += strspn(text, ", ")); text += size)
        status = add(context, list, text, size = strcspn(text, ", "));
    return status;
}

passdoku_status symbols_parse(passdoku_context *context, passdoku_symbols *list, const char *text)
{
    *list = (passdoku_symbols){0};
    const char *rest = text;
    uint64_t first, last;
    if (scan_number(&rest, &first) && scan_literal(&rest, "-") && scan_number(&rest, &last) &&
        !*rest && first < last)
        return add_numbers(context, list, first, last);
    return strpbrk(text, ", ") ? add_words(context, list, text)
                               : add_characters(context, list, text);
}

passdoku_status passdoku_symbols_parse(passdoku_context *context, passdoku_symbols **symbols,
                                       const char *text)
{
    if (!(*symbols = malloc(sizeof **symbols)))
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = symbols_parse(context, *symbols, text);
    if (status) {
        free(*symbols);
        *symbols = NULL;
    }
    return status;
}

int passdoku_symbols_count(const passdoku_symbols *symbols)
{
    return symbols_of(symbols).count;
}

const char *passdoku_symbols_name(const passdoku_symbols *symbols, int symbol)
{
    return symbol >= 1 && symbol <= symbols_of(symbols).count ? symbols->names[symbol - 1] : NULL;
}

void passdoku_symbols_free(passdoku_symbols *symbols)
{
    free(symbols);
}
