/* libc knows the calendar. In UTC, each of its days has the same number of seconds. */
#include "passdoku/daily.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/scan.h"
#include "sudoku/grid/metadata.h"
#include "sudoku/grid/puzzle.h"

enum { FIRST_YEAR = 1000, LAST_YEAR = 9999, DAY = 24 * 60 * 60 };

uint64_t passdoku_date_of_time(int64_t seconds)
{
    const time_t time = (time_t)seconds;
    struct tm day;
    if (time != seconds || !gmtime_r(&time, &day) || day.tm_year < FIRST_YEAR - 1900 ||
        day.tm_year > LAST_YEAR - 1900)
        return 0;
    const int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)date;
}

/* timegm takes 30 February for a day in March, so only the way back tells a true date. */
static bool time_of_date(int64_t *seconds, uint64_t date)
{
    struct tm day = {.tm_year = (int)(date / 10000 % 10000) - 1900,
                     .tm_mon = (int)(date / 100 % 100) - 1,
                     .tm_mday = (int)(date % 100)};
    *seconds = timegm(&day);
    return date && passdoku_date_of_time(*seconds) == date;
}

uint64_t passdoku_date_after(uint64_t date, uint64_t days)
{
    int64_t seconds;
    if (!time_of_date(&seconds, date) || days > 366ULL * LAST_YEAR)
        return 0;
    return passdoku_date_of_time(seconds + (int64_t)days * DAY);
}

/* Appends exactly so many digits to a number. */
static bool scan_digits(const char **text, uint64_t *number, size_t digits)
{
    if (strspn(*text, DIGITS) != digits)
        return false;
    for (; digits > 0; digits--)
        *number = 10 * *number + (uint64_t)(*(*text)++ - '0');
    return true;
}

passdoku_status passdoku_date_parse(passdoku_context *context, uint64_t *date, const char *text)
{
    const char *rest = text;
    uint64_t number = 0;
    *date = 0;
    if (!scan_digits(&rest, &number, 4) || !scan_literal(&rest, "-") ||
        !scan_digits(&rest, &number, 2) || !scan_literal(&rest, "-") ||
        !scan_digits(&rest, &number, 2) || *rest)
        return BAD(context, "a date is a year, month and day such as 2027-01-31, not \"%.64s\"",
                   text);
    if (number / 10000 < FIRST_YEAR)
        return BAD(context, "dates start in the year %d, so %s is too early", FIRST_YEAR, text);
    if (!(*date = passdoku_date_after(number, 0)))
        return BAD(context, "there is no such day as %s; the order is year, month, day", text);
    return PASSDOKU_OK;
}

char *passdoku_date_text(char text[PASSDOKU_DATE_SIZE], uint64_t date)
{
    snprintf(text, PASSDOKU_DATE_SIZE, "%04u-%02u-%02u", (unsigned)(date / 10000 % 10000),
             (unsigned)(date / 100 % 100), (unsigned)(date % 100));
    return text;
}

static passdoku_status copy_titled(passdoku_context *context, passdoku_puzzle **copy,
                                   passdoku_puzzle view, uint64_t date)
{
    char title[PASSDOKU_DATE_SIZE] = "";
    passdoku_date_text(title, date);
    struct buffer *metadata = context_text(context);
    metadata_add(metadata, META_TITLE, title, sizeof title);
    buffer_add(metadata, view.metadata.bytes, view.metadata.size);
    view.metadata = buffer_span(metadata);
    return metadata->failed ? FAIL_NO_MEMORY(context) : passdoku_puzzle_copy(context, copy, &view);
}

passdoku_status passdoku_recipe_generate_daily(passdoku_context *context, passdoku_puzzle **puzzle,
                                               const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const passdoku_recipe *recipe, uint64_t date)
{
    *puzzle = NULL;
    if (!passdoku_date_after(date, 0))
        return BAD(context, "%" PRIu64 " is not the number of a date", date);
    passdoku_puzzle *untitled;
    passdoku_status status = passdoku_recipe_generate(context, &untitled, NULL, key, recipe, date);
    if (!status)
        status = copy_titled(context, puzzle, *untitled, date);
    passdoku_puzzle_free(untitled);
    return status;
}
