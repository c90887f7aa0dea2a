/* From the values in a book's file to its plan. */
#include <stdlib.h>

#include "book/plan/chapter_options.h"
#include "book/plan/read_chapter.h"
#include "draw/paper.h"
#include "passdoku/draw.h"
#include "seed/key.h"
#include "seed/key_settings.h"

/* ---- The book's own keys ---- */

static passdoku_status read_cost(passdoku_context *context, uint32_t *cost, struct value value,
                                 uint32_t most)
{
    uint64_t number;
    const passdoku_status status = value_number(context, &number, value, most);
    *cost = (uint32_t)number;
    return status;
}

static passdoku_status read_key_check(passdoku_context *context, passdoku_key_settings *settings,
                                      const char *text)
{
    if (strlen(text) != sizeof settings->key_check - 1)
        return BAD(context, "a key check has four hex digits");
    memcpy(settings->key_check, text, sizeof settings->key_check);
    return check_key_settings(context, settings);
}

static passdoku_status read_word(passdoku_context *context, passdoku_book_plan *plan,
                                 enum word word, struct value value)
{
    const char *english = word_texts[word].english;
    if (strstr(english, "{}") && !strstr(value.text, "{}"))
        return BAD(context, "%s needs a {} where the number goes, as in \"%s\"", value.key,
                   english);
    if (!strstr(english, "{}") && strstr(value.text, "{}"))
        return BAD(context, "%s has no number to put in place of its {}", value.key);
    plan->words[word] = value.text;
    return PASSDOKU_OK;
}

static passdoku_status read_book_key(passdoku_context *context, passdoku_book_plan *plan,
                                     enum book_key key, struct value value)
{
    passdoku_key_settings *settings = &plan->key_settings;
    switch (key) {
    case BOOK_PAPER:
        return passdoku_paper_parse(context, &plan->width, &plan->height, value.text);
    case BOOK_LARGE_PRINT:
        return value_truth(context, &plan->large_print, value);
    case BOOK_COLOUR:
        return value_truth(context, &plan->colour, value);
    case BOOK_RECIPES:
        return value_truth(context, &plan->recipes, value);
    case BOOK_SALT:
        return passdoku_normalise_salt(context, &(passdoku_phrase){0}, value.text,
                                       strlen(value.text));
    case BOOK_KDF_MEMORY:
        return read_cost(context, &settings->kdf.memory_kib, value, PASSDOKU_KDF_MAX.memory_kib);
    case BOOK_KDF_PASSES:
        return read_cost(context, &settings->kdf.passes, value, PASSDOKU_KDF_MAX.passes);
    case BOOK_KDF_LANES:
        return read_cost(context, &settings->kdf.lanes, value, PASSDOKU_KDF_MAX.lanes);
    case BOOK_KEY_CHECK:
        return read_key_check(context, settings, value.text);
    default:
        return key < BOOK_WORDS ? PASSDOKU_OK
                                : read_word(context, plan, (enum word)(key - BOOK_WORDS), value);
    }
}

static passdoku_status read_book(passdoku_context *context, passdoku_book_plan *plan,
                                 const struct value *values)
{
    plan->title = values[BOOK_TITLE].text;
    plan->subtitle = value_if_set(values[BOOK_SUBTITLE]);
    plan->author = value_if_set(values[BOOK_AUTHOR]);
    plan->copyright = value_if_set(values[BOOK_COPYRIGHT]);
    plan->font = value_if_set(values[BOOK_FONT]);
    plan->key_settings.salt = values[BOOK_SALT].text;
    plan->width = 6 * INCH;
    plan->height = 9 * INCH;
    plan->recipes = true;
    for (enum word word = 0; word < WORDS; word++)
        plan->words[word] = word_texts[word].english;

    passdoku_status status = PASSDOKU_OK;
    for (enum book_key key = 0; !status && key < BOOK_KEYS; key++)
        if (values[key].text)
            status =
                at_line(context, values[key].line, read_book_key(context, plan, key, values[key]));
    if (!status && !plan->title)
        status = BAD(context, "the book needs a title; start its file with a line such as "
                              "\"title = Winter puzzles\"");
    return status ? status
                  : at_line(context, values[BOOK_KDF_MEMORY].line,
                            passdoku_kdf_check(
                                context, kdf_or(&plan->key_settings.kdf, PASSDOKU_KDF_DEFAULT)));
}

/* ---- Its chapters ---- */

/* A wrong value at the top is refused even if no chapter inherits it. */
static passdoku_status check_inherited(passdoku_context *context, const struct section *top)
{
    struct chapter_options options;
    const passdoku_status status = chapter_options_read(context, &options, top);
    passdoku_symbols_free(options.symbols);
    return status;
}

static passdoku_status read_chapters(passdoku_context *context, passdoku_book_plan *plan)
{
    const struct section *top = plan->sections.items;
    const int count = plan->sections.count - 1;
    if (!count)
        return BAD(context, "the book needs a chapter; add a line such as \"[Warming up]\", and "
                            "under it \"count = 20\"");
    if (!(plan->chapters = calloc((size_t)count, sizeof *plan->chapters)))
        return FAIL_NO_MEMORY(context);
    plan->chapter_count = count;

    uint64_t puzzles = 0;
    passdoku_status status = check_inherited(context, top);
    for (int i = 0; !status && i < count; i++) {
        struct chapter *chapter = &plan->chapters[i];
        status = read_chapter(context, chapter, &puzzles, top + 1 + i, top, &plan->opener);
        if (!status && puzzles > MAX_BOOK_PUZZLES)
            status = BAD(context, "line %d: with [%s] the book has over %d puzzles; make several",
                         chapter->line, chapter->name, MAX_BOOK_PUZZLES);
    }
    return status;
}

/* ---- The plan ---- */

passdoku_status passdoku_book_plan_read(passdoku_context *context, passdoku_book_plan **plan,
                                        passdoku_reader reader, const passdoku_file_opener *opener)
{
    passdoku_book_plan *read = *plan = calloc(1, sizeof *read);
    if (!read)
        return FAIL_NO_MEMORY(context);
    if (opener)
        read->opener = *opener;
    passdoku_status status = sections_read(context, &read->sections, reader);
    if (!status)
        status = read_book(context, read, read->sections.items[0].values);
    if (!status)
        status = read_chapters(context, read);
    if (status) {
        passdoku_book_plan_free(read);
        *plan = NULL;
    }
    return status;
}
