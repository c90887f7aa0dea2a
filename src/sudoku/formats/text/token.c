#include "sudoku/formats/text/token.h"

#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "platform/unicode.h"

static size_t count_digits(const char *text, size_t size)
{
    size_t count = 0;
    while (count < size && text[count] >= '0' && text[count] <= '9')
        count++;
    return count;
}

/* Takes 7 and 07, and 7.0, 7,0 and 7.000e+00 as number crunchers write it. Else gives -1. */
static int whole_number(const char *text, size_t size)
{
    size_t at = count_digits(text, size);
    if (at < 1 || at > 2)
        return -1;
    int number = at == 1 ? text[0] - '0' : 10 * (text[0] - '0') + text[1] - '0';
    char exponent = '0';
    if (size >= at + 4 && strncasecmp(text + size - 4, "e+0", 3) == 0)
        exponent = text[size - 1], size -= 4;
    if (at < size && !strchr(".,", text[at++]))
        return -1;
    if (exponent == '1' && number < 10)
        number = 10 * number + (count_digits(text + at, size - at) ? text[at++] - '0' : 0);
    else if (exponent != '0')
        return -1;
    while (at < size && text[at] == '0')
        at++;
    return at == size ? number : -1;
}

static bool is_empty_mark(const char *text, size_t size)
{
    return text[0] == '-' ? whole_number(text + 1, size - 1) == 1
                          : size <= 2 && strchr("._*", *text) && text[size - 1] == *text;
}

/* A capital E is always a symbol. */
static int rare_mark(const char *text, size_t size)
{
    static const char marks[RARE_MARKS][5] = {"",     "e",    "x",   "-",  "?",   "+",
                                              "none", "null", "nan", "na", u8"□", "--"};
    for (int i = 1; i < RARE_MARKS && size < sizeof *marks && *text != 'E'; i++)
        if (!marks[i][size] && (*text | 0x20) == (*marks[i] | 0x20) &&
            strncasecmp(marks[i], text, size) == 0)
            return i;
    return 0;
}

struct token token_of(const char *text, size_t size, struct symbols list)
{
    struct token token = {text, (uint16_t)MIN(size, UINT16_MAX), .kind = TOKEN_BLANK};
    if (size == 0)
        return token;
    const bool placed = size == 2 && text[0] == 'u'; /* by the player, in SudoCue's .sdx */
    const int number = whole_number(text + placed, size - placed);
    const int letter = (text[0] | 0x20) - 'a' + 1;
    token.listed = list.count ? (uint8_t)symbols_find(list, text, size) : 0;
    token.rare = token.listed || number >= 0 || *text == '.' ? 0 : (uint8_t)rare_mark(text, size);
    if (number >= 0)
        token.kind = TOKEN_NUMBER, token.value = (uint8_t)number;
    else if (size == 1 && letter >= 1 && letter <= 26)
        token.kind = TOKEN_LETTER, token.value = (uint8_t)letter;
    else if (token.rare || is_empty_mark(text, size))
        token.kind = TOKEN_EMPTY;
    else if (count_digits(text, size) == size)
        token.kind = TOKEN_DIGITS;
    else
        token.kind = utf8_grapheme(text, size) == size ? TOKEN_SIGN : TOKEN_WORD;
    return token;
}

bool token_follows(const struct token *token, const struct token *first, int offset)
{
    const int value = first->value + offset;
    if (first->kind == TOKEN_NUMBER && token->kind == TOKEN_LETTER) /* 9, A, B */
        return first->value <= 1 && token->value == value - 9;
    const bool skips_i = token->kind == TOKEN_LETTER && value == 9 && token->value == 10;
    return token->kind == first->kind && token->kind >= TOKEN_NUMBER && first->value <= 1 &&
           (token->value == value || skips_i);
}

uint64_t token_marks(const struct token *token, int n)
{
    uint64_t marks = 0;
    for (uint32_t i = 0; n <= 9 && i < token->size; i++) {
        const int symbol = token->text[i] - '1';
        if (symbol < 0 || symbol >= n || marks & bit(symbol))
            return 0;
        marks |= bit(symbol);
    }
    return has_several(marks) ? marks : 0;
}
