/* The vectors of killers, lines, marks and grid rules. */
#include "vectors/published.h"

void add_constraint_recipes(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "with every option that it takes", "3x3", 1,
         "base=standard difficulty=extreme symmetry=rotate90 "
         "variant=arrow,diagonal,greater,jigsaw,killer"},
        {"RecipeSpelling", "not sorted", "3x3", 1, "variant=thermo,arrow"},
        {"RecipeSpelling", "not sorted among the names of layouts", "3x3", 1,
         "variant=diagonal,arrow"},
        {"RecipeSpelling", "antiking comes before antiknight", "3x3", 1,
         "variant=antiknight,antiking"},
        {"RecipeSpelling", "twice", "3x3", 1, "variant=killer,killer"},
        {"RecipeSpelling", "a hyphen", "3x3", 1, "variant=anti-knight"},
        {"RecipeSpelling", "a kind for a name", "3x3", 1, "variant=cage"},
        {"RecipeSpelling", "an option for each name", "3x3", 1, "variant=diagonal variant=killer"},

        {NULL, "three names", "3x3", 1, "variant=renban,sandwich,whisper"},
        {"Undefined", "four names", "3x3", 1, "variant=renban,sandwich,whisper,xv"},
        {"Undefined", "a grid rule is a name too", "3x3", 1,
         "variant=antiking,renban,sandwich,whisper"},
        {"Undefined", "a number of clues", "3x3", 1, "clues=30 variant=thermo"},
        {"Undefined", "minimal", "3x3", 1, "minimal=yes variant=antiknight"},
        {"Undefined", "a layout", "3x3", 1, SOME_LAYOUT " variant=killer"},
        {"Undefined", "corners", "3x3", 1, "variant=corners,killer"},
        {"Undefined", "a cube", "3x3", 1, "variant=cube,killer"},
        {"Undefined", "groups", "3x3", 1, "variant=disjoint,killer"},
        {"Undefined", "a twin", "3x3", 1, "variant=killer,twin"},
        {"Undefined", "windows", "3x3", 1, "variant=killer,windoku"},

        {NULL, "the largest", "4x4", 1, "variant=greater,killer,kropki"},
        {NULL, "the largest thermo", "2x8", 1, "variant=thermo"},
        {"TooLarge", "size 18", "3x6", 1, "variant=killer"},
        {NULL, "arrows at size 6", "3x2", 1, "variant=arrow"},
        {"Undefined", "arrows at size 4", "2x2", 1, "variant=arrow"},
        {"Undefined", "whispers at size 8", "2x4", 1, "variant=whisper"},
        {"Undefined", "renbans at size 10", "2x5", 1, "variant=renban"},
        {"Undefined", "sandwiches at size 8", "2x4", 1, "variant=sandwich"},
        {"Undefined", "xv at size 8, with a name of any size", "2x4", 1, "variant=kropki,xv"},
        {"Undefined", "parity at size 12", "3x4", 1, "variant=parity"},
        {"Undefined", "antiknight at size 16", "4x4", 1, "variant=antiknight"},
        {"Undefined", "antiking at size 8", "2x4", 1, "variant=antiking"},
        {"Undefined", "nonconsecutive at size 8", "2x4", 1, "variant=nonconsecutive"},

        {NULL, "a killer samurai", "3x3", 1, "variant=killer,samurai"},
        {NULL, "a killer samurai of jigsaws with diagonals", "3x3", 1,
         "variant=diagonal,jigsaw,killer,samurai"},
        {"Undefined", "a killer samurai at size 12", "3x4", 1, "variant=killer,samurai"},
        {"Undefined", "a samurai with another name", "3x3", 1, "variant=samurai,thermo"},
        {"Undefined", "a killer samurai with a second name", "3x3", 1,
         "variant=killer,kropki,samurai"},

        {NULL, "one grid rule at size 6", "2x3", 1, "variant=antiking,jigsaw"},
        {"Impossible", "two grid rules at size 6", "2x3", 1, "variant=antiking,nonconsecutive"},
        {"Impossible", "a grid rule and diagonals at size 6", "3x2", 1,
         "variant=antiking,diagonal"},
        {NULL, "three grid rules", "3x3", 1, "variant=antiking,antiknight,nonconsecutive"},
        {NULL, "a grid rule and diagonals", "3x3", 1, "variant=antiknight,diagonal"},
        {"Impossible", "two grid rules and diagonals", "3x3", 1,
         "variant=antiking,diagonal,nonconsecutive"},

        {NULL, "a medium killer at size 4", "2x2", 1, "difficulty=medium variant=killer"},
        {"OutOfReach", "a hard killer at size 4", "2x2", 1, "difficulty=hard variant=killer"},
        {"OutOfReach", "an expert killer at size 4", "2x2", 1,
         "difficulty=expert variant=killer,thermo"},
        {"OutOfReach", "an extreme killer at size 4", "2x2", 1,
         "difficulty=extreme variant=jigsaw,killer"},
        {NULL, "an extreme thermo at size 4", "2x2", 1, "difficulty=extreme variant=thermo"},
        {NULL, "expert antiknight at size 6", "2x3", 1, "difficulty=expert variant=antiknight"},
        {"OutOfReach", "extreme antiknight at size 6", "2x3", 1,
         "difficulty=extreme variant=antiknight"},
        {NULL, "the same with a second name", "2x3", 1, "difficulty=extreme variant=antiknight,xv"},
        {NULL, "the same as a jigsaw", "2x3", 1, "difficulty=extreme variant=antiknight,jigsaw"},
        {NULL, "the same at size 9", "3x3", 1, "difficulty=extreme variant=antiknight"},

        {"OutOfReach", "parity and nonconsecutive at size 6", "2x3", 1,
         "variant=nonconsecutive,parity"},
        {"OutOfReach", "the same with a third name", "3x2", 1, "variant=nonconsecutive,parity,xv"},
        {NULL, "parity and nonconsecutive at size 9", "3x3", 1, "variant=nonconsecutive,parity"},
        {"OutOfReach", "an easy killer with antiking and nonconsecutive", "3x3", 1,
         "difficulty=easy variant=antiking,killer,nonconsecutive"},
        {NULL, "the same with no tier", "3x3", 1, "variant=antiking,killer,nonconsecutive"},
        {NULL, "the same with antiknight", "3x3", 1,
         "difficulty=easy variant=antiknight,killer,nonconsecutive"},

        {"OutOfReach", "a jigsaw with both chess rules", "3x3", 1,
         "variant=antiking,antiknight,jigsaw"},
        {NULL, "a jigsaw with two other grid rules", "3x3", 1,
         "variant=antiking,jigsaw,nonconsecutive"},
    };
    add_examples(tests, examples, COUNT(examples));
}

