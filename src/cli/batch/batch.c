#include "cli/batch/batch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/io/infile.h"
#include "cli/options/parser.h"
#include "cli/options/shape.h"
#include "cli/options/style.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "sudoku/formats/parser.h"

/* A parcel is sent on at this weight: 256 quick puzzles, 8 slow ones, or a large one. */
enum { FULL = 256, SLOW = FULL / 8, SLOTS_PER_JOB = 4, LONG_METADATA = 4096 };

struct batch {
    struct plan plan;
    struct wish wish;
    double timeout;
    struct outlet outlet;
    struct work_chunk *chunks, *filling;
    passdoku_format shown; /* by the last answer, if the plan prepares */

    struct infile in;
    passdoku_format previous;
    uint64_t entries, readable;
    bool cut_short;              /* by a read that failed, and has said so */
    uint64_t bytes, total_bytes; /* the latter is 0 if unknown */
};

/* ---- The workers' side ---- */

static void answer(struct task *task, const struct plan *plan)
{
    if (task->entry.error) {
        buffer_printf(&task->chunk->notes, "%s%s %s%c", task->file, task->entry.line ? "," : ":",
                      task->entry.error, '\0');
        task_earns(task, EXIT_TROUBLE);
    }
    if (task->entry.line && !(task->entry.error && plan->skips_errors))
        plan->answer(task, plan->settings);
    task->chunk->answered++;
    task_end(task);
}

static void answer_in_turn(struct batch *batch, const struct work_chunk *chunk)
{
    for (size_t at = 0; at < chunk->tasks.size;) {
        const struct task *task = task_unpack(&chunk->tasks, &at);
        if (!task->entry.error)
            batch->plan.prepare(task->room, &task->entry);
    }
    pipeline_await_first(batch->outlet.pipeline, chunk->slot);
    for (size_t at = 0; at < chunk->tasks.size;) {
        struct task *task = task_unpack(&chunk->tasks, &at);
        task->previous = batch->shown; /* the reader cannot know which answers show a puzzle */
        answer(task, &batch->plan);
        batch->shown = task->previous;
    }
}

static void work(void *user, size_t slot)
{
    struct batch *batch = user;
    const struct work_chunk *chunk = &batch->chunks[slot];
    if (batch->plan.prepare)
        answer_in_turn(batch, chunk);
    else
        for (size_t at = 0; at < chunk->tasks.size;)
            answer(task_unpack(&chunk->tasks, &at), &batch->plan);
}

static void deliver(void *user, size_t slot)
{
    work_chunk_deliver(&((const struct batch *)user)->chunks[slot]);
}

/* ---- The reader's side ---- */

static void send_on(struct batch *batch)
{
    if (!batch->filling)
        return;
    must_have_memory(!batch->filling->tasks.failed);
    const double share = (double)batch->bytes / (double)MAX(batch->total_bytes, 1);
    batch->filling->expected =
        batch->total_bytes && share > 0 ? (uint64_t)((double)batch->entries / MIN(share, 1)) : 0;
    batch->filling = NULL;
    pipeline_submit(batch->outlet.pipeline);
}

static void add_task(struct batch *batch, struct task *task, int weight)
{
    if (!batch->filling) {
        batch->filling = &batch->chunks[pipeline_claim(batch->outlet.pipeline)];
        work_chunk_reuse(batch->filling);
    }
    struct work_chunk *chunk = batch->filling;
    task->file = batch->in.name;
    task->chunk = chunk;
    task->out = &chunk->out;
    task->timeout = batch->timeout;
    task->room_size = batch->plan.room_size;
    batch->entries++;
    task_pack(&chunk->tasks, task);
    if ((chunk->weight += weight) >= FULL)
        send_on(batch);
}

static bool admits(char flaw[FLAW_SIZE], const struct plan *plan, const struct task *task)
{
    return (!plan->admits || plan->admits(flaw, task, plan->settings)) &&
           (!plan->writes_puzzles ||
            output_writer_holds(flaw, task->style, task->entry.puzzle.layout));
}

/* Of the formats that a call may name, those that other programs read stay bare. */
static bool keeps_metadata(const struct batch *batch, const struct task *task)
{
    const passdoku_format notation = task->style.format;
    if (!task->entry.puzzle.metadata.size || !batch->plan.writes_puzzles || batch->plan.notation)
        return false;
    if (batch->wish.format || notation == PASSDOKU_FORMAT_JSON)
        return notation == PASSDOKU_FORMAT_JSON || is_drawn(notation);
    return !batch->plan.bare_text || (notation == PASSDOKU_FORMAT_GRID &&
                                      metadata_get(task->entry.puzzle.metadata, META_RECIPE));
}

static int weight_of(const struct batch *batch, const passdoku_entry *entry, int cells)
{
    if (cells > 9 * 9 || entry->puzzle.metadata.size > LONG_METADATA)
        return FULL;
    return batch->plan.slow || !cells ? SLOW : 1;
}

