/* What each technique for constraints says of a small position in an empty 9×9. */
#include "sudoku/explain/find_steps.h"
#include "support/parsed.h"
#include "support/test.h"

static const struct position {
    enum technique technique;
    const char *constraints;
    const char *marks; /* a cell with one is filled */
    const char *words;
} positions[] = {
    {EASY_NAKED_SINGLE, "antiknight", "r3c4=5 r1c3=56",
     "All other symbols are ruled out for r1c3, given the anti-knight rule, so it is 6."},
    {HIDDEN_SINGLE, "antiking", "r4c4=5 r1c1=12 r1c2=34 r1c3=67 r2c1=12 r2c2=34 r2c3=67 r3c1=89",
     "The only place for 5 in box 1 is r3c2, given the anti-king rule."},
    {PARITY, "odd: r1c1\nodd: r2c2", "", "r1c1 and r2c2 are marked odd, so none is 2, 4, 6 or 8."},
    {THERMOMETER, "thermo: r1c1 r1c2 r1c3 r1c4", "r1c4=246",
     "The thermometer at r1c1 rises through 4 cells, and r1c4 is at most 6. So r1c1 is 1-3; r1c2 "
     "is 2-4; r1c3 is 3-5; r1c4 is 4 or 6."},
    {INEQUALITY, "less: r1c2 r1c1", "r1c2=68",
     "r1c2 is less than r1c1, and r1c2 is at least 6. So r1c1 is 7-9."},
    {INEQUALITY, "less: r1c2 r1c1\nless: r1c3 r1c2\nless: r1c1 r2c1\nless: r1c3 r1c4", "",
     "The signs give r1c3 < r1c2 < r1c1 < r2c1. So r1c3 is 1-6; r1c2 is 2-7; r1c1 is 3-8; r2c1 is "
     "4-9."},
    {KROPKI_DOT, "black: r1c1 r1c2\nwhite: r1c2 r1c3", "r1c1=3 r1c3=125",
     "The dots along r1c1, r1c2 and r1c3 are black and white, and r1c1 is 3. So r1c2 is 6; r1c3 is "
     "5."},
    {KROPKI_DOT, "black: r1c1 r1c2", "",
     "The black dot between r1c1 and r1c2 makes one twice the other. So r1c1 and r1c2 cannot be 5, "
     "7 or 9."},
    {KROPKI_DOT, "white: r1c1 r1c2", "r1c1=9",
     "The white dot between r1c1 and r1c2 makes them differ by 1, and r1c1 is 9. So r1c2 is 8."},
    {XV_SUM, "v: r1c1 r1c2", "",
     "The V between r1c1 and r1c2 makes them add up to 5. So r1c1 and r1c2 are 1-4."},
    {XV_SUM, "x: r1c1 r1c2", "r1c1=12",
     "The X between r1c1 and r1c2 makes them add up to 10, and r1c1 is 1 or 2. So r1c2 is 8 or 9."},
    {WHISPER_LINE, "whisper: r1c1 r1c2 r1c3", "",
     "Neighbours on the whisper line at r1c1 differ by at least 5, so none of its cells is 5."},
    {WHISPER_LINE, "whisper: r1c1 r1c2 r1c3", "r1c1=3",
     "Neighbours on the whisper line at r1c1 differ by at least 5, and r1c1 is 3. So r1c2 is 8 or "
     "9; r1c3 is 1, 2 or 4."},
    {RENBAN_RANGE, "renban: r1c1 r1c2 r1c3", "r1c1=2",
     "The renban line at r1c1 holds 3 consecutive numbers, and r1c1 is 2. So r1c2 and r1c3 are 1, "
     "3 or 4."},
    {NON_CONSECUTIVE, "nonconsecutive", "r1c1=5",
     "Neighbours are never consecutive, and r1c1 is 5. So r1c2 and r2c1 cannot be 4 or 6."},
    {MISSING_MARK, "all-dots", "r1c1=4",
     "Without a dot, neighbours are not consecutive, nor one twice the other, and r1c1 is 4. So "
     "r1c2 and r2c1 are 1, 6, 7 or 9."},
    {MISSING_MARK, "all-xv", "r1c1=4",
     "Without an X or V, neighbours add up to neither 10 nor 5, and r1c1 is 4. So r1c2 and r2c1 "
     "cannot be 1 or 6."},
    {CAGE_SUM_2, "cage 17: r1c1 r1c2", "",
     "The cage at r1c1 makes 17 with two cells, so they are 8 and 9."},
    {CAGE_SUM_2, "cage 17: r1c1 r1c2", "r1c1=9",
     "The cage at r1c1 makes 17, which leaves 8 for r1c2, so r1c2 is 8."},
    {CAGE_SUM_2, "cage 9: r1c1 r1c2 r1c3", "r1c1=3",
     "The cage at r1c1 makes 9, which leaves 6 for r1c2 and r1c3: 1+5 or 2+4. So r1c2 and r1c3 are "
     "1, 2, 4 or 5."},
    {CAGE_SUM_2, "cage 10: r1c1 r1c2", "r1c1=124",
     "The cage at r1c1 makes 10 with r1c1 (1, 2 or 4) and r1c2 (1-9). In that order, only 1+9, 2+8 "
     "and 4+6 fit. So r1c2 is 6, 8 or 9."},
    {ARROW_SUM_2, "arrow: r1c1 r1c2 r1c3", "r1c2=2 r1c3=5",
     "The arrow at r1c1 adds up to 7, so r1c1 is 7."},
    {ARROW_SUM_2, "arrow: r1c1 r1c2 r1c3", "r1c1=4",
     "The arrow at r1c1 makes 4 with two cells, so they are 1 and 3."},
    {ARROW_SUM_2, "arrow: r1c1 r1c2 r1c3", "r1c2=6",
     "The arrow at r1c1 adds up to its circle: r1c3 (1-5 or 7-9) + 6 = r1c1 (1-5 or 7-9). Only "
     "1+6=7, 2+6=8 and 3+6=9 fit. So r1c3 is 1-3; r1c1 is 7-9."},
    {SANDWICH, "sandwich 33: row 1", "",
     "The sandwich in row 1 has 33 between 1 and 9. With the candidates there, that takes 6 cells. "
     "Its ends can only be r1c1 and r1c8, or r1c2 and r1c9. So r1c3, r1c4, r1c5, r1c6 and r1c7 "
     "cannot be 1 or 9."},
    {SANDWICH, "sandwich 0: row 1", "r1c1=1",
     "The sandwich in row 1 has 0 between 1 and 9, so they are neighbours. Its ends can only be "
     "r1c1 and r1c2. So r1c3, r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 9."},
    {SANDWICH, "sandwich 5: row 1", "r1c1=1 r1c4=9",
     "The sandwich in row 1 has 5 between 1 and 9, which are in r1c1 and r1c4. Only 2+3 fits "
     "between. So r1c2 and r1c3 are 2 or 3; r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 2 or 3."},
    {CAGE_COMBINATION, "cage 11: r1c1 r1c2 r1c3 r1c4", "",
     "The cage at r1c1 makes 11 with four cells, so they are 1, 2, 3 and 5."},
    {CAGE_COMBINATION, "cage 12: r1c1 r1c2 r1c3", "r1c1=78",
     "The cage at r1c1 makes 12 with r1c1 (7 or 8), r1c2 (1-9) and r1c3 (1-9). Only 1+3+8, 1+4+7 "
     "and 2+3+7 fit. So r1c2 and r1c3 cannot be 5, 6 or 9."},
    {RENBAN_RUN, "renban: r1c1 r1c2 r1c3", "r1c1=19",
     "The renban line at r1c1 holds a run of 3 in r1c1 (1 or 9), r1c2 (1-9) and r1c3 (1-9). Only "
     "1-3 and 7-9 fit. So r1c2 and r1c3 cannot be 4-6."},
    {SANDWICH_FILLING, "sandwich 2: row 1", "",
     "The sandwich in row 1 has 2 between 1 and 9. With the candidates there, that takes 1 cell. "
     "Only 2 fits between. So r1c1 and r1c9 cannot be 2."},
    {CAGE_SUM_3, "cage 20: r1c1 r1c2 r1c3", "r1c1=34",
     "The cage at r1c1 makes 20 with r1c1 (3 or 4), r1c2 (1-9) and r1c3 (1-9). In that order, only "
     "3+8+9, 3+9+8, 4+7+9 and 4+9+7 fit. So r1c2 and r1c3 are 7-9."},
    {ARROW_SUM_3, "arrow: r1c1 r1c2 r1c3", "",
     "The arrow at r1c1 adds up to its circle: r1c2 (1-9) + r1c3 (1-9) = r1c1 (1-9). The left side "
     "is at least 3, and the right at most 9. So r1c2 and r1c3 cannot be 9; r1c1 cannot be 1 or "
     "2."},
    {LOCKED_IN_CAGE, "cage 8: r1c3 r1c4 r1c5", "",
     "The cage at r1c3 makes 8 with three cells: 1+2+5 or 1+3+4. Each has 1. So r1c1, r1c2, r1c6, "
     "r1c7, r1c8 and r1c9 cannot be 1."},
    {LOCKED_IN_CAGE, "cage 7: r1c3 r1c4 r2c4", "r2c4=12 r1c8=45 r1c9=46",
     "The cage at r1c3 makes 7 with three cells, so they are 1, 2 and 4. The 4 can only be in r1c3 "
     "or r1c4. So r1c1, r1c2, r1c7, r1c8 and r1c9 cannot be 4; r1c5 and r1c6 cannot be 1, 2 or 4, "
     "which leaves 5 for r1c8 and 6 for r1c9."},
    {LOCKED_IN_CAGE, "cage: r1c3 r1c4", "r1c3=12 r1c4=12",
     "No symbol repeats in the cage at r1c3, so r1c3 (1 or 2) and r1c4 (1 or 2) must have 1 and 2. "
     "Thus r1c1, r1c2, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 1 or 2."},
    {LOCKED_IN_RENBAN, "renban: r1c3 r1c4 r1c5 r1c6 r1c7", "",
     "The renban line at r1c3 holds a run of 5 in r1c3 (1-9), r1c4 (1-9), r1c5 (1-9), r1c6 (1-9) "
     "and r1c7 (1-9). Only 1-5, 2-6, 3-7, 4-8 and 5-9 fit. Each has 5. So r1c1, r1c2, r1c8 and "
     "r1c9 cannot be 5."},
    {LOCKED_IN_PAIR, "black: r1c3 r1c4", "r1c3=248 r1c4=248",
     "The black dot between r1c3 and r1c4 makes one twice the other. Thus one of r1c3 (2, 4 or 8) "
     "and r1c4 (2, 4 or 8) must be 4. So r1c1, r1c2, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 4."},
    {LOCKED_IN_PAIR, "antiknight", "r1c3=12 r3c4=12",
     "Cells a knight's move apart differ. Thus r1c3 (1 or 2) and r3c4 (1 or 2) must be 1 and 2. So "
     "r1c4, r1c5, r1c6, r3c1, r3c2 and r3c3 cannot be 1 or 2."},
    {INNIES, "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 18: r1c5 r1c6 r1c7 r1c8", "",
     "The cells of row 1 make 45, and the 2 cages that lie inside make 20+18 = 38. That leaves 7 "
     "for r1c9, so r1c9 is 7."},
    {OUTIES, "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 30: r1c5 r1c6 r1c7 r1c8 r1c9 r2c9 r3c9", "r3c9=2",
     "The cells of row 1 make 45, and the 2 cages that reach inside make 20+30 = 50. Of the caged "
     "cells outside, r3c9 makes 2. That leaves 3 for r2c9, so r2c9 is 3."},
    {CLASH, "nonconsecutive",
     "r1c1=5678 r1c2=5678 r1c3=12 r1c4=127 r1c5=34 r1c6=34 r1c7=789 r1c8=789 r1c9=6789",
     "The 1 of row 1 is in r1c3 or r1c4. Either way, given the non-consecutive rule, r1c3 and r1c4 "
     "cannot be 2, which leaves 1 for r1c3."},
    {CAGE_SUM_4, "cage 13: r1c1 r1c2 r1c3 r1c4", "r1c1=56",
     "The cage at r1c1 makes 13 with r1c1 (5 or 6), r1c2 (1-9), r1c3 (1-9) and r1c4 (1-9). With "
     "6-9 in r1c2, r1c3 or r1c4, the rest cannot make 7, 6, 5 or 4. With 5 in r1c2, r1c3 or r1c4, "
     "that symbol would have to repeat. So r1c2, r1c3 and r1c4 are 1-4."},
    {ARROW_SUM_4, "arrow: r1c1 r1c2 r1c3 r1c4", "r1c1=67",
     "The arrow at r1c1 adds up to its circle: r1c2 (1-9) + r1c3 (1-9) + r1c4 (1-9) = r1c1 (6 or "
     "7). The left side is at least 6, and the right at most 7. So r1c2, r1c3 and r1c4 are 1-4."},
    {SANDWICH_OUTSIDE, "sandwich 9: row 1", "r1c1=1 r1c4=9 r1c5=27",
     "The sandwich in row 1 has 9 between 1 and 9, which are in r1c1 and r1c4, and the other "
     "symbols must fit outside. Only 3+6 and 4+5 fit between. So r1c2 and r1c3 cannot be 2, 7 or "
     "8."},
    {BLOCKED_PAIR, "white: r1c1 r1c2", "r1c5=12",
     "The white dot between r1c1 and r1c2 makes them differ by 1. If r1c1 were 1, r1c2 could only "
     "be 2, and they would leave nothing for r1c5 (1 or 2), which sees both. So r1c1 cannot be 1."},
    {WIDE_INNIES, "cage 39: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "",
     "The cells of row 1 make 45, and the cage at r1c1 makes 39. That leaves 6 for r1c7, r1c8 and "
     "r1c9, so they are 1, 2 and 3."},
    {WIDE_OUTIES,
     "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 31: r1c5 r1c6 r1c7 r2c5 r2c6 r2c7\ncage 17: r1c8 r1c9", "",
     "The cells of row 1 make 45, and the 3 cages that reach inside make 20+31+17 = 68. That "
     "leaves 23 for r2c5, r2c6 and r2c7, so they are 6, 8 and 9."},
    {WIDE_CLASH, "antiking", "r1c1=12 r1c2=12 r1c3=34 r2c1=34 r2c2=67 r2c3=567 r3c1=89 r3c2=589",
     "The 3 of box 1 is in r1c3, r2c1 or r3c3. Wherever it is, given the anti-king rule, r2c4 "
     "cannot be 3."},
    {REMAINING_INNIES, "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 20: r1c5 r1c6 r1c7 r1c8 r2c8", "r2c8=2",
     "The cells of row 1 make 45, and the 2 cages whose empty cells lie inside make 20+20 = 40. Of "
     "the caged cells outside, r2c8 makes 2. That leaves 7 for r1c9, so r1c9 is 7."},
    {REMAINING_OUTIES,
     "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 24: r1c5 r1c6 r1c7 r1c8 r2c8\ncage 12: r1c9 r2c9",
     "r1c9=7",
     "The cells of row 1 make 45, and the 2 cages with an empty cell inside make 20+24 = 44. Of "
     "the other cells inside, r1c9 makes 7. That leaves 6 for r2c8, so r2c8 is 6."},
    {LONG_CAGE_SUM, "cage 16: r1c1 r1c2 r1c3 r1c4 r1c5", "",
     "The cage at r1c1 makes 16 with five cells, so they are 1, 2, 3, 4 and 6."},
    {LONG_ARROW_SUM, "arrow: r1c1 r2c2 r3c3 r4c4 r5c5", "",
     "The arrow at r1c1 adds up to its circle: r2c2 (1-9) + r3c3 (1-9) + r4c4 (1-9) + r5c5 (1-9) = "
     "r1c1 (1-9). The left side is at least 6, and the right at most 9. So r2c2, r3c3, r4c4 and "
     "r5c5 cannot be 6-9; r1c1 is 6-9."},
    {INNIES_AND_OUTIES, "cage 20: r1c1 r1c2 r1c3 r1c4\ncage 18: r1c5 r1c6 r1c7 r1c8 r2c8", "",
     "The cells of row 1 make 45, and the 2 cages with at least half their empty cells inside make "
     "20+18 = 38. Thus r1c9 (1-9) = r2c8 (1-9) + 7. Only 8=1+7 and 9=2+7 fit. So r1c9 is 8 or 9; "
     "r2c8 is 1 or 2."},
    {LONG_CLASH, "antiknight", "r1c1=12 r2c2=12 r3c1=34 r1c2=34 r2c1=3467",
     "The 5 of box 1 is in r1c3, r2c3, r3c2 or r3c3. Wherever it is, given the anti-knight rule, "
     "r5c3 cannot be 5."},
    {LONG_INNIES, "cage 30: r1c1 r1c2 r1c3 r1c4", "",
     "The cells of row 1 make 45, and the cage at r1c1 makes 30. That leaves 15 for r1c5, r1c6, "
     "r1c7, r1c8 and r1c9, so they are 1, 2, 3, 4 and 5."},
    {LONG_OUTIES,
     "cage 18: r1c1 r1c2 r1c3 r2c1 r2c2\ncage 21: r1c4 r1c5 r1c6 r2c4 r2c5\ncage 21: r1c7 r1c8 "
     "r1c9 r2c7",
     "",
     "The cells of row 1 make 45, and the 3 cages with an empty cell inside make 18+21+21 = 60. "
     "That leaves 15 for r2c1, r2c2, r2c4, r2c5 and r2c7, so they are 1, 2, 3, 4 and 5."},
    {CELL_FORCING, "cage 10: r1c1 r1c2\nwhite: r1c2 r1c3", "r1c1=14 r1c2=69 r1c3=2578",
     "r1c2 is 6 or 9. If r1c2 is 6, r1c3 is not 2 by the white dot between r1c2 and r1c3. If r1c2 "
     "is 9, r1c3 is not 2 by the white dot between r1c2 and r1c3. In every case, r1c3 cannot be "
     "2."},
};

