/* OpenSudoku's XML, which has each puzzle in the `data` of a `game`. */
#include <expat.h>
#include <string.h>

#include "base/scan.h"
#include "exchange/read_any.h"
#include "read/flat.h"

struct xml_reader {
    struct intake *intake;
    XML_Parser parser;
    size_t unheard; /* bytes since the last element, which expat may be holding */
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

static void XMLCALL on_element(void *user, const char *name, const char **attributes)
{
    struct xml_reader *reader = user;
    reader->unheard = 0;
    if (strcmp(name, "game") != 0)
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
        reader->unheard += feed_left(feed);
        const bool valid = XML_Parse(reader->parser, feed_ahead(feed), (int)feed_left(feed), !more);
        if (!valid || reader->unheard > MAX_LINE) {
            const struct entry entry = entry_here(reader);
            intake_fail(reader->intake, entry, entry.line,
                        ": the XML cannot be read from here on: %s",
                        valid ? "it goes on too long without an element"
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
    XML_SetStartElementHandler(reader.parser, on_element);
    parse(&reader, feed);
    XML_ParserFree(reader.parser);
    row_free(&reader.scratch);
}
