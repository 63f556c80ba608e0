/* Puts expressions back together. Going backwards through a function, a value moves into its user if it has
 * only that one, or is cheap enough to repeat, and if nothing on the way could change what it gives or does.
 * Every value knows its deadline by then: the last position at which its users would evaluate it. */
#include "back/glsl/writer.h"

/* WebGL refuses expressions that nest some 250 deep, and people stop reading long before. */
enum { LARGEST_STATEMENT = 40, LARGEST_NAMED_CHOICE = 12, DEEPEST = 48, DEEPEST_COPIED = 4 };

/* The nearest position, after the present one, of each of these; 0 if there is none. */
typedef struct Ahead {
    uint32_t write, global_write, effect, global_read, region;
} Ahead;

typedef struct Placer {
    Writer *w;
    Ahead next;
    uint32_t effects; /* Of all since it was cleared. */
} Placer;

typedef enum Memory { MEMORY_FIXED, MEMORY_LOCAL, MEMORY_PRIVATE, MEMORY_SHARED } Memory;

static Memory memory_of(const Placer *p, const Inst *place)
{
    switch (ir_storage(place)) {
    case STORAGE_LOCAL: return MEMORY_LOCAL;
    case STORAGE_PRIVATE: return ir_place_flags(place) & IS_READONLY ? MEMORY_FIXED : MEMORY_PRIVATE;
    case STORAGE_OUTPUT: return p->w->stage == SHALE_STAGE_TESS_CONTROL ? MEMORY_SHARED : MEMORY_PRIVATE;
    case STORAGE_INPUT:
        return ir_root(place)->global->decorations.builtin == BUILTIN_HELPER_INVOCATION ? MEMORY_PRIVATE
                                                                                        : MEMORY_FIXED;
    case STORAGE_BUFFER:
    case STORAGE_SHARED: return MEMORY_SHARED;
    default: return MEMORY_FIXED;
    }
}

static bool is_output(const Inst *inst, uint32_t index)
{
    const Inst *arg = inst->args[index];
    if (!op_is(arg->op, OP_PLACE) || arg->type->holds & HOLDS_OPAQUE)
        return false;
    return !op_is(inst->op, OP_ON_PLACE) || op_is(inst->op, OP_WRITES);
}

static uint32_t effects_of(const Placer *p, const Inst *inst)
{
    Op op = inst->op;
    if (op == OP_LOAD) {
        Memory memory = memory_of(p, inst->args[0]);
        /* Others may be writing, so the order of such loads matters. */
        if (memory == MEMORY_SHARED && ir_place_flags(inst->args[0]) & (IS_COHERENT | IS_VOLATILE))
            return READS_GLOBALS | WRITES_GLOBALS;
        return memory >= MEMORY_PRIVATE ? READS_GLOBALS : 0;
    }
    uint32_t effects = op == OP_CALL ? routine_of(inst->callee)->effects : 0;
    for (uint32_t i = 0; i < inst->arg_count; i++)
        effects |= is_output(inst, i) ? WRITES_PLACES : 0;
    if (op == OP_CALL || op == OP_STORE)
        return effects;
    return effects | (op_is(op, OP_READS) ? READS_GLOBALS : 0) | (op_is(op, OP_WRITES) ? WRITES_GLOBALS : 0) |
           (op_is(op, OP_NEIGHBOURS) ? NEEDS_NEIGHBOURS : 0);
}

static void pass_over(Placer *p, const Inst *inst, uint32_t effects)
{
    uint32_t at = note_of(inst)->at;
    if (inst->op == OP_LOAD)
        note_of(ir_root(inst->args[0]))->next_read = at;
    for (uint32_t i = 0; effects & WRITES_PLACES && i < inst->arg_count; i++) {
        if (!is_output(inst, i))
            continue;
        note_of(ir_root(inst->args[i]))->next_write = at;
        if (memory_of(p, inst->args[i]) != MEMORY_LOCAL) {
            p->next.global_write = at;
            p->effects |= WRITES_GLOBALS;
        }
    }
    if (effects & (WRITES_GLOBALS | WRITES_PLACES))
        p->next.write = at;
    if (effects & WRITES_GLOBALS)
        p->next.global_write = p->next.effect = at;
    if (effects & (READS_GLOBALS | NEEDS_NEIGHBOURS))
        p->next.global_read = at;
    p->effects |= effects;
}

static bool is_on_the_way(const Note *note, uint32_t position)
{
    return position > note->at && position < note->deadline;
}

/* Whether it is printed as several statements. */
static bool is_split(const Placer *p, const Inst *inst)
{
    return inst->op == OP_INSERT || inst->op == OP_INSERT_AT ||
           is_copied_in_parts(p->w, inst->op == OP_STORE ? inst->args[1]->type : inst->type);
}

