#include "cli/batch/verdict.h"

#include <inttypes.h>

#include "base/json.h"

static passdoku_box box_of(const struct task *task)
{
    return passdoku_layout_box(passdoku_puzzle_layout(task_puzzle(task)));
}

struct box_hint box_hint(struct task *task)
{
    const passdoku_box assumed = box_of(task);
    passdoku_box other;
    must_have_memory(!passdoku_other_box(task_context(task), &other, task_puzzle(task)));
    struct box_hint hint = {""};
    if (other.rows)
        snprintf(hint.text, sizeof hint.text,
                 " (boxes of %dx%d are assumed; with --box %dx%d it has one solution)",
                 assumed.rows, assumed.columns, other.rows, other.columns);
    return hint;
}

void say_doubt_of_box(struct buffer *text, struct task *task, passdoku_verdict kind)
{
    const passdoku_box box = box_of(task);
    const struct box_hint hint = box_hint(task);
    buffer_add_text(text, hint.text);
    if (!*hint.text && kind == PASSDOKU_NONE && box.rows != box.columns &&
        passdoku_puzzle_box_assumed(task_puzzle(task)))
        buffer_printf(text, " (boxes of %dx%d are assumed; see --box)", box.rows, box.columns);
}

struct verdict verdict_of(struct task *task)
{
    struct verdict verdict = {.kind = PASSDOKU_UNDECIDED};
    if (task_error(task)) {
        buffer_printf(&verdict.reason, "line %" PRIu64 " %s", task_line(task),
                      task->refused ? "is refused" : "cannot be read");
        return verdict;
    }
    passdoku_diagnosis diagnosis;
    verdict_note_timeout(&verdict, task,
                         passdoku_diagnose(task_context(task), &diagnosis, task_puzzle(task)));
    verdict.kind = diagnosis.verdict;
    verdict.solutions = diagnosis.solutions;
    if (verdict.kind == PASSDOKU_NONE || verdict.kind == PASSDOKU_MULTIPLE) {
        buffer_add_text(&verdict.reason, diagnosis.reason);
        say_doubt_of_box(&verdict.reason, task, verdict.kind);
        task_earns(task, EXIT_NO);
    }
    return verdict;
}

bool timed_out(struct task *task, passdoku_status status)
{
    if (!status)
        return false;
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    task_earns(task, EXIT_UNDECIDED);
    return true;
}

void verdict_note_timeout(struct verdict *verdict, struct task *task, passdoku_status status)
{
    if (!timed_out(task, status))
        return;
    verdict->reason.size = 0;
    buffer_printf(&verdict->reason, "the time ran out after %g s", task->timeout);
    if (verdict->kind != PASSDOKU_UNDECIDED)
        buffer_printf(&verdict->reason, "; it has %s",
                      verdict->kind == PASSDOKU_UNIQUE ? "one solution" : "multiple solutions");
    verdict->kind = PASSDOKU_UNDECIDED;
}

void say_verdict(struct buffer *text, struct verdict *verdict)
{
    buffer_printf(text, "%s because %s\n", passdoku_verdict_name(verdict->kind),
                  whole_string(&verdict->reason));
}

void open_verdict_json(struct task *task, struct verdict *verdict, const passdoku_grade *grade)
{
    json_open(task->out, NULL, '{');
    json_put_text(task->out, "verdict", passdoku_verdict_name(verdict->kind));
    if (verdict->kind != PASSDOKU_UNIQUE) {
        json_put_text(task->out, "reason", whole_string(&verdict->reason));
    } else if (grade) {
        const char *json;
        must_have_memory(!passdoku_grade_json(task_context(task), &json, grade));
        json_put_spelled(task->out, "grade", json);
    }
}

void task_say_cells(struct task *task, const int *cells, int count, int most)
{
    const char *names;
    must_have_memory(!passdoku_name_cells(
        task_context(task), &names, passdoku_puzzle_layout(task_puzzle(task)), cells, count, most));
    buffer_add_text(task->out, names);
}

void task_say_grade(struct task *task, const passdoku_grade *grade)
{
    const char *text;
    must_have_memory(!passdoku_grade_text(task_context(task), &text, grade));
    buffer_add_text(task->out, text);
}
