/* OpenSudoku's XML, which has each puzzle in the `data` of a `game`. */
#include <expat.h>
#include <string.h>

#include "base/scan.h"
#include "exchange/read_any.h"
#include "read/listed.h"

/* expat keeps each open element, and each name that it has met, so these are limited. */
enum { MAX_DEPTH = 64, NAMES_SIZE = 4096 };

struct xml_reader {
    struct intake *intake;
    XML_Parser parser;
    size_t unheard; /* bytes since the last element, which expat may be holding */
    int depth;
    char names[NAMES_SIZE]; /* each with its NUL */
    size_t names_size;
    const char *refusal;
    struct row scratch;
};

static struct entry entry_here(const struct xml_reader *reader)
{
    return (struct entry){.style = style_of(NOTATION_OPENSUDOKU),
                          .line = XML_GetCurrentLineNumber(reader->parser)};
}

/* A saved game has "value|notes|editable|" for each cell, and only a fixed one is a clue. */
static void read_saved(struct xml_reader *reader, const char *text)
{
    char digits[9 * 9 + 1] = "";
    size_t count = 0;
    text += strspn(text, " \n");
    for (const char *bar;
         count < sizeof digits - 1 && *text && text[1] == '|' && (bar = strchr(text + 2, '|'));) {
        if (scan_literal(&bar, "|0|"))
            digits[count++] = *text;
        else if (scan_literal(&bar, "|1|"))
            digits[count++] = '0';
        else
            break;
        text = bar;
    }
    if (count == sizeof digits - 1)
        read_characters(reader->intake, entry_here(reader), digits, count, &reader->scratch);
    else
        intake_fail(reader->intake, entry_here(reader), entry_here(reader).line,
                    ", cell %zu: this saved game is not in the form value|notes|editable|",
                    count + 1);
}

static void refuse(struct xml_reader *reader, const char *why)
{
    reader->refusal = why;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void meet_name(struct xml_reader *reader, const char *name)
{
    char *known = reader->names;
    while (known < reader->names + reader->names_size && strcmp(known, name) != 0)
        known += strlen(known) + 1;
    if (known < reader->names + reader->names_size)
        return;
    const size_t size = strlen(name) + 1;
    if (size > NAMES_SIZE - reader->names_size) {
        refuse(reader, "it has too many different names");
        return;
    }
    memcpy(known, name, size);
    reader->names_size += size;
}

/* An entity or a default that is declared there could make a few bytes stand for gigabytes. */
static void XMLCALL on_doctype(void *user, const char *name, const char *system_id,
                               const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse(user, "its DOCTYPE has declarations, such as entities");
}

static void XMLCALL on_element_end(void *user, const char *name)
{
    (void)name;
    ((struct xml_reader *)user)->depth--;
}

static void XMLCALL on_element(void *user, const char *name, const char **attributes)
{
    struct xml_reader *reader = user;
    reader->unheard = 0;
    if (++reader->depth > MAX_DEPTH)
        refuse(reader, "its elements are nested too deeply");
    meet_name(reader, name);
    for (size_t i = 0; attributes[i] && !reader->refusal; i += 2)
        meet_name(reader, attributes[i]);
    if (reader->refusal || strcmp(name, "game") != 0)
        return;
    while (*attributes && strcmp(*attributes, "data") != 0)
        attributes += 2;
    const char *data = *attributes ? attributes[1] : "";
    if (scan_literal(&data, "version: ") && scan_number(&data, &(uint64_t){0}))
        read_saved(reader, data);
    else
        read_characters(reader->intake, entry_here(reader), data, strlen(data), &reader->scratch);
}

static void parse(struct xml_reader *reader, struct feed *feed)
{
    for (bool more = true; more && !reader->intake->out_of_memory; feed->at = feed->text.size) {
        more = feed_left(feed) || feed_more(feed);
        if (feed->status)
            return;
        reader->unheard += feed_left(feed);
        const bool valid = XML_Parse(reader->parser, feed_ahead(feed), (int)feed_left(feed), !more);
        reader->intake->out_of_memory |= XML_GetErrorCode(reader->parser) == XML_ERROR_NO_MEMORY;
        if (!valid || reader->unheard > MAX_LINE) {
            const struct entry entry = entry_here(reader);
            intake_fail(reader->intake, entry, entry.line,
                        ": the XML cannot be read from here on: %s",
                        valid             ? "it goes on too long without an element"
                        : reader->refusal ? reader->refusal
                                          : XML_ErrorString(XML_GetErrorCode(reader->parser)));
            return;
        }
    }
}

void read_opensudoku(struct intake *intake, struct feed *feed)
{
    /* Editors change the encoding but not its declaration, and all that matters here is ASCII. */
    struct xml_reader reader = {intake, .parser = XML_ParserCreate("ISO-8859-1")};
    if (!reader.parser) {
        intake->out_of_memory = true;
        return;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_element, on_element_end);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    parse(&reader, feed);
    XML_ParserFree(reader.parser);
    row_free(&reader.scratch);
}
