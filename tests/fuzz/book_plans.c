/*
 * Books' files. One that is accepted has only printable texts, and a source for each chapter. Every
 * file that it opens is closed again.
 *
 * One byte chooses the size of a read.
 */
#include "book/plan/plan.h"
#include "fuzz/fuzz.h"
#include "platform/unicode.h"

struct files {
    struct span rest;
    bool open;
};

static const char *open_file(void *user, passdoku_reader *reader, const char *name)
{
    struct files *files = user;
    MUST(!files->open && *name);
    if (strlen(name) == 1)
        return "there is no such file";
    const bool map = strstr(name, "map") || strstr(name, "shape");
    *files = (struct files){span_of_string(map ? "AABB\nAABB\nCCDD\nCCDD\n" : ".1.....3...2.4..\n"),
                            true};
    *reader = span_reader(&files->rest);
    return NULL;
}

static void close_file(void *user)
{
    struct files *files = user;
    MUST(files->open);
    files->open = false;
}

static void check_text(const char *text, bool paragraphs)
{
    for (size_t left = text ? strlen(text) : 0, size; left > 0; text += size, left -= size) {
        int32_t code;
        size = utf8_decode(&code, text, left);
        MUST(size && (!unicode_is_control(code) || (paragraphs && code == '\n')));
    }
}

static void check_chapter(const struct chapter *chapter)
{
    MUST(*chapter->name && *chapter->title && chapter->count <= MAX_BOOK_PUZZLES);
    MUST(chapter->file ? chapter->parser && !chapter->series
                       : chapter->series && chapter->count && chapter->first);
    check_text(chapter->name, false);
    check_text(chapter->title, false);
    check_text(chapter->caption, false);
    check_text(chapter->text, true);
    check_text(chapter->rules, true);
}

static void check_plan(const passdoku_book_plan *plan)
{
    MUST(*plan->title && plan->chapter_count > 0 && plan->width > 0 && plan->height > 0);
    check_text(plan->title, false);
    check_text(plan->subtitle, false);
    check_text(plan->author, false);
    check_text(plan->copyright, true);
    for (enum word word = 0; word < WORDS; word++)
        check_text(plan->words[word], word == WORD_RECIPES_NOTE);
    for (int i = 0; i < plan->chapter_count; i++)
        check_chapter(&plan->chapters[i]);
}

void fuzz(passdoku_context *context, struct span input)
{
    const size_t most = take_choice(&input, 8);
    struct files files = {0};
    passdoku_book_plan *plan;
    const passdoku_status status =
        passdoku_book_plan_read(context, &plan, drip_reader(&(struct drip){input, most}),
                                &(passdoku_file_opener){open_file, close_file, &files});
    MUST(status == (plan ? PASSDOKU_OK : PASSDOKU_BAD_ARGUMENT) && !files.open);
    if (plan)
        check_plan(plan);
    else
        MUST(*passdoku_message(context));
    passdoku_book_plan_free(plan);
}
