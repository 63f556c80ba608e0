/* Prints a loop as `for`, `while` or `do`, with as much of its test and its step in that syntax as fits. */
#include "back/glsl/control.h"
#include "ir/loop_shape.h"

enum { LONGEST_REPEATED_STEP = 2 }; /* Statements. */

typedef struct Reach {
    const Note *loop;
    bool is_after_copies; /* The other parameters have their next values by then. */
    bool is_visible;
    const Inst *sought;
    bool is_found;
} Reach;

static void check_reach(void *user, Note *read)
{
    Reach *reach = user;
    reach->is_found |= read->inst == reach->sought;
    if (read->inst != reach->loop->index)
        reach->is_visible &=
            reach->is_after_copies ? read->at < reach->loop->at : read->var->owner->at <= reach->loop->at;
}

/* Whether a loop's header or its closing `while` can see all that the value reads. */
static bool is_in_reach(const Inst *loop, const Inst *value, bool is_after_copies)
{
    Reach reach = {note_of(loop), is_after_copies, true};
    each_read(value, check_reach, &reach);
    return reach.is_visible;
}

static bool tests_variable(const Inst *loop, const Inst *test, const Inst *variable)
{
    Reach reach = {note_of(loop), .sought = variable};
    each_read(test->args[0], check_reach, &reach);
    return reach.is_found;
}

/* The statement, if all that it does is to decide whether the loop ends. */
static const Inst *as_test(const Inst *inst, const Inst *loop)
{
    const Inst *exit = inst ? ir_exit_test(inst, loop) : NULL;
    return exit && !has_copies(exit) ? inst : NULL;
}

static bool leaves_if_true(const Inst *test)
{
    return test->region->arms[0].first->target != test;
}

static void put_condition(Writer *w, const Inst *test)
{
    (leaves_if_true(test) ? put_negation : put_value)(w, test->args[0], BINDS_ASSIGNMENT);
}

static const Inst *statement_before(const Inst *inst)
{
    do
        inst = note_of(inst)->previous;
    while (note_of(inst)->form != FORM_STATEMENT);
    return inst;
}

/* Whether the header could hold it, as a step of a variable from outside the loop. */
static bool is_step(const Inst *loop, const Inst *inst)
{
    return inst->op == OP_STORE && inst->args[0]->op == OP_LOCAL && type_is_numeric(inst->args[0]->type) &&
           is_in_reach(loop, inst->args[0], false) && is_in_reach(loop, inst->args[1], false);
}

/* The statement that steps a variable in memory which the first one tests, if it is the last, or only one
 * more like it follows, as in `i++, j--`. */
static const Inst *stored_step(const Writer *w, const Inst *loop)
{
    const Arm *arm = note_of(loop)->arms;
    const Inst *test = as_test(arm->first_statement, loop), *step = arm->last_statement;
    if (w->has_counted_loops || !test || arm->statement_count < 3 || !is_step(loop, step) ||
        loop->region->arms->last->op != OP_REPEAT || loop->arg_count || loop->region->results.count)
        return NULL;
    const Inst *value = step->args[1], *before = statement_before(step);
    bool counts = (value->op == OP_ADD || value->op == OP_SUB) && ir_known(value->args[1]);
    if (counts && arm->statement_count > 3 && is_step(loop, before) &&
        tests_variable(loop, test, before->args[0]))
        return before;
    return tests_variable(loop, test, step->args[0]) ? step : NULL;
}

bool is_loop_start(const Writer *w, const Inst *inst)
{
    const Inst *step = inst->op == OP_STORE && inst->next->op == OP_LOOP ? stored_step(w, inst->next) : NULL;
    return step && step->args[0] == inst->args[0] && !inst->immediate &&
           var_of(inst->args[1]) != var_of(inst->args[0]);
}

/* The block that `continue` may leave. What follows that and is not in the header is repeated each time. */
static const Inst *round_of(const Frame *frame)
{
    const Inst *block = ir_continue_block(frame->region);
    uint32_t count = 0;
    for (const Inst *inst = block ? block->next : NULL; inst && inst->next && inst != frame->stop;
         inst = inst->next)
        if (note_of(inst)->form == FORM_STATEMENT)
            count += inst->op == OP_IF && !ir_exit_test(inst, frame->region) ? LONGEST_REPEATED_STEP : 1;
    return count <= LONGEST_REPEATED_STEP ? block : NULL;
}

void put_idle_header(Writer *w, const char *wanted, const char *step)
{
    const char *name = name_local(w, wanted);
    put_format(w, "for (int %s = 0; %s < 1; %s%s)", name, name, name, step);
}

/* GLSL ES 1.00, Appendix A.4: the index is compared with a constant. Any other test stays in the body, and
 * the header then says what always holds. Returns whether the test is in the header. */
