#include "lab/judge/verdict.h"

#include <math.h>

struct trial {
    struct sample whole;
    int looks;
    struct verdict *verdict;
};

static struct finding look(const struct trial *trial, const struct judge *judge, size_t bits)
{
    struct sample sample = trial->whole;
    sample.bits.count = bits;
    const double p = judge->p_value(judge, sample);
    const double threshold = FALSE_ALARMS * judge->share / trial->looks;
    return (struct finding){judge->name, p < threshold ? FAILED : PASSED, bits, p, threshold};
}

/* Narrows down where a judge starts to fail. The verdict stands already, so this adds no alarm. */
static struct finding narrow(const struct trial *trial, const struct judge *judge, size_t passed,
                             struct finding failed)
{
    enum { HALVINGS = 4 };
    const size_t block = (size_t)trial->whole.layout->cells;
    for (int i = 0; i < HALVINGS; i++) {
        const size_t middle = (passed + failed.bits) / 2 / block * block;
        if (middle <= passed || middle < judge->fewest_bits)
            break;
        const struct finding finding = look(trial, judge, middle);
        if (finding.outcome == FAILED)
            failed = finding;
        else
            passed = middle;
    }
    return failed;
}

static bool run_judge(void *user, size_t index)
{
    const struct trial *trial = user;
    const size_t block = (size_t)trial->whole.layout->cells;
    const struct judge judge = judge_at((int)index, block);
    const size_t most = MIN(judge.most_bits, trial->whole.bits.count);

    struct finding *finding = &trial->verdict->findings[index];
    *finding = (struct finding){judge.name, TOO_FEW, .p = NAN, .threshold = NAN};
    for (size_t next = block, passed = 0; passed < most; next *= 2) {
        const size_t bits = MIN(next, most);
        if (bits >= judge.fewest_bits) {
            *finding = look(trial, &judge, bits);
            if (isnan(finding->p))
                return false;
        }
        if (finding->outcome == FAILED) {
            *finding = narrow(trial, &judge, passed, *finding);
            break;
        }
        passed = bits;
    }
    return true;
}

static int count_looks(size_t block, size_t all)
{
    int looks = 1;
    for (size_t bits = block; bits < all; bits *= 2)
        looks++;
    return looks;
}

const struct verdict *verdict_on(struct lab *lab, struct bits stream, passdoku_box box)
{
    const passdoku_layout *layout = lab_layout(lab, box);
    struct partitions partitions;
    partitions_init(&partitions, layout);
    struct verdict *verdict = POOL_NEW(lab->pool, struct verdict, 1);
    const int looks = count_looks((size_t)layout->cells, stream.count);
    struct trial trial = {{stream, layout, &partitions}, looks, verdict};
    lab_each(lab, JUDGES, "judges", run_judge, &trial);

    for (const struct finding *each = verdict->findings; each < verdict->findings + JUDGES;
         each++) {
        verdict->abstentions += each->outcome == TOO_FEW;
        if (each->outcome == FAILED && (!verdict->first || each->bits < verdict->first->bits))
            verdict->first = each;
    }
    return verdict;
}
