/*
 * A grid is a run of cells or a run of rows. A run is a list or a string. A cell is a scalar, or an
 * object that has one, and may say where it lies and whether it is a clue.
 */
#include "exchange/json_grid.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/scan.h"
#include "exchange/json_names.h"
#include "exchange/json_rules.h"
#include "platform/unicode.h"

enum { FEWEST_CELLS = MIN_SYMBOLS * MIN_SYMBOLS };

#define SEPARATORS ",; \t\r\n|/"
#define FLAW(grid, ...) snprintf((grid)->flaw, sizeof(grid)->flaw, __VA_ARGS__)

/* What the cells say besides their values. */
struct gatherer {
    struct json_grid *grid;
    struct tally {
        int objects, placed, flagged, other_flags;
    } tally;
    struct spot spots[MAX_CELLS]; /* as the file counts them, from 0 or from 1 */
    int8_t given[MAX_CELLS];
};

/* ---- Cells ---- */

/* Nearly all cells are a digit or a dot, which are worth a short cut. */
static struct token cell_token(const char *text, size_t size, struct symbols list)
{
    if (size != 1 || list.count || (*text != '.' && (*text < '0' || *text > '9')))
        return token_of(text, MIN(size, SYMBOL_SIZE), list);
    return (struct token){.text = text,
                          .size = 1,
                          .kind = *text == '.' ? TOKEN_EMPTY : TOKEN_NUMBER,
                          .value = (uint8_t)MAX(*text - '0', 0)};
}

static void add_text(struct json_grid *grid, const char *text, size_t size)
{
    while (size && *text == ' ')
        text++, size--;
    if (grid->count < MAX_CELLS)
        grid->cells[grid->count] = cell_token(text, size, grid->list);
    grid->count++;
}

static const char *spell(const json_t *value)
{
    if (json_is_string(value))
        return json_string_value(value);
    if (!json_is_number(value))
        return !value || json_is_null(value) || json_is_false(value) ? ""
               : json_is_true(value)                                 ? "true"
                                                                     : "[...]";
    const double number = json_number_value(value);
    if (number < -1 || number > MAX_SYMBOLS || number != (int)number)
        return "NaN";
    return number < 0 ? "-1" : number < 1 ? "0" : symbol_name(symbols_numbers(), (int)number);
}

static bool take_index(uint8_t *index, const char *name, const json_t *value, const char *words)
{
    const json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    if (number < 0 || number > MAX_SYMBOLS || !name_has(name, words) ||
        name_has(name, " box block "))
        return false;
    *index = (uint8_t)number;
    return true;
}

/* An object with such a member is rather a puzzle than a cell. */
static bool is_bulky(const json_t *member)
{
    return json_string_length(member) > MAX_SYMBOLS || json_array_size(member) > MAX_SYMBOLS ||
           json_is_array(json_array_get(member, 0));
}

/* Returns the likeliest value of the next cell, or NULL, and notes what else it says. */
static json_t *open_cell(struct gatherer *gatherer, json_t *cell)
{
    const int at = gatherer->grid->count;
    struct spot *spot = &gatherer->spots[at];
    bool has_row = false, has_column = false;
    enum role best = ROLE_SOLUTION;
    const char *name;
    json_t *member, *value = NULL;
    json_object_foreach (cell, name, member) {
        if (is_bulky(member))
            return member;
        if (is_rule_of_cell(name, member)) {
            FLAW(gatherer->grid, "has cells with \"%.32s\", which is not supported", name);
        } else if (json_is_boolean(member)) {
            const int given = json_is_true(member) ? polarity_of(name) : -polarity_of(name);
            gatherer->given[at] = (int8_t)(given ? given : gatherer->given[at]);
            gatherer->tally.flagged += given != 0;
            gatherer->tally.other_flags += !given;
        } else if (take_index(&spot->row, name, member, " row r y ")) {
            has_row = true;
        } else if (take_index(&spot->column, name, member, " column col c x ")) {
            has_column = true;
        } else if (!json_is_array(member) && role_of(name) > best &&
                   name_has(name, " value val v digit number num n given clue ")) {
            best = role_of(name), value = member;
        }
    }
    gatherer->tally.objects++;
    gatherer->tally.placed += has_row && has_column;
    return value;
}

