#include "sudoku/formats/json/marks.h"

#include "base/context.h"
#include "sudoku/formats/json/constraints.h"

static bool read_set(uint64_t *set, const json_t *list, int n)
{
    *set = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *symbol = json_array_get(list, i);
        if (!is_whole_number(symbol, 1, n))
            return false;
        *set |= bit((int)json_number_value(symbol) - 1);
    }
    return json_is_array(list);
}

passdoku_status marks_of_json(passdoku_context *context, uint64_t marks[MAX_CELLS],
                              const json_t *lists, const passdoku_layout *layout)
{
    bool valid = json_array_size(lists) == (size_t)layout->cells;
    for (int cell = 0; valid && cell < layout->cells; cell++)
        valid = read_set(&marks[cell], json_array_get(lists, (size_t)cell), layout->symbols);
    return valid ? PASSDOKU_OK
                 : BAD(context, "\"given_marks\" must be %d lists of numbers from 1 to %d",
                       layout->cells, layout->symbols);
}
