/* The part of `simplify` that deals with building composites and taking them apart. Each component of a
 * vector is traced to where it came from, and the vector is built from there in one instruction if it can be.
 */
#include "passes/simplifier.h"

enum { LONGEST_TRACE = 32 };

/* Where a component comes from. Either may be NULL, not both. */
typedef struct Lane {
    Inst *scalar;
    Inst *vector;
    uint32_t index;
} Lane;

static Lane trace_scalar(Inst *scalar)
{
    if (scalar->op == OP_EXTRACT && scalar->args[0]->type->kind == TYPE_VECTOR)
        return (Lane){scalar, scalar->args[0], scalar->immediate};
    return (Lane){scalar};
}

static Lane trace(Simplifier *s, Inst *vector, uint32_t index)
{
    for (uint32_t step = 0; step < LONGEST_TRACE && vector->type->kind == TYPE_VECTOR; step++) {
        if (vector->op == OP_SHUFFLE) {
            uint32_t lane = shuffle_lane(vector->immediate, index);
            vector = vector->args[lane / 4];
            index = lane % 4;
        } else if (vector->op == OP_INSERT) {
            vector = vector->args[vector->immediate == index];
        } else if (vector->op == OP_CONSTRUCT) {
            Inst *const *part = vector->args;
            for (; index >= (*part)->type->rows; part++)
                index -= (*part)->type->rows;
            vector = *part;
        } else if (ir_known(vector)) {
            vector = ir_constant(s->module, constant_part(s->module->pool, vector->constant, index));
        } else {
            break;
        }
    }
    return vector->type->kind == TYPE_SCALAR ? trace_scalar(vector) : (Lane){NULL, vector, index};
}

static bool is_known(const Lane *lane)
{
    return lane->scalar && ir_known(lane->scalar);
}

/* The known components, as a vector of this type; zero elsewhere. */
static Inst *known_lanes(Simplifier *s, const Type *type, const Lane *lanes)
{
    uint64_t bits[4] = {0};
    for (uint32_t i = 0; i < type->rows; i++)
        if (is_known(&lanes[i]))
            bits[i] = lanes[i].scalar->constant->bits[0];
    return ir_constant(s->module, constant_numeric(s->module->pool, type, bits));
}

/* One instruction that builds the vector. */
typedef struct Recipe {
    Op op; /* OP_NONE: there is none. */
    Inst *args[4];
    uint32_t count, immediate;
} Recipe;

static Recipe as_shuffle(Simplifier *s, const Type *type, const Lane *lanes)
{
    Recipe recipe = {OP_SHUFFLE, .count = 2};
    for (uint32_t i = 0; i < type->rows; i++)
        if (!lanes[i].vector && !is_known(&lanes[i]))
            return (Recipe){OP_NONE};
    for (uint32_t i = 0; i < type->rows; i++) {
        Inst *source = lanes[i].vector ? lanes[i].vector : known_lanes(s, type, lanes);
        uint32_t side = recipe.args[0] && recipe.args[0] != source;
        if (recipe.args[side] && recipe.args[side] != source)
            return (Recipe){OP_NONE};
        recipe.args[side] = source;
        recipe.immediate |= (side * 4 + (lanes[i].vector ? lanes[i].index : i)) << 4 * i;
    }
    if (!recipe.args[1])
        recipe.args[1] = recipe.args[0];
    return recipe;
}

static bool starts_whole_vector(const Lane *lanes, uint32_t count)
{
    const Inst *vector = lanes->vector;
    if (!vector || vector->type->rows > count)
        return false;
    for (uint32_t i = 0; i < vector->type->rows; i++)
        if (lanes[i].vector != vector || lanes[i].index != i)
            return false;
    return true;
}

static Recipe as_construct(const Type *type, const Lane *lanes)
{
    Recipe recipe = {OP_CONSTRUCT};
    for (uint32_t i = 0; i < type->rows; i += recipe.args[recipe.count++]->type->rows) {
        recipe.args[recipe.count] =
            starts_whole_vector(lanes + i, type->rows - i) ? lanes[i].vector : lanes[i].scalar;
        if (!recipe.args[recipe.count])
            return (Recipe){OP_NONE};
    }
    return recipe;
}

static bool is_recipe_of(const Recipe *recipe, const Inst *inst)
{
    return recipe->op == inst->op && recipe->count == inst->arg_count &&
           recipe->immediate == inst->immediate &&
           memcmp(recipe->args, inst->args, recipe->count * sizeof(Inst *)) == 0;
}

