#include "sudoku/formats/parser.h"
#include "sudoku/grid/variant_layout.h"

#include <stdlib.h>
#include <string.h>

/* ---- Layouts ---- */

bool parser_has_shape(const passdoku_parser *parser)
{
    if (parser->layout && (!parser->file.declaration.made || parser_variant(parser) == VARIANT_OWN))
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
    const struct declaration *declaration = &parser->file.declaration;
    uint8_t hash[LAYOUT_HASH_SIZE] = {0};
    if (!(*layout = parser->layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this has a layout of its own%s",
                    advise(&parser->advice, "; ", PASSDOKU_ADVICE_LAYOUT, ""));
    parser->out_of_memory |= declaration->hashed && !layout_hash(hash, parser->layout);
    if (declaration->hashed && memcmp(hash, declaration->hash, sizeof hash) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this was made with another layout than the options give");
    return PASSDOKU_OK;
}

static passdoku_box choose_box(const passdoku_parser *parser, passdoku_box shown)
{
    if (parser->file.declaration.box.rows)
        return parser->file.declaration.box;
    if (parser->box.rows)
        return parser->box;
    if (parser->layout)
        return parser->layout->box;
    return shown.rows ? shown : passdoku_box_squarest(parser->size ? parser->size : 9);
}

passdoku_status parser_layout(passdoku_context *context, const passdoku_layout **layout,
                              passdoku_parser *parser, passdoku_box box)
{
    const struct declaration *declaration = &parser->file.declaration;
    if (*declaration->unknown)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the file calls this \"%s\", which is no variant%s", declaration->unknown,
                    advise(&parser->advice, "; ", PASSDOKU_ADVICE_KNOWN_VARIANTS, ""));
    if (declaration->made ? declaration->variant == VARIANT_OWN : parser->layout != NULL)
        return own_layout(context, layout, parser);
    if (declaration->box.rows && parser->box.rows &&
        memcmp(&declaration->box, &parser->box, sizeof box) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this says that its boxes are %dx%d%s",
                    declaration->box.rows, declaration->box.columns,
                    advise(&parser->advice, ", and ", PASSDOKU_ADVICE_OTHER_BOX, ""));
    return named_layout(context, layout, parser, choose_box(parser, box));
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

static passdoku_status set_symbols(passdoku_context *context, passdoku_parser *parser,
                                   const passdoku_symbols *symbols)
{
    parser->symbols = *symbols;
    const passdoku_status status = passdoku_symbols_check(context, symbols);
    return status ? status : imply_size(context, parser, symbols->count, "list of symbols");
}

static passdoku_status set_layout(passdoku_context *context, passdoku_parser *parser,
                                  const passdoku_layout *layout, unsigned extras)
{
    char variant[VARIANT_TEXT_SIZE];
    variant_spell(variant, extras);
    if (parser->box.rows || parser->box.columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a layout goes with no box");
    const passdoku_status status = imply_size(context, parser, layout->symbols, "layout");
    return status ? status : passdoku_layout_extend(context, &parser->layout, layout, variant);
}

static passdoku_status set_variant(passdoku_context *context, passdoku_parser *parser,
                                   unsigned variant)
{
    passdoku_box box = parser->box;
    passdoku_status status;
    parser->variant = variant;
    if (!box.rows && !box.columns)
        status = passdoku_box_of_size(context, &box, parser->size ? (uint64_t)parser->size : 9);
    else if (!(status = passdoku_box_check(context, box)))
        status = imply_size(context, parser, box_symbols(box), "box");
    return status ? status : variant_check(context, box, parser->variant);
}

static passdoku_status set_options(passdoku_context *context, passdoku_parser *parser,
                                   const passdoku_parser_options *options)
{
    if (options->size < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no size %d", options->size);
    parser->size = options->size;
    parser->box = options->box;
    const passdoku_status status =
        options->symbols ? set_symbols(context, parser, options->symbols) : PASSDOKU_OK;
    if (status)
        return status;
    unsigned variant;
    if (parse_variants(context, &variant, &parser->named, options->variant))
        return PASSDOKU_BAD_ARGUMENT;
    join_variants(parser->variant_names, options->layout ? 0 : variant, parser->named);
    return options->layout ? set_layout(context, parser, options->layout, variant)
                           : set_variant(context, parser, variant);
}

passdoku_status passdoku_parser_new(passdoku_context *context, passdoku_parser **parser,
                                    const passdoku_parser_options *options)
{
    if (!(*parser = calloc(1, sizeof **parser)))
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = options ? set_options(context, *parser, options) : PASSDOKU_OK;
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
    return (passdoku_parser_options){
        parser->size, parser->box, *parser->variant_names ? parser->variant_names : NULL,
        parser->layout, parser->symbols.count ? &parser->symbols : NULL};
}

passdoku_status passdoku_parser_set_advice(passdoku_context *context, passdoku_parser *parser,
                                           passdoku_advice advice, const char *wording)
{
    if (!parser)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no parser to keep the advice");
    return advice_reword(context, &parser->advice, advice, wording);
}

void passdoku_parser_free(passdoku_parser *parser)
{
    if (!parser)
        return;
    for (size_t rows = 0; rows < COUNT(parser->layouts); rows++)
        for (size_t columns = 0; columns < COUNT(parser->layouts[rows]); columns++)
            passdoku_layout_free(parser->layouts[rows][columns]);
    passdoku_layout_free(parser->layout);
    passdoku_layout_free(parser->recent);
    free(parser);
}
