#include "tour/formats/tour_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/line_reader.h"
#include "platform/unicode.h"

/* Spaces of any kind become plain ones, and every line ends with LF. 0x1A ends a DOS file. */
static void add_text(struct buffer *text, const char *at)
{
    for (size_t used; *at; at += used) {
        int32_t code = (uint8_t)*at;
        used = code < 0x80 ? 1 : utf8_decode(&code, at, UTF8_MAX);
        used += code == '\r' && at[1] == '\n';
        if (code < 0x80)
            buffer_add_char(text, (char)(code == '\r' || code == 0x1A ? '\n' : code));
        else if (unicode_is_space(code))
            buffer_add_char(text, ' ');
        else
            buffer_add(text, at, used);
    }
    if (text->size && text->bytes[text->size - 1] != '\n')
        buffer_add_char(text, '\n');
}

static passdoku_status take_in(passdoku_context *context, passdoku_tour_file *file,
                               passdoku_reader reader)
{
    struct line_reader input = {.reader = reader};
    passdoku_status status = PASSDOKU_OK;
    for (size_t seen = 0; !status && line_reader_more(&input); seen = line_reader_left(&input))
        if (memchr(line_reader_ahead(&input) + seen, '\0', line_reader_left(&input) - seen))
            status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "this is binary data, not text");
        else if (line_reader_left(&input) > (size_t)MAX_FILE_MIB << 20)
            status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "it has over %d MiB", MAX_FILE_MIB);
    if (input.status == PASSDOKU_IO_FAILED)
        status = FAIL(context, PASSDOKU_IO_FAILED, "it cannot be read");

    *file = (passdoku_tour_file){.number = 1};
    add_text(&file->text, status ? "" : buffer_string(&input.text));
    file->line = buffer_string(&file->text);
    if (!status && (input.status || file->text.failed))
        status = FAIL_NO_MEMORY(context);
    line_reader_free(&input);
    return status;
}

passdoku_status passdoku_tour_file_new(passdoku_context *context, passdoku_tour_file **file,
                                       passdoku_reader in)
{
    *file = malloc(sizeof **file);
    const passdoku_status status = *file ? take_in(context, *file, in) : FAIL_NO_MEMORY(context);
    if (status) {
        passdoku_tour_file_free(*file);
        *file = NULL;
    }
    return status;
}

void passdoku_tour_file_free(passdoku_tour_file *file)
{
    if (file)
        buffer_free(&file->text);
    free(file);
}

bool passdoku_tour_file_more(passdoku_tour_file *file)
{
    while (file_has_line(file) && is_idle_line(file->line))
        file_next_line(file);
    return file_has_line(file);
}

int passdoku_tour_file_line(const passdoku_tour_file *file)
{
    const bool is_one_of_many =
        file_has_line(file) && (file->number > 1 || strchr(file->line, '\n')[1]);
    return is_one_of_many ? file->number : 0;
}

void file_go_to(passdoku_tour_file *file, const char *place)
{
    for (; file->line < place; file->line++)
        file->number += *file->line == '\n';
}

void file_next_line(passdoku_tour_file *file)
{
    file->line = strchr(file->line, '\n') + 1;
    file->number++;
}

bool is_idle_line(const char *line)
{
    const char *first = line + strspn(line, " \t");
    return *first == '#' || ((*first == '\n' || !*first) && strncmp(line, "\t\t", 2) != 0);
}

const char *after_label(const char *line)
{
    line += strspn(line, " \t");
    scan_literal(&line, "r");
    if (!scan_number(&line, &(uint64_t){0}))
        return NULL;
    line += strspn(line, " \t");
    return scan_literal(&line, "|") && strchr(" \t", *line) ? line : NULL;
}

passdoku_status add_board_row(passdoku_context *context, passdoku_board *board, int cells)
{
    if (board->rows++ && cells != board->columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%d squares, but the rows above have %d", cells,
                    board->columns);
    board->columns = cells;
    return passdoku_board_check(context, *board);
}
