/*
 * A grid is a run of cells or a list of such runs. A run is a list or a string. A cell is a scalar,
 * or an object that has one, and may say where it lies and whether it is a clue.
 */
#include "sudoku/formats/json/grid.h"

#include <string.h>

#include "base/bits.h"
#include "base/scan.h"
#include "platform/unicode.h"
#include "sudoku/formats/json/names.h"
#include "sudoku/formats/json/rules.h"

#define FLAW(grid, ...) snprintf((grid)->counts.flaw, sizeof(grid)->counts.flaw, __VA_ARGS__)

/* ---- Cells ---- */

static void add_token(struct json_grid *grid, struct token token)
{
    if (grid->counts.count < MAX_CELLS)
        grid->cells[grid->counts.count] = token;
    grid->counts.count++;
}

static void add_text(struct json_grid *grid, const char *text, size_t size)
{
    add_token(grid, token_of(text, MIN(size, SYMBOL_SIZE), grid->list));
}

static void add_scalar(struct json_grid *grid, const json_t *value)
{
    const double number = json_is_number(value) ? json_number_value(value) : -2;
    const char *text = json_is_string(value) ? json_string_value(value) : "(no cell)";
    if (!value || json_is_null(value) || json_is_false(value) || number == -1)
        text = "";
    if (number >= 0 && number <= MAX_SYMBOLS && number == (int)number) {
        text = number < 10 ? &DIGITS[(int)number] : symbol_name(symbols_numbers(), (int)number);
        add_token(grid,
                  (struct token){text, 1 + (number >= 10), TOKEN_NUMBER, .value = (uint8_t)number});
    } else {
        text += strspn(text, " ");
        add_text(grid, text, strlen(text));
    }
}

/* Its likeliest value, unless a flag says that this is no clue. */
static void add_object(struct json_grid *grid, json_t *cell)
{
    int row = -1, column = -1, given = 0;
    enum role best = ROLE_SOLUTION;
    const char *name;
    json_t *member, *value = NULL;
    json_object_foreach (cell, name, member) {
        const json_int_t number = json_is_integer(member) ? json_integer_value(member) : -1;
        const bool index = number >= 0 && number <= MAX_SYMBOLS && !name_has(name, " box block ");
        const char *text = json_is_string(member) ? json_string_value(member) : "";
        if (json_array_size(member) >= MIN_GRID_CELLS || json_is_array(json_array_get(member, 0)) ||
            strspn(text, "." DIGITS) >= MIN_GRID_CELLS ||
            strlen(text) > MAX_SYMBOLS) { /* rather a puzzle than a cell */
            add_scalar(grid, cell);
            return;
        }
        if ((index || says_anything(member)) && (names_rule(name) || name_has(name, " style ")))
            FLAW(grid, "has cells with \"%.32s\", which is not supported", name);
        else if (json_is_boolean(member) && polarity_of(name))
            given = json_is_true(member) ? polarity_of(name) : -polarity_of(name);
        else if (json_is_boolean(member))
            grid->counts.flagged = true;
        else if (index && name_has(name, " row r y "))
            row = (int)number;
        else if (index && name_has(name, " column col c x "))
            column = (int)number;
        else if (!json_is_array(member) && role_of(name) > best &&
                 name_has(name, " value val v digit number num n given clue "))
            best = role_of(name), value = member;
    }
    add_scalar(grid, given < 0 ? NULL : value);
    grid->counts.given += given > 0 && !seems_empty(&grid->cells[grid->counts.count - 1]);
    grid->places[grid->counts.count - 1] = (struct place){0, (uint8_t)row, (uint8_t)column};
    grid->counts.placed += row >= 0 && column >= 0;
    grid->counts.objects++;
}

/* ---- Runs ---- */

