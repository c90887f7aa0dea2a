/*
 * In plain text, a title or id stands where people put it, above a grid or on a puzzle's line,
 * unless it could be mistaken there. A comment such as "# title: ..." holds any other.
 */
#include "sudoku/formats/write_caption.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/json/tree.h"
#include "sudoku/formats/read.h"
#include "sudoku/formats/write.h"
#include "platform/unicode.h"
#include "base/text/typography.h"
#include "base/text/quote.h"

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
        write_origin(text, &caption->origin, caption->recipe, "# ");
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
static bool may_lead_line(const char *id, struct style style, const struct layout *layout)
{
    return is_short_word(id) &&
           (style.notation != NOTATION_FLAT || (layout->symbols >= 9 && strspn(id, LETTERS) > 1));
}

static void write_on_line(struct buffer *text, struct position position, struct style style,
                          struct caption caption)
{
    const char *id = caption.id, *title = caption.title;
    if (id && may_lead_line(id, style, position.layout))
        caption.id = NULL;
    if (title && is_words(title) &&
        position.layout->cells > MAX_SYMBOLS) /* a shorter line may be a row */
        caption.title = NULL;
    add_inert_comments(text, &caption);
    if (id && !caption.id) {
        buffer_add_text(text, id);
        buffer_add(text, style.notation == NOTATION_FLAT ? &style.separator : " ", 1);
    }
    write_any(text, position, NULL, style);
    if (title && !caption.title && !text->failed) {
        text->size--; /* the line feed */
        buffer_printf(text, " # %s\n", title);
    }
}

struct proofreading {
    struct position position;
    const char *title;
    bool agrees;
};

static void compare(void *user, const struct entry *entry)
{
    struct proofreading *proof = user;
    const struct layout *read = entry->position.layout, *written = proof->position.layout;
    const char *title = metadata_get(entry->metadata, META_TITLE);
    proof->agrees = title && strcmp(title, proof->title) == 0 && !entry->error && read->plain &&
                    read->cells == written->cells &&
                    (entry->box_assumed || read->box.rows == written->box.rows) &&
                    memcmp(entry->position.cells, proof->position.cells, (size_t)read->cells) == 0;
}

/* "Wednesday" may be a row of nine letters, and "Box 3x2" a setting. Only the reader can tell. */
static bool reads_back(struct buffer *text, size_t start, struct position position,
                       const char *title)
{
    if (text->failed)
        return false;
    struct proofreading proof = {position, title, false};
    struct intake intake = {.take = compare, .user = &proof};
    struct span written = {text->bytes + start, text->size - start};
    text->failed = read_any(&intake, span_reader(&written)) != PASSDOKU_OK;
    const bool alone = intake.file.entries == 1;
    intake_free(&intake);
    return alone && proof.agrees;
}

/* Adds nothing, and returns false, unless the title is safe as a line of its own. */
static bool write_under_title(struct buffer *text, struct position position, struct style style,
                              struct caption caption)
{
    const size_t start = text->size;
    const char *title = caption.title;
    if (!title || !is_words(title))
        return false;
    caption.title = NULL;
    add_inert_comments(text, &caption);
    buffer_printf(text, "%s\n", title);
    write_any(text, position, NULL, style);
    if (reads_back(text, start, position, title))
        return true;
    text->size = start;
    return false;
}

/* ---- Any notation ---- */

/* With other layouts or symbols, it takes options to tell a puzzle from the words around it. */
static void write_plain(struct buffer *text, struct position position, struct style style,
                        struct caption caption)
{
    const struct layout *layout = position.layout;
    const bool standard = layout->plain && symbols_are_standard(style.symbols, layout->symbols);
    if (standard && !is_tall(style.notation)) {
        write_on_line(text, position, style, caption);
    } else if (!standard || !write_under_title(text, position, style, caption)) {
        add_inert_comments(text, &caption);
        write_any(text, position, NULL, style);
    }
}

static void write_object(struct buffer *text, struct position position, const uint8_t *solution,
                         const struct caption *caption)
{
    json_t *object = json_pack("{ss* ss*}", "id", caption->id, "title", caption->title);
    if (caption->recipe)
        json_object_update_new(object, json_of_origin(&caption->origin, caption->recipe));
    json_object_update_new(object,
                           json_of_position(position, solution ? solution : caption->solution));
    write_json_line(text, object);
    json_decref(object);
}

void write_captioned(struct buffer *text, struct position position, const uint8_t *solution,
                     struct style style, struct caption caption)
{
    const struct position shown =
        solution ? (struct position){position.layout, solution, NULL} : position;
    switch (style.notation) {
    case NOTATION_JSON:
        write_object(text, position, solution, &caption);
        break;
    case NOTATION_GRID:
        add_comments(text, &caption);
        write_any(text, shown, NULL, style);
        break;
    case NOTATION_OPENSUDOKU:
        write_any(text, shown, NULL, style);
        break;
    default:
        write_plain(text, shown, style, caption);
    }
}