static passdoku_puzzle *empty_grid(passdoku_context *context, const char *constraints)
{
    struct buffer text = {0};
    for (int row = 0; row < 9; row++)
        buffer_add_text(&text, ".........\n");
    buffer_add_text(&text, constraints);
    passdoku_puzzle *puzzle = parsed(context, buffer_string(&text));
    buffer_free(&text);
    return puzzle;
}

static void set_marks(struct pencil_marks *marks, const char *text)
{
    while ((text = strchr(text, 'r'))) {
        const int cell = 9 * (text[1] - '1') + text[3] - '1';
        uint64_t symbols = 0;
        for (text += strlen("r1c1="); *text && *text != ' '; text++)
            symbols |= bit(*text - '1');
        if (has_several(symbols))
            pencil_marks_strike(marks, cell, ~symbols & marks->candidates[cell]);
        else
            pencil_marks_fill(marks, cell, lowest(symbols));
    }
}

struct first_step {
    passdoku_context *context;
    passdoku_status (*say)(passdoku_context *, const char **, const passdoku_step *);
    const char *text;
};

static void say_first(struct step_search *search, const passdoku_step *step)
{
    struct first_step *first = search->user;
    assert_int_equal(first->say(first->context, &first->text, step), PASSDOKU_OK);
    search->ceiling = 0;
}

