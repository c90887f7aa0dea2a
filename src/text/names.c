#include "text/names.h"

#include "base/bits.h"

void name_cell(struct buffer *text, const struct layout *layout, int cell)
{
    buffer_add_char(text, 'r');
    buffer_add_number(text, (uint64_t)(cell / layout->symbols) + 1);
    buffer_add_char(text, 'c');
    buffer_add_number(text, (uint64_t)(cell % layout->symbols) + 1);
}

void name_region(struct buffer *text, const struct layout *layout, int region)
{
    static const char *const kinds[] = {"row", "column", "box"};
    buffer_printf(text, "%s %d", kinds[region / layout->symbols], region % layout->symbols + 1);
}

void name_cells(struct buffer *text, const struct layout *layout, struct list cells, int most)
{
    for (int i = 0; i < MIN(cells.count, most); i++) {
        buffer_add_text(text, list_joint(i, cells.count, " and "));
        name_cell(text, layout, cells.items[i]);
    }
    if (cells.count > most)
        buffer_printf(text, " and %d more", cells.count - most);
}

void name_symbols(struct buffer *text, struct symbols symbols, uint64_t set,
                  const char *conjunction)
{
    for (int i = 0, count = count_bits(set); set; i++) {
        buffer_add_text(text, list_joint(i, count, conjunction));
        buffer_add_text(text, symbol_name(symbols, take_lowest(&set) + 1));
    }
}

const char *list_joint(int item, int count, const char *conjunction)
{
    return item == 0 ? "" : item + 1 < count ? ", " : conjunction;
}
