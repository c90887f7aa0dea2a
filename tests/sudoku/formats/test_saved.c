/* Any puzzle, saved in any of the ways that people have, comes back the same or is refused. */
#include "sudoku/formats/entry.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"

enum { ROUNDS = 2000, MOST_GRIDS = 3, LARGEST = 16 };

enum form { SHEET, CUT_ROWS, FIELDS, WORDS, CHARACTERS, SLASHES, ONE_LINE, DRAWN, FORMS };

struct file {
    passdoku_box box;
    int n, grids;
    uint8_t cells[MOST_GRIDS][LARGEST * LARGEST];
    const char *mark;
    struct buffer text;
    int taken, errors;
};

static const char *any_of(const char *const *words, size_t count)
{
    return words[test_random((uint32_t)count)];
}

static bool has_empty_edge(const uint8_t *cells, int n)
{
    uint8_t top = 0, bottom = 0, left = 0, right = 0;
    for (int i = 0; i < n; i++) {
        top |= cells[i], bottom |= cells[(n - 1) * n + i];
        left |= cells[i * n], right |= cells[i * n + n - 1];
    }
    return !top || !bottom || !left || !right;
}

/* Few puzzles have an empty edge, so it looks for one that has. */
static void make_puzzle(uint8_t *cells, passdoku_box box, bool broken)
{
    passdoku_layout *layout = layout_new(box);
    struct masked_grid dug;
    uint8_t key[KEY_SIZE];
    for (int tries = layout->symbols == 9 ? 8 : 1; tries > 0; tries--) {
        test_random_bytes(key, sizeof key);
        assert_true(generate(&dug, layout, key, &(struct recipe){.box = box, .number = 1}));
        masked_grid_view(cells, &dug, VIEW_PUZZLE);
        tries *= !has_empty_edge(cells, layout->symbols);
    }
    if (broken)
        cells[test_random((uint32_t)layout->cells)] = (uint8_t)test_random(5);
    passdoku_layout_free(layout);
}

static void add_cell(struct file *file, int symbol, bool as_character)
{
    if (!symbol)
        buffer_add_text(&file->text, file->mark);
    else if (as_character)
        buffer_add_char(&file->text, "123456789ABCDEFG"[symbol - 1]);
    else
        buffer_add_number(&file->text, (uint64_t)symbol);
}

static void add_border(struct file *file)
{
    for (int i = 0; i <= file->n + file->box.rows; i++)
        buffer_add_char(&file->text, i % (file->box.columns + 1) ? '-' : '+');
    buffer_add_char(&file->text, '\n');
}

static void add_grid(struct file *file, const uint8_t *cells, enum form form)
{
    const int n = file->n;
    const char *between = form <= FIELDS ? "," : form == WORDS ? " " : "";
    for (int r = 0; r < n; r++, cells += n) {
        int end = n;
        while (form == CUT_ROWS && end > 0 && !cells[end - 1])
            end--;
        if (form == DRAWN && r % file->box.rows == 0)
            add_border(file);
        for (int c = 0; c < end; c++) {
            const bool bar = form == DRAWN && c % file->box.columns == 0;
            buffer_add_text(&file->text, bar ? "|" : c ? between : "");
            add_cell(file, cells[c], !*between);
        }
        const char *next = form == SLASHES ? "/" : form == ONE_LINE ? "" : "\n";
        buffer_add_text(&file->text, form == DRAWN ? "|\n" : r + 1 < n ? next : "\n");
    }
    if (form == DRAWN)
        add_border(file);
}

