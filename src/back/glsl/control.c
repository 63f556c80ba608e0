/* Prints bodies and regions. A branch that `break` or `continue` cannot express sets a flag and leaves the
 * innermost obstacle, after which a test of the flag takes it further. */
#include "back/glsl/control.h"

static void put_line(Writer *w, const char *text)
{
    put_indent(w);
    put_format(w, "%s\n", text);
}

uint32_t open_braces(Writer *w)
{
    put(w, " {\n");
    w->indent++;
    return w->locals.count;
}

void close_braces(Writer *w, uint32_t names)
{
    release_names(w, names);
    w->indent--;
    put_indent(w);
    put(w, "}");
}

static bool is_round(const Frame *frame)
{
    return frame->outer && frame->outer->round == frame->region;
}

static void put_jump(Writer *w, Frame *from, Frame *target, bool is_flagged)
{
    bool continues = is_round(target);
    Frame *obstacle = from;
    while (obstacle != target && !(continues ? obstacle->takes_continue : obstacle->takes_break))
        obstacle = obstacle->outer;
    if (obstacle == target) {
        /* What the header does not do after a round is done here too. */
        if (continues)
            put_statements(w, target->region->next, target->outer->stop, from);
        put_line(w, continues ? "continue;" : "break;");
        return;
    }
    for (obstacle = from; !obstacle->takes_break;)
        obstacle = obstacle->outer;
    target->flag = target->flag ? target->flag : name_flag(w, continues ? "skipped" : "done");
    if (!is_flagged) {
        put_indent(w);
        put_format(w, "%s = true;\n", target->flag);
    }
    put_line(w, "break;");
    vec_each (i, &obstacle->passing)
        if (obstacle->passing.items[i] == target)
            return;
    vec_push(w->arena, &obstacle->passing, target);
}

static Frame *frame_of(Frame *frame, const Inst *region)
{
    while (frame && frame->region != region)
        frame = frame->outer;
    assert(frame);
    return frame;
}

static void put_terminator(Writer *w, const Inst *inst, Frame *frame)
{
    bool is_case = frame && frame->region->op == OP_SWITCH;
    if (inst->op == OP_REPEAT) {
        put_copies(w, inst, frame_of(frame, inst->target)->index);
    } else if (inst->op == OP_BR) {
        Frame *target = frame_of(frame, inst->target);
        put_copies(w, inst, NULL);
        if (target != frame || is_case || inst->target->op == OP_LOOP)
            put_jump(w, frame, target, false);
    } else if (inst->op == OP_RETURN && inst->arg_count) {
        put_indent(w);
        put(w, "return ");
        put_value(w, inst->args[0], BINDS_ASSIGNMENT);
        put(w, ";\n");
        w->has_return = true;
    } else if (inst->op == OP_RETURN) {
        if (frame)
            put_line(w, "return;");
    } else if (inst->op != OP_UNREACHABLE) {
        put_line(w, "discard;");
    } else if (is_case) {
        put_line(w, "break;");
    }
}

static bool ends_silently(const Body *arm, const Inst *region)
{
    const Inst *last = arm->last;
    return last->op == OP_UNREACHABLE || (last->op == OP_BR && last->target == region && !has_copies(last));
}

static bool is_empty(const Inst *region, uint32_t arm)
{
    return !note_of(region)->arms[arm].statement_count && ends_silently(&region->region->arms[arm], region);
}

static bool declares_results(const Inst *region)
{
    vec_each (i, &region->region->results) {
        const Note *result = note_of(region->region->results.items[i]);
        if (result->var && result->var->owner == result)
            return true;
    }
    return false;
}

static void put_if(Writer *w, const Inst *inst, Frame *outer)
{
    Frame frame = {inst, outer};
    bool is_negated = is_empty(inst, 0) && !is_empty(inst, 1);
    put(w, "if (");
    (is_negated ? put_negation : put_value)(w, inst->args[0], BINDS_ASSIGNMENT);
    put(w, ")");
    uint32_t names = open_braces(w);
    put_statements(w, inst->region->arms[is_negated].first, NULL, &frame);
    close_braces(w, names);
    if (is_negated || is_empty(inst, 1))
        return;

    const Arm *arm = &note_of(inst)->arms[1];
    const Inst *only = arm->statement_count == 1 ? arm->first_statement : NULL;
    put(w, " else");
    if (only && only->op == OP_IF && !note_of(only)->is_choice && !declares_results(only) &&
        ends_silently(&inst->region->arms[1], inst)) {
        put(w, " ");
        put_if(w, only, &frame);
    } else {
        open_braces(w);
        put_statements(w, inst->region->arms[1].first, NULL, &frame);
        close_braces(w, names);
    }
}