void add_constraint_digs(json_t *tests)
{
    static const struct example examples[] = {
        {NULL, "cages", "2x3", 1, "variant=killer"},
        {NULL, "thermometers", "2x3", 1, "variant=thermo"},
        {NULL, "arrows", "2x3", 1, "variant=arrow"},
        {NULL, "whispers", "2x3", 1, "variant=whisper"},
        {NULL, "renbans", "2x3", 1, "variant=renban"},
        {NULL, "sandwiches", "2x3", 1, "variant=sandwich"},
        {NULL, "white and black dots", "2x3", 1, "variant=kropki"},
        {NULL, "x and v", "2x3", 1, "variant=xv"},
        {NULL, "less-than signs", "2x3", 1, "variant=greater"},
        {NULL, "odd and even", "2x3", 1, "variant=parity"},
        {NULL, "antiknight", "2x3", 1, "variant=antiknight"},
        {NULL, "antiking", "2x3", 1, "variant=antiking"},
        {NULL, "nonconsecutive", "2x3", 1, "variant=nonconsecutive"},
        {NULL, "an easy killer", "3x2", 1, "difficulty=easy variant=killer"},
        {NULL, "a hard killer", "3x3", 1, "difficulty=hard variant=killer"},
        {NULL, "expert", "2x3", 1, "difficulty=expert variant=thermo"},
        {NULL, "extreme", "2x3", 1, "difficulty=extreme variant=kropki"},
        {NULL, "a half turn", "2x3", 1, "symmetry=rotate180 variant=killer"},
        {NULL, "a jigsaw with a grid rule", "2x3", 1, "variant=antiking,jigsaw"},
    };
    add_examples(tests, examples, COUNT(examples));
}
