/* The optimizations between two neighbouring stages. Each leads the uses of a varying, or of one member of a
 * block, to a private variable, and leaves the rest to the passes of that stage: an output that the next
 * stage does not read becomes one that nothing needs, and an input that is always given one value becomes a
 * constant. Needs the varyings joined. */
#include "link/pairing.h"
#include "passes/rewrite.h"

/* A member of a block, or all of any other varying. */
typedef struct Part {
    bool is_read; /* By its own stage. */
    bool varies;
    bool is_gone;
    uint16_t known; /* A bit for each of `bits` that a store has set. */
    uint64_t bits[MOST_COMPONENTS];
    const Constant *value; /* That an input has instead. */
    Inst *stand_in;
    uint32_t new_index;
} Part;

/* In the `data` of its global. */
typedef struct Varying {
    Declaration declaration;
    Inst *global;
    Part *parts;
    uint32_t count;
    uint32_t depth; /* The indices that lead to a part: the vertex's, then the member's. */
    bool has_members;
    bool is_whole; /* Some use takes several parts or vertices at once. */
    bool is_removed, is_reshaped;
} Varying;

typedef VEC(Varying *) Varyings;

static Varying *varying_of(const Inst *place)
{
    const Inst *root = ir_root(place);
    return root->op == OP_GLOBAL ? root->data : NULL;
}

static uint32_t index_count(const Inst *place)
{
    return place->op == OP_ACCESS ? place->arg_count - 1 : 0;
}

static uint32_t part_index(const Varying *v, const Inst *place)
{
    return v->has_members ? (uint32_t)place->args[v->depth]->constant->bits[0] : 0;
}

static Declaration declaration_of_part(const Varying *v, uint32_t index)
{
    const Declaration *whole = &v->declaration;
    return v->has_members ? declaration_of_member(&whole->type->record->members[index], whole->storage)
                          : *whole;
}

/* A device that can only store small types has no constants of them. */
static bool may_be_constant(const Type *type)
{
    return type_is_numeric(type) && !(type->holds & (SCALARS_8_BIT | SCALARS_16_BIT));
}

static void note_store(const Varying *v, const Inst *place, const Constant *value)
{
    Part *part = &v->parts[part_index(v, place)];
    part->varies |= !value || !may_be_constant(declaration_of_part(v, part_index(v, place)).type);
    uint32_t first = 0;
    for (uint32_t i = v->depth + 1; i <= index_count(place) && !part->varies; i++) {
        const Type *type = declaration_of_part(v, part_index(v, place)).type;
        bool is_column = i == v->depth + 1 && type->kind == TYPE_MATRIX;
        const Constant *index = ir_known(place->args[i]);
        part->varies = !index || index->bits[0] >= (is_column ? type->columns : type->rows);
        first += part->varies ? 0 : (uint32_t)index->bits[0] * (is_column ? type->rows : 1);
    }
    for (uint32_t i = 0; !part->varies && i < value->type->scalar_count; i++) {
        part->varies = part->known >> (first + i) & 1 && part->bits[first + i] != value->bits[i];
        part->known |= (uint16_t)(1u << (first + i));
        part->bits[first + i] = value->bits[i];
    }
}

static void note_use(void *user, Inst *inst)
{
    (void)user;
    Varying *v = inst->op != OP_ACCESS && op_is(inst->op, OP_ON_PLACE) ? varying_of(inst->args[0]) : NULL;
    if (!v)
        return;
    const Inst *place = inst->args[0];
    if (index_count(place) < v->depth || (!v->has_members && declares_block(&v->declaration))) {
        v->is_whole = true;
        for (Part *part = v->parts; part < v->parts + v->count; part++)
            *(inst->op == OP_STORE ? &part->varies : &part->is_read) = true;
    } else if (inst->op == OP_STORE) {
        note_store(v, place, ir_known(inst->args[1]));
    } else {
        v->parts[part_index(v, place)].is_read = true;
    }
}