static void add_cell(struct gatherer *gatherer, json_t *cell)
{
    if (json_is_object(cell) && gatherer->grid->count < MAX_CELLS)
        cell = open_cell(gatherer, cell);
    const char *text = spell(cell);
    add_text(gatherer->grid, text, strlen(text));
}

/* ---- Runs ---- */

/* Returns false if a field is too long to be a cell. */
static bool add_fields(struct json_grid *grid, const char *text)
{
    const bool commas = strpbrk(text, ",;");
    while (*(text += strspn(text, commas ? " [" : " \t\r\n|/"))) {
        const size_t size = strcspn(text, SEPARATORS "]");
        if (size > 2 && !symbols_find(grid->list, text, size))
            return false;
        add_text(grid, text, size);
        text += size + strspn(text + size, " ]\r");
        if (commas && *text && !*++text && text[-1] == ',')
            add_text(grid, text, 0);
    }
    return true;
}

static void add_characters(struct json_grid *grid, const char *text, const char *skipped)
{
    for (const char *end = text + strlen(text);
         (text += *skipped ? strspn(text, skipped) : 0) < end;) {
        const size_t size =
            (text[0] | text[1]) & 0x80 ? utf8_grapheme(text, (size_t)(end - text)) : 1;
        add_text(grid, text, size);
        text += MAX(size, 1);
    }
}

static bool fits(const struct json_grid *grid, int start, int wanted)
{
    return wanted ? grid->count - start == wanted : grid_size_of((size_t)grid->count);
}

/* Cuts it in the first way that gives the cells wanted, or for 0 a whole grid. */
static void add_string(struct json_grid *grid, const char *text, int wanted)
{
    const int start = grid->count;
    if (!strpbrk(text, SEPARATORS)) {
        add_characters(grid, text, "");
        return;
    }
    if (add_fields(grid, text) && (fits(grid, start, wanted) || strpbrk(text, ",;")))
        return;
    grid->count = start;
    add_characters(grid, text, ",;\r\n|/"); /* a space is an empty cell */
    if (fits(grid, start, wanted))
        return;
    grid->count = start;
    add_characters(grid, text, SEPARATORS);
}

/* An object may wrap a row, as in {"cells": [...]}. */
static json_t *run_of(json_t *row)
{
    return json_object_size(row) == 1 ? json_object_iter_value(json_object_iter(row)) : row;
}

static void add_run(struct gatherer *gatherer, json_t *run, int wanted)
{
    if (json_is_string(run))
        add_string(gatherer->grid, json_string_value(run), wanted);
    for (size_t i = 0; i < json_array_size(run); i++)
        add_cell(gatherer, json_array_get(run, i));
}

/* Returns false unless most items are rows, about as long as they are many. */
static bool add_rows(struct gatherer *gatherer, json_t *rows)
{
    struct json_grid *grid = gatherer->grid;
    const int n = (int)MIN(json_array_size(rows), MAX_SYMBOLS + 1);
    for (int row = 0, misfits = 0; row < n; row++) {
        const int start = grid->count;
        add_run(gatherer, run_of(json_array_get(rows, (size_t)row)), n);
        const int width = grid->count - start;
        if (width != n && !*grid->flaw)
            FLAW(grid, "has %d rows, but %d cells in row %d", n, width, row + 1);
        if ((width < n - 1 || width > n + 1) && ++misfits > 1)
            return false;
    }
    return n >= MIN_SYMBOLS && n <= MAX_SYMBOLS;
}

