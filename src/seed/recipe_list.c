/*
 * The text is read word by word. "passdoku/1" starts a recipe, and a name such as "salt:" starts a
 * setting. Other words are skipped, unless they may be a damaged part of either: those that follow
 * one on its line, and those like "box=3x3".
 */
#include "passdoku/recipe_list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/context.h"
#include "base/scan.h"
#include "platform/encoding.h"
#include "seed/printed_word.h"

#define A_WHOLE_ONE "a whole one is \"passdoku/1 sudoku box=3x3 number=1\""
#define STRAY_COUNT "it is unclear which recipe a \"count:\" is for; put each on its recipe's line"

struct entry {
    size_t line;    /* its place in `lines` */
    uint64_t count; /* or 0 if none is given */
};

struct passdoku_recipe_list {
    struct buffer entries, lines, salt;
    passdoku_key_settings settings;
};

struct reader {
    passdoku_context *context;
    passdoku_recipe_list *list;
    const char *at, *recipe_end;
    bool in_comment;  /* this line has a "#", so it was not wrapped */
    bool after_item;  /* it has a recipe or a setting before `at` */
    bool loose_count; /* some count stood apart from the recipe before it */
};

static struct entry *entry_at(const passdoku_recipe_list *list, size_t index)
{
    return (struct entry *)list->entries.bytes + index;
}

/* ---- Kinds of word ---- */

