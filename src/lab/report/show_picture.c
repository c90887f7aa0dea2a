#include "base/context.h"
#include "draw/canvas.h"
#include "lab/report/show.h"

passdoku_status show_check_font(passdoku_context *context)
{
    return check_label_font(context);
}

passdoku_status show_picture(passdoku_context *context, struct buffer *out,
                             passdoku_picture_format format, const struct report *reports,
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
    const passdoku_status status =
        figures.failed
            ? FAIL_NO_MEMORY(context)
            : draw_figures(
                  context, buffer_writer(out), format, (const struct figure *)figures.bytes,
                  figures.size / sizeof(struct figure),
                  enough ? REPORT_NOTICE : REPORT_NOTICE " There were too few samples to judge.");
    buffer_free(&figures);
    return out->failed ? FAIL_NO_MEMORY(context) : status;
}
