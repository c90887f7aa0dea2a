/* A puzzle for each day. The number of 31 January 2027 is 20270131. */
#ifndef PASSDOKU_DAILY_H
#define PASSDOKU_DAILY_H

#include "generate.h"

/* Reads a date such as "2027-01-31", in the years 1000 to 9999, and gives its number. */
passdoku_status passdoku_date_parse(passdoku_context *context, uint64_t *date, const char *text);

enum { PASSDOKU_DATE_SIZE = sizeof "2027-01-31" };

/* Writes and returns a date in that form. */
char *passdoku_date_text(char text[PASSDOKU_DATE_SIZE], uint64_t date);

/* Returns the date in UTC of a time in seconds since 1970, or 0 if it is not in those years. */
uint64_t passdoku_date_of_time(int64_t seconds);

/* Returns the date so many days later, or 0 if that is past those years or `date` is none. */
uint64_t passdoku_date_after(uint64_t date, uint64_t days);

/* Makes the puzzle of passdoku_recipe_generate for that number, with the date as its title. */
passdoku_status passdoku_recipe_generate_daily(passdoku_context *context, passdoku_puzzle **puzzle,
                                               const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const passdoku_recipe *recipe, uint64_t date);

/* Makes those of `count` days from `first` on, as passdoku_recipe_generate_many does. */
passdoku_status passdoku_recipe_generate_days(passdoku_context *context, passdoku_puzzle **puzzles,
                                              const uint8_t key[PASSDOKU_KEY_SIZE],
                                              const passdoku_recipe *recipe, uint64_t first,
                                              size_t count);

#endif
