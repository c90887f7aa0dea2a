#include "book/plan/read_chapter.h"

#include <inttypes.h>

#include "book/plan/chapter_options.h"
#include "book/plan/named_files.h"
#include "book/selection/chapter.h"

/* Its own keys, and those from the top that bind it. The texts are only lent. */
static struct section inherit(const struct section *own, const struct section *top)
{
    const struct value *values = own->values;
    const bool shaped = value_is_set(values[BOOK_SIZE]) || value_is_set(values[BOOK_BOX]) ||
                        value_is_set(values[BOOK_LAYOUT]);
    const enum key_scope last = values[BOOK_FILE].text ? SCOPE_PAGES : SCOPE_RECIPE;
    struct section all = *own;
    for (enum book_key key = 0; key < BOOK_KEYS; key++) {
        const enum key_scope scope = key_text_of(key).scope;
        if (!values[key].line && scope >= SCOPE_PAGES && scope <= last &&
            !(shaped && (key == BOOK_SIZE || key == BOOK_BOX)))
            all.values[key] = top->values[key];
    }
    return all;
}

/* ---- Where its puzzles come from ---- */

/* Takes the size that an option implies, unless that is 0. */
static passdoku_status imply_size(passdoku_context *context, int *size, int implied,
                                  const char *option)
{
    if (*size && implied && implied != *size)
        return BAD(context, "the %s is for size %d, and not %d", option, implied, *size);
    *size = MAX(*size, implied);
    return PASSDOKU_OK;
}

static passdoku_status make_parser(passdoku_context *context, struct chapter *chapter,
                                   const struct chapter_options *options, int size,
                                   const passdoku_layout *layout)
{
    /* Symbols that no file can have are only for print. */
    const bool readable = options->symbols && !passdoku_symbols_check(context, options->symbols);
    return passdoku_parser_new(context, &chapter->parser,
                               &(passdoku_parser_options){size, options->series.recipe.box,
                                                          options->variant, layout,
                                                          readable ? options->symbols : NULL});
}

static passdoku_status refuse_full_grids(passdoku_context *context, const passdoku_series *series,
                                         const passdoku_series_options *options)
{
    const int cells =
        passdoku_layout_cells(passdoku_recipe_layout(passdoku_series_recipe(series, 0)));
    if (MAX(options->recipe.clues, options->last_clues) < cells)
        return PASSDOKU_OK;
    return BAD(context, "with %d clues the grid is full, so there is nothing to solve", cells);
}

static passdoku_status make_series(passdoku_context *context, struct chapter *chapter,
                                   const struct chapter_options *options, int size,
                                   const passdoku_layout *layout, bool symmetry_given)
{
    passdoku_series_options series = options->series;
    series.recipe.variant = options->variant;
    series.recipe.layout = layout;
    if (size && !layout && !series.recipe.box.rows &&
        passdoku_box_of_size(context, &series.recipe.box, (uint64_t)size))
        return PASSDOKU_BAD_ARGUMENT;

    int tiers = 0;
    while (tiers < PASSDOKU_MAX_SERIES_TIERS && series.tiers[tiers])
        tiers++;
    if (options->count < (uint64_t)tiers)
        return BAD(context, "difficulty lists %d tiers, so count must be at least %d", tiers,
                   tiers);
    const passdoku_status status =
        chapter_series_new(context, &chapter->series, &series, symmetry_given);
    return status ? status : refuse_full_grids(context, chapter->series, &series);
}

/* Gives it its series or its parser, or says why its keys do not go together. */
static passdoku_status make_source(passdoku_context *context, struct chapter *chapter,
                                   const struct chapter_options *options,
                                   const struct value *values, const passdoku_file_opener *opener)
{
    const passdoku_box box = options->series.recipe.box;
    int size = box.rows ? box.rows * box.columns : (int)options->size;
    passdoku_layout *layout = NULL;
    passdoku_status status =
        imply_size(context, &size, passdoku_symbols_count(options->symbols), "list of symbols");
    if (!status && value_is_set(values[BOOK_LAYOUT]))
        status = box.rows
                     ? BAD(context, "a layout goes with no box")
                     : read_layout_file(context, &layout, opener, values[BOOK_LAYOUT].text, size);
    if (!status && layout)
        status = imply_size(context, &size, passdoku_layout_size(layout), "layout");
    if (!status)
        status = values[BOOK_FILE].text ? make_parser(context, chapter, options, size, layout)
                                        : make_series(context, chapter, options, size, layout,
                                                      values[BOOK_SYMMETRY].text);
    passdoku_layout_free(layout);
    return status;
}

/* ---- Which key is at fault ---- */