static Varyings survey(Module *module, Storage direction)
{
    Varyings varyings = {0};
    vec_each (i, &module->globals) {
        Inst *global = module->globals.items[i];
        Declaration declaration = declaration_of_global(global);
        global->data = NULL;
        if (!declares_varying(&declaration, direction))
            continue;
        Varying *v = global->data = NEW(module->arena, Varying);
        *v = (Varying){declaration, global, .has_members = type_is_block(declaration.type)};
        v->count = v->has_members ? declaration.type->length : 1;
        v->depth = (uint32_t)(declaration.type != global->type) + v->has_members;
        v->parts = NEW_ARRAY(module->arena, Part, v->count);
        vec_push(module->arena, &varyings, v);
    }
    if (varyings.count)
        ir_visit_module(module, note_use, NULL);
    return varyings;
}

static Inst *stand_in(Module *module, const Varying *v, uint32_t index)
{
    Part *part = &v->parts[index];
    if (!part->stand_in) {
        Declaration about = declaration_of_part(v, index);
        uint32_t flags = (about.decorations->flags & PRECISION_FLAGS) | (part->value ? IS_READONLY : 0);
        part->stand_in =
            ir_global(module, about.type, &(Global){about.name, STORAGE_PRIVATE, {flags}, part->value});
        part->stand_in->loc = about.loc;
        part->stand_in->data = NULL;
    }
    return part->stand_in;
}

static Inst *redirect(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (!op_is(inst->op, OP_ON_PLACE))
        return inst;
    const Varying *v = varying_of(inst->args[0]);
    if (v && v->is_whole)
        return v->is_removed ? NULL : inst;
    if (v && inst->op == OP_ACCESS) {
        /* What stops short of a part has no use, or the varying would be whole. */
        if (index_count(inst) < v->depth || (!v->has_members && declares_block(&v->declaration)))
            return NULL;
        uint32_t index = part_index(v, inst);
        if (v->parts[index].is_gone)
            return ir_access(builder, stand_in(builder->module, v, index), inst->args + 1 + v->depth,
                             index_count(inst) - v->depth);
        if (v->is_reshaped)
            inst->args[v->depth] = ir_integer(builder->module, TYPE_OF_INT, v->parts[index].new_index);
    } else if (v && !v->depth && v->parts->is_gone) {
        inst->args[0] = stand_in(builder->module, v, 0);
    }
    bool interpolates = inst->op >= OP_AT_CENTROID && inst->op <= OP_AT_OFFSET;
    return interpolates && ir_storage(inst->args[0]) == STORAGE_PRIVATE ? ir_load(builder, inst->args[0])
                                                                        : inst;
}

static bool is_removed(const Inst *global)
{
    return global->data && ((const Varying *)global->data)->is_removed;
}

static void apply(Module *module)
{
    rewrite_module(module, redirect, NULL);
    drop_globals(module, is_removed);
}

/* What is said of it, of its members, or of both. */
static Decorations all_decorations(const Varying *v)
{
    Decorations all = *v->declaration.decorations;
    const Type *block = type_without_arrays(v->declaration.type);
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++) {
        all.flags |= block->record->members[i].decorations.flags;
        all.given |= block->record->members[i].decorations.given;
    }
    return all;
}

/* Other streams than the first exist only to be captured. */
static bool is_captured(const Varying *output)
{
    Decorations all = all_decorations(output);
    return all.given & (1 << DECO_XFB_BUFFER | 1 << DECO_XFB_OFFSET | 1 << DECO_XFB_STRIDE) ||
           all.values[DECO_STREAM];
}

/* Such an input makes the shader run for each sample. */
static bool sets_rate(const Varying *input)
{
    return all_decorations(input).flags & IS_SAMPLE;
}