static Inst *simplify_vector(Simplifier *s, Inst *inst)
{
    const Type *type = inst->type;
    Lane lanes[4];
    uint32_t known = 0;
    for (uint32_t i = 0; i < type->rows; i++) {
        lanes[i] = trace(s, inst, i);
        known += is_known(&lanes[i]);
    }
    if (known == type->rows)
        return known_lanes(s, type, lanes);

    /* A construct is the shorter, but a shuffle spares the extraction of its components. */
    Recipe recipe = as_construct(type, lanes);
    if (recipe.count == 1 && recipe.op)
        return recipe.args[0];
    bool uses_extracts = !recipe.op;
    for (uint32_t i = 0; i < recipe.count; i++)
        uses_extracts |= recipe.args[i]->type->kind == TYPE_SCALAR && trace_scalar(recipe.args[i]).vector;
    Recipe shuffle = uses_extracts ? as_shuffle(s, type, lanes) : (Recipe){OP_NONE};
    if (shuffle.op)
        recipe = shuffle;
    if (!recipe.op || is_recipe_of(&recipe, inst))
        return NULL;
    return simplify_new(s, inst, recipe.op, type, recipe.args, recipe.count, recipe.immediate);
}

static Inst *simplify_extract(Simplifier *s, Inst *inst)
{
    Inst *whole = inst->args[0];
    uint32_t index = inst->immediate;
    if (whole->type->kind == TYPE_VECTOR) {
        Lane lane = trace(s, whole, index);
        if (lane.scalar)
            return lane.scalar;
        whole = lane.vector;
        index = lane.index;
    } else {
        for (uint32_t step = 0; step < LONGEST_TRACE && whole->op == OP_INSERT && whole->immediate != index;
             step++)
            whole = whole->args[0];
        if (whole->op == OP_CONSTRUCT || (whole->op == OP_INSERT && whole->immediate == index))
            return whole->args[whole->op == OP_CONSTRUCT ? index : 1];
    }
    return whole == inst->args[0] ? NULL : simplify_new(s, inst, OP_EXTRACT, inst->type, &whole, 1, index);
}

/* A composite that is put together from the parts of another, in order, is that one. */
static Inst *reassembled(const Inst *construct)
{
    Inst *whole = construct->args[0]->op == OP_EXTRACT ? construct->args[0]->args[0] : NULL;
    if (!whole || whole->type != construct->type)
        return NULL;
    for (uint32_t i = 0; i < construct->arg_count; i++)
        if (construct->args[i]->op != OP_EXTRACT || construct->args[i]->args[0] != whole ||
            construct->args[i]->immediate != i)
            return NULL;
    return whole;
}

/* A column put into a matrix whose columns are at hand. */
static Inst *simplify_column_insert(Simplifier *s, const Inst *insert)
{
    Inst *matrix = insert->args[0], *columns[4];
    if (matrix->op != OP_CONSTRUCT && !ir_known(matrix))
        return NULL;
    for (uint32_t i = 0; i < insert->type->columns; i++)
        columns[i] = i == insert->immediate
                         ? insert->args[1]
                         : simplify_new(s, insert, OP_EXTRACT, insert->args[1]->type, &matrix, 1, i);
    return simplify_new(s, insert, OP_CONSTRUCT, insert->type, columns, insert->type->columns, 0);
}

Inst *simplify_composite(Simplifier *s, Inst *inst)
{
    if (inst->op == OP_EXTRACT_AT || inst->op == OP_INSERT_AT) {
        const Constant *index = ir_known(inst->args[inst->arg_count - 1]);
        if (!index)
            return NULL;
        return simplify_new(s, inst, inst->op == OP_EXTRACT_AT ? OP_EXTRACT : OP_INSERT, inst->type,
                            inst->args, inst->arg_count - 1,
                            index->bits[0] < inst->args[0]->type->rows ? (uint32_t)index->bits[0] : 0);
    }
    if (inst->op == OP_EXTRACT)
        return simplify_extract(s, inst);
    if (inst->type->kind == TYPE_VECTOR)
        return simplify_vector(s, inst);
    if (inst->op == OP_CONSTRUCT)
        return reassembled(inst);
    return inst->type->kind == TYPE_MATRIX ? simplify_column_insert(s, inst) : NULL;
}
