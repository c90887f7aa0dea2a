#include "lab/report/show.h"

void show_picture(struct buffer *out, enum picture_format format, const struct report *reports,
                  size_t count)
{
    struct buffer figures = {0};
    bool enough = true;
    for (size_t i = 0; i < count; i++) {
        enough &= reports[i].enough_samples;
        for (const struct item *item = reports[i].items; item; item = item->next)
            if (item->figure)
                buffer_add(&figures, item->figure, sizeof *item->figure);
    }
    out->failed |= figures.failed;
    draw_figures(out, format, (const struct figure *)figures.bytes,
                 figures.size / sizeof(struct figure),
                 enough ? REPORT_NOTICE : REPORT_NOTICE " There were too few samples to judge.");
    buffer_free(&figures);
}
