/* Functions and their control flow. Regions map onto SPIR-V's constructs, and the values that branches carry
 * become phis. A block is a switch with only a default, or the part of a loop before its continue target. */
#include "back/spirv/writer.h"
#include "ir/loop_shape.h"

enum { MOST_CASES = 16383 };

/* Where a region's branches go; kept in its `data`. */
typedef struct Label {
    Id id;
    Words incoming; /* For each branch so far: its block, then its values. */
} Label;

static bool write_until(Writer *w, Inst *inst, const Inst *end);

void decorate_value(Writer *w, const Inst *inst, Id id)
{
    const Type *type = inst->type;
    if (inst->flags & INST_RELAXED &&
        type->holds & (1 << SCALAR_I32 | 1 << SCALAR_U32 | 1 << SCALAR_F32 | HOLDS_OPAQUE) &&
        !(type->holds & HOLDS_STRUCT))
        decorate(w, id, SpvDecorationRelaxedPrecision);
    bool may_contract = (inst->op >= OP_NEG && inst->op <= OP_MATMUL &&
                         (type->kind != TYPE_MATRIX || inst->op >= OP_SCALE)) ||
                        inst->op == OP_DOT || inst->op == OP_OUTER_PRODUCT || inst->op == OP_FMA;
    if (inst->flags & INST_PRECISE && may_contract && type->holds & SCALARS_FLOAT)
        decorate(w, id, SpvDecorationNoContraction);
    if (inst->flags & INST_NONUNIFORM) {
        need_capability(w, SpvCapabilityShaderNonUniform);
        decorate(w, id, SpvDecorationNonUniform);
    }
}

static void start_block(Writer *w, Id id)
{
    w->block = id;
    w->line_file = 0;
    emit(w, &w->code, SpvOpLabel, &id, 1);
}

static void branch_to(Writer *w, Id id)
{
    emit(w, &w->code, SpvOpBranch, &id, 1);
}

static Label *open_label(Writer *w, Inst *region, Id id)
{
    Label *label = region->data = NEW(w->arena, Label);
    label->id = id;
    return label;
}

/* Notes that the current block takes this branch, and gives where it leads. */
static Id take_branch(Writer *w, const Inst *branch)
{
    Label *label = branch->target->data;
    vec_push(w->arena, &label->incoming, w->block);
    for (uint32_t i = 0; i < branch->arg_count; i++) {
        Id value = value_id(w, branch->args[i]);
        vec_push(w->arena, &label->incoming, value);
    }
    return label->id;
}

/* Starts the block after a region. False if nothing leads there. */
static bool write_merge(Writer *w, const Inst *region)
{
    const Label *label = region->data;
    const InstList *results = &region->region->results;
    uint32_t stride = results->count + 1;
    start_block(w, label->id);
    for (uint32_t i = 0; label->incoming.count && i < results->count; i++) {
        Inst *result = results->items[i];
        result->number = label->incoming.items[i + 1];
        if (label->incoming.count == stride)
            continue;
        Id type = type_id(w, result->type);
        uint32_t first = w->operands.count;
        for (uint32_t at = 0; at < label->incoming.count; at += stride) {
            push_operand(w, label->incoming.items[at + 1 + i]);
            push_operand(w, label->incoming.items[at]);
        }
        result->number = emit_stacked(w, SpvOpPhi, type, first);
        need_arithmetic(w, result->type);
        decorate_value(w, result, result->number);
    }
    return label->incoming.count;
}

static void write_arm(Writer *w, Id id, const Body *arm)
{
    start_block(w, id);
    write_until(w, arm->first, NULL);
}

static void write_selection_merge(Writer *w, Inst *region)
{
    Hint hint = region->region->hint;
    Id merge = open_label(w, region, new_id(w))->id;
    emit(w, &w->code, SpvOpSelectionMerge,
         WORDS(merge, hint == HINT_FLATTEN        ? SpvSelectionControlFlattenMask
                      : hint == HINT_DONT_FLATTEN ? SpvSelectionControlDontFlattenMask
                                                  : 0));
}

/* Leaves the loop, or goes on to `next`. */
static void write_exit_test(Writer *w, const Inst *test, const Inst *leave, Id next)
{
    Id condition = value_id(w, test->args[0]), exit = take_branch(w, leave);
    bool leaves_if_true = test->region->arms[0].first == leave;
    emit(w, &w->code, SpvOpBranchConditional,
         WORDS(condition, leaves_if_true ? exit : next, leaves_if_true ? next : exit));
}

