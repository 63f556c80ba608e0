/* Sets to zeros whatever could otherwise show another program's data: locals, `out` arguments, private and
 * shared variables, and outputs, among them a position that the shader never names. A variable that is stored
 * whole before any use, on every path, is left alone. A geometry shader's outputs keep their values when a
 * vertex is emitted. Needs variables in memory, as lowering leaves them. */
#include "passes/rewrite.h"
#include "passes/zero_fill.h"

/* In the `mark` of a local, a place parameter or a global. */
enum {
    IS_ASSIGNED = 1, /* On every path to where the walk is. */
    NEEDS_ZEROS = 2, /* Of a parameter: the function needs its argument to have a value. */
    IS_NAMED = 4,
};

typedef struct Initializer {
    Module *module;
    const Target *target;
    InstList assigned; /* A stack: those that are IS_ASSIGNED. */
    InstList outputs;
    const InstList *results; /* What a return hands on: outputs or parameters. */
} Initializer;

static bool is_variable(const Inst *inst)
{
    return inst->op == OP_LOCAL || inst->op == OP_PLACE_PARAM || inst->op == OP_GLOBAL;
}

static void note_read(Inst *variable)
{
    if (!(variable->mark & IS_ASSIGNED))
        variable->mark |= NEEDS_ZEROS;
}

static void note_assignment(Initializer *initializer, Inst *variable)
{
    if (!(variable->mark & IS_ASSIGNED))
        vec_push(initializer->module->arena, &initializer->assigned, variable);
    variable->mark |= IS_ASSIGNED;
}

static void forget_assignments(Initializer *initializer, uint32_t kept)
{
    while (initializer->assigned.count > kept)
        vec_pop(&initializer->assigned)->mark &= ~(uint32_t)IS_ASSIGNED;
}

static void note_operands(Initializer *initializer, const Inst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        Inst *place = inst->args[i], *root = ir_root(place);
        if (!is_variable(root))
            continue;
        root->mark |= IS_NAMED;
        bool stores =
            inst->op == OP_CALL ? !(inst->callee->params.items[i]->mark & NEEDS_ZEROS) : inst->op == OP_STORE;
        if (!stores && inst->op != OP_ACCESS)
            note_read(root);
        else if (stores && place == root)
            note_assignment(initializer, root);
    }
    for (uint32_t i = 0; inst->op == OP_RETURN && i < initializer->results->count; i++)
        note_read(initializer->results->items[i]);
}

static void analyze(Initializer *initializer, const Body *body);

/* Keeps what each arm that comes back has assigned. */
static void analyze_if(Initializer *initializer, const Inst *inst)
{
    const Body *arms = inst->region->arms;
    InstList *assigned = &initializer->assigned, first = {0};
    uint32_t before = assigned->count;
    analyze(initializer, &arms[0]);
    for (uint32_t i = before; i < assigned->count; i++)
        vec_push(initializer->module->arena, &first, assigned->items[i]);
    forget_assignments(initializer, before);
    analyze(initializer, &arms[1]);
    if (!ir_ends_by_leaving(&arms[0], inst))
        return;
    uint32_t count = 0;
    vec_each (i, &first)
        if (first.items[i]->mark & IS_ASSIGNED || !ir_ends_by_leaving(&arms[1], inst))
            first.items[count++] = first.items[i];
    forget_assignments(initializer, before);
    while (count)
        note_assignment(initializer, first.items[--count]);
}

static void analyze(Initializer *initializer, const Body *body)
{
    ir_each (inst, body) {
        note_operands(initializer, inst);
        uint32_t before = initializer->assigned.count;
        if (inst->op == OP_LOCAL) {
            inst->mark = 0;
        } else if (inst->op == OP_IF) {
            analyze_if(initializer, inst);
        } else if (op_is(inst->op, OP_REGION)) {
            ir_each_arm (arm, inst) {
                analyze(initializer, arm);
                forget_assignments(initializer, before);
            }
        }
    }
}