static bool may_move(const Placer *p, const Ahead *next, const Note *note, uint32_t effects)
{
    const Inst *inst = note->inst;
    if (effects & (WRITES_GLOBALS | WRITES_PLACES | NEEDS_NEIGHBOURS) &&
        (note->is_conditional || is_on_the_way(note, next->region) || is_on_the_way(note, next->effect)))
        return false;
    if (effects & (WRITES_GLOBALS | WRITES_PLACES)) {
        bool is_seen = effects & WRITES_GLOBALS;
        for (uint32_t i = 0; i < inst->arg_count; i++) {
            if (is_output(inst, i) && is_on_the_way(note, note_of(ir_root(inst->args[i]))->next_read))
                return false;
            is_seen |= is_output(inst, i) && memory_of(p, inst->args[i]) != MEMORY_LOCAL;
        }
        return !is_split(p, note->statement->inst) && !is_on_the_way(note, next->write) &&
               !(is_seen && is_on_the_way(note, next->global_read));
    }
    Memory memory = inst->op == OP_LOAD       ? memory_of(p, inst->args[0])
                    : effects & READS_GLOBALS ? MEMORY_SHARED
                                              : MEMORY_FIXED;
    if (memory == MEMORY_FIXED || memory == MEMORY_SHARED)
        return memory == MEMORY_FIXED || !is_on_the_way(note, next->global_write);
    return !is_on_the_way(note, note_of(ir_root(inst->args[0]))->next_write) &&
           (memory == MEMORY_LOCAL || !is_on_the_way(note, next->effect));
}

/* A selection reads no better for having a name. */
static bool is_cheap(const Placer *p, const Note *note)
{
    const Inst *inst = note->inst;
    if (inst->op == OP_LOAD)
        return memory_of(p, inst->args[0]) != MEMORY_SHARED;
    bool is_offset = (inst->op == OP_ADD || inst->op == OP_SUB) && inst->args[1]->op == OP_CONSTANT;
    return inst->op == OP_EXTRACT || inst->op == OP_SHUFFLE ||
           (is_offset && note->user->inst->op == OP_ACCESS);
}

static bool is_declaration(const Inst *store)
{
    const Inst *local = store->args[0];
    return store->op == OP_STORE && local->op == OP_LOCAL && !store->immediate &&
           note_of(local)->first_use == store && note_of(local)->arm == note_of(store)->arm;
}

/* Such a copy takes several statements, so what it reads must not depend on what it writes. */
static bool may_copy_in_parts(const Note *note)
{
    const Inst *inst = note->inst, *user = note->user->inst;
    if (inst->op == OP_CONSTRUCT)
        return user->op == OP_STORE && is_declaration(user) && user->args[0]->type->length <= 64;
    const Inst *place = inst->args[0];
    for (uint32_t i = 1; place->op == OP_ACCESS && i < place->arg_count; i++)
        if (place->args[i]->op != OP_CONSTANT)
            return false;
    return inst->op == OP_LOAD || inst->op == OP_EXTRACT;
}

/* Only what is assigned to a `precise` variable is precise (GLSL 4.60, 4.9). */
static bool keeps_precise(const Inst *user)
{
    if (user->op != OP_STORE)
        return user->flags & INST_PRECISE && user->type != TYPE_OF_VOID;
    const Inst *root = ir_root(user->args[0]);
    if (root->op != OP_GLOBAL)
        return root->flags & INST_PRECISE;
    return root->global->decorations.flags & IS_PRECISE && !root->global->decorations.builtin &&
           !type_is_block(type_without_arrays(root->type));
}

static bool fits_in_user(const Note *note, uint32_t size)
{
    if (note->uses != 1 || note->site != note->arm || note->depth >= DEEPEST ||
        note->statement->size + size > LARGEST_STATEMENT)
        return false;
    note->statement->size += size;
    return true;
}

static bool may_inline(const Placer *p, const Note *note, uint32_t effects)
{
    const Inst *inst = note->inst;
    if (!note->uses)
        return false;
    if (op_is(inst->op, OP_PLACE) || inst->type->holds & HOLDS_OPAQUE ||
        (note->is_subscript && note->index_size))
        return true;
    if (note->is_kept)
        return false;
    if (inst->flags & INST_PRECISE && inst->op != OP_LOAD && inst->type->holds & SCALARS_FLOAT &&
        !keeps_precise(note->user->inst))
        return false;
    if ((is_copied_in_parts(p->w, inst->type) && !(inst->arg_count && may_copy_in_parts(note))) ||
        !may_move(p, &p->next, note, effects))
        return false;
    if (is_cheap(p, note))
        return note->depth < DEEPEST && note->copy_depth <= DEEPEST_COPIED;
    return fits_in_user(note, 1);
}

static void use(Note *user, Inst *value, bool is_conditional, bool is_subscript)
{
    if (value->op == OP_CONSTANT || value->op == OP_GLOBAL)
        return;
    Note *note = note_of(value);
    bool is_repeated = user->form == FORM_INLINE && user->uses > 1;
    note->uses += is_repeated ? 2 : 1;
    note->user = user;
    note->statement = user->statement;
    note->site = user->site;
    note->is_conditional |= is_conditional || user->is_conditional;
    note->is_subscript |= is_subscript || (user->is_subscript && user->index_size);
    note->depth = (uint8_t)MAX(note->depth, MIN(user->depth + 1, DEEPEST));
    note->copy_depth = (uint8_t)MAX(note->copy_depth, MIN(user->copy_depth + is_repeated, DEEPEST));
    note->deadline = MAX(note->deadline, user->deadline);
    /* In a loop it is needed again in the next round. */
    for (const Arm *loop = user->arm->loop; loop && loop->depth > note->arm->depth; loop = loop->outer->loop)
        note->deadline = MAX(note->deadline, loop->end);
}