static const char *first_step_in(const struct position *position, struct first_step first)
{
    passdoku_puzzle *puzzle = empty_grid(first.context, position->constraints);
    struct step_search *search = step_search_new(&(struct query){.puzzle = *puzzle}, false);
    assert_non_null(search);
    set_marks(search->marks, position->marks);
    search->take = say_first;
    search->user = &first;
    find_steps(search, position->technique);
    step_search_free(search);
    passdoku_puzzle_free(puzzle);
    return first.text;
}

TEST(each_technique_has_its_sentence)
{
    bool told[TECHNIQUES] = {0};
    for (const struct position *at = positions; at < positions + COUNT(positions); at++) {
        const char *words = first_step_in(at, (struct first_step){context, passdoku_step_text, ""});
        assert_string_equal(words, at->words);
        told[at->technique] = true;
    }
    for (enum technique technique = 0; technique < TECHNIQUES; technique++)
        assert_true(told[technique] || !techniques[technique].kinds);
}

TEST(json_has_the_constraints_of_a_step_and_of_a_link)
{
    const struct first_step json = {context, passdoku_step_json, ""};
    const struct position cage = {CAGE_SUM_2, "cage 9: r1c1 r1c2 r1c3", "r1c1=3", NULL};
    assert_non_null(strstr(
        first_step_in(&cage, json),
        "\"cells\":[1,2],\"others\":[],\"regions\":[],\"covers\":[],\"symbols\":[],\"links\":[],"
        "\"constraints\":[{\"kind\":\"cage\",\"cells\":[0,1,2],\"sum\":9}]"));
    assert_non_null(strstr(first_step_in(&positions[COUNT(positions) - 1], json),
                           "\"constraint\":{\"kind\":\"white\",\"cells\":[1,2]}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_technique_has_its_sentence),
        RUN(json_has_the_constraints_of_a_step_and_of_a_link),
    };
    return cmocka_run_group_tests_name("explain/constraint_words", tests, NULL, NULL);
}
