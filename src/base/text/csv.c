#include "base/text/csv.h"

#include <string.h>

/* The quote that closes a field, or the end of the record. */
static const char *find_close(const char *text)
{
    while (*(text += strcspn(text, "\"\n")) == '"' && text[1] == '"')
        text += 2;
    return text;
}

static const char *find_end(const char *text, char separator)
{
    const char ends[] = {'\n', separator, separator == ' ' ? '\t' : '\0', '\0'};
    const size_t first = *text > ' ' && *text != separator; /* most are a digit, or nothing */
    return text + (text[first] == separator ? first : strcspn(text, ends));
}

bool next_field(struct field *field, const char **record, char separator)
{
    const bool blanks = separator == ' ';
    const char *first = *record;
    while (first && (*first == ' ' || (blanks && *first == '\t')))
        first++;
    if (!first || (blanks && find_end(first, ' ') == first))
        return false;

    const bool opens = *first == '"' && !blanks;
    const char *start = blanks ? first : *record, *close = opens ? find_close(first + 1) : start;
    const bool closes = opens && *close == '"';
    const char *end = find_end(closes ? close : start, separator);
    if (closes && close + 1 + strspn(close + 1, " ") == end)
        *field = (struct field){first + 1, (size_t)(close - first - 1), .quoted = true};
    else /* any quotes are the text's own */
        *field = (struct field){start, (size_t)(end - start), .open = opens && !closes};
    *record = *end && *end != '\n' ? end + 1 : NULL;
    return true;
}

const char *field_text(struct buffer *text, struct field field)
{
    text->size = 0;
    for (size_t at = 0; at < field.size; at += field.quoted && field.text[at] == '"' ? 2 : 1)
        buffer_add_char(text, field.text[at]);
    return buffer_string(text);
}

int count_fields(const char *record, char separator)
{
    int count = 0;
    for (struct field field; next_field(&field, &record, separator);)
        count++;
    return count;
}

/* A comma comes last, since it may be a decimal one among the others. */
char find_separator(const char *record, int fewest)
{
    const char *separator = ";\t,";
    while (*separator && (!strchr(record, *separator) || count_fields(record, *separator) < fewest))
        separator++;
    return *separator;
}