static void use_operands(Inst *inst)
{
    Op op = inst->op;
    bool may_skip = op == OP_SELECT || ((op == OP_AND || op == OP_OR) && inst->type == TYPE_OF_BOOL);
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        if (op == OP_BR && !note_of(inst->target->region->results.items[i])->uses)
            continue;
        bool is_subscript =
            op == OP_ACCESS || ((op == OP_EXTRACT_AT || op == OP_INSERT_AT) && i + 1 == inst->arg_count);
        use(note_of(inst), inst->args[i], may_skip && i, is_subscript);
    }
}

static void make_statement(Note *note)
{
    Arm *arm = note->arm;
    note->form = FORM_STATEMENT;
    note->statement = note;
    note->site = arm;
    note->deadline = note->at;
    note->depth = note->copy_depth = 0;
    note->is_conditional = note->is_subscript = false;
    if (op_is(note->inst->op, OP_ENDS))
        return;
    arm->first_statement = note->inst;
    if (!arm->statement_count++)
        arm->last_statement = note->inst;
}

static void place_instruction(Placer *p, Inst *inst)
{
    Note *note = note_of(inst);
    uint32_t effects = effects_of(p, inst);
    if (inst->op == OP_LOCAL) {
        if (note->uses && !is_declaration(note->first_use))
            make_statement(note);
        return;
    }
    if (!note->uses && !(effects & (WRITES_GLOBALS | WRITES_PLACES)) && !op_is(inst->op, OP_ENDS | OP_WRITES))
        return;
    if (may_inline(p, note, effects))
        note->form = FORM_INLINE;
    else
        make_statement(note);
    /* Its operands are evaluated before it has its effect. */
    if (effects & (WRITES_GLOBALS | WRITES_PLACES))
        note->deadline = note->at;
    pass_over(p, inst, effects);
    use_operands(inst);
}

/* The size of its operands as `?:`, plus one; or 0 if it stays a statement. */
static uint32_t choice_size(const Inst *inst)
{
    const Inst *result =
        inst->op == OP_IF && inst->region->results.count == 1 ? inst->region->results.items[0] : NULL;
    if (!result || !type_is_numeric(result->type) || !note_of(result)->uses || note_of(result)->is_kept)
        return 0;
    uint32_t size = 1;
    for (uint32_t i = 0; i < 2; i++) {
        const Inst *exit = inst->region->arms[i].last;
        if (note_of(inst)->arms[i].statement_count || exit->op != OP_BR || exit->target != inst)
            return 0;
        /* A variable that keeps its value on one side is better assigned on the other. */
        const Inst *value = exit->args[0];
        if (result->name && (value->op == OP_PARAM || value->op == OP_RESULT) && value->name == result->name)
            return 0;
        size += note_of(exit)->size;
    }
    return size <= (result->name ? LARGEST_NAMED_CHOICE : LARGEST_STATEMENT) ? size : 0;
}

static void place_body(Placer *p, const Body *body);

static void place_region(Placer *p, Inst *inst)
{
    Note *note = note_of(inst);
    Ahead after = p->next;
    uint32_t outer_effects = p->effects;
    p->effects = 0;
    for (uint32_t i = inst->region->arm_count; i--;)
        place_body(p, &inst->region->arms[i]);
    uint32_t effects = p->effects, size = choice_size(inst);
    p->effects |= outer_effects;

    Note *result = size ? note_of(inst->region->results.items[0]) : NULL;
    note->is_choice = result != NULL;
    if (result && !(effects & (WRITES_GLOBALS | WRITES_PLACES)) && !is_on_the_way(result, after.write) &&
        may_move(p, &after, result, effects) && fits_in_user(result, size)) {
        note->form = result->form = FORM_INLINE;
        note->statement = result->statement;
        note->site = result->site;
        note->deadline = result->deadline;
        note->depth = result->depth;
        note->is_conditional = result->is_conditional;
    } else {
        make_statement(note);
        note->size = size;
        p->next.region = result ? p->next.region : note->at;
    }
    use_operands(inst);
}

static void place_body(Placer *p, const Body *body)
{
    for (Inst *inst = body->last; inst; inst = note_of(inst)->previous)
        (op_is(inst->op, OP_REGION) ? place_region : place_instruction)(p, inst);
}

void place_function(Writer *w, Function *function)
{
    Placer placer = {w};
    number_function(w, function);
    place_body(&placer, &function->body);
    routine_of(function)->effects = placer.effects & ~(uint32_t)WRITES_PLACES;
}