static bool needs_zeros(const Inst *variable)
{
    return variable->mark & NEEDS_ZEROS && !(variable->type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED));
}

/* Loads each part of an output now, and stores it again at the end of `later`. */
static void save_output(Builder *now, Builder *later, Inst *place)
{
    const Type *type = place->type;
    if (!type_is_block(type_without_arrays(type))) {
        ir_store(later, place, ir_load(now, place));
        return;
    }
    for (uint32_t i = 0; i < type->length; i++)
        save_output(now, later, ir_access_part(now, place, i));
}

static void initialize_locals(const Initializer *initializer, Body *body)
{
    Builder builder = {initializer->module, body};
    ir_each_taken (inst, body) {
        Body restore = {0};
        builder.loc = inst->loc;
        for (uint32_t i = 0; inst->op == OP_EMIT_VERTEX && i < initializer->outputs.count; i++)
            save_output(&builder, &(Builder){builder.module, &restore, inst->loc},
                        initializer->outputs.items[i]);
        ir_append(body, inst);
        if (restore.last) {
            inst->next = restore.first;
            body->last = restore.last;
        }
        if (inst->op == OP_LOCAL && needs_zeros(inst))
            zero_fill(&builder, initializer->target, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                initialize_locals(initializer, arm);
    }
}

/* The invocations of a work group share out the elements of an array; the first sets anything else. */
static void initialize_shared(Builder *builder, const Target *target, Inst *variable)
{
    Module *module = builder->module;
    Inst *own = load_builtin_input(builder, BUILTIN_LOCAL_INDEX, TYPE_OF_UINT, "gl_LocalInvocationIndex");
    if (variable->type->kind == TYPE_ARRAY && module->execution.workgroup_size) {
        Inst *size = ir_constant(module, module->execution.workgroup_size),
             *count = ir_extract(builder, size, 0);
        for (uint32_t i = 1; i < 3; i++)
            count = ir_binary(builder, OP_MUL, TYPE_OF_UINT, count, ir_extract(builder, size, i));
        zero_fill_elements(builder, target, variable, own, count);
        return;
    }
    Inst *test = ir_if(builder, ir_binary(builder, OP_EQ, TYPE_OF_BOOL, own, ir_zero(module, TYPE_OF_UINT)));
    Builder first = {module, &test->region->arms[0], builder->loc};
    zero_fill(&first, target, variable);
    ir_leave(&first, test);
    ir_leave(&(Builder){module, &test->region->arms[1], builder->loc}, test);
}

/* In the global's `number`. Naming a further one would ask for more draw buffers than the shader did. */
static void count_draw_buffers(void *frag_data, Inst *inst)
{
    Inst *global = frag_data;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Constant *index = inst->op == OP_ACCESS ? ir_known(inst->args[1]) : NULL;
        if (inst->args[i] == global)
            global->number = MAX(global->number, index ? (uint32_t)index->bits[0] + 1 : global->type->length);
    }
}

static void initialize_output(Builder *builder, const Target *target, Inst *output)
{
    Module *module = builder->module;
    const Decorations *decorations = &output->global->decorations;
    if (decorations->flags & IS_ARRAYED) {
        Inst *own = load_builtin_input(builder, BUILTIN_INVOCATION_ID, TYPE_OF_INT, "gl_InvocationID");
        zero_fill(builder, target, ir_access(builder, output, &own, 1));
    } else if (decorations->builtin == BUILTIN_FRAG_DATA) {
        output->number = 0;
        ir_visit_module(module, count_draw_buffers, output);
        for (uint32_t i = 0; i < output->number; i++)
            zero_fill(builder, target, ir_access_part(builder, output, i));
    } else {
        zero_fill(builder, target, output);
    }
}

static bool is_shared(const Module *module, const Global *global)
{
    return global->storage == STORAGE_SHARED ||
           (global->storage == STORAGE_TASK_PAYLOAD && module->execution.stage == SHALE_STAGE_TASK);
}