static bool has_only(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

static bool is_alike_but_for(const char *one, const char *other, const char *ignored)
{
    for (;; one++, other++) {
        one += strspn(one, ignored), other += strspn(other, ignored);
        if (*one != *other || !*one)
            return *one == *other;
    }
}

/* A name loses its hyphen where a line ends after that. */
static bool is_name(const struct printed_word *word, const char *name)
{
    return is_alike_but_for(word->text, name, "-");
}

static bool starts_recipe(const struct printed_word *word)
{
    return scan_literal(&(const char *){word->text}, "passdoku/");
}

/* As in JSON, or from a shell that keeps its quotes. */
static bool is_quoted_recipe(const struct printed_word *word)
{
    const char *rest = word->text;
    return (scan_literal(&rest, "\"") || scan_literal(&rest, "'")) &&
           scan_literal(&rest, "passdoku/");
}

/* Such as "box=3x3". */
static bool is_field(const struct printed_word *word)
{
    const size_t name = strspn(word->text, LOWER_CASE);
    return name && word->text[name] == '=';
}

/* A word of what stands before a recipe, such as "7, 3–5: recipe:". */
static bool is_label(const struct printed_word *word)
{
    const char *rest = word->text + strspn(word->text, DIGITS "-");
    return is_name(word, "recipe:") || strcmp(rest, ":") == 0 || strcmp(rest, ",") == 0;
}

static struct printed_word take_word(struct reader *reader)
{
    const struct printed_word word = printed_word_at(reader->at);
    reader->at = word.end;
    reader->in_comment = word.commented || (reader->in_comment && !word.breaks);
    reader->after_item &= !word.breaks;
    return word;
}

/* ---- Recipes ---- */

static bool ends_in_number(const char *line)
{
    const char *sign = strrchr(line, '=');
    return sign && has_only(sign + 1, DIGITS);
}

/*
 * Whether a word is the rest of a value that was too long for its line. Prose would have more words
 * after it. Some readers of PDFs put an empty line after each, but also before a page's number.
 */
static bool goes_on(const struct reader *reader, const struct printed_word *word, const char *line)
{
    if (reader->in_comment || word->commented || !word->breaks || !*word->text || is_label(word) ||
        !has_only(word->text, LOWER_CASE DIGITS ","))
        return false;
    if (word->breaks > 1 && (has_only(word->text, DIGITS) || ends_in_number(line)))
        return false;
    const struct printed_word next = printed_word_at(word->end);
    return next.breaks || !*next.text || is_field(&next) || strchr(next.text, ':');
}

static passdoku_status read_recipe(struct reader *reader, const char *version)
{
    struct buffer *lines = &reader->list->lines;
    const struct entry entry = {.line = lines->size};
    buffer_printf(lines, "%s %s", version, take_word(reader).text);
    for (; !lines->failed; take_word(reader)) {
        const struct printed_word word = printed_word_at(reader->at);
        const char *line = buffer_string(lines) + entry.line;
        const bool field = is_field(&word);
        if (!field && !goes_on(reader, &word, line))
            break;
        if (has_only(word.text, DIGITS) && ends_in_number(line))
            return BAD(reader->context,
                       "the %.24s after the recipe may be more of its digits or a page's number; "
                       "join it on or leave it out",
                       word.text);
        buffer_printf(lines, "%s%s", field ? " " : "", word.text);
    }
    buffer_add_char(lines, '\0');
    reader->recipe_end = reader->at;
    buffer_add(&reader->list->entries, &entry, sizeof entry);
    return lines->failed || reader->list->entries.failed ? FAIL_NO_MEMORY(reader->context)
                                                         : PASSDOKU_OK;
}

/* ---- Settings ---- */

static passdoku_status read_number(struct reader *reader, uint64_t *number, const char *name,
                                   uint64_t most)
{
    const struct printed_word word = take_word(reader);
    const char *rest = word.text;
    if (!scan_number(&rest, number) || *rest || *number < 1 || *number > most)
        return BAD(reader->context,
                   "\"%s\" needs a whole number from 1 to %" PRIu64 ", not \"%.24s\"", name, most,
                   word.text);
    return PASSDOKU_OK;
}

static passdoku_status read_count(struct reader *reader, const struct printed_word *name)
{
    reader->loose_count |=
        name->breaks > 1 ||
        (reader->recipe_end && printed_word_at(reader->recipe_end).start != name->start);
    const size_t size = passdoku_recipe_list_size(reader->list);
    if (!size || entry_at(reader->list, size - 1)->count)
        return BAD(reader->context, STRAY_COUNT);
    return read_number(reader, &entry_at(reader->list, size - 1)->count, "count:", UINT64_MAX);
}

static passdoku_status two_keys(const struct reader *reader, const char *name)
{
    return BAD(reader->context,
               "\"%s\" comes again with another value; give the recipes of one key at a time",
               name);
}

static passdoku_status read_cost(struct reader *reader, uint32_t *cost, const char *name,
                                 uint32_t most)
{
    uint64_t number;
    if (read_number(reader, &number, name, most))
        return PASSDOKU_BAD_ARGUMENT;
    if (*cost && *cost != number)
        return two_keys(reader, name);
    *cost = (uint32_t)number;
    return PASSDOKU_OK;
}

static passdoku_status read_key_check(struct reader *reader)
{
    char *check = reader->list->settings.key_check;
    const struct printed_word word = take_word(reader);
    const char *rest = word.text;
    uint8_t bytes[PASSDOKU_KEY_CHECK_SIZE / 2];
    if (!scan_hex(&rest, bytes, sizeof bytes) || *rest)
        return BAD(reader->context, "a key check has four hex digits, not \"%.24s\"", word.text);
    if (*check && strcasecmp(check, word.text) != 0)
        return two_keys(reader, "key-check:");
    hex_encode(check, bytes, sizeof bytes);
    return PASSDOKU_OK;
}

static passdoku_status read_salt(struct reader *reader)
{
    passdoku_recipe_list *list = reader->list;
    struct buffer salt = {0};
    const bool valid = scan_printed_salt(&reader->at, &salt);
    const char *text = buffer_string(&salt);
    passdoku_status status;
    if (salt.failed)
        status = FAIL_NO_MEMORY(reader->context);
    else if (!valid)
        status = BAD(reader->context, "the salt is missing or damaged; check its closing quote");
    else if (list->settings.salt && strcmp(list->settings.salt, text) != 0)
        status = two_keys(reader, "salt:");
    else
        status = passdoku_normalise_salt(reader->context, &(passdoku_phrase){0}, text, salt.size);
    buffer_free(&list->salt);
    list->salt = salt;
    list->settings.salt = *text ? text : NULL;
    return status;
}

/* ---- The whole text ---- */

/* Returns PASSDOKU_NOT_FOUND, with no message, if the word starts no recipe and no setting. */
static passdoku_status read_item(struct reader *reader, const struct printed_word *word)
{
    passdoku_kdf *kdf = &reader->list->settings.kdf;
    if (starts_recipe(word))
        return read_recipe(reader, word->text);
    if (is_name(word, "count:"))
        return read_count(reader, word);
    if (is_name(word, "key-check:"))
        return read_key_check(reader);
    if (is_name(word, "salt:"))
        return read_salt(reader);
    if (is_name(word, "kdf-memory:"))
        return read_cost(reader, &kdf->memory_kib, "kdf-memory:", PASSDOKU_KDF_MAX.memory_kib);
    if (is_name(word, "kdf-passes:"))
        return read_cost(reader, &kdf->passes, "kdf-passes:", PASSDOKU_KDF_MAX.passes);
    if (is_name(word, "kdf-lanes:"))
        return read_cost(reader, &kdf->lanes, "kdf-lanes:", PASSDOKU_KDF_MAX.lanes);
    return PASSDOKU_NOT_FOUND;
}

static passdoku_status skip_word(struct reader *reader, const struct printed_word *word)
{
    if (word->commented && (is_name(word, "title:") || is_name(word, "id:")))
        reader->at += strcspn(reader->at, "\r\n");
    else if (is_quoted_recipe(word))
        return BAD(reader->context, "the recipe is in quotes; give it without them");
    else if (is_field(word) || (reader->after_item && !is_label(word)))
        return BAD(reader->context,
                   "\"%.40s\" is no part of a recipe or its settings; " A_WHOLE_ONE, word->text);
    return PASSDOKU_OK;
}

/* A reader of PDFs may take the counts for a column of their own, and move them. */
static passdoku_status check_counts(const struct reader *reader)
{
    for (size_t i = 0; reader->loose_count && i < passdoku_recipe_list_size(reader->list); i++)
        if (!entry_at(reader->list, i)->count)
            return BAD(reader->context, STRAY_COUNT);
    return PASSDOKU_OK;
}

static passdoku_status read_all(struct reader *reader)
{
    for (struct printed_word word; word = take_word(reader), *word.text;) {
        passdoku_status status = read_item(reader, &word);
        if (status == PASSDOKU_NOT_FOUND)
            status = skip_word(reader, &word);
        else
            reader->after_item = true;
        if (status)
            return status;
    }
    if (!passdoku_recipe_list_size(reader->list))
        return BAD(reader->context, "this text has no recipe; " A_WHOLE_ONE);
    return check_counts(reader);
}

passdoku_status passdoku_recipe_list_read(passdoku_context *context, passdoku_recipe_list **list,
                                          const char *text)
{
    if (!(*list = calloc(1, sizeof **list)))
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = read_all(&(struct reader){context, *list, .at = text});
    if (status) {
        passdoku_recipe_list_free(*list);
        *list = NULL;
    }
    return status;
}

size_t passdoku_recipe_list_size(const passdoku_recipe_list *list)
{
    return list->entries.size / sizeof(struct entry);
}

const char *passdoku_recipe_list_line(const passdoku_recipe_list *list, size_t index)
{
    return (const char *)list->lines.bytes + entry_at(list, index)->line;
}

uint64_t passdoku_recipe_list_count(const passdoku_recipe_list *list, size_t index)
{
    return MAX(entry_at(list, index)->count, 1);
}

const passdoku_key_settings *passdoku_recipe_list_key_settings(const passdoku_recipe_list *list)
{
    return &list->settings;
}

bool passdoku_recipe_list_salt_matches(const passdoku_recipe_list *list, const char *salt)
{
    return list->settings.salt && is_alike_but_for(list->settings.salt, salt, " -");
}

static passdoku_status take_only_line(passdoku_context *context, const char **line,
                                      const passdoku_recipe_list *list, const uint8_t *key)
{
    const char *stated = list->settings.key_check;
    char check[PASSDOKU_KEY_CHECK_SIZE];
    passdoku_key_check(check, key);
    if (*stated && strcmp(check, stated) != 0)
        return FAIL(context, PASSDOKU_WRONG_PASSPHRASE,
                    "wrong passphrase, salt or cost: the key check is %s, not %s", check, stated);
    if (passdoku_recipe_list_size(list) > 1 || passdoku_recipe_list_count(list, 0) > 1)
        return BAD(context, "this text has a count or several recipes; give one recipe at a time");
    buffer_add_text(context_text(context), passdoku_recipe_list_line(list, 0));
    return context_lend(context, line);
}

passdoku_status passdoku_recipe_of_text(passdoku_context *context, const char **line,
                                        const uint8_t key[PASSDOKU_KEY_SIZE], const char *text)
{
    passdoku_recipe_list *list;
    *line = "";
    passdoku_status status = passdoku_recipe_list_read(context, &list, text);
    if (!status)
        status = take_only_line(context, line, list, key);
    passdoku_recipe_list_free(list);
    return status;
}

void passdoku_recipe_list_free(passdoku_recipe_list *list)
{
    if (!list)
        return;
    buffer_free(&list->entries);
    buffer_free(&list->lines);
    buffer_free(&list->salt);
    free(list);
}
