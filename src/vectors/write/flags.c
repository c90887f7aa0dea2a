#include "vectors/write/flags.h"

#include <string.h>

/* The types of bug are Wycheproof's, since its harnesses may know no others. */
static const struct {
    const char *name, *bug_type, *description;
} flags[] = {
    {"ChangedChunk", "AUTH_BYPASS", "One bit of a chunk's ciphertext or tag is flipped."},
    {"ChangedFirstLine", "MODIFIED_PARAMETER", "The header's first line lacks its warning."},
    {"ChangedHeader", "AUTH_BYPASS",
     "A field of the header has another valid value, so the header MAC is wrong."},
    {"DamagedArmor", "MALLEABILITY",
     "The armor differs from a writer's in a way that a reader must not allow."},
    {"Empty", "EDGE_CASE", "The passphrase is empty."},
    {"EmptyChunk", "MALLEABILITY",
     "An empty final chunk follows a full one. Its tag is right, but no writer makes it."},
    {"HeaderSpelling", "MALLEABILITY", "The header is not in its one valid spelling."},
    {"Impossible", "EDGE_CASE", "No puzzle or tour can be as the recipe asks, under any key."},
    {"InvalidBox", "MODIFIED_PARAMETER", "The box has too few rows or too many cells."},
    {"InvalidCost", "MODIFIED_PARAMETER", "The cost is outside the range of Argon2id."},
    {"InvalidNumber", "MODIFIED_PARAMETER", "The recipe's number is not from 1 to 2^64 - 1."},
    {"InvalidUtf8", "CAN_OF_WORMS",
     "The passphrase or salt text is not UTF-8. It must be refused, not repaired."},
    {"MissingChunk", "AUTH_BYPASS", "A chunk before the final one is left out."},
    {"NotFound", "EDGE_CASE",
     "The recipe is allowed, but its attempts reach their limit under this key."},
    {"Nul", "CAN_OF_WORMS", "The passphrase holds U+0000. It must be refused, not cut short."},
    {"OutOfReach", "FUNCTIONALITY",
     "The format refuses the recipe, since attempts at it would nearly always fail."},
    {"RecipeSpelling", "CAN_OF_WORMS",
     "The recipe is not in its one valid spelling. Another would have another seed."},
    {"ReorderedChunks", "AUTH_BYPASS", "Chunks are swapped or repeated."},
    {"Repeats", "EDGE_CASE", "A chapter reaches its limit of repeats in a row under this key."},
    {"SeveralLines", "CAN_OF_WORMS", "The passphrase holds a line feed or a carriage return."},
    {"Slow", "FUNCTIONALITY",
     "The vector takes a plain port in Python seconds or minutes. This is no reason to refuse it."},
    {"TooCostly", "MODIFIED_PARAMETER",
     "The header's cost is valid, but over a reader's default limit."},
    {"TooLarge", "FUNCTIONALITY",
     "The grid or board is larger than the format allows for such a recipe."},
    {"TooLong", "EDGE_CASE", "The passphrase has over 4096 bytes in NFC."},
    {"TrailingBytes", "AUTH_BYPASS", "Bytes follow the final chunk."},
    {"Truncated", "AUTH_BYPASS", "The file ends before its final chunk does."},
    {"Unassigned", "EDGE_CASE", "The passphrase holds a code point of general category Cn."},
    {"Undefined", "FUNCTIONALITY",
     "The format does not define the recipe's constraints at this size, or with these options."},
    {"UnknownMode", "MODIFIED_PARAMETER", "The header names no mode of the format."},
    {"UnknownVersion", "MODIFIED_PARAMETER", "The header names another version of the format."},
    {"WrongPassphrase", "BASIC", "The file is intact, but was made with another passphrase."},
};

json_t *flag_note(const char *flag)
{
    for (size_t i = 0; i < COUNT(flags); i++)
        if (strcmp(flags[i].name, flag) == 0)
            return json_pack("{ss ss}", "bugType", flags[i].bug_type, "description",
                             flags[i].description);
    return NULL;
}
