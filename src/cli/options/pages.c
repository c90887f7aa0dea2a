#include "cli/options/pages.h"

#include <string.h>

#include "platform/unicode.h"

enum { MAX_TITLE = 200, MAX_PRINTED = 100000 };

const char *const paper_names[] = {"a0", "a1",     "a2",    "a3",  "a4",   "a5", "a6",
                                   "b5", "letter", "legal", "6x9", "8x10", NULL};

const char *const per_page_names[] = {"1", "2", "4", "6", NULL};

void refuse_book_options(const struct call *call, const char *why)
{
    static const enum option options[] = {OPT_PAPER, OPT_PER_PAGE, OPT_TITLE, OPT_SOLUTIONS};
    for (size_t i = 0; i < COUNT(options); i++)
        if (given(call, options[i]))
            die(EXIT_TROUBLE, "--%s is for pages of puzzles, %s", option_texts[options[i]].name,
                why);
}

static const char *call_title(const struct call *call)
{
    const char *title = given(call, OPT_TITLE) ? call->values[OPT_TITLE] : "";
    int characters = 0;
    for (size_t at = 0, size = strlen(title), used; at < size; at += used) {
        int32_t code;
        used = utf8_decode(&code, title + at, size - at);
        if (!used)
            die(EXIT_TROUBLE, "--title is not UTF-8, at byte %zu", at + 1);
        if (unicode_is_control(code) || !unicode_is_assigned(code))
            die(EXIT_TROUBLE, "--title has U+%04X, which cannot be printed; give one line of text",
                (unsigned)code);
        if (++characters > MAX_TITLE)
            die(EXIT_TROUBLE, "--title has over %d characters", MAX_TITLE);
    }
    return title;
}

passdoku_book_options call_book_options(const struct call *call, enum format format)
{
    passdoku_book_options book = {
        .format = as_picture(format),
        .per_page = *per_page_names[call_choice(call, OPT_PER_PAGE, per_page_names, 0)] - '0',
        .title = call_title(call),
        .answers_at_back = given(call, OPT_SOLUTIONS),
    };
    if (format == FORMAT_PDF || given(call, OPT_PAPER) || given(call, OPT_PER_PAGE)) {
        const char *paper = given(call, OPT_PAPER) ? call->values[OPT_PAPER] : "a4";
        must(call->context, passdoku_paper_parse(call->context, &book.width, &book.height, paper),
             NULL);
    }
    if (book.answers_at_back && format != FORMAT_PDF)
        die(EXIT_TROUBLE, "--solutions needs further pages, which only a PDF has");
    return book;
}

void book_must_hold(const passdoku_book_options *book, uint64_t puzzles)
{
    if (book->format != PASSDOKU_PDF && puzzles > (uint64_t)book->per_page)
        die(EXIT_TROUBLE, "SVG and PNG hold one page, here of %d puzzle%s; write a PDF%s",
            book->per_page, book->per_page > 1 ? "s" : "",
            book->per_page < 6 ? ", or raise --per-page" : "");
    if (puzzles > MAX_PRINTED)
        die(EXIT_TROUBLE, "a book holds up to %d puzzles; make several", MAX_PRINTED);
}