/* Returns false if a field is too long to be a cell. Only commas can have nothing between them. */
static bool add_fields(struct json_grid *grid, const char *text, bool commas)
{
    while (*(text += strspn(text, commas ? " [" : SEPARATORS))) {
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

static bool fits(int cells, int wanted)
{
    return wanted ? cells == wanted : grid_size_of((size_t)cells);
}

/* Splits it in the first way that gives the cells wanted, or for 0 a whole grid. */
static void add_string(struct json_grid *grid, const char *text, int wanted)
{
    const int start = grid->counts.count;
    const bool commas = strpbrk(text, ",;");
    if (add_fields(grid, text, commas) && (commas || fits(grid->counts.count - start, wanted)))
        return;
    grid->counts.count = start;
    const char *end = text + strlen(text);
    const bool spaces_count = !strpbrk(text, ",;\t\r\n|/") && fits((int)(end - text), wanted);
    for (size_t size; text < end; text += size) {
        size = (text[0] | text[1]) & 0x80 ? utf8_grapheme(text, (size_t)(end - text)) : 1;
        if (spaces_count || !strchr(SEPARATORS, *text) || symbols_find(grid->list, text, size))
            add_text(grid, text, *text == ' ' ? 0 : size);
    }
}

static void add_run(struct json_grid *grid, json_t *run, int wanted)
{
    if (json_is_string(run))
        add_string(grid, json_string_value(run), wanted);
    for (size_t i = 0; i < json_array_size(run); i++)
        if (json_is_object(json_array_get(run, i)) && grid->counts.count < MAX_CELLS)
            add_object(grid, json_array_get(run, i));
        else
            add_scalar(grid, json_array_get(run, i));
}

/* Returns false unless most items are rows, about as long as they are many. */
static bool add_rows(struct json_grid *grid, json_t *rows)
{
    const int n = (int)MIN(json_array_size(rows), MAX_SYMBOLS + 1);
    for (int row = 0, misfits = 0; row < n; row++) {
        json_t *run = json_array_get(rows, (size_t)row);
        if (json_object_size(run) == 1 &&
            !json_object_get(run, "puzzle")) /* as in {"cells": [...]} */
            run = json_object_iter_value(json_object_iter(run));
        const int start = grid->counts.count;
        add_run(grid, run, n);
        const int width = grid->counts.count - start;
        if (width != n && !*grid->counts.flaw)
            FLAW(grid, "has %d rows, but %d cells in row %d", n, width, row + 1);
        if ((width < n - 1 || width > n + 1) && ++misfits > 1)
            return false;
    }
    return n >= MIN_SYMBOLS && n <= MAX_SYMBOLS;
}

/* As in {"row1": ..., "row2": ...}. */
static bool add_named_rows(struct json_grid *grid, json_t *object)
{
    const char *name, *last = "";
    json_t *row, *rows = json_array();
    json_object_foreach (object, name, row) {
        if (strlen(name) == strlen(last) ? strcmp(name, last) < 0 : strlen(name) < strlen(last))
            FLAW(grid, "has rows whose names are out of order");
        json_array_append(rows, row);
        last = name;
    }
    const bool are_rows = add_rows(grid, rows);
    json_decref(rows);
    return are_rows;
}

/* Only the clues need be listed, so long as they reach the edges of the grid. */
static void put_in_place(struct json_grid *grid)
{
    const int count = grid->counts.count;
    int first = 1, last = 0, top = 0;
    for (int i = 0; i < count; i++) {
        first = MIN(first, MIN(grid->places[i].row, grid->places[i].column));
        last = MAX(last, MAX(grid->places[i].row, grid->places[i].column));
        top = MAX(top, grid->cells[i].value);
    }
    const int n = MIN(last + 1 - first, MAX_SYMBOLS);
    if (last - first >= n || (count < n * n && top != n))
        FLAW(grid, "lists too few cells to show its size, and whether rows count from 0");
    if (last - first >= n || count < n)
        return;
    struct token cells[MAX_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        const int cell = (grid->places[i].row - first) * n + grid->places[i].column - first;
        if (cells[cell].text)
            FLAW(grid, "has r%dc%d twice", cell / n + 1, cell % n + 1);
        cells[cell] = grid->cells[i];
    }
    grid->counts.count = n * n;
    for (int cell = 0; cell < n * n; cell++)
        grid->cells[cell] = cells[cell].text ? cells[cell] : token_of("", 0, grid->list);
}

/* ---- What it looks like ---- */

static void count_cells(struct json_grid *grid)
{
    struct grid_counts *counts = &grid->counts;
    const int n = counts->size = grid_size_of((size_t)counts->count);
    uint16_t uses[UINT8_MAX + 1] = {0}, last_row[UINT8_MAX + 1] = {0};
    uint64_t columns[UINT8_MAX + 1] = {0};
    char filler = 0;
    for (int cell = 0, row = 1, column = 0; cell < counts->count; cell++) {
        const struct token *token = &grid->cells[cell];
        const int key = token_key(token);
        if (token->kind == TOKEN_SIGN && !token->listed && (!filler || filler == *token->text))
            filler = *token->text; /* the first sign may be meant for empty; `decode` will tell */
        else
            counts->strange += !token->listed && token->kind >= TOKEN_DIGITS;
        counts->most_uses = MAX(counts->most_uses, uses[key] + 1);
        if (!uses[key]++ && key)
            counts->symbols++;
        if (key) {
            counts->clues++;
            counts->letters += token->kind > TOKEN_NUMBER;
            counts->top = MAX(counts->top, token_rank(token));
            counts->repeats += last_row[key] == row;
            counts->clashes += (columns[key] & bit(column)) != 0;
        }
        last_row[key] = (uint16_t)row;
        columns[key] |= bit(column);
        if (n && ++column == n)
            column = 0, row++;
    }
}

static bool is_sudoku(const struct grid_counts *counts, bool string)
{
    const int n = counts->size, count = counts->count,
              empty = count - counts->clues - counts->strange;
    if (counts->top <= 1 ||
        (counts->in_rows && counts->top <= grid_size_of((size_t)n) && counts->repeats))
        return false; /* a mask; or 16 puzzles of 16 cells */
    if (10 * (counts->letters + counts->strange) <= count && counts->top <= 9 && count >= 60 &&
        counts->symbols > MIN_SYMBOLS && (4 * empty >= count || count == 9 * 9))
        return true; /* so many digits are no chance, whatever is wrong with them */
    if (!n)          /* damaged, if a puzzle at all */
        return (counts->in_rows || (string && count > 9 * 9)) && !counts->strange &&
               4 * empty >= count && (counts->symbols - 1) * (counts->symbols - 1) < count;
    const bool lettered = counts->letters == counts->clues;
    if (counts->symbols > n + (n > 9) ||
        (n <= 9 && !lettered && (counts->top > n || counts->letters)))
        return false;
    if (counts->in_rows || n >= 9)
        return 10 * counts->strange <= count && 4 * counts->repeats <= counts->clues &&
               (counts->repeats <= n / 4 || !lettered);
    return !counts->strange && !counts->repeats &&
           counts->symbols >= n - 1; /* or a word or an id */
}

enum likeness json_grid_read(struct json_grid *grid, json_t *value)
{
    struct grid_counts *counts = &grid->counts;
    *counts = (struct grid_counts){.in_rows = true};
    if (!(json_is_object(value) ? add_named_rows : add_rows)(grid, value)) {
        *counts = (struct grid_counts){0};
        add_run(grid, value, 0);
    }
    if (!counts->count || counts->count > MAX_CELLS)
        return LIKE_NOTHING;
    if (counts->placed == counts->count)
        put_in_place(grid);
    count_cells(grid);
    if (counts->given ? counts->given != counts->clues
                      : counts->clues == counts->count && counts->flagged)
        FLAW(grid, "needs a flag such as \"given\" in each cell, to show which are clues");
    if (!counts->clues && counts->objects)
        FLAW(grid, "has objects for cells, but no \"value\" in them gives a clue");
    if (counts->size && counts->most_uses == counts->size && counts->symbols <= counts->size &&
        counts->repeats >= counts->size)
        return LIKE_MAP; /* n pieces of n cells, but not as a solution has them */
    if (!is_sudoku(counts, json_is_string(value)))
        return LIKE_NOTHING;
    return counts->clues == counts->count ? LIKE_SOLUTION : LIKE_PUZZLE;
}
