/* The vectors of books. Most are 4×4 or 6×6, for slow ports and processors. */
#include "vectors/published.h"

#define SIX "'box': '2x3', "
#define FOUR "'box': '2x2', "

static const struct {
    const char *flag, *comment, *chapters; /* JSON with single quotes, and names as text */
} books[] = {
    {NULL, "the defaults, in a chapter named Warming up",
     "[{'name': 'Warming up', " SIX "'count': 4}]"},
    {NULL, "decomposed accents in a name, and then composed ones, so that all is a repeat",
     "[{'name': 'Cafe\u0301', " SIX "'count': 2}, {'name': 'Caf\u00e9', " SIX "'count': 2}]"},
    {NULL, "three puzzles span a range",
     "[{'name': 'a', 'box': '3x3', 'difficulty': ['easy'], 'clues': [40, 32], 'count': 3}]"},
    {NULL, "more puzzles than stages, and ends that the symmetry does not allow",
     "[{'number': 1, " SIX "'clues': [25, 13], 'count': 8}]"},
    {NULL, "a rising range with no symmetry, and a range with a quarter turn",
     "[{'name': 'A', " SIX "'clues': [14, 24], 'symmetry': 'none', 'count': 3},"
     " {'name': 'B', 'box': '3x3', 'clues': [49, 40], 'symmetry': 'rotate90', 'count': 2}]"},
    {NULL, "stages with the same recipe share its numbers",
     "[{'name': 'a', " SIX "'difficulty': ['easy', 'easy', 'medium'], 'count': 5}]"},
    {NULL, "more counts than tiers, and more tiers than counts",
     "[{'name': 'a', " SIX "'difficulty': ['easy', 'medium'], 'clues': [16, 12], 'count': 3},"
     " {'name': 'b', " SIX
     "'difficulty': ['easy', 'easy', 'medium'], 'clues': [14, 12], 'count': 3}]"},
    {NULL, "the score in every tier",
     "[{'number': 1, 'box': '3x3', 'count': 5,"
     "  'difficulty': ['easy', 'medium', 'hard', 'expert', 'extreme']}]"},
    {NULL, "several tiers, with no difficulty",
     "[{'number': 1, 'box': '3x3', 'minimal': true, 'symmetry': 'none', 'count': 4}]"},
    {NULL, "the clues of easy puzzles over size 9",
     "[{'name': 'a', 'box': '2x5', 'difficulty': ['easy'], 'count': 1},"
     " {'name': 'b', 'box': '4x3', 'difficulty': ['easy'], 'symmetry': 'mirror', 'count': 1},"
     " {'name': 'c', 'box': '3x4', 'variant': 'corners', 'difficulty': ['easy'], 'count': 1},"
     " {'name': 'd', 'box': '2x5', 'difficulty': ['easy'], 'clues': [60, 60], 'count': 1}]"},
    {NULL, "repeats within a chapter, between stages and between chapters",
     "[{'name': 'a', " FOUR "'difficulty': ['easy', 'easy'], 'count': 9},"
     " {'name': 'b', " FOUR "'clues': [8, 6], 'count': 14}]"},
    {NULL, "a jigsaw and a twin",
     "[{'name': 'b', " SIX "'variant': 'jigsaw', 'count': 2},"
     " {'name': 'c', " FOUR "'variant': 'twin', 'count': 2}]"},
    {NULL, "a layout that lacks the default symmetry",
     "[{'name': 'a', 'count': 2, 'layout': {'size': 4,"
     "  'cells': ['r1c1', 'r1c2', 'r1c3', 'r1c4', 'r2c1', 'r2c2', 'r2c3', 'r2c4', 'r3c1', 'r3c2'],"
     "  'regions': [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [4, 5, 8, 9], [0, 4, 8]]}}]"},
    {NULL, "killers, which repeat at 4x4",
     "[{'name': 'a', " FOUR "'variant': 'killer', 'count': 6},"
     " {'name': 'b', " SIX "'variant': 'killer', 'difficulty': ['easy', 'hard'], 'count': 2}]"},
    {NULL, "lines, marks and a grid rule",
     "[{'number': 1, " SIX "'variant': 'thermo', 'difficulty': ['easy'], 'count': 1},"
     " {'number': 1, " SIX "'variant': 'arrow', 'difficulty': ['medium'], 'count': 1},"
     " {'number': 1, " SIX "'variant': 'sandwich', 'difficulty': ['medium'], 'count': 1},"
     " {'number': 1, " SIX "'variant': 'kropki', 'difficulty': ['hard'], 'count': 1},"
     " {'number': 1, " SIX "'variant': 'parity', 'difficulty': ['easy'], 'count': 1},"
     " {'number': 1, " SIX "'variant': 'antiknight', 'difficulty': ['easy'], 'count': 1}]"},
    {NULL, "a number with no puzzle is skipped",
     "[{'number': 4, " SIX "'clues': [8, 8], 'symmetry': 'diagonal', 'count': 1}]"},
    {"NotFound", "too many numbers have no puzzle",
     "[{'name': 'a', " SIX "'clues': [36, 36], 'minimal': true, 'count': 2}]"},
    {"Repeats", "there are too few different puzzles",
     "[{'name': 'a', " FOUR "'clues': [16, 16], 'count': 3}]"},
};

static json_t *chapters_of(const char *text)
{
    struct buffer json = {0};
    for (; *text; text++)
        buffer_add_char(&json, (char)(*text == '\'' ? '"' : *text));
    json_t *chapters = json_loads(buffer_string(&json), 0, NULL);
    json_must_have_memory(chapters);
    buffer_free(&json);

    for (size_t i = 0; i < json_array_size(chapters); i++) {
        json_t *chapter = json_array_get(chapters, i);
        const char *name = json_string_value(json_object_get(chapter, "name"));
        if (name)
            json_object_set_new(chapter, "name", json_of_bytes(name, strlen(name)));
    }
    return chapters;
}

void add_books(json_t *tests)
{
    for (size_t i = 0; i < COUNT(books); i++)
        suite_add(tests, books[i].flag, books[i].comment,
                  json_pack("{so so}", "key", json_of_bytes(published_key, KEY_SIZE), "chapters",
                            chapters_of(books[i].chapters)));
}
