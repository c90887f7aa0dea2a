/* Writing and reading files of puzzles, however their bytes arrive. */
#include "sudoku/formats/entry.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"

enum { PUZZLES = 3 };

static const passdoku_box shapes[] = {{2, 2}, {2, 3}, {3, 3}, {3, 4},
                                      {4, 4}, {5, 5}, {6, 6}, {8, 8}};

struct file {
    passdoku_box box;
    uint8_t cells[PUZZLES][MAX_CELLS];
    struct buffer text;
    size_t at;
    uint32_t most; /* bytes in one read */
    int taken, errors;
};

/* Returns false if the format does not hold that size. */
static bool write_file(passdoku_context *context, struct file *file, passdoku_box box,
                       passdoku_format format)
{
    const passdoku_write_options options = {.format = format};
    passdoku_layout *layout = layout_new(box);
    if (passdoku_write_check(context, &(passdoku_puzzle){.layout = layout}, &options)) {
        passdoku_layout_free(layout);
        return false;
    }
    *file = (struct file){box, .most = test_random(2) ? 3 : 5000};
    for (int i = 0; i < PUZZLES; i++) {
        random_puzzle(file->cells[i], box, 30 + test_random(71));
        buffer_add_text(&file->text,
                        passdoku_format_joint(i ? format : PASSDOKU_FORMAT_NONE, format));
        const passdoku_puzzle puzzle = {layout, .clues = file->cells[i]};
        assert_int_equal(
            passdoku_write_puzzle(context, buffer_writer(&file->text), &puzzle, &options),
            PASSDOKU_OK);
    }
    buffer_add_text(&file->text, passdoku_format_joint(format, PASSDOKU_FORMAT_NONE));
    passdoku_layout_free(layout);
    return true;
}

/* As Notepad saves it: UTF-16 with a mark, CRLF, and no last newline. */
static void resave(struct buffer *text)
{
    struct buffer wide = {0};
    buffer_add(&wide, "\xFF\xFE", 2);
    for (size_t i = 0; i + 1 < text->size; i++) {
        if (text->bytes[i] == '\n')
            buffer_add(&wide, "\r", 2);
        buffer_add(&wide, (uint8_t[]){text->bytes[i], 0}, 2);
    }
    buffer_free(text);
    *text = wide;
}

static ptrdiff_t drip(void *user, uint8_t *bytes, size_t size)
{
    struct file *file = user;
    const size_t piece = 1 + test_random(file->most);
    size = MIN(MIN(size, piece), file->text.size - file->at);
    memcpy(bytes, file->text.bytes + file->at, size);
    file->at += size;
    return (ptrdiff_t)size;
}

static void read_file(struct file *file, passdoku_entry_handler *take)
{

    assert_int_equal(
        passdoku_read(&(passdoku_context){0}, NULL, (passdoku_reader){drip, file}, take, file),
        PASSDOKU_OK);
    buffer_free(&file->text);
}

static bool take_the_same(void *user, const passdoku_entry *entry)
{
    struct file *file = user;
    if (entry->error)
        fail_msg("%s", entry->error);
    assert_in_range(file->taken, 0, PUZZLES - 1);
    assert_memory_equal(&entry->puzzle.layout->box, &file->box, sizeof file->box);
    assert_memory_equal(entry->puzzle.clues, file->cells[file->taken++],
                        (size_t)box_grid_cells(file->box));
    return true;
}

TEST(what_is_written_reads_back)
{
    struct file file;
    for (int round = 0; round < 4; round++)
        for (size_t s = 0; s < COUNT(shapes); s++)
            for (passdoku_format n = PASSDOKU_FORMAT_GRID; n <= PASSDOKU_FORMAT_OPENSUDOKU; n++) {
                if (!write_file(context, &file, shapes[s], n))
                    continue;
                if (round % 2)
                    resave(&file.text);
                read_file(&file, take_the_same);
                assert_int_equal(file.taken, PUZZLES);
            }
}

/* As a tool leaves it that puts the mark of UTF-8 before whatever it is given. */
TEST(utf16_behind_a_wrong_mark_is_recognised_in_pieces_of_any_size)
{
    struct file file = {0};
    for (uint32_t most = 1; most <= 8; most++) {
        assert_true(write_file(context, &file, shapes[0], PASSDOKU_FORMAT_CSV));
        resave(&file.text);
        struct buffer marked = {0};
        buffer_add_text(&marked, "\xEF\xBB\xBF");
        buffer_add(&marked, file.text.bytes + 2, file.text.size - 2);
        buffer_free(&file.text);
        file.text = marked;
        file.most = most;
        read_file(&file, take_the_same);
        assert_int_equal(file.taken, PUZZLES);
    }
}

static bool take_any_sound(void *user, const passdoku_entry *entry)
{
    struct file *file = user;
    file->taken++;
    if (entry->error) {
        assert_non_null(strstr(entry->error, "line "));
        file->errors++;
        return true;
    }
    const passdoku_layout *layout = entry->puzzle.layout;
    for (int cell = 0; cell < layout->cells; cell++)
        assert_true(entry->puzzle.clues[cell] <= layout->symbols);
    return true;
}

/* Not in the first line, which may then pass for a title, nor in XML, which may hold anything. */
TEST(a_wrong_byte_loses_no_puzzle_without_an_error)
{
    static const char stray[] = ",;\t\"|+-.0 9Az{}[]<>:\xFF\xC3";
    struct file file;
    for (int round = 0; round < 8000; round++) {
        if (!write_file(context, &file, shapes[test_random(5)],
                        PASSDOKU_FORMAT_GRID + test_random(PASSDOKU_FORMAT_JSON)))
            continue;
        const size_t start = strcspn(buffer_string(&file.text), "\n");
        uint8_t *byte = file.text.bytes + start + test_random((uint32_t)(file.text.size - start));
        if (*byte != '\n')
            *byte = (uint8_t)stray[test_random(sizeof stray)];
        read_file(&file, take_any_sound);
        assert_true(file.errors || file.taken == PUZZLES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(what_is_written_reads_back),
        RUN(utf16_behind_a_wrong_mark_is_recognised_in_pieces_of_any_size),
        RUN(a_wrong_byte_loses_no_puzzle_without_an_error),
    };
    return cmocka_run_group_tests_name("exchange/any", tests, NULL, NULL);
}