static bool take(void *user, const passdoku_entry *entry)
{
    struct batch *batch = user;
    const struct style style =
        batch->plan.notation ? style_of(batch->plan.notation) : entry->puzzle.style;
    struct task task = {*entry, .index = batch->entries, .style = restyle(&batch->wish, style),
                        .previous = batch->previous};
    const int cells = entry->error ? 0 : entry->puzzle.layout->cells;
    char flaw[FLAW_SIZE], error[FLAW_SIZE + 32];
    if (cells && !admits(flaw, &batch->plan, &task)) {
        snprintf(error, sizeof error, "line %" PRIu64 ": %s", entry->line, flaw);
        task.entry = (passdoku_entry){.line = entry->line, .error = error};
    }
    if (!keeps_metadata(batch, &task))
        task.entry.puzzle.metadata = (struct span){0};
    batch->readable += !task.entry.error;
    if (batch->plan.writes_puzzles && !(task.entry.error && batch->plan.skips_errors))
        batch->previous = task.style.format;
    add_task(batch, &task, weight_of(batch, &task.entry, cells));
    return true;
}

/* An entry without a line is about the whole file. */
static void refuse_file(struct batch *batch, const char *why)
{
    add_task(batch, &(struct task){.entry.error = why}, FULL);
}

/* Another program may be waiting for our answers before it sends more. */
static ptrdiff_t read_input(void *user, uint8_t *bytes, size_t size)
{
    struct batch *batch = user;
    if (infile_would_wait(&batch->in))
        send_on(batch);
    const passdoku_reader reader = infile_reader(&batch->in);
    const ptrdiff_t got = reader.read(reader.user, bytes, size);
    batch->bytes += (uint64_t)MAX(got, 0);
    return got;
}

static void read_file(struct batch *batch, passdoku_context *context, passdoku_parser *parser,
                      const char *path)
{
    if (infile_try(&batch->in, path)) {
        infile_take_typed(&batch->in, "the puzzles");
        const passdoku_status status =
            passdoku_read(context, parser, (passdoku_reader){read_input, batch}, take, batch);
        must_have_memory(status != PASSDOKU_NO_MEMORY);
        if (status)
            batch->cut_short = true;
        else if (!parser->file.entries)
            refuse_file(batch, infile_lacks_puzzle(&batch->in));
    } else {
        refuse_file(batch, batch->in.trouble);
    }
    send_on(batch);
    infile_close(&batch->in);
}

static uint64_t total_size(const struct call *call)
{
    uint64_t total = 0;
    for (int i = 0; i < MAX(call->operand_count, 1); i++) {
        struct stat about;
        if (!stat_path(&about, call->operands[i], 0) || !S_ISREG(about.st_mode))
            return 0;
        total += (uint64_t)about.st_size;
    }
    return total;
}

static int gravest(uint64_t earned)
{
    static const int order[] = {EXIT_TROUBLE, EXIT_UNDECIDED, EXIT_NO};
    for (size_t i = 0; i < COUNT(order); i++)
        if (earned & bit(order[i]))
            return order[i];
    return EXIT_SUCCESS;
}

/* What the options already tell of every puzzle is refused once, and before any prompt. */
static void format_must_hold(const struct call *call, enum format format, const passdoku_parser *parser)
{
    if (!is_picture(format))
        must(call->context, passdoku_format_check(call->context, as_notation(format), parser->size,
                         parser->layout ? parser->layout->variant : parser->variant), NULL);
}

static void open_output(struct output_writer *output, const struct call *call, enum format format)
{
    if (is_picture(format)) {
        const passdoku_book_options design = call_design(call, format);
        output_writer_open(output, call, format, &design);
    } else {
        refuse_design(call, FOR_PICTURES);
        output_writer_open(output, call, format, NULL);
    }
}

void batch_run(const struct call *call, struct plan plan)
{
    struct batch batch = {plan, .timeout = call_seconds(call, OPT_TIMEOUT),
                          .total_bytes = total_size(call)};
    passdoku_parser *parser = call_parser(call);
    passdoku_symbols *symbols = call_symbols(call);
    if (plan.writes_puzzles)
        batch.wish = call_wish(call, symbols_of(symbols), plan.draws);
    format_must_hold(call, batch.wish.format, parser);
    open_output(&batch.outlet.output, call, batch.wish.format);
    if (plan.key)
        *plan.key = secret_key(call);

    const size_t slots = call->context->jobs == 1 ? 1 : SLOTS_PER_JOB * call->context->jobs;
    batch.chunks = aligned_alloc(alignof(struct work_chunk), slots * sizeof *batch.chunks);
    must_have_memory(batch.chunks);
    for (size_t slot = 0; slot < slots; slot++) {
        batch.chunks[slot] = (struct work_chunk){&batch.outlet, slot, .context = passdoku_new()};
        must_have_memory(batch.chunks[slot].context);
        passdoku_use_cadical(batch.chunks[slot].context);
    }
    batch.outlet.pipeline =
        pipeline_start(call->context->jobs, slots, (struct stages){work, deliver, &batch});
    must_have_memory(batch.outlet.pipeline);

    progress_start(0, "puzzles");
    for (int i = 0; i < MAX(call->operand_count, 1); i++)
        read_file(&batch, call->context, parser, call->operands[i]);
    pipeline_finish(batch.outlet.pipeline);

    write_joint(&batch.chunks->out, plan.prepare ? batch.shown : batch.previous,
                PASSDOKU_FORMAT_NONE);
    output_writer_put(&batch.outlet.output, &batch.chunks->out);
    if (batch.readable && !batch.cut_short) /* else any old file is worth more */
        output_writer_close(&batch.outlet.output);
    for (size_t slot = 0; slot < slots; slot++)
        work_chunk_free(&batch.chunks[slot]);
    free(batch.chunks);
    passdoku_parser_free(parser);
    passdoku_symbols_free(symbols);
    leave(batch.cut_short ? EXIT_TROUBLE : gravest(batch.outlet.earned));
}
