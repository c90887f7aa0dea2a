#include "sudoku/formats/parser.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"

struct kept_list {
    struct kept_list *next;
    passdoku_symbols list;
};

/* Each drawn grid has comments of its own, so that a plain one may follow a variant. */
static void hand_in(passdoku_parser *parser, passdoku_entry *entry)
{
    parser->out_of_memory |= parser->metadata.failed; /* a part of it may be missing */
    if (!parser_goes_on(parser))
        return;
    if (entry->puzzle.style.format == PASSDOKU_FORMAT_GRID)
        parser->file.rules = (struct declaration){0};
    entry->puzzle.metadata = buffer_span(&parser->metadata);
    parser->file.entries++;
    parser->stopped = !parser->handler(parser->user, entry);
    parser->metadata.size = 0;
}

bool parser_has_shape(const passdoku_parser *parser)
{
    if (parser->layout && (!parser->file.rules.made || parser_variant(parser) == VARIANT_OWN))
        return !layout_is_square(parser->layout);
    return parser_variant(parser) & (VARIANT_SHAPES | VARIANT_OWN);
}

const passdoku_layout *parser_shape(passdoku_parser *parser)
{
    const passdoku_layout *shape = NULL;
    passdoku_context context;
    return parser_has_shape(parser) && !parser_layout(&context, &shape, parser, (passdoku_box){0})
               ? shape
               : NULL;
}

/* Each plain one is kept, and the latest variant. */
static passdoku_status named_layout(passdoku_context *context, const passdoku_layout **layout,
                                    passdoku_parser *parser, passdoku_box box)
{
    const unsigned variant = parser_variant(parser);
    passdoku_status status = passdoku_box_check(context, box);
    if (status || (variant && (status = variant_check(context, box, variant))))
        return status;
    passdoku_layout **kept = variant ? &parser->recent : &parser->layouts[box.rows][box.columns];
    if (!*kept || (*kept)->variant != variant || memcmp(&(*kept)->box, &box, sizeof box) != 0) {
        passdoku_layout_free(*kept);
        parser->out_of_memory |= !(*kept = variant_layout(box, variant));
    }
    return (*layout = *kept) ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

static passdoku_status own_layout(passdoku_context *context, const passdoku_layout **layout,
                                  passdoku_parser *parser)
{
    const struct declaration *rules = &parser->file.rules;
    uint8_t hash[LAYOUT_HASH_SIZE] = {0};
    if (!(*layout = parser->layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this has a layout of its own%s",
                    parser_advice(parser, "; ", PASSDOKU_ADVICE_LAYOUT, ""));
    parser->out_of_memory |= rules->hashed && !layout_hash(hash, parser->layout);
    if (rules->hashed && memcmp(hash, rules->hash, sizeof hash) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this was made with another layout than the options give");
    return PASSDOKU_OK;
}

passdoku_status parser_layout(passdoku_context *context, const passdoku_layout **layout,
                              passdoku_parser *parser, passdoku_box box)
{
    const struct declaration *rules = &parser->file.rules;
    if (*rules->unknown)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the file calls this \"%s\", which is no variant%s", rules->unknown,
                    parser_advice(parser, "; ", PASSDOKU_ADVICE_KNOWN_VARIANTS, ""));
    if (rules->made ? rules->variant == VARIANT_OWN : parser->layout != NULL)
        return own_layout(context, layout, parser);
    if (rules->box.rows && parser->box.rows && memcmp(&rules->box, &parser->box, sizeof box) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this says that its boxes are %dx%d%s",
                    rules->box.rows, rules->box.columns,
                    parser_advice(parser, ", and ", PASSDOKU_ADVICE_OTHER_BOX, ""));
    return named_layout(context, layout, parser,
                        rules->box.rows    ? rules->box
                        : parser->box.rows ? parser->box
                        : parser->layout   ? parser->layout->box
                        : box.rows         ? box
                                   : passdoku_box_squarest(parser->size ? parser->size : 9));
}

/* A jigsaw so small that no piece could leave its box passes for plain. */
static bool is_as_asked(const passdoku_parser *parser, const passdoku_layout *layout)
{
    if (parser->layout)
        return layout == parser->layout || layouts_agree(layout, parser->layout);
    return !parser->variant ||
           (layout->variant | (parser->variant & VARIANT_JIGSAW)) == parser->variant;
}

void parser_put_laid(passdoku_parser *parser, passdoku_entry entry)
{
    const passdoku_layout *layout = entry.puzzle.layout;
    entry.puzzle.layout_stated =
        !parser->layout && (parser->variant ? parser->variant & VARIANT_JIGSAW : layout->variant);
    if (parser->size && layout->symbols != parser->size)
        parser_fail(parser, entry, entry.line,
                    ": this has %d symbols, but the options ask for size %d", layout->symbols,
                    parser->size);
    else if (!is_as_asked(parser, layout))
        parser_fail(parser, entry, entry.line, ": this says what its layout is%s",
                    parser_advice(parser, ", and ",
                                  parser->layout ? PASSDOKU_ADVICE_OTHER_LAYOUT
                                                 : PASSDOKU_ADVICE_OTHER_VARIANT,
                                  ""));
    else
        hand_in(parser, &entry);
}

void parser_put(passdoku_parser *parser, passdoku_entry entry, int size, passdoku_box box)
{
    passdoku_context context;
    passdoku_status status = parser_layout(&context, &entry.puzzle.layout, parser,
                                           box.rows ? box : passdoku_box_squarest(size));
    entry.puzzle.box_assumed =
        !box.rows && !parser->box.rows && !parser->layout && !parser->file.rules.box.rows;
    if (!status && entry.puzzle.layout->cells != size * size)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, "%d cells, but its layout has %d",
                      size * size, entry.puzzle.layout->cells);
    else if (!status && parser_variant(parser) & VARIANT_JIGSAW)
        status = parser_lacks_pieces(&context, parser);
    if (status)
        parser_refuse(parser, entry, status, &context);
    else
        parser_put_laid(parser, entry);
}

void parser_refuse(passdoku_parser *parser, passdoku_entry entry, passdoku_status status,
                   const passdoku_context *context)
{
    if (!(parser->out_of_memory |= status == PASSDOKU_NO_MEMORY))
        parser_fail(parser, entry, entry.line, ": %s", context->message);
}

void parser_fail(passdoku_parser *parser, passdoku_entry entry, uint64_t line, const char *format,
                 ...)
{
    char error[512];
    const size_t start = (size_t)snprintf(error, sizeof error, "line %" PRIu64, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error + start, sizeof error - start, format, arguments);
    va_end(arguments);
    entry.error = error;
    entry.puzzle = (passdoku_puzzle){.style = entry.puzzle.style};
    hand_in(parser, &entry);
}

void parser_declare(passdoku_parser *parser, const passdoku_symbols *list)
{
    struct kept_list *kept = parser->lists;
    while (kept && memcmp(&kept->list, list, sizeof *list) != 0)
        kept = kept->next;
    if (!kept) {
        if (!(kept = malloc(sizeof *kept))) {
            parser->out_of_memory = true;
            return;
        }
        *kept = (struct kept_list){parser->lists, *list};
        parser->lists = kept;
    }
    parser->file.declared = symbols_of(&kept->list);
}

passdoku_status parser_lacks_pieces(passdoku_context *context, passdoku_parser *parser)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT, "it does not show the jigsaw's pieces%s",
                parser_advice(parser, "; ", PASSDOKU_ADVICE_PIECES, ""));
}

