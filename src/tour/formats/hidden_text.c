#include "tour/formats/hidden_text.h"

#include <stdlib.h>
#include <string.h>

#include "platform/unicode.h"
#include "tour/tour.h"

passdoku_status pieces_add(passdoku_context *context, struct pieces *pieces, const char *piece,
                           size_t size)
{
    if (size > MAX_PIECE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a square holds %d bytes of text, not %zu",
                    MAX_PIECE, size);
    for (size_t at = 0, used; at < size; at += used) {
        int32_t code;
        if (!(used = utf8_decode(&code, piece + at, size - at)))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text is not valid UTF-8");
        if (unicode_is_control(code))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the text holds the control character U+%04X", (unsigned)code);
    }
    buffer_add(&pieces->starts, &pieces->text.size, sizeof(size_t));
    buffer_add(&pieces->text, piece, size);
    buffer_add_char(&pieces->text, '\0');
    if (pieces->starts.failed || pieces->text.failed)
        return FAIL_NO_MEMORY(context);
    pieces->count++;
    return PASSDOKU_OK;
}

const char *piece_at(const struct pieces *pieces, int index)
{
    return index >= 0 && index < pieces->count
               ? (const char *)pieces->text.bytes + ((const size_t *)pieces->starts.bytes)[index]
               : "";
}

void pieces_free(struct pieces *pieces)
{
    buffer_free(&pieces->text);
    buffer_free(&pieces->starts);
    pieces->count = 0;
}

enum cut { CUT_LETTERS_AND_SPACES, CUT_LETTERS, CUT_SYLLABLES };

/* The bytes of a space or line break of any kind, or 0. */
static size_t space_size(const char *text, size_t size)
{
    if (strncmp(text, "\r\n", 2) == 0)
        return 2;
    int32_t code;
    const size_t used = utf8_decode(&code, text, size);
    return used && (unicode_is_space(code) || code == '\r' || code == '\n') ? used : 0;
}

/* A hyphen stays with the syllable before it, which so shows that its word goes on. */
static size_t piece_size(const char *text, size_t size, enum cut cut)
{
    const size_t most = cut == CUT_SYLLABLES ? size : utf8_grapheme(text, size);
    size_t used = 1;
    while (used < most && !space_size(text + used, size - used) &&
           (cut != CUT_SYLLABLES || text[used - 1] != '-'))
        used++;
    return used;
}

static passdoku_status cut_into(passdoku_context *context, struct pieces *pieces, const char *text,
                                enum cut cut)
{
    passdoku_status status = PASSDOKU_OK;
    pieces_free(pieces);
    for (size_t size = strlen(text), used; size && !status; text += used, size -= used)
        if (!(used = space_size(text, size)))
            status = pieces_add(context, pieces, text, used = piece_size(text, size, cut));
        else if (cut == CUT_LETTERS_AND_SPACES)
            status = pieces_add(context, pieces, " ", 1);
    return status;
}

static passdoku_status cut_to_fit(passdoku_context *context, passdoku_hidden_text *hidden,
                                  const char *text, int squares, bool syllables)
{
    struct pieces *pieces = &hidden->pieces;
    passdoku_status status = cut_into(context, pieces, text, CUT_SYLLABLES);
    const bool one_each = !status && pieces->count == squares;
    if (!status && pieces->count == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text is empty");
    if (!syllables) {
        status = cut_into(context, pieces, text, CUT_LETTERS_AND_SPACES);
        if (!status && pieces->count > squares) {
            status = cut_into(context, pieces, text, CUT_LETTERS);
            hidden->lost_spaces = pieces->count <= squares;
        }
        if (one_each && pieces->count > squares)
            status = cut_into(context, pieces, text, CUT_SYLLABLES);
    }
    if (!status && pieces->count > squares)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text has %d %s, but the board %d squares",
                    pieces->count, syllables ? "syllables" : "letters", squares);
    return status;
}

passdoku_status passdoku_hidden_text_new(passdoku_context *context, passdoku_hidden_text **hidden,
                                         passdoku_board board, const char *text, bool syllables)
{
    *hidden = NULL;
    if (passdoku_board_check(context, board))
        return PASSDOKU_BAD_ARGUMENT;
    passdoku_hidden_text *cut = calloc(1, sizeof *cut);
    const passdoku_status status =
        cut ? cut_to_fit(context, cut, text, board_squares(board), syllables)
            : FAIL_NO_MEMORY(context);
    if (status)
        passdoku_hidden_text_free(cut);
    else
        *hidden = cut;
    return status;
}

bool passdoku_hidden_text_lost_spaces(const passdoku_hidden_text *hidden)
{
    return hidden->lost_spaces;
}

const char *passdoku_hidden_text_piece(const passdoku_hidden_text *hidden, int index)
{
    return piece_at(&hidden->pieces, index);
}

passdoku_status hidden_text_must_fit(passdoku_context *context, const passdoku_hidden_text *hidden,
                                     const passdoku_tour *tour)
{
    if (hidden->pieces.count > board_squares(tour->board))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text was cut for a larger board");
    return passdoku_tour_check_whole(context, tour, false);
}

void passdoku_hidden_text_free(passdoku_hidden_text *hidden)
{
    if (hidden)
        pieces_free(&hidden->pieces);
    free(hidden);
}
