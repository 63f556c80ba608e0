/* Negates the y of the position where it is handed on: before each vertex that a geometry shader emits, and
 * else before the entry point returns. The shader still reads back what it wrote. */
#include "passes/passes.h"

static void invert_before(Builder builder, Op op, Inst *position)
{
    Body *body = builder.body;
    ir_each_taken (inst, body) {
        if (inst->op == op) {
            builder.loc = inst->loc;
            Inst *index = ir_integer(builder.module, TYPE_OF_INT, 1),
                 *y = ir_access(&builder, position, &index, 1);
            ir_store(&builder, y, ir_unary(&builder, OP_NEG, y->type, ir_load(&builder, y)));
        }
        ir_append(body, inst);
        if (op_is(inst->op, OP_REGION))
            ir_each_arm (arm, inst)
                invert_before((Builder){builder.module, arm}, op, position);
    }
}

bool pass_invert_y(Module *module, Job *job)
{
    (void)job;
    Inst *position = NULL;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        if (inst->global->decorations.builtin == BUILTIN_POSITION &&
            inst->global->storage == STORAGE_OUTPUT && inst->type->kind == TYPE_VECTOR)
            position = inst;
    }
    bool emits = module->execution.stage == SHALE_STAGE_GEOMETRY;
    for (uint32_t i = emits ? 0 : module->functions.count - 1; position && i < module->functions.count; i++)
        invert_before((Builder){module, &module->functions.items[i]->body},
                      emits ? OP_EMIT_VERTEX : OP_RETURN, position);
    return position != NULL;
}