/* ---- Advice ---- */

static const char *const default_wordings[ADVICE_KINDS] = {
    [PASSDOKU_ADVICE_SIZE] = "give its size",
    [PASSDOKU_ADVICE_NEEDS_SIZE] = "needs its size to be given",
    [PASSDOKU_ADVICE_BOX] = "give the shape of its boxes",
    [PASSDOKU_ADVICE_VARIANT] = "choose the variant {}",
    [PASSDOKU_ADVICE_KNOWN_VARIANTS] = "the manual lists them",
    [PASSDOKU_ADVICE_SYMBOLS] = "other symbols must be listed",
    [PASSDOKU_ADVICE_ZERO] = "list the symbols as {} or as {}",
    [PASSDOKU_ADVICE_LAYOUT] = "give that layout too",
    [PASSDOKU_ADVICE_PIECES] = "add a map, or use grid or json",
    [PASSDOKU_ADVICE_OTHER_BOX] = "the options ask for others",
    [PASSDOKU_ADVICE_OTHER_VARIANT] = "the options ask for another",
    [PASSDOKU_ADVICE_OTHER_LAYOUT] = "the options ask for another",
};

passdoku_status passdoku_parser_set_advice(passdoku_context *context, passdoku_parser *parser,
                                           passdoku_advice advice, const char *wording)
{
    if ((unsigned)advice >= ADVICE_KINDS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no advice %d", (int)advice);
    if (strlen(wording) >= ADVICE_SIZE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "advice has at most %d bytes", ADVICE_SIZE - 1);
    memcpy(parser->wordings[advice], wording, strlen(wording) + 1);
    parser->reworded |= 1U << advice;
    return PASSDOKU_OK;
}

const char *parser_advice(passdoku_parser *parser, const char *lead, passdoku_advice advice,
                          const char *details)
{
    const char *wording =
        parser->reworded >> advice & 1 ? parser->wordings[advice] : default_wordings[advice];
    char *end = stpcpy(parser->advice, *wording ? lead : ""); /* leads and details are short */
    while (*wording) {
        if (scan_literal(&wording, "{}")) {
            const size_t size = strcspn(details, " ");
            end = (char *)memcpy(end, details, size) + size;
            details += size + (details[size] == ' ');
        } else {
            *end++ = *wording++;
        }
    }
    *end = '\0';
    return parser->advice;
}

/* ---- Options ---- */

/* Takes the size that an option implies. */
static passdoku_status imply_size(passdoku_context *context, passdoku_parser *parser, int size,
                                  const char *option)
{
    if (parser->size && parser->size != size)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the %s is for size %d, and not %d", option,
                    size, parser->size);
    parser->size = size;
    return PASSDOKU_OK;
}