bool link_move_constants(Module *producer, Module *consumer)
{
    Varyings outputs = survey(producer, STORAGE_OUTPUT), inputs = survey(consumer, STORAGE_INPUT);
    Directory directory = {producer->arena};
    vec_each (i, &outputs)
        if (!outputs.items[i]->declaration.decorations->values[DECO_STREAM])
            directory_add_output(&directory, &outputs.items[i]->declaration, outputs.items[i]);
    bool changed = false;
    vec_each (i, &inputs) {
        const Varying *input = inputs.items[i],
                      *output = directory_find_output(&directory, &input->declaration);
        if (!output || output->count != input->count || input->is_whole || sets_rate(input) ||
            (output->declaration.decorations->flags ^ input->declaration.decorations->flags) & IS_PATCH)
            continue;
        for (uint32_t j = 0; j < input->count; j++) {
            const Type *type = declaration_of_part(input, j).type;
            Part *part = &input->parts[j];
            if (!part->is_read || output->parts[j].varies || !may_be_constant(type) ||
                type != declaration_of_part(output, j).type)
                continue;
            /* Where no store reaches, it is undefined, and so may have this value too. */
            part->value = constant_numeric(consumer->pool, type, output->parts[j].bits);
            changed = part->is_gone = true;
        }
    }
    if (changed)
        apply(consumer);
    return changed;
}

/* Members that follow one that goes must move on both sides or on neither. */
static bool may_reshape(const Varying *output, const Varying *input)
{
    if (!input->has_members || input->count != output->count || input->is_whole)
        return false;
    bool is_located = has_decoration(declaration_of_part(output, 0).decorations, DECO_LOCATION);
    for (uint32_t i = 0; i < output->count; i++)
        if (has_decoration(declaration_of_part(output, i).decorations, DECO_LOCATION) != is_located ||
            has_decoration(declaration_of_part(input, i).decorations, DECO_LOCATION) != is_located)
            return false;
    return true;
}

/* Leaves a block the members that the output keeps. */
static void reshape(Pool *pool, Varying *v, const Varying *output)
{
    const Type *old = v->declaration.type;
    Member *members = NEW_ARRAY(pool->arena, Member, v->count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < v->count; i++) {
        v->parts[i].is_gone = output->parts[i].is_gone;
        v->parts[i].new_index = kept;
        if (!v->parts[i].is_gone)
            members[kept++] = old->record->members[i];
    }
    v->global->type = type_arrays_like(pool, v->global->type, type_struct_like(pool, old, members, kept));
    v->is_reshaped = true;
}

/* `input` is NULL if nothing of it is read. Returns whether any part goes. */
static bool trim_output(const Module *producer, Varying *output, Varying *input)
{
    bool is_shared = stage_in(producer->execution.stage, IN_TESS_CONTROL | IN_MESH);
    if (is_captured(output) || (input && (input->count != output->count || sets_rate(input))))
        return false;
    uint32_t gone = 0;
    for (uint32_t i = 0; i < output->count; i++) {
        Part *part = &output->parts[i];
        part->is_gone =
            !(input && input->parts[i].is_read) && !(part->is_read && (is_shared || output->is_whole));
        gone += part->is_gone;
    }
    output->is_removed = gone == output->count;
    if (output->is_removed || output->is_whole || !gone)
        return output->is_removed;
    if (input && may_reshape(output, input)) {
        reshape(producer->pool, output, output);
        reshape(producer->pool, input, output);
    }
    return true;
}

bool link_trim_varyings(Module *producer, Module *consumer)
{
    Varyings inputs = survey(consumer, STORAGE_INPUT), outputs = {0};
    Directory read = {consumer->arena};
    vec_each (i, &inputs) {
        Varying *input = inputs.items[i];
        input->is_removed = !sets_rate(input);
        for (uint32_t j = 0; j < input->count; j++)
            input->is_removed &= !input->parts[j].is_read;
        if (!input->is_removed)
            directory_add_output(&read, &input->declaration, input);
        for (uint32_t j = 0; j < input->count; j++)
            input->parts[j].is_gone = input->is_removed;
    }
    if (producer)
        outputs = survey(producer, STORAGE_OUTPUT);
    bool changed = false, reshapes = false;
    /* The rule that pairs them is the same from either side. */
    vec_each (i, &outputs)
        changed |= trim_output(producer, outputs.items[i],
                               directory_find_output(&read, &outputs.items[i]->declaration));
    vec_each (i, &inputs)
        reshapes |= inputs.items[i]->is_removed || inputs.items[i]->is_reshaped;
    if (reshapes)
        apply(consumer);
    if (changed)
        apply(producer);
    return changed;
}
