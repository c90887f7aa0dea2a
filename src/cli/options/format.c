#include "cli/options/format.h"

#include <string.h>
#include <strings.h>

const char *const format_names[FORMATS] = {
    [FORMAT_GRID] = "grid",
    [FORMAT_CSV] = "csv",
    [FORMAT_LINE] = "line",
    [FORMAT_JSON] = "json",
    [FORMAT_MOVES] = "moves",
    [FORMAT_HEX] = "hex",
    [FORMAT_RAW] = "raw",
    [FORMAT_TEXT] = "text",
    [FORMAT_HTML] = "html",
    [FORMAT_SVG] = "svg",
    [FORMAT_PNG] = "png",
    [FORMAT_PDF] = "pdf",
    [FORMAT_SDK] = "sdk",
    [FORMAT_SS] = "ss",
    [FORMAT_SOLO] = "solo",
    [FORMAT_LINK] = "link",
    [FORMAT_OPENSUDOKU] = "opensudoku",
    [FORMAT_FPUZZLES] = "fpuzzles",
    [FORMAT_SUDOKUPAD] = "sudokupad",
    [FORMAT_SPREADSHEET] = "spreadsheet but CSV",
};

static enum format format_of_path(const char *path)
{
    static const struct {
        const char *ending;
        enum format format;
    } endings[] = {
        {".csv", FORMAT_CSV},          {".json", FORMAT_JSON},
        {".jsonl", FORMAT_JSON},       {".htm", FORMAT_HTML},
        {".html", FORMAT_HTML},        {".svg", FORMAT_SVG},
        {".png", FORMAT_PNG},          {".pdf", FORMAT_PDF},
        {".sdk", FORMAT_SDK},          {".ss", FORMAT_SS},
        {".sdm", FORMAT_LINE},         {".opensudoku", FORMAT_OPENSUDOKU},
        {".xlsx", FORMAT_SPREADSHEET}, {".xls", FORMAT_SPREADSHEET},
        {".ods", FORMAT_SPREADSHEET},
    };
    const char *dot = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; dot && i < COUNT(endings); i++)
        if (strcasecmp(dot, endings[i].ending) == 0)
            return endings[i].format;
    return FORMAT_END;
}

/* Whether --format or the ending of -o names one. */
static bool call_has_format(const struct call *call)
{
    return given(call, OPT_FORMAT) || format_of_path(call->values[OPT_OUTPUT]);
}

bool call_names_picture(const struct call *call)
{
    for (enum format format = FORMAT_END + 1; given(call, OPT_FORMAT) && format < FORMATS; format++)
        if (strcasecmp(call->values[OPT_FORMAT], format_names[format]) == 0)
            return is_picture(format);
    return is_picture(format_of_path(call->values[OPT_OUTPUT]));
}

enum format call_format(const struct call *call, const enum format *offered)
{
    const enum format implied = format_of_path(call->values[OPT_OUTPUT]);
    const char *words[FORMATS] = {0};
    int fallback = implied ? -1 : 0;
    for (int i = 0; offered[i]; i++) {
        words[i] = format_names[offered[i]];
        if (offered[i] == implied)
            fallback = i;
    }
    const int choice = call_choice(call, OPT_FORMAT, words, fallback);
    if (choice < 0)
        die(EXIT_TROUBLE, "%s: %s writes no %s; use another ending, or --format",
            call->values[OPT_OUTPUT], call->command->name, format_names[implied]);
    return offered[choice];
}

enum format call_puzzle_format(const struct call *call, bool draws)
{
    static const enum format texts[] = {PUZZLE_FORMATS, FORMAT_END};
    static const enum format all[] = {PUZZLE_FORMATS, PICTURE_FORMATS, FORMAT_END};
    return call_has_format(call) ? call_format(call, draws ? all : texts) : FORMAT_END;
}

bool call_wants_json(const struct call *call)
{
    return call_format(call, (const enum format[]){FORMAT_TEXT, FORMAT_JSON, FORMAT_END}) ==
           FORMAT_JSON;
}

void warn_of_ending(const struct call *call, enum format format)
{
    const enum format implied = format_of_path(call->values[OPT_OUTPUT]);
    if (implied && implied != format)
        say("warning: %s will hold %s, since %s writes no %s", call->values[OPT_OUTPUT],
            format_names[format], call->command->name, format_names[implied]);
}

passdoku_format as_text_format(enum format format)
{
    static const passdoku_format formats[FORMATS] = {
        [FORMAT_GRID] = PASSDOKU_FORMAT_GRID,
        [FORMAT_CSV] = PASSDOKU_FORMAT_CSV,
        [FORMAT_LINE] = PASSDOKU_FORMAT_LINE,
        [FORMAT_JSON] = PASSDOKU_FORMAT_JSON,
        [FORMAT_SDK] = PASSDOKU_FORMAT_SDK,
        [FORMAT_SS] = PASSDOKU_FORMAT_SS,
        [FORMAT_SOLO] = PASSDOKU_FORMAT_SOLO,
        [FORMAT_LINK] = PASSDOKU_FORMAT_LINK,
        [FORMAT_OPENSUDOKU] = PASSDOKU_FORMAT_OPENSUDOKU,
        [FORMAT_FPUZZLES] = PASSDOKU_FORMAT_FPUZZLES,
        [FORMAT_SUDOKUPAD] = PASSDOKU_FORMAT_SUDOKUPAD,
        [FORMAT_HEX] = PASSDOKU_FORMAT_HEX,
    };
    return formats[format];
}

void outfile_open_for(struct outfile *out, const struct call *call, enum format format)
{
    outfile_open(out, call, 0);
    if (format == FORMAT_PNG || format == FORMAT_PDF)
        outfile_refuse_terminal(out, "-o FILE");
}