static passdoku_status take_symbols(passdoku_context *context, passdoku_parser *parser,
                                    const passdoku_symbols *symbols)
{
    parser->list = *symbols;
    parser->symbols = symbols_of(&parser->list);
    const passdoku_status status = passdoku_symbols_check(context, symbols);
    return status ? status : imply_size(context, parser, symbols->count, "list of symbols");
}

static passdoku_status take_layout(passdoku_context *context, passdoku_parser *parser,
                                   const passdoku_layout *layout, const char *variant)
{
    if (parser->box.rows || parser->box.columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a layout goes with no box");
    const passdoku_status status = imply_size(context, parser, layout->symbols, "layout");
    return status ? status : passdoku_layout_extend(context, &parser->layout, layout, variant);
}

static passdoku_status take_variant(passdoku_context *context, passdoku_parser *parser,
                                    const char *names)
{
    passdoku_box box = parser->box;
    passdoku_status status = variant_parse(context, &parser->variant, names);
    if (status)
        return status;
    if (!box.rows && !box.columns)
        status = passdoku_box_of_size(context, &box, parser->size ? (uint64_t)parser->size : 9);
    else if (!(status = passdoku_box_check(context, box)))
        status = imply_size(context, parser, box_symbols(box), "box");
    variant_spell(parser->variant_names, parser->variant);
    return status ? status : variant_check(context, box, parser->variant);
}

static passdoku_status take_options(passdoku_context *context, passdoku_parser *parser,
                                    const passdoku_parser_options *options)
{

    if (options->size < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no size %d", options->size);
    parser->size = options->size;
    parser->box = options->box;
    const passdoku_status status =
        options->symbols ? take_symbols(context, parser, options->symbols) : PASSDOKU_OK;
    if (status)
        return status;
    return options->layout ? take_layout(context, parser, options->layout, options->variant)
                           : take_variant(context, parser, options->variant);
}

passdoku_status passdoku_parser_new(passdoku_context *context, passdoku_parser **parser,
                                    const passdoku_parser_options *options)
{
    if (!(*parser = calloc(1, sizeof **parser)))
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = options ? take_options(context, *parser, options) : PASSDOKU_OK;
    if (status) {
        passdoku_parser_free(*parser);
        *parser = NULL;
    }
    return status;
}

passdoku_parser_options passdoku_parser_get_options(const passdoku_parser *parser)
{
    if (!parser)
        return (passdoku_parser_options){0};
    return (passdoku_parser_options){parser->size, parser->box,
                                     parser->variant ? parser->variant_names : NULL, parser->layout,
                                     parser->symbols.count ? &parser->list : NULL};
}

void passdoku_parser_free(passdoku_parser *parser)
{
    if (parser)
        parser_release(parser);
    free(parser);
}

void parser_release(passdoku_parser *parser)
{
    for (size_t rows = 0; rows < COUNT(parser->layouts); rows++)
        for (size_t columns = 0; columns < COUNT(parser->layouts[rows]); columns++)
            passdoku_layout_free(parser->layouts[rows][columns]);
    passdoku_layout_free(parser->layout);
    passdoku_layout_free(parser->recent);
    buffer_free(&parser->metadata);
    for (struct kept_list *next; parser->lists; parser->lists = next) {
        next = parser->lists->next;
        free(parser->lists);
    }
}