/* To write a built-in changes what the pipeline does, so only the position is written unasked. A mesh shader
 * may write no output before it has said how many there are. */
static bool is_wanted_output(const Module *module, const Inst *inst)
{
    Builtin builtin = inst->global->decorations.builtin;
    return inst->global->storage == STORAGE_OUTPUT && module->execution.stage != SHALE_STAGE_MESH &&
           (!builtin || builtin == BUILTIN_POSITION || inst->mark & IS_NAMED);
}

/* Gives the barrier that must follow, or 0. */
static uint32_t initialize_global(Builder *builder, const Target *target, Inst *inst)
{
    Module *module = builder->module;
    Global *global = inst->global;
    if (global->initializer)
        return 0;
    /* Another invocation may read what this one has not, so being assigned first proves nothing. */
    if (is_shared(module, global) && inst->mark & IS_NAMED) {
        initialize_shared(builder, target, inst);
        return sync_immediate(SCOPE_WORKGROUP, SCOPE_WORKGROUP, SYNC_SHARED | SYNC_ORDERED);
    }
    if (!needs_zeros(inst))
        return 0;
    if (is_wanted_output(module, inst)) {
        initialize_output(builder, target, inst);
        if (module->execution.stage == SHALE_STAGE_TESS_CONTROL)
            return sync_immediate(SCOPE_WORKGROUP, SCOPE_INVOCATION, 0);
    } else if (global->storage == STORAGE_PRIVATE && has_zero_constant(target, inst->type)) {
        global->initializer = constant_zero(module->pool, inst->type);
    } else if (global->storage == STORAGE_PRIVATE || global->storage == STORAGE_RAY_PAYLOAD ||
               global->storage == STORAGE_CALLABLE_DATA) {
        zero_fill(builder, target, inst);
    }
    return 0;
}

static void initialize_globals(const Initializer *initializer)
{
    Module *module = initializer->module;
    Function *entry = ir_entry_point(module);
    Body start = {0};
    Builder builder = {module, &start, entry->loc};
    uint32_t barrier = 0;
    for (uint32_t i = 0, count = module->globals.count; i < count; i++)
        barrier |= initialize_global(&builder, initializer->target, module->globals.items[i]);
    if (barrier)
        ir_build(&builder, OP_CONTROL_BARRIER, TYPE_OF_VOID, NULL, 0, barrier);
    ir_prepend(&entry->body, start);
}

bool pass_initialize(Module *module, Job *job)
{
    Stage stage = module->execution.stage;
    if (stage_in(stage, IN_VERTEX | IN_TESS_EVALUATION | IN_GEOMETRY))
        builtin_global(module, STORAGE_OUTPUT, BUILTIN_POSITION, type_vector(SCALAR_F32, 4), "gl_Position");
    Initializer initializer = {module, &job->target};
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        bool is_output = global->global->storage == STORAGE_OUTPUT;
        /* Emitting a vertex undoes assignments, which the analysis does not follow. */
        global->mark = is_output && stage == SHALE_STAGE_GEOMETRY ? NEEDS_ZEROS : 0;
        if (is_output)
            vec_push(module->arena, &initializer.outputs, global);
    }
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        initializer.results = function == ir_entry_point(module) ? &initializer.outputs : &function->params;
        vec_each (j, &function->params)
            function->params.items[j]->mark = 0;
        analyze(&initializer, &function->body);
        forget_assignments(&initializer, 0);
    }

    uint32_t kept = 0;
    vec_each (i, &initializer.outputs)
        if (is_wanted_output(module, initializer.outputs.items[i]))
            initializer.outputs.items[kept++] = initializer.outputs.items[i];
    initializer.outputs.count = kept;
    vec_each (i, &module->functions)
        initialize_locals(&initializer, &module->functions.items[i]->body);
    initialize_globals(&initializer);
    return true;
}