static void write_if(Writer *w, Inst *inst)
{
    Id condition = value_id(w, inst->args[0]), targets[2];
    const Body *arms = inst->region->arms;
    bool is_direct[2];
    write_selection_merge(w, inst);
    for (uint32_t i = 0; i < 2; i++) {
        const Inst *branch = ir_lone_branch(&arms[i]);
        is_direct[i] = branch && branch->target == inst && !(i && is_direct[0]);
        targets[i] = is_direct[i] ? take_branch(w, branch) : new_id(w);
    }
    emit(w, &w->code, SpvOpBranchConditional, WORDS(condition, targets[0], targets[1]));
    for (uint32_t i = 0; i < 2; i++)
        if (!is_direct[i])
            write_arm(w, targets[i], &arms[i]);
}

/* Also of a block. */
static void write_switch(Writer *w, Inst *inst)
{
    const Region *region = inst->region;
    Id selector = inst->op == OP_SWITCH ? value_id(w, inst->args[0]) : integer_id(w, TYPE_OF_UINT, 0);
    if (region->cases.count > MOST_CASES)
        diag_fatal(w->module->context, inst->loc, DIAG_LIMIT, "a switch may have at most %d cases",
                   MOST_CASES);
    if (inst->op == OP_SWITCH)
        need_arithmetic(w, inst->args[0]->type);
    write_selection_merge(w, inst);
    Id first_arm = w->next_id;
    w->next_id += region->arm_count;

    uint32_t first = w->operands.count;
    push_operand(w, selector);
    push_operand(w, first_arm + region->arm_count - 1);
    vec_each (i, &region->cases) {
        const Constant *value = region->cases.items[i].value;
        push_operand(w, (uint32_t)value->bits[0]);
        if (value->type->holds & SCALARS_64_BIT)
            push_operand(w, (uint32_t)(value->bits[0] >> 32));
        push_operand(w, first_arm + region->cases.items[i].arm);
    }
    emit_stacked(w, SpvOpSwitch, 0, first);
    for (uint32_t i = 0; i < region->arm_count; i++)
        write_arm(w, first_arm + i, &region->arms[i]);
}

/* A loop's arm in three parts: the header up to `first_test`, the body, and the step from `step` on. */
typedef struct LoopParts {
    Inst *first_test, *last_test; /* Exit tests that SPIR-V's own branches can make; either may be NULL. */
    Inst *continue_block;
    Inst *body, *step; /* No step: the loop never repeats. */
} LoopParts;

static LoopParts split_loop(const Inst *loop)
{
    const Body *arm = loop->region->arms;
    LoopParts parts = {.continue_block = ir_continue_block(loop), .body = arm->first, .step = arm->first};
    bool is_first = true;
    ir_each (inst, arm) {
        if (!op_is(inst->op, OP_REGION))
            continue;
        if (is_first && ir_exit_test(inst, loop)) {
            parts.first_test = inst;
            parts.body = parts.step = inst->next;
        } else if (inst->next->op == OP_REPEAT && ir_exit_test(inst, loop)) {
            parts.last_test = inst;
        } else {
            parts.step = inst->next;
        }
        is_first = false;
    }
    if (parts.continue_block)
        parts.step = parts.continue_block->next;
    if (arm->last->op != OP_REPEAT)
        parts.step = NULL;
    return parts;
}

/* The operands that come round the back edge are filled in later. Returns where the first phi is. */
static uint32_t write_loop_phis(Writer *w, const Inst *loop, Id entry, Id step)
{
    uint32_t start = w->code.count;
    vec_each (i, &loop->region->params) {
        Inst *param = loop->region->params.items[i];
        Id initial = value_id(w, loop->args[i]);
        param->number =
            emit_value(w, SpvOpPhi, type_id(w, param->type), WORDS(initial, entry, initial, step));
        need_arithmetic(w, param->type);
        decorate_value(w, param, param->number);
    }
    return start;
}

/* Up to the continue target. False if nothing leads there. */
static bool write_loop_body(Writer *w, const LoopParts *parts, Id step)
{
    Inst *block = parts->continue_block;
    bool is_reached = write_until(w, parts->body, block ? block : parts->step) && parts->step;
    if (block && is_reached) {
        open_label(w, block, step);
        write_until(w, block->region->arms->first, NULL);
        return write_merge(w, block);
    }
    if (is_reached)
        branch_to(w, step);
    start_block(w, step);
    return is_reached;
}