/* "r2c3", or "B3" with the letter for the row. */
static bool spot_of_key(struct spot *spot, const char *key)
{
    uint64_t row = (uint64_t)((*key | 0x20) - 'a' + 1), column;
    const char *rest = key + (*key != '\0');
    if (row < 1 || row > 26 || !scan_number(&rest, &column))
        return false;
    if ((*key | 0x20) == 'r' && (*rest | 0x20) == 'c') {
        row = column, rest++;
        if (!scan_number(&rest, &column))
            return false;
    }
    *spot = (struct spot){0, (uint8_t)row, (uint8_t)column};
    return !*rest && row <= MAX_SYMBOLS && column <= MAX_SYMBOLS;
}

/* Members are cells if they are named as such, or rows if their names show their order. */
static bool add_members(struct gatherer *gatherer, json_t *object)
{
    const char *name, *last = "";
    json_t *member, *rows = json_array();
    struct spot spot;
    json_object_foreach (object, name, member) {
        if (spot_of_key(&spot, name) && !json_is_array(member) && json_string_length(member) <= 2 &&
            gatherer->grid->count < MAX_CELLS) {
            const int at = gatherer->grid->count;
            add_cell(gatherer, member);
            gatherer->spots[at] = spot;
            gatherer->tally.placed = at + 1;
        } else if (strcmp(last, name) < 0 && (!*last || strlen(last) == strlen(name))) {
            json_array_append(rows, member);
            last = name;
        } else {
            break;
        }
    }
    const size_t count = json_object_size(object);
    gatherer->grid->in_rows = json_array_size(rows) == count && add_rows(gatherer, rows);
    json_decref(rows);
    return gatherer->grid->in_rows || (size_t)gatherer->tally.placed == count;
}

static void start_over(struct gatherer *gatherer)
{
    gatherer->tally = (struct tally){0};
    memset(gatherer->given, 0, sizeof gatherer->given);
    gatherer->grid->count = 0;
    gatherer->grid->flaw[0] = '\0';
}

static bool gather(struct gatherer *gatherer, json_t *value)
{
    struct json_grid *grid = gatherer->grid;
    start_over(gatherer);
    if (json_is_object(value))
        return add_members(gatherer, value);
    if ((grid->in_rows = add_rows(gatherer, value)))
        return true;
    start_over(gatherer);
    add_run(gatherer, value, 0);
    return true;
}

/* ---- Order ---- */

static void rearrange(struct json_grid *grid, const struct spot *spots, int first, int n)
{
    struct token cells[MAX_CELLS];
    bool taken[MAX_CELLS] = {0};
    for (int cell = 0; cell < n * n; cell++)
        cells[cell] = token_of("", 0, grid->list);
    for (int i = 0; i < grid->count; i++) {
        const int cell = (spots[i].row - first) * n + spots[i].column - first;
        if (taken[cell])
            FLAW(grid, "has r%dc%d twice", cell / n + 1, cell % n + 1);
        cells[cell] = grid->cells[i];
        taken[cell] = true;
    }
    grid->count = n * n;
    memcpy(grid->cells, cells, (size_t)grid->count * sizeof *cells);
}

/* Only the clues need be listed, so long as they reach the edges of the grid. */
static bool put_in_place(struct json_grid *grid, const struct spot *spots)
{
    int first = 1, last = 0, top = 0;
    for (int i = 0; i < grid->count; i++) {
        first = MIN(first, MIN(spots[i].row, spots[i].column));
        last = MAX(last, MAX(spots[i].row, spots[i].column));
        top = MAX(top, grid->cells[i].kind == TOKEN_NUMBER ? grid->cells[i].value : 0);
    }
    const int n = last + 1 - first;
    if (n > MAX_SYMBOLS || grid->count < n) {
        FLAW(grid, "has too few cells for the rows and columns that they name");
        return false;
    }
    if (grid->count < n * n && top != n)
        FLAW(grid, "lists too few cells to show its size, and whether rows count from 0");
    rearrange(grid, spots, first, n);
    return true;
}