static void put_block(Writer *w, Frame *frame)
{
    const Inst *inst = frame->region;
    const Body *body = inst->region->arms;
    if (is_round(frame) ||
        inst->region->exit_count == (body->last->op == OP_BR && body->last->target == inst)) {
        put_statements(w, body->first, NULL, frame);
        return;
    }
    uint32_t names = w->locals.count;
    frame->takes_break = frame->takes_continue = true;
    put_indent(w);
    if (w->has_counted_loops)
        put_idle_header(w, "once", "++");
    else
        put(w, "do");
    open_braces(w);
    put_statements(w, body->first, NULL, frame);
    close_braces(w, names);
    put(w, w->has_counted_loops ? "\n" : " while (false);\n");
}

static void put_case(Writer *w, Frame *frame, uint32_t arm)
{
    uint32_t names = w->locals.count, brace = w->out->count;
    put(w, "\n");
    w->indent++;
    put_statements(w, frame->region->region->arms[arm].first, NULL, frame);
    w->indent--;
    if (w->locals.count > names) {
        uint32_t start = w->out->count;
        put(w, " {");
        move_text(w, start, brace);
        put_line(w, "}");
        release_names(w, names);
    }
}

static void put_switch(Writer *w, Frame *frame)
{
    const Inst *inst = frame->region;
    const Region *region = inst->region;
    /* Each arm's cases as a list: a case's number plus one, or 0. */
    uint32_t *first = NEW_ARRAY(w->arena, uint32_t, region->arm_count),
             *next = NEW_ARRAY(w->arena, uint32_t, region->cases.count + 1);
    for (uint32_t i = region->cases.count; i; i--) {
        next[i] = first[region->cases.items[i - 1].arm];
        first[region->cases.items[i - 1].arm] = i;
    }
    output_needs(w, CAN_SWITCH);
    frame->takes_break = true;
    put_indent(w);
    put(w, "switch (");
    put_value(w, inst->args[0], BINDS_ASSIGNMENT);
    put(w, ") {\n");
    for (uint32_t arm = 0; arm + 1 < region->arm_count; arm++) {
        for (uint32_t i = first[arm]; i; i = next[i]) {
            put_indent(w);
            put(w, "case ");
            put_constant(w, region->cases.items[i - 1].value, BINDS_ASSIGNMENT);
            put(w, next[i] ? ":\n" : ":");
        }
        if (first[arm])
            put_case(w, frame, arm);
    }
    if (region->arm_count == 1 || !is_empty(inst, region->arm_count - 1)) {
        put_indent(w);
        put(w, "default:");
        put_case(w, frame, region->arm_count - 1);
    }
    put_line(w, "}");
}

static void put_region(Writer *w, const Inst *inst, Frame *outer)
{
    vec_each (i, &inst->region->results) {
        const Note *result = note_of(inst->region->results.items[i]);
        if (result->var && result->var->owner == result)
            put_declaration_line(w, result->var);
    }
    Frame frame = {inst, outer};
    uint32_t place = w->out->count;
    if (inst->op == OP_IF) {
        put_indent(w);
        put_if(w, inst, outer);
        put(w, "\n");
    } else {
        (inst->op == OP_LOOP ? put_loop : inst->op == OP_SWITCH ? put_switch : put_block)(w, &frame);
    }
    if (frame.flag) {
        uint32_t start = w->out->count;
        put_indent(w);
        put_format(w, "bool %s = false;\n", frame.flag);
        move_text(w, start, place);
    }
    vec_each (i, &frame.passing) {
        put_indent(w);
        put_format(w, "if (%s)", frame.passing.items[i]->flag);
        uint32_t names = open_braces(w);
        put_jump(w, outer, frame.passing.items[i], true);
        close_braces(w, names);
        put(w, "\n");
    }
}

void put_statements(Writer *w, const Inst *first, const Inst *stop, Frame *frame)
{
    for (const Inst *inst = first; inst != stop; inst = inst->next) {
        const Note *note = note_of(inst);
        if (note->form != FORM_STATEMENT || is_loop_start(w, inst))
            continue;
        blame(w, inst->loc);
        if (op_is(inst->op, OP_ENDS)) {
            put_terminator(w, inst, frame);
        } else if (op_is(inst->op, OP_REGION) && !note->is_choice) {
            put_region(w, inst, frame);
        } else if (inst->op == OP_DEMOTE) {
            output_needs(w, CAN_DEMOTE);
            put_line(w, "demote;");
        } else {
            put_statement(w, inst);
        }
    }
}

void put_function_body(Writer *w, const Function *function)
{
    w->has_return = false;
    put_statements(w, function->body.first, NULL, NULL);
    /* Compilers refuse a function with a result and no `return` at all. */
    if (function->result != TYPE_OF_VOID && !w->has_return) {
        put_indent(w);
        put(w, "return ");
        put_constant(w, constant_zero(w->module->pool, function->result), BINDS_ASSIGNMENT);
        put(w, ";\n");
    }
}
