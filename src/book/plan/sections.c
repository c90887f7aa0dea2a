/*
 * inih tells keys from comments and from lines that are neither. But it sees only 200 bytes of a
 * line, cuts a value at " ;" and a heading at 49 bytes, reports no heading without keys, and takes
 * any indented line for more of a value. Its settings belong to the whole process. So it is fed
 * the start of each line, unindented, and an empty line for a heading or for more of a paragraph.
 * Those, and the values, are taken from the whole line.
 */
#include "book/plan/sections.h"

#include <ini.h>
#include <stdlib.h>

#include "base/text/line_reader.h"
#include "book/plan/value_text.h"
#include "platform/unicode.h"

struct reading {
    passdoku_context *context;
    struct sections *sections;
    struct line_reader input;
    size_t bytes;
    passdoku_status status;

    /* The line at hand, without blanks at its ends. */
    char *text;
    int line;
    size_t indent;

    /* The latest key, while more lines may add to its value. */
    enum book_key key; /* or BOOK_KEYS */
    size_t key_indent;
    struct buffer written;
    bool after_gap;
};

static struct section *last_section(const struct reading *reading)
{
    return &reading->sections->items[reading->sections->count - 1];
}

/* Gives a value the text of a buffer, unless that is empty. */
static passdoku_status keep_text(passdoku_context *context, struct value *value,
                                 struct buffer *text, passdoku_status status)
{
    if (!status && strlen(buffer_string(text)) != text->size && !text->failed)
        status = BAD(context, "%s has a NUL in it", value->key);
    if (!status && text->failed)
        status = FAIL_NO_MEMORY(context);
    if (status || !text->size)
        buffer_free(text);
    value->text = (char *)text->bytes;
    return status;
}

/* ---- Keys ---- */

static passdoku_status check_place(const struct reading *reading, enum book_key key)
{
    const struct key_text text = key_text_of(key);
    const struct section *section = last_section(reading);
    if (section->heading.line && text.scope == SCOPE_BOOK)
        return BAD(reading->context, "%s is for the whole book; move it above the first [chapter]",
                   text.name);
    if (!section->heading.line && text.scope == SCOPE_CHAPTER)
        return BAD(reading->context, "%s is for one chapter; move it under that chapter's [name]",
                   text.name);
    if (section->values[key].line)
        return BAD(reading->context, "%s was given in line %d already; leave one out", text.name,
                   section->values[key].line);
    return PASSDOKU_OK;
}

static passdoku_status begin_value(struct reading *reading, const char *name)
{
    const enum book_key key = key_named(name, strlen(name));
    const passdoku_status status =
        key == BOOK_KEYS ? refuse_key(reading->context, name) : check_place(reading, key);
    if (status)
        return status;
    last_section(reading)->values[key] =
        (struct value){key_text_of(key).name, .line = reading->line};
    reading->key = key;
    reading->key_indent = reading->indent;
    reading->after_gap = false;
    reading->written.size = 0;
    const char *sign = strpbrk(reading->text, "=:");
    buffer_add_text(&reading->written, sign ? sign + 1 : "");
    return PASSDOKU_OK;
}

static passdoku_status end_value(struct reading *reading)
{
    passdoku_context *context = reading->context;
    if (reading->key == BOOK_KEYS)
        return PASSDOKU_OK;
    const struct key_text key = key_text_of(reading->key);
    struct value *value = &last_section(reading)->values[reading->key];
    reading->key = BOOK_KEYS;
    buffer_add_char(&reading->written, '\0');
    if (reading->written.failed)
        return FAIL_NO_MEMORY(context);
    struct buffer text = {0};
    const passdoku_status status =
        add_value_text(context, &text, (char *)reading->written.bytes, key);
    return at_line(context, value->line, keep_text(context, value, &text, status));
}

/* ---- Headings ---- */

/* Returns the "]" that ends a heading, or NULL. */
static char *end_of_heading(char *text)
{
    char *close = *text == '[' ? strchr(text, ']') : NULL;
    while (close && !is_end_of_line(close + 1))
        close = strchr(close + 1, ']');
    return close;
}

static passdoku_status add_section(passdoku_context *context, struct sections *sections)
{
    if (sections->count > MAX_CHAPTERS)
        return BAD(context, "a book has up to %d chapters; make several", MAX_CHAPTERS);
    struct section *items = realloc(sections->items, ((size_t)sections->count + 1) * sizeof *items);
    if (!items)
        return FAIL_NO_MEMORY(context);
    items[sections->count++] = (struct section){0};
    sections->items = items;
    return PASSDOKU_OK;
}

static passdoku_status set_name(passdoku_context *context, struct value *heading, const char *name)
{
    struct buffer printable = {0}, normal = {0};
    const passdoku_status status = add_printable(
        context, &printable, name, (struct key_text){heading->key, .form = FORM_LINE});
    char *room = printable.failed ? NULL : buffer_extend(&normal, 3 * printable.size);
    const ptrdiff_t size =
        room ? unicode_nfc(room, normal.size, buffer_string(&printable), printable.size) : -1;
    normal.failed = size < 0;
    normal.size = (size_t)MAX(size, 0);
    buffer_free(&printable);
    return keep_text(context, heading, &normal, status);
}