/* Where cell j of box i lies. */
static struct spot in_box(struct box box, int i, int j)
{
    return (struct spot){0, (uint8_t)(i / box.rows * box.rows + j / box.columns),
                         (uint8_t)(i % box.rows * box.columns + j % box.columns)};
}

/* In columns, if each list is taken for a box of this shape. One of 1×n is a row. */
static int count_clashes(const struct json_grid *grid, struct box box)
{
    const int n = grid->size;
    uint64_t held[MAX_SYMBOLS] = {0};
    int clashes = 0;
    for (int cell = 0; cell < n * n; cell++) {
        const uint64_t symbol = grid->keys[cell] ? bit(grid->keys[cell] % 64) : 0;
        uint64_t *column = &held[in_box(box, cell / n, cell % n).column];
        clashes += (*column & symbol) != 0;
        *column |= symbol;
    }
    return clashes;
}

/* Lists of boxes or of columns pass for rows. Returns whether it has put them in order. */
static bool order_by_name(struct json_grid *grid)
{
    const int n = grid->size;
    const bool columns = name_is(grid->name, " column col ");
    const bool boxes = name_is(grid->name, " boxes block square subgrid ");
    const struct box box = columns ? (struct box){n, 1} : box_squarest(n);
    const int as_rows = count_clashes(grid, (struct box){1, n});
    if (grid->repeats || count_clashes(grid, columns ? (struct box){1, n} : box))
        return false;
    if (!columns && !(boxes && as_rows)) {
        if (boxes || (as_rows > 1 && strcmp(grid->name, "puzzle") != 0))
            FLAW(grid, "may list boxes rather than rows; if they are rows, name it \"puzzle\"");
        return false;
    }
    struct spot spots[MAX_CELLS];
    for (int cell = 0; cell < grid->count; cell++)
        spots[cell] = in_box(box, cell / n, cell % n);
    rearrange(grid, spots, 0, n);
    return true;
}

/* ---- What it looks like ---- */

static int key_of(const struct token *token)
{
    if (token->kind <= TOKEN_NUMBER || token->listed)
        return token->kind <= TOKEN_NUMBER ? token->value : token->listed;
    if (token->kind == TOKEN_LETTER)
        return 9 + token->value;
    return token->size == 4 && memcmp(token->text, "true", 4) == 0 ? 1 : KEY_STRANGE;
}

/* A letter or sign too frequent for a symbol counts as empty; `decode` has the last word. */
static void take_census(struct json_grid *grid)
{
    const int n = grid->size = grid_size_of((size_t)grid->count);
    const int most_uses = MAX(n, grid->count / 5);
    uint16_t uses[UINT8_MAX + 1] = {0}, last_row[UINT8_MAX + 1] = {0};
    for (int cell = 0; cell < grid->count; cell++)
        if (grid->cells[cell].kind > TOKEN_NUMBER && grid->cells[cell].size == 1)
            uses[(uint8_t)*grid->cells[cell].text]++;
    grid->clues = grid->strange = grid->letters = grid->symbols = grid->top = grid->repeats = 0;
    for (int cell = 0; cell < grid->count; cell++) {
        const struct token *token = &grid->cells[cell];
        const bool filler = token->size == 1 && uses[(uint8_t)*token->text] > most_uses;
        const int key = grid->keys[cell] = (uint8_t)(filler ? 0 : key_of(token));
        grid->strange += key == KEY_STRANGE;
        if (!key || key == KEY_STRANGE)
            continue;
        const int row = n ? cell / n + 1 : 1;
        grid->clues++;
        grid->letters += token->kind == TOKEN_LETTER;
        grid->top = MAX(grid->top, key);
        grid->symbols += !last_row[key];
        grid->repeats += last_row[key] == row;
        last_row[key] = (uint16_t)row;
    }
}