static void write_loop(Writer *w, Inst *loop)
{
    enum { PHI_SIZE = 7, NEXT_VALUE = 5, NEXT_BLOCK = 6 };
    LoopParts parts = split_loop(loop);
    Id entry = w->block, header = new_id(w), step = new_id(w), merge = open_label(w, loop, new_id(w))->id;
    Id body = parts.body == parts.step ? step : new_id(w);
    branch_to(w, header);
    start_block(w, header);
    uint32_t phis = write_loop_phis(w, loop, entry, step);
    if (parts.first_test)
        write_until(w, loop->region->arms->first, parts.first_test);
    Hint hint = loop->region->hint;
    emit(w, &w->code, SpvOpLoopMerge,
         WORDS(merge, step,
               hint == HINT_UNROLL        ? SpvLoopControlUnrollMask
               : hint == HINT_DONT_UNROLL ? SpvLoopControlDontUnrollMask
                                          : 0));
    if (parts.first_test)
        write_exit_test(w, parts.first_test, ir_exit_test(parts.first_test, loop), body);
    else
        branch_to(w, body);

    start_block(w, body);
    if (body != step && !write_loop_body(w, &parts, step)) {
        branch_to(w, header);
        return;
    }
    const Inst *repeat = loop->region->arms->last;
    write_until(w, parts.step, parts.last_test ? parts.last_test : repeat);
    for (uint32_t i = 0; i < repeat->arg_count; i++) {
        Id next = value_id(w, repeat->args[i]);
        w->code.items[phis + i * PHI_SIZE + NEXT_VALUE] = next;
        w->code.items[phis + i * PHI_SIZE + NEXT_BLOCK] = w->block;
    }
    if (parts.last_test)
        write_exit_test(w, parts.last_test, ir_exit_test(parts.last_test, loop), header);
    else
        branch_to(w, header);
}

static void write_instruction(Writer *w, Inst *inst)
{
    Id first_new = w->next_id;
    Id id = inst->number = write_operation(w, inst);
    if (inst->flags && id >= first_new && inst->op != OP_DEREF)
        decorate_value(w, inst, id);
    bool only_moves = (inst->op >= OP_ACCESS && inst->op <= OP_ARRAY_LENGTH) || inst->op == OP_CONVERT;
    if (w->small_scalars && !only_moves) {
        need_arithmetic(w, inst->type);
        for (uint32_t i = 0; i < inst->arg_count; i++)
            need_arithmetic(w, inst->args[i]->type);
    }
}

/* False if control does not get as far as `end`; the current block is then complete. */
static bool write_until(Writer *w, Inst *inst, const Inst *end)
{
    for (; inst != end; inst = inst->next) {
        w->loc = inst->loc ? inst->loc : w->loc;
        if (w->target->has_lines && inst->op != OP_LOCAL)
            write_line(w, inst->loc);
        if (inst->op == OP_BR) {
            branch_to(w, take_branch(w, inst));
        } else if (!op_is(inst->op, OP_REGION)) {
            write_instruction(w, inst);
        } else {
            (inst->op == OP_IF ? write_if : inst->op == OP_LOOP ? write_loop : write_switch)(w, inst);
            if (!write_merge(w, inst)) {
                emit(w, &w->code, SpvOpUnreachable, NULL, 0);
                return false;
            }
        }
    }
    return end != NULL;
}

static Id write_signature(Writer *w, const Function *function)
{
    Id *types = NEW_ARRAY(w->arena, Id, function->params.count + 1);
    types[0] = type_id(w, function->result);
    need_arithmetic(w, function->result);
    vec_each (i, &function->params) {
        const Inst *param = function->params.items[i];
        types[i + 1] = param->op == OP_PLACE_PARAM ? place_pointer_type(w, param) : type_id(w, param->type);
    }
    Id type = unique_type(w, SpvOpTypeFunction, types, function->params.count + 1), id = new_id(w);
    emit(w, &w->functions, SpvOpFunction, WORDS(types[0], id, 0, type));
    emit_name(w, id, function->name);
    if (function->is_relaxed)
        decorate(w, id, SpvDecorationRelaxedPrecision);
    vec_each (i, &function->params) {
        Inst *param = function->params.items[i];
        param->number = new_id(w);
        emit(w, &w->functions, SpvOpFunctionParameter, WORDS(types[i + 1], param->number));
        emit_name(w, param->number, param->name);
        need_arithmetic(w, param->type);
        decorate_value(w, param, param->number);
        decorate_aliased(w, param->number, param->type, param->op == OP_PLACE_PARAM);
    }
    return id;
}

Id write_function(Writer *w, Function *function)
{
    w->loc = function->loc;
    Id id = write_signature(w, function);
    function->data = arena_copy(w->arena, &id, sizeof id);
    w->locals.count = w->code.count = 0;
    w->block = new_id(w);
    w->line_file = 0;
    emit(w, &w->functions, SpvOpLabel, &w->block, 1);
    write_until(w, function->body.first, NULL);
    append_words(w, &w->functions, &w->locals);
    append_words(w, &w->functions, &w->code);
    emit(w, &w->functions, SpvOpFunctionEnd, NULL, 0);
    return id;
}