/* Whether the failure that the context tells of would go or change if a key had this text. */
static bool failure_depends_on(const passdoku_context *context, struct section section,
                               enum book_key key, char *text, const passdoku_file_opener *opener)
{
    passdoku_context trial = {0};
    struct chapter chapter = {0};
    struct chapter_options options;
    section.values[key].text = text;
    passdoku_status status = chapter_options_read(&trial, &options, &section);
    chapter.symbols = options.symbols;
    if (!status)
        status = make_source(&trial, &chapter, &options, section.values, opener);
    chapter_free(&chapter);
    return !status || strcmp(trial.message, context->message) != 0;
}

/* Names the last key in their order that the failure depends on, since that is the most special. */
static passdoku_status blame_key(passdoku_context *context, const struct section *section,
                                 const passdoku_file_opener *opener)
{
    enum book_key key = BOOK_MINIMAL;
    while (key >= BOOK_SIZE && !(value_is_set(section->values[key]) &&
                                 failure_depends_on(context, *section, key, NULL, opener)))
        key--;
    if (!section->values[BOOK_SYMMETRY].text &&
        failure_depends_on(context, *section, BOOK_SYMMETRY, (char[]){"none"}, opener))
        context_set_message(context, "%s (a book's puzzles are symmetric unless symmetry = none)",
                            context->message);

    const struct value heading = section->heading,
                       value = key < BOOK_SIZE ? heading : section->values[key];
    if (value.line >= heading.line)
        return at_line(context, value.line, PASSDOKU_BAD_ARGUMENT);
    return BAD(context,
               "line %d: %s does not suit [%s]: %s; give that chapter its own, or %s = none",
               value.line, value.key, heading.text, context->message, value.key);
}

/* ---- The chapter ---- */

static passdoku_status check_keys(passdoku_context *context, const struct section *section)
{
    const struct value *values = section->values;
    if (!values[BOOK_FILE].text && !value_is_set(values[BOOK_COUNT]))
        return BAD(context, "line %d: [%s] needs a count of puzzles, such as count = 20, or a file",
                   section->heading.line, section->heading.text);
    for (enum book_key key = 0; values[BOOK_FILE].text && key < BOOK_KEYS; key++)
        if (key_text_of(key).scope == SCOPE_RECIPE && value_is_set(values[key]))
            return BAD(context,
                       "line %d: %s is for puzzles that are generated, but [%s] takes its own "
                       "from a file",
                       values[key].line, values[key].key, section->heading.text);
    return PASSDOKU_OK;
}

static passdoku_status check_file(passdoku_context *context, const struct chapter *chapter,
                                  uint64_t *puzzles, const struct value *values,
                                  const passdoku_file_opener *opener)
{
    uint64_t count = chapter->count ? chapter->count : MAX_BOOK_PUZZLES + 1;
    const passdoku_status status =
        count_file_puzzles(context, &count, opener, chapter->file, chapter->parser);
    if (status)
        return at_line(context, values[BOOK_FILE].line, status);
    if (count < chapter->count)
        return BAD(context, "line %d: count is %" PRIu64 ", but %s has only %" PRIu64,
                   values[BOOK_COUNT].line, chapter->count, chapter->file, count);
    *puzzles += count;
    return PASSDOKU_OK;
}

static const char *empty_if_none(struct value value)
{
    return value.text && !value_is_set(value) ? "" : value.text;
}

passdoku_status read_chapter(passdoku_context *context, struct chapter *chapter, uint64_t *puzzles,
                             const struct section *own, const struct section *top,
                             const passdoku_file_opener *opener)
{
    const struct section section = inherit(own, top);
    const struct value *values = section.values;
    struct chapter_options options;
    passdoku_status status = chapter_options_read(context, &options, &section);
    *chapter = (struct chapter){
        .line = section.heading.line,
        .name = section.heading.text,
        .title = values[BOOK_TITLE].text ? values[BOOK_TITLE].text : section.heading.text,
        .text = value_if_set(values[BOOK_TEXT]),
        .rules = empty_if_none(values[BOOK_RULES]),
        .caption = empty_if_none(values[BOOK_CAPTION]),
        .per_page = options.per_page,
        .symbols = options.symbols,
        .count = options.count,
        .first = options.number,
        .file = values[BOOK_FILE].text,
    };
    if (status || (status = check_keys(context, &section)))
        return status;
    if ((status = make_source(context, chapter, &options, values, opener)))
        return status == PASSDOKU_BAD_ARGUMENT ? blame_key(context, &section, opener) : status;
    if (chapter->file)
        return check_file(context, chapter, puzzles, values, opener);
    *puzzles += chapter->count;
    if (!chapter->first)
        status = chapter_first_number(context, &chapter->first, chapter->name);
    return at_line(context, chapter->line, status);
}