/* LibreOffice saves from A1 to the last cell in use, and Gnumeric from the first. */
static void add_sheet(struct file *file, const char *title)
{
    enum { SIDE = MOST_GRIDS * (LARGEST + 1) + 4 };
    uint8_t sheet[SIDE][SIDE] = {{*title ? UINT8_MAX : 0}};
    const int n = file->n, top = !!*title + (int)test_random(3), left = (int)test_random(3);
    for (int grid = 0; grid < file->grids; grid++)
        for (int r = 0; r < n; r++)
            memcpy(&sheet[top + grid * (n + 1) + r][left], &file->cells[grid][r * n], (size_t)n);
    const int start = test_random(2) ? 0 : SIDE;
    int first[2] = {start, start}, last[2] = {0, 0};
    for (int at = 0; at < SIDE * SIDE; at++)
        for (int i = 0; i < 2 && sheet[at / SIDE][at % SIDE]; i++) {
            first[i] = MIN(first[i], i ? at % SIDE : at / SIDE);
            last[i] = MAX(last[i], i ? at % SIDE : at / SIDE);
        }
    for (int r = first[0]; r <= last[0]; r++)
        for (int c = first[1]; c <= last[1]; c++) {
            if (sheet[r][c] == UINT8_MAX)
                buffer_add_text(&file->text, title);
            else
                add_cell(file, sheet[r][c], false);
            buffer_add_char(&file->text, c < last[1] ? ',' : '\n');
        }
}

/*
 * Where cells are left out, only a sound puzzle can tell where it lies, and a small one cannot:
 * moved by a row, it is too often unique as well.
 */
static void write_file(struct file *file, enum form form)
{
    static const passdoku_box boxes[] = {{3, 3}, {3, 3}, {3, 3}, {3, 4}, {4, 4}, {2, 2}, {2, 3}};
    static const char *const marks[] = {".", "0", "_", "*", "-", "x", "X", "?", "+", "e"};
    static const char *const titles[] = {"", "", "Monday", "Grid 01", "No. 12 (hard)"};
    const bool whole = form > CUT_ROWS;
    const passdoku_box box = boxes[test_random(whole ? COUNT(boxes) : COUNT(boxes) - 2)];
    const char *title = any_of(titles, COUNT(titles));
    *file = (struct file){box, box_symbols(box), .grids = 1 + (int)test_random(MOST_GRIDS)};
    file->mark = any_of(marks, COUNT(marks) - (file->n > 12));
    if (!whole || (form == FIELDS && test_random(2)))
        file->mark = "";
    if (form == DRAWN && test_random(3) == 0)
        file->mark = " ";
    for (int grid = 0; grid < file->grids; grid++)
        make_puzzle(file->cells[grid], box, whole && test_random(4) == 0);
    if (form == SHEET)
        add_sheet(file, title);
    for (int grid = 0; form != SHEET && grid < file->grids; grid++) {
        buffer_printf(&file->text, "%s\n", title);
        add_grid(file, file->cells[grid], form);
    }
}

static bool take(void *user, const passdoku_entry *entry)
{
    struct file *file = user;
    file->errors += entry->error != NULL;
    if (!file->errors &&
        (file->taken == file->grids || entry->puzzle.layout->symbols != file->n ||
         memcmp(entry->puzzle.clues, file->cells[file->taken++], (size_t)(file->n * file->n)) != 0))
        fail_msg("misread at line %d:\n%s", (int)entry->line, buffer_string(&file->text));
    return true;
}

TEST(a_saved_puzzle_comes_back_the_same_or_is_refused)
{
    int refused[FORMS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        struct file file;
        write_file(&file, (enum form)(round % FORMS));
        struct span bytes = span_of(buffer_string(&file.text), file.text.size);
        assert_int_equal(passdoku_read(context, NULL, span_reader(&bytes), take, &file),
                         PASSDOKU_OK);
        if (!file.errors && file.taken != file.grids)
            fail_msg("a puzzle is lost:\n%s", buffer_string(&file.text));
        refused[round % FORMS] += file.errors > 0;
        buffer_free(&file.text);
    }
    for (int form = 0; form < FORMS; form++)
        if (20 * refused[form] > ROUNDS / FORMS)
            fail_msg("%d of %d files of form %d are refused", refused[form], ROUNDS / FORMS, form);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(a_saved_puzzle_comes_back_the_same_or_is_refused)};
    return cmocka_run_group_tests_name("read/saved", tests, NULL, NULL);
}