void json_grid_keep(struct json_grid *grid, const int8_t *given)
{
    const int least = memchr(given, 1, (size_t)grid->count) != NULL;
    if (!least && !memchr(given, 0, (size_t)grid->count)) /* as a solver's input has it */
        return;
    for (int cell = 0; cell < grid->count; cell++)
        if (given[cell] < least)
            grid->cells[cell] = token_of("", 0, grid->list);
    grid->text = NULL;
    take_census(grid);
}

bool json_grid_read(struct json_grid *grid, const char *name, json_t *value)
{
    struct gatherer gatherer; /* no initialiser: it is large */
    gatherer.grid = grid;

    grid->name = name;
    grid->text = json_string_value(value);
    grid->in_rows = false;
    grid->size = grid->clues = grid->top = 0;
    if (!gather(&gatherer, value) || grid->count > MAX_CELLS || !grid->count)
        return false;
    if (grid->text && strpbrk(grid->text, SEPARATORS))
        grid->text = NULL;
    if (gatherer.tally.flagged)
        json_grid_keep(grid, gatherer.given);
    const bool placed = gatherer.tally.placed == grid->count;
    if (placed && !put_in_place(grid, gatherer.spots))
        return false;
    take_census(grid);
    if (grid->in_rows && grid->size && !placed && !*grid->flaw && order_by_name(grid))
        take_census(grid);
    if (grid->clues == grid->count && gatherer.tally.other_flags && !gatherer.tally.flagged)
        FLAW(grid, "has a value in every cell, and no flag such as \"given\" for the clues");
    if (!grid->clues && gatherer.tally.objects)
        FLAW(grid, "has objects for cells, but no \"value\" in them gives a clue");
    return grid->count >= FEWEST_CELLS || grid->in_rows;
}

bool json_grid_is_puzzle(const struct json_grid *grid)
{
    const int n = grid->size, count = grid->count, empty = count - grid->clues - grid->strange;
    const int small = grid_size_of((size_t)n);
    if (grid->top <= 1 || (grid->in_rows && grid->top <= small && grid->repeats))
        return false; /* a mask; or 16 puzzles of 16 cells */
    if (10 * (grid->letters + grid->strange) <= count && grid->top <= 9 && count >= 60 &&
        grid->symbols > MIN_SYMBOLS && (4 * empty >= count || count == 9 * 9))
        return true; /* so many digits are no chance, whatever is wrong with them */
    if (!n && (grid->in_rows || (grid->text && count > 9 * 9))) /* damaged, if a puzzle at all */
        return !grid->strange && 4 * empty >= count &&
               (grid->symbols - 1) * (grid->symbols - 1) < count;
    const bool lettered = grid->letters == grid->clues;
    if (!n || grid->symbols > n + (n > 9) || (grid->top > n && !lettered && n <= 9))
        return false;
    if (grid->in_rows || n >= 9)
        return 10 * grid->strange <= count && 4 * grid->repeats <= grid->clues &&
               (grid->repeats <= n / 4 || !lettered);
    return !grid->strange && !grid->repeats && grid->symbols >= n - 1 &&
           (grid->text == NULL || role_of(grid->name) != ROLE_OTHER);
}

bool json_grid_is_map(const struct json_grid *grid)
{
    if (grid->repeats < grid->size)
        return false;
    int uses[UINT8_MAX + 1] = {0};
    for (int cell = 0; cell < grid->count; cell++)
        if (++uses[grid->keys[cell]] > grid->size)
            return false;
    return !grid->strange && grid->symbols + (uses[0] > 0) == grid->size;
}

bool json_grid_extends(const struct json_grid *grid, const struct json_grid *other)
{
    for (int cell = 0; grid->count == other->count && cell < grid->count; cell++)
        if (other->keys[cell] && other->keys[cell] != grid->keys[cell])
            return false;
    return grid->count == other->count;
}
