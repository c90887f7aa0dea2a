/* The ways to show one or more reports. Each adds to a buffer. */
#ifndef LAB_REPORT_SHOW_H
#define LAB_REPORT_SHOW_H

#include "draw/plot/figures.h"
#include "lab/report/report.h"

/* For a terminal, without the figures. */
void show_text(struct buffer *out, const struct report *reports, size_t count);

/* One object on one line; that of several reports lists them under "experiments". */
void show_json(struct buffer *out, const struct report *reports, size_t count);

/* Fails now if there is no font for the figures of the next two. */
passdoku_status show_check_font(passdoku_context *context);

/* A page that needs no other file. */
passdoku_status show_html(passdoku_context *context, struct buffer *out,
                          const struct report *reports, size_t count);

/* Just the figures. */
passdoku_status show_picture(passdoku_context *context, struct buffer *out,
                             passdoku_picture_format format, const struct report *reports,
                             size_t count);

#endif