static bool put_counted_condition(Writer *w, const Inst *test, const Inst *index, const Inst *start,
                                  const Inst *step)
{
    const Inst *condition = test && is_inline(test->args[0]) ? test->args[0] : NULL;
    bool compares = condition && condition->op >= OP_EQ && condition->op <= OP_GE;
    uint32_t side = compares && condition->args[1] == index;
    compares = compares && condition->args[side] == index && condition->args[!side]->op == OP_CONSTANT;
    const Constant *size = step->args[1]->constant;
    Op op = (scalar_to_double(size->type->scalar, size->bits[0]) < 0) == (step->op == OP_SUB) ? OP_GE : OP_LE;
    if (compares) {
        op = leaves_if_true(test) ? negated_comparison(condition->op) : condition->op;
        op = side && op >= OP_LT ? (Op)(OP_LT + (op - OP_LT + 2) % 4) : op;
    }
    put_format(w, " %s %s ", var_of(index)->name, comparison_text(op));
    put_value(w, compares ? condition->args[!side] : start, BINDS_SHIFT);
    return compares;
}

/* What a `for` counts in. */
typedef struct Counter {
    Var *var;
    const Inst *start; /* NULL if it has its first value already. */
    const Inst *step;
    bool is_new, outlives;
} Counter;

static Counter find_counter(const Writer *w, Frame *frame)
{
    const Inst *loop = frame->region, *repeat = loop->region->arms->last;
    const Note *note = note_of(loop);
    for (uint32_t i = 0; repeat->op == OP_REPEAT && i < loop->arg_count; i++) {
        const Inst *param = loop->region->params.items[i], *step = repeat->args[i];
        Var *var = var_of(param);
        if (param == note->index && is_inline(step) && is_in_reach(loop, step, true)) {
            frame->index = param;
            return (Counter){var, var_of(loop->args[i]) == var ? NULL : loop->args[i], step,
                             var->owner->inst == param, note->shares_index};
        }
    }
    const Inst *step = frame->stop = stored_step(w, loop), *start = note->previous;
    if (!step)
        return (Counter){0};
    const Note *local = note_of(step->args[0]);
    start = start && is_loop_start(w, start) ? start : NULL;
    return (Counter){local->var, start ? start->args[1] : NULL, step,
                     start && local->form == FORM_UNUSED && local->first_use == start,
                     local->deadline > note->end};
}

/* Returns whether it holds the test. */
static bool put_for_header(Writer *w, const Frame *frame, const Counter *counter, const Inst *test)
{
    put(w, "for (");
    if (counter->is_new && !counter->outlives) {
        put_declaration(w, counter->var);
        put(w, " = ");
        put_value(w, counter->start, BINDS_ASSIGNMENT);
    } else if (counter->start) {
        put_update(w, counter->var, counter->start);
    }
    put(w, ";");
    bool has_test = test;
    if (w->has_counted_loops) {
        has_test = put_counted_condition(w, test, frame->index, counter->start, counter->step);
    } else if (test) {
        put(w, " ");
        put_condition(w, test);
    }
    put(w, "; ");
    const Inst *last = note_of(frame->region)->arms->last_statement;
    if (frame->index)
        put_update(w, counter->var, counter->step);
    else
        put_stored_update(w, counter->step);
    if (!frame->index && last != counter->step) {
        put(w, ", ");
        put_stored_update(w, last);
    }
    put(w, ")");
    return has_test;
}

static const Inst *closing_test(const Inst *loop)
{
    const Inst *test = as_test(note_of(loop)->arms->last_statement, loop), *repeat = loop->region->arms->last;
    return test && repeat->op == OP_REPEAT && !has_copies(repeat) && is_in_reach(loop, test->args[0], false)
               ? test
               : NULL;
}

void put_loop(Writer *w, Frame *frame)
{
    const Inst *loop = frame->region, *test = as_test(note_of(loop)->arms->first_statement, loop);
    Counter counter = find_counter(w, frame);
    if (counter.is_new && counter.outlives)
        put_declaration_line(w, counter.var);
    put_copies(w, loop, frame->index);

    uint32_t names = w->locals.count;
    bool is_do = false;
    put_indent(w);
    if (counter.var) {
        test = put_for_header(w, frame, &counter, test) ? test : NULL;
    } else if (w->has_counted_loops) {
        put_idle_header(w, "endless", " += 0");
        test = NULL;
    } else if (test) {
        put(w, "while (");
        put_condition(w, test);
        put(w, ")");
    } else {
        frame->stop = closing_test(loop);
        /* WebGL 2 refuses a `while (true)` without a `break`. */
        is_do = frame->stop || !loop->region->exit_count;
        put(w, is_do ? "do" : "while (true)");
    }
    frame->takes_break = frame->takes_continue = true;
    frame->round = round_of(frame);
    open_braces(w);
    put_statements(w, test ? test->next : loop->region->arms->first, frame->stop, frame);
    close_braces(w, names);
    put(w, is_do ? " while (" : "");
    if (is_do && frame->stop)
        put_condition(w, frame->stop);
    put(w, !is_do ? "\n" : frame->stop ? ");\n" : "true);\n");
}
