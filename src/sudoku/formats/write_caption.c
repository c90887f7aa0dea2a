/*
 * In plain text, a title or id stands where people put it, above a grid or on a puzzle's line,
 * unless it could be mistaken there. A comment such as "# title: ..." holds any other.
 */
#include "sudoku/formats/write_caption.h"

#include <string.h>

#include "base/scan.h"
#include "base/text/quote.h"
#include "base/text/typography.h"
#include "platform/unicode.h"
#include "seed/key_settings.h"
#include "sudoku/formats/entry.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/grid/metadata.h"

/* ---- Comments ---- */

static bool has_character(const char *text, bool (*is_sought)(int32_t code))
{
    for (size_t left = strlen(text), used; left > 0; text += used, left -= used) {
        int32_t code;
        used = utf8_decode(&code, text, left);
        if (is_sought(code))
            return true;
    }
    return false;
}

static bool is_hidden(int32_t code)
{
    return code != ' ' && unicode_is_invisible(code);
}

static bool needs_quotes(const char *value)
{
    const size_t size = strlen(value);
    return strchr("' ", value[0]) || value[size - 1] == ' ' || has_character(value, is_hidden) ||
           has_formula(span_of(value, size));
}

static void add_comment(struct buffer *text, enum meta name, const char *value)
{
    if (!value)
        return;
    buffer_printf(text, "# %s: ", meta_names[name]);
    (needs_quotes(value) ? write_quoted : buffer_add_text)(text, value);
    buffer_add_char(text, '\n');
}

static void add_comments(struct buffer *text, const struct caption *caption)
{
    add_comment(text, META_ID, caption->id);
    add_comment(text, META_TITLE, caption->title);
    if (caption->recipe)
        write_recipe_lines(text, &caption->key_settings, caption->recipe, "# ");
}

/* Any formula is within quotes, where two more spoil it and leave the value as it was. */
static void add_inert_comments(struct buffer *text, const struct caption *caption)
{
    struct buffer comments = {0};
    add_comments(&comments, caption);
    if (comments.size && !comments.failed)
        write_inert(text, buffer_span(&comments), "''");
    text->failed |= comments.failed;
    buffer_free(&comments);
}

/* ---- Titles and ids outside comments ---- */

/* Readers change some characters, and take others for the start of a comment or a setting. */
static bool is_special(int32_t code)
{
    return plain_form(code) != code || code == '#' || code == ':' || code == '"';
}

/* Whether it is too short on cells to pass for a puzzle, and has nothing that needs care. */
static bool is_words(const char *title)
{
    int cells = 0;
    for (const char *at = title; (at = strpbrk(at, DIGITS "._*")); at++)
        cells++;
    return cells < MIN_GRID_CELLS && title[strlen(title) - 1] != '.' && !needs_quotes(title) &&
           !has_character(title, is_special);
}

static bool is_short_word(const char *id)
{
    const size_t size = strlen(id);
    return size < MIN_GRID_CELLS && strchr(LETTERS DIGITS, id[0]) &&
           strspn(id, LETTERS DIGITS "-_") == size;
}

/* Among cells with separators, a number or a letter would be one more. */
static bool may_lead_line(const char *id, const struct style *style, const passdoku_layout *layout)
{
    return is_short_word(id) && (style->format != PASSDOKU_FORMAT_FLAT ||
                                 (layout->symbols >= 9 && strspn(id, LETTERS) > 1));
}

static void write_on_line(struct buffer *text, const passdoku_puzzle *puzzle,
                          const struct style *style, struct caption caption)
{
    const char *id = caption.id, *title = caption.title;
    if (id && may_lead_line(id, style, puzzle->layout))
        caption.id = NULL;
    if (title && is_words(title) &&
        puzzle->layout->cells > MAX_SYMBOLS) /* a shorter line may be a row */
        caption.title = NULL;
    add_inert_comments(text, &caption);
    if (id && !caption.id) {
        buffer_add_text(text, id);
        buffer_add(text, style->format == PASSDOKU_FORMAT_FLAT ? &style->separator : " ", 1);
    }
    write_as_text(text, puzzle, style);
    if (title && !caption.title && !text->failed) {
        text->size--; /* the line feed */
        buffer_printf(text, " # %s\n", title);
    }
}

struct proofreading {
    const passdoku_puzzle *puzzle;
    const char *title;
    int entries;
    bool agrees;
};

static bool compare(void *user, const passdoku_entry *entry)
{
    struct proofreading *proof = user;
    proof->entries++;
    const passdoku_layout *read = entry->puzzle.layout, *written = proof->puzzle->layout;
    const char *title = metadata_get(entry->puzzle.metadata, META_TITLE);
    proof->agrees = title && strcmp(title, proof->title) == 0 && !entry->error && read->plain &&
                    read->cells == written->cells &&
                    (entry->puzzle.box_assumed || read->box.rows == written->box.rows) &&
                    memcmp(entry->puzzle.clues, proof->puzzle->clues, (size_t)read->cells) == 0;
    return true;
}

/* "Wednesday" may be a row of nine letters, and "Box 3x2" a setting. Only the reader can tell. */
static bool reads_back(struct buffer *text, size_t start, const passdoku_puzzle *puzzle,
                       const char *title)
{
    if (text->failed)
        return false;
    struct proofreading proof = {puzzle, .title = title};
    struct span written = {text->bytes + start, text->size - start};
    text->failed = passdoku_read(&(passdoku_context){0}, NULL, span_reader(&written), compare,
                                 &proof) != PASSDOKU_OK;
    return proof.entries == 1 && proof.agrees;
}

/* Adds nothing, and returns false, unless the title is safe as a line of its own. */
static bool write_under_title(struct buffer *text, const passdoku_puzzle *puzzle,
                              const struct style *style, struct caption caption)
{
    const size_t start = text->size;
    const char *title = caption.title;
    if (!title || !is_words(title))
        return false;
    caption.title = NULL;
    add_inert_comments(text, &caption);
    buffer_printf(text, "%s\n", title);
    write_as_text(text, puzzle, style);
    if (reads_back(text, start, puzzle, title))
        return true;
    text->size = start;
    return false;
}

/* ---- Any format ---- */

/* With other layouts or symbols, it takes options to tell a puzzle from the words around it. */
static void write_plain(struct buffer *text, const passdoku_puzzle *puzzle,
                        const struct style *style, struct caption caption)
{
    const passdoku_layout *layout = puzzle->layout;
    const bool standard = layout->plain && symbols_are_standard(style->symbols, layout->symbols);
    if (standard && !is_tall(style->format)) {
        write_on_line(text, puzzle, style, caption);
    } else if (!standard || !write_under_title(text, puzzle, style, caption)) {
        add_inert_comments(text, &caption);
        write_as_text(text, puzzle, style);
    }
}

void write_captioned(struct buffer *text, const passdoku_puzzle *puzzle, const struct style *style,
                     struct caption caption)
{
    if (style->format == PASSDOKU_FORMAT_GRID)
        add_comments(text, &caption);
    if (style->format == PASSDOKU_FORMAT_GRID || style->format == PASSDOKU_FORMAT_OPENSUDOKU)
        write_as_text(text, puzzle, style);
    else
        write_plain(text, puzzle, style, caption);
}
