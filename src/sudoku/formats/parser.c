#include "sudoku/formats/parser.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct kept_list {
    struct kept_list *next;
    passdoku_symbols list;
};

/* Each drawn grid has comments of its own, so that a plain one may follow a variant. */
static void hand_in(struct parser *parser, struct entry *entry)
{
    if ((parser->out_of_memory |= parser->metadata.failed)) /* a part of it may be missing */
        return;
    if (entry->style.format == PASSDOKU_FORMAT_GRID)
        parser->file.rules = (struct declaration){0};
    entry->metadata = buffer_span(&parser->metadata);
    entry->puzzle.style = entry->style;
    entry->puzzle.metadata = entry->metadata;
    entry->puzzle.box_assumed = entry->box_assumed;
    entry->puzzle.layout_stated = entry->layout_stated;
    parser->file.entries++;
    parser->take(parser->user, entry);
    parser->metadata.size = 0;
}

bool parser_has_shape(const struct parser *parser)
{
    if (parser->layout && (!parser->file.rules.made || parser_variant(parser) == VARIANT_OWN))
        return !layout_is_square(parser->layout);
    return parser_variant(parser) & (VARIANT_SHAPES | VARIANT_OWN);
}

const passdoku_layout *parser_shape(struct parser *parser)
{
    const passdoku_layout *shape = NULL;
    passdoku_context context;
    return parser_has_shape(parser) && !parser_layout(&context, &shape, parser, (passdoku_box){0})
               ? shape
               : NULL;
}

/* Each plain one is kept, and the latest variant. */
static passdoku_status named_layout(passdoku_context *context, const passdoku_layout **layout,
                                    struct parser *parser, passdoku_box box)
{
    const unsigned variant = parser_variant(parser);
    passdoku_status status = box_check(context, box);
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
                                  struct parser *parser)
{
    const struct declaration *rules = &parser->file.rules;
    uint8_t hash[LAYOUT_HASH_SIZE] = {0};
    if (!(*layout = parser->layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this has a layout of its own; give that file with --layout");
    parser->out_of_memory |= rules->hashed && !layout_hash(hash, parser->layout);
    if (rules->hashed && memcmp(hash, rules->hash, sizeof hash) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this was made with another layout than the options give");
    return PASSDOKU_OK;
}

passdoku_status parser_layout(passdoku_context *context, const passdoku_layout **layout,
                              struct parser *parser, passdoku_box box)
{
    const struct declaration *rules = &parser->file.rules;
    if (*rules->unknown)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the file calls this \"%s\", which is no variant; --help lists them",
                    rules->unknown);
    if (rules->made ? rules->variant == VARIANT_OWN : parser->layout != NULL)
        return own_layout(context, layout, parser);
    if (rules->box.rows && parser->box.rows && memcmp(&rules->box, &parser->box, sizeof box) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this says that its boxes are %dx%d, and --box asks for others",
                    rules->box.rows, rules->box.columns);
    return named_layout(context, layout, parser,
                        rules->box.rows    ? rules->box
                        : parser->box.rows ? parser->box
                        : parser->layout   ? parser->layout->box
                        : box.rows         ? box
                                           : box_squarest(parser->size ? parser->size : 9));
}

/* A jigsaw so small that no piece could leave its box passes for plain. */
static bool is_as_asked(const struct parser *parser, const passdoku_layout *layout)
{
    if (parser->layout)
        return layout == parser->layout || layouts_agree(layout, parser->layout);
    return !parser->variant ||
           (layout->variant | (parser->variant & VARIANT_JIGSAW)) == parser->variant;
}

void parser_put_laid(struct parser *parser, struct entry entry)
{
    const passdoku_layout *layout = entry.puzzle.layout;
    entry.layout_stated =
        !parser->layout && (parser->variant ? parser->variant & VARIANT_JIGSAW : layout->variant);
    if (parser->size && layout->symbols != parser->size)
        parser_fail(parser, entry, entry.line,
                    ": this has %d symbols, but the options ask for size %d", layout->symbols,
                    parser->size);
    else if (!is_as_asked(parser, layout))
        parser_fail(parser, entry, entry.line,
                    ": this says what its layout is, and --%s asks for another",
                    parser->layout ? "layout" : "variant");
    else
        hand_in(parser, &entry);
}

void parser_put(struct parser *parser, struct entry entry, int size, passdoku_box box)
{
    passdoku_context context;
    passdoku_status status =
        parser_layout(&context, &entry.puzzle.layout, parser, box.rows ? box : box_squarest(size));
    entry.box_assumed =
        !box.rows && !parser->box.rows && !parser->layout && !parser->file.rules.box.rows;
    if (!status && entry.puzzle.layout->cells != size * size)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, "%d cells, but its layout has %d",
                      size * size, entry.puzzle.layout->cells);
    else if (!status && parser_variant(parser) & VARIANT_JIGSAW)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, NO_PIECES);
    if (status)
        parser_refuse(parser, entry, status, &context);
    else
        parser_put_laid(parser, entry);
}

void parser_refuse(struct parser *parser, struct entry entry, passdoku_status status,
                   const passdoku_context *context)
{
    if (!(parser->out_of_memory |= status == PASSDOKU_NO_MEMORY))
        parser_fail(parser, entry, entry.line, ": %s", context->message);
}

void parser_fail(struct parser *parser, struct entry entry, uint64_t line, const char *format, ...)
{
    char error[512];
    const size_t start = (size_t)snprintf(error, sizeof error, "line %" PRIu64, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error + start, sizeof error - start, format, arguments);
    va_end(arguments);
    entry.error = error;
    entry.puzzle = (passdoku_puzzle){0};
    hand_in(parser, &entry);
}

void parser_declare(struct parser *parser, const passdoku_symbols *list)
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

void parser_free(struct parser *parser)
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
