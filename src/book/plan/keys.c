#include "book/plan/keys.h"

#include "base/scan.h"
#include "base/text/edit_distance.h"
#include "base/text/suggest.h"
#include "base/text/typography.h"
#include "platform/unicode.h"

static const struct key_text key_texts[BOOK_WORDS] = {
    [BOOK_TITLE] = {"title", SCOPE_EITHER, FORM_LINE},
    [BOOK_SUBTITLE] = {"subtitle", SCOPE_BOOK, FORM_LINE},
    [BOOK_AUTHOR] = {"author", SCOPE_BOOK, FORM_LINE},
    [BOOK_COPYRIGHT] = {"copyright", SCOPE_BOOK, FORM_PARAGRAPHS},
    [BOOK_PAPER] = {"paper", SCOPE_BOOK, FORM_SETTING},
    [BOOK_FONT] = {"font", SCOPE_BOOK, FORM_NAME},
    [BOOK_LARGE_PRINT] = {"large-print", SCOPE_BOOK, FORM_SETTING},
    [BOOK_COLOUR] = {"colour", SCOPE_BOOK, FORM_SETTING},
    [BOOK_RECIPES] = {"recipes", SCOPE_BOOK, FORM_SETTING},
    [BOOK_SALT] = {"salt", SCOPE_BOOK, FORM_SALT},
    [BOOK_KDF_MEMORY] = {"kdf-memory", SCOPE_BOOK, FORM_SETTING},
    [BOOK_KDF_PASSES] = {"kdf-passes", SCOPE_BOOK, FORM_SETTING},
    [BOOK_KDF_LANES] = {"kdf-lanes", SCOPE_BOOK, FORM_SETTING},
    [BOOK_KEY_CHECK] = {"key-check", SCOPE_BOOK, FORM_SETTING},
    [BOOK_TEXT] = {"text", SCOPE_CHAPTER, FORM_PARAGRAPHS},
    [BOOK_FILE] = {"file", SCOPE_CHAPTER, FORM_NAME},
    [BOOK_PER_PAGE] = {"per-page", SCOPE_PAGES, FORM_SETTING},
    [BOOK_RULES] = {"rules", SCOPE_PAGES, FORM_PARAGRAPHS},
    [BOOK_CAPTION] = {"caption", SCOPE_PAGES, FORM_LINE},
    [BOOK_COUNT] = {"count", SCOPE_PUZZLES, FORM_SETTING},
    [BOOK_SIZE] = {"size", SCOPE_PUZZLES, FORM_SETTING},
    [BOOK_BOX] = {"box", SCOPE_PUZZLES, FORM_SETTING},
    [BOOK_SYMBOLS] = {"symbols", SCOPE_PUZZLES, FORM_SYMBOLS},
    [BOOK_LAYOUT] = {"layout", SCOPE_PUZZLES, FORM_NAME},
    [BOOK_VARIANT] = {"variant", SCOPE_PUZZLES, FORM_SETTING},
    [BOOK_NUMBER] = {"number", SCOPE_RECIPE, FORM_SETTING},
    [BOOK_BASE] = {"base", SCOPE_RECIPE, FORM_SETTING},
    [BOOK_DIFFICULTY] = {"difficulty", SCOPE_RECIPE, FORM_SETTING},
    [BOOK_SYMMETRY] = {"symmetry", SCOPE_RECIPE, FORM_SETTING},
    [BOOK_CLUES] = {"clues", SCOPE_RECIPE, FORM_SETTING},
    [BOOK_MINIMAL] = {"minimal", SCOPE_RECIPE, FORM_SETTING},
};

struct key_text key_text_of(enum book_key key)
{
    if (key < BOOK_WORDS)
        return key_texts[key];
    const enum word word = (enum word)(key - BOOK_WORDS);
    return (struct key_text){word_texts[word].key, SCOPE_BOOK,
                             word == WORD_RECIPES_NOTE ? FORM_PARAGRAPHS : FORM_LINE};
}

/* In lower case, with single hyphens between its words. What no key has becomes "?". */
static void respell(char usual[LONGEST_COMPARED], const char *name, size_t size)
{
    size_t length = 0;
    bool parted = false;
    for (size_t at = 0; at < size && length < LONGEST_COMPARED - 2;) {
        int32_t code = '?';
        const size_t used = utf8_decode(&code, name + at, size - at);
        at += MAX(used, 1);
        code = plain_form(code);
        if (code < 0x80 && strchr("-_ \t", code)) {
            parted = length > 0;
            continue;
        }
        if (parted)
            usual[length++] = '-';
        usual[length++] = (char)(code > '~' ? '?' : ascii_lower(code));
        parted = false;
    }
    usual[length] = '\0';
}

enum book_key key_named(const char *name, size_t size)
{
    char usual[LONGEST_COMPARED];
    respell(usual, name, size);
    enum book_key key = 0;
    while (key < BOOK_KEYS && strcmp(usual, key_text_of(key).name) != 0)
        key++;
    return strcmp(usual, "color") == 0 ? BOOK_COLOUR : key;
}

passdoku_status refuse_key(passdoku_context *context, const char *name)
{
    char usual[LONGEST_COMPARED];
    respell(usual, name, strlen(name));
    if (!strcmp(usual, "passphrase") || !strcmp(usual, "passphrase-file") || !strcmp(usual, "key"))
        return BAD(context,
                   "a book's file takes no %s, so that it can be shared without giving the "
                   "secret away; give that when the book is made",
                   usual);

    struct suggestion near = {.typed = usual, .size = strlen(usual)};
    for (enum book_key key = 0; key < BOOK_KEYS; key++)
        suggestion_consider(&near, key_text_of(key).name);
    for (enum word word = 0; word < WORDS; word++)
        if (strcmp(usual, strchr(word_texts[word].key, '.') + 1) == 0)
            near.best = word_texts[word].key;
    if (near.best)
        return BAD(context, "there is no key \"%s\"; did you mean %s?", name, near.best);
    return BAD(context, "there is no key \"%s\"; the example of a book's file shows them all",
               name);
}
