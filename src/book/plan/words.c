#include "book/plan/words.h"

const struct word_text word_texts[WORDS] = {
    [WORD_CONTENTS] = {"words.contents", "Contents"},
    [WORD_CHAPTER] = {"words.chapter", "Chapter {}"},
    [WORD_RULES] = {"words.rules", "Rules"},
    [WORD_PUZZLE] = {"words.puzzle", "Puzzle {}"},
    [WORD_PUZZLES] = {"words.puzzles", "Puzzles {}"},
    [WORD_ANSWERS] = {"words.answers", "Answers"},
    [WORD_ANSWER_PAGE] = {"words.answer-page", "Answer on page {}"},
    [WORD_RECIPES] = {"words.recipes", "Recipes"},
    [WORD_RECIPES_NOTE] =
        {"words.recipes-note",
         "With the passphrase, these lines make the puzzles again. Give one, with "
         "the last line, to passdoku generate --recipe. It makes the puzzles "
         "that are listed at its start, in that order."},
    [WORD_GRID] = {"words.grid", "grid {}"},
    [WORD_EASY] = {"words.easy", "easy"},
    [WORD_MEDIUM] = {"words.medium", "medium"},
    [WORD_HARD] = {"words.hard", "hard"},
    [WORD_EXPERT] = {"words.expert", "expert"},
    [WORD_EXTREME] = {"words.extreme", "extreme"},
};