static passdoku_status begin_chapter(struct reading *reading)
{
    passdoku_context *context = reading->context;
    char *name = reading->text + 1, *close = end_of_heading(reading->text);
    if (!close)
        return BAD(context, "a chapter's heading is a line with just its [name]");
    *close = '\0';
    trim_blanks(&name);
    if (!*name)
        return BAD(context, "a chapter needs a name between [ and ]");
    passdoku_status status = add_section(context, reading->sections);
    if (status)
        return status;
    struct section *chapter = last_section(reading);
    chapter->heading = (struct value){"the chapter's name", .line = reading->line};
    status = set_name(context, &chapter->heading, name);
    for (const struct section *other = reading->sections->items + 1; !status && other < chapter;
         other++)
        if (strcmp(other->heading.text, chapter->heading.text) == 0)
            status = BAD(context,
                         "line %d has a chapter [%s] already; name this one otherwise, and give it "
                         "a title if both are to be printed alike",
                         other->heading.line, other->heading.text);
    return status;
}

/* ---- Lines ---- */

static bool continues_paragraphs(const struct reading *reading)
{
    return reading->key != BOOK_KEYS && key_text_of(reading->key).form == FORM_PARAGRAPHS &&
           (!*reading->text || reading->indent > reading->key_indent);
}

/* A key needs its "=" here, since a copyright page may well have a line "Author: ...". */
static bool looks_like_more_than_text(char *text)
{
    const size_t before_sign = strcspn(text, "=");
    return end_of_heading(text) || find_comment(text) == text ||
           (text[before_sign] && key_named(text, before_sign) != BOOK_KEYS);
}

static passdoku_status continue_paragraphs(struct reading *reading)
{
    char *text = reading->text;
    if (looks_like_more_than_text(text))
        return BAD(reading->context,
                   "this is indented, so it would be printed as part of the %s above; unindent "
                   "it, or else join it to the line before",
                   key_text_of(reading->key).name);
    if (*text && reading->written.size)
        buffer_add_char(&reading->written, reading->after_gap ? '\n' : ' ');
    buffer_add_text(&reading->written, text);
    reading->after_gap = !*text;
    return PASSDOKU_OK;
}

/* Leaves of the line what inih is to see. */
static passdoku_status take_line(struct reading *reading, size_t size)
{
    passdoku_context *context = reading->context;
    if ((reading->bytes += size + 1) > (size_t)MAX_BOOK_FILE_MIB << 20)
        return BAD(context, "a book's file has up to %d MiB", MAX_BOOK_FILE_MIB);
    if (strlen(reading->text) != size)
        return BAD(context, "line %d: this is no plain text; save the file as text, in UTF-8",
                   reading->line);
    reading->indent = trim_blanks(&reading->text);

    passdoku_status status;
    if (continues_paragraphs(reading))
        status = continue_paragraphs(reading);
    else if (is_end_of_line(reading->text))
        return PASSDOKU_OK;
    else if ((status = end_value(reading)) || *reading->text != '[')
        return status;
    else
        status = begin_chapter(reading);
    *reading->text = '\0';
    return at_line(context, reading->line, status);
}

static char *feed_line(char *start, int room, void *user)
{
    struct reading *reading = user;
    size_t size;
    if (reading->status || !(reading->text = line_reader_next(&reading->input, &size)))
        return NULL;
    reading->line++;
    if ((reading->status = take_line(reading, size)))
        return NULL;
    snprintf(start, (size_t)room - 1, "%s", reading->text); /* a full buffer is an error to it */
    return start;
}

static int hear_key(void *user, const char *section, const char *name, const char *value)
{
    (void)section, (void)value;
    struct reading *reading = user;
    reading->status = at_line(reading->context, reading->line, begin_value(reading, name));
    return true;
}

static passdoku_status read_lines(struct reading *reading)
{
    passdoku_context *context = reading->context;
    const int stray = ini_parse_stream(feed_line, reading, hear_key, reading);
    if (stray < 0 || reading->input.status == PASSDOKU_NO_MEMORY)
        return FAIL_NO_MEMORY(context);
    if (reading->input.status)
        return FAIL(context, reading->input.status, "cannot read the book's file");
    /* The line is not repeated, since this may be a passphrase's file that was named by mistake. */
    if (stray)
        return BAD(context,
                   "line %d: this is no \"key = value\", [chapter] or # comment; only copyright, "
                   "text and rules go on over several lines, which must be indented",
                   stray);
    return reading->status ? reading->status : end_value(reading);
}

passdoku_status sections_read(passdoku_context *context, struct sections *sections,
                              passdoku_reader reader)
{
    struct reading reading = {context, sections, .input.reader = reader, .key = BOOK_KEYS};
    *sections = (struct sections){0};
    passdoku_status status = add_section(context, sections);
    if (!status)
        status = read_lines(&reading);
    line_reader_free(&reading.input);
    buffer_free(&reading.written);
    return status;
}

void sections_free(struct sections *sections)
{
    for (int i = 0; i < sections->count; i++) {
        free(sections->items[i].heading.text);
        for (enum book_key key = 0; key < BOOK_KEYS; key++)
            free(sections->items[i].values[key].text);
    }
    free(sections->items);
}
