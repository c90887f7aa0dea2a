#include "sudoku/formats/opensudoku.h"

#include <expat.h>
#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/emit.h"
#include "sudoku/formats/text/flat.h"

/* expat keeps each open element, and each name that it has met, so these are limited. */
enum { MAX_DEPTH = 64, NAMES_SIZE = 4096 };

enum { LAST_VERSION = 5 }; /* of the cells of a saved game */

struct xml_reader {
    passdoku_parser *parser;
    XML_Parser xml;
    size_t since_element; /* bytes since the last element, which expat may be holding */
    int depth;
    char names[NAMES_SIZE]; /* each with its NUL */
    size_t names_size;
    const char *refusal;
    bool foreign; /* by the name of its root */
    struct row scratch;
};

static passdoku_entry entry_here(const struct xml_reader *reader)
{
    return entry_at(XML_GetCurrentLineNumber(reader->xml), PASSDOKU_FORMAT_OPENSUDOKU,
                    (struct span){0});
}

/* Between a cell's value and whether it is editable: marks, from 4 more marks, from 5 a colour. */
static int notes_in(uint64_t version)
{
    return version <= 3 ? 1 : version == 4 ? 2 : 3;
}

/* A clue is a value that is not editable. Version 2 may have an empty field after the marks. */
static bool scan_cell(const char **text, char *digit, uint64_t version)
{
    const char *rest = *text;
    if (!strspn(rest, DIGITS) || rest[1] != '|')
        return false;
    rest += 2;
    for (int i = 0; i < notes_in(version); i++) {
        rest += strcspn(rest, "|");
        rest += *rest == '|';
    }
    rest += *rest == '|';
    const bool fixed = scan_literal(&rest, "0|");
    if (!fixed && !scan_literal(&rest, "1|"))
        return false;
    *digit = (char)(fixed ? **text : '0');
    *text = rest;
    return true;
}

static void read_saved(struct xml_reader *reader, passdoku_entry entry, const char *text,
                       uint64_t version)
{
    char digits[9 * 9 + 1] = "";
    size_t count = 0;
    text += strspn(text, " \n");
    while (count < sizeof digits - 1 && scan_cell(&text, &digits[count], version))
        count++;
    if (version > LAST_VERSION)
        emit_error(reader->parser, entry, entry.line,
                   ": this saved game is of a version after %d, the last that is known",
                   LAST_VERSION);
    else if (count < sizeof digits - 1 || text[strspn(text, " \n")])
        emit_error(reader->parser, entry, entry.line,
                   ", cell %zu: this saved game is not in the form value|notes|editable|",
                   count + 1);
    else
        read_characters(reader->parser, entry, digits, count, &reader->scratch);
}

/* Exports of version 3 have other names than those before them. */
static const char *attribute(const char **attributes, const char *name, const char *old_name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0 || strcmp(*attributes, old_name) == 0)
            return attributes[1];
    return "";
}

static void read_game(struct xml_reader *reader, const char **attributes)
{
    const char *data = attribute(attributes, "cells_data", "data");
    const char *note = attribute(attributes, "user_note", "note");
    metadata_add(&reader->parser->metadata, META_TITLE, note, strlen(note));
    const passdoku_entry entry = entry_here(reader);
    uint64_t version;
    if (scan_literal(&data, "version: ") && scan_number(&data, &version))
        read_saved(reader, entry, data, version);
    else
        read_characters(reader->parser, entry, data, strlen(data), &reader->scratch);
}

static void refuse(struct xml_reader *reader, const char *why)
{
    reader->refusal = why;
    XML_StopParser(reader->xml, XML_FALSE);
}

static void record_name(struct xml_reader *reader, const char *name)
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
    reader->since_element = 0;
    if (++reader->depth > MAX_DEPTH)
        refuse(reader, "its elements are nested too deeply");
    record_name(reader, name);
    for (size_t i = 0; attributes[i] && !reader->refusal; i += 2)
        record_name(reader, attributes[i]);
    if (reader->depth == 1)
        reader->foreign = strncmp(name, "opensudoku", strlen("opensudoku")) != 0;
    if (!reader->refusal && strcmp(name, "game") == 0 &&
        (!reader->foreign || *attribute(attributes, "cells_data", "data")))
        read_game(reader, attributes);
}

static void parse(struct xml_reader *reader, struct line_reader *input)
{
    for (bool more = true; more && parser_goes_on(reader->parser); input->at = input->text.size) {
        more = line_reader_left(input) || line_reader_more(input);
        if (input->status)
            return;
        reader->since_element += line_reader_left(input);
        const bool valid =
            XML_Parse(reader->xml, line_reader_ahead(input), (int)line_reader_left(input), !more);
        reader->parser->out_of_memory |= XML_GetErrorCode(reader->xml) == XML_ERROR_NO_MEMORY;
        if (!valid || reader->since_element > MAX_LINE) {
            const passdoku_entry entry = entry_here(reader);
            emit_error(reader->parser, entry, entry.line,
                       ": the XML cannot be read from here on: %s",
                       valid             ? "it goes on too long without an element"
                       : reader->refusal ? reader->refusal
                                         : XML_ErrorString(XML_GetErrorCode(reader->xml)));
            return;
        }
    }
}

void read_opensudoku(passdoku_parser *parser, struct line_reader *input)
{
    /* Editors change the encoding but not its declaration, and the line reader has converted it
     * anyway. */
    struct xml_reader reader = {parser, .xml = XML_ParserCreate("UTF-8")};
    if (!reader.xml) {
        parser->out_of_memory = true;
        return;
    }
    XML_SetUserData(reader.xml, &reader);
    XML_SetElementHandler(reader.xml, on_element, on_element_end);
    XML_SetStartDoctypeDeclHandler(reader.xml, on_doctype);
    parse(&reader, input);
    if (reader.foreign && !parser->file.entries && !input->status)
        emit_error(parser, entry_here(&reader), 1,
                   ": this XML has no <game data=\"...\">; only that of OpenSudoku is read");
    XML_ParserFree(reader.xml);
    row_free(&reader.scratch);
}

void write_opensudoku(struct buffer *text, const passdoku_puzzle *puzzle)
{
    buffer_add_text(text, "  <game data=\"");
    for (int cell = 0; cell < CELLS_9X9; cell++)
        buffer_add_number(text, puzzle->clues[cell]);
    buffer_add_text(text, "\"/>\n");
}
