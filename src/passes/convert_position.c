/* Two passes that change the position where it is handed on: before each vertex that a geometry shader emits,
 * at each store of a mesh shader, which cannot read its outputs, and else before the entry point returns. The
 * shader still reads back what it wrote. `invert_y` negates y, and `convert_depth` takes z to the range that
 * the options give the target, from the other one. */
#include "passes/rewrite.h"

typedef enum Change { NEGATE_Y, TO_ZERO_TO_ONE, TO_MINUS_ONE_TO_ONE } Change;

typedef struct Converter {
    Change change;
    Inst *position;
} Converter;

static Inst *converted(Builder *builder, Change change, Inst *position)
{
    const Type *type = TYPE_OF_FLOAT;
    if (change == NEGATE_Y)
        return ir_insert(builder, position, ir_unary(builder, OP_NEG, type, ir_extract(builder, position, 1)),
                         1);
    Inst *z = ir_extract(builder, position, 2), *w = ir_extract(builder, position, 3);
    Inst *half = ir_constant(builder->module, constant_float(builder->module->pool, type, 0.5));
    z = change == TO_ZERO_TO_ONE
            ? ir_binary(builder, OP_MUL, type, ir_binary(builder, OP_ADD, type, z, w), half)
            : ir_binary(builder, OP_SUB, type, ir_binary(builder, OP_ADD, type, z, z), w);
    return ir_insert(builder, position, z, 2);
}

static void convert_mesh_store(const Converter *c, Builder *builder, Inst *store)
{
    const Inst *place = store->args[0];
    const Constant *lane = place->arg_count == 3 ? ir_known(place->args[2]) : NULL;
    if (place->type->kind == TYPE_VECTOR)
        store->args[1] = converted(builder, c->change, store->args[1]);
    else if (lane && c->change == NEGATE_Y && lane->bits[0] == 1)
        store->args[1] = ir_unary(builder, OP_NEG, place->type, store->args[1]);
    else if (!lane || (c->change != NEGATE_Y && lane->bits[0] >= 2))
        diag_error(builder->module->context, store->loc, DIAG_UNSUPPORTED,
                   "for its position to be converted, a mesh shader must assign it as a whole");
}

static Inst *convert(void *user, Builder *builder, Inst *inst)
{
    const Converter *c = user;
    Stage stage = builder->module->execution.stage;
    builder->flags = 0;
    if (stage == SHALE_STAGE_MESH && inst->op == OP_STORE && ir_root(inst->args[0]) == c->position)
        convert_mesh_store(c, builder, inst);
    if (stage == SHALE_STAGE_MESH || inst->op != (stage == SHALE_STAGE_GEOMETRY ? OP_EMIT_VERTEX : OP_RETURN))
        return inst;
    Inst *written = ir_load(builder, c->position);
    ir_store(builder, c->position, converted(builder, c->change, written));
    if (inst->op == OP_RETURN)
        return inst;
    /* Outputs are undefined afterwards, but drivers keep them and shaders count on that. */
    ir_emit(builder, inst);
    ir_store(builder, c->position, written);
    return NULL;
}

static bool convert_position(Module *module, Change change)
{
    Converter c = {change};
    Stage stage = module->execution.stage;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        if (inst->global->decorations.builtin == BUILTIN_POSITION && inst->global->storage == STORAGE_OUTPUT)
            c.position = inst;
    }
    if (!c.position || stage == SHALE_STAGE_TESS_CONTROL)
        return false;
    if (stage_in(stage, IN_GEOMETRY | IN_MESH))
        rewrite_module(module, convert, &c);
    else
        rewrite_body(module, &ir_entry_point(module)->body, convert, &c);
    return true;
}

bool pass_invert_y(Module *module, Job *job)
{
    (void)job;
    return convert_position(module, NEGATE_Y);
}

bool pass_convert_depth(Module *module, Job *job)
{
    shale_depth_range usual =
        dialect_is_opengl(module->source.dialect) ? SHALE_DEPTH_MINUS_ONE_TO_ONE : SHALE_DEPTH_ZERO_TO_ONE;
    shale_depth_range wanted = job->options->depth_range, stated = job->options->source_depth_range;
    return wanted && wanted != (stated ? stated : usual) &&
           convert_position(module, wanted == SHALE_DEPTH_ZERO_TO_ONE ? TO_ZERO_TO_ONE : TO_MINUS_ONE_TO_ONE);
}
