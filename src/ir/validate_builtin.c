/* The types of built-in variables, on which passes and writers rely. */
#include "ir/printer.h"
#include "ir/validator.h"

/* A shape is the rows less one, and these. Zero is one 32-bit integer, of either sign. */
enum { X2 = 1, X3, X4, FLOATS = 1 << 2, BOOLEAN = 1 << 3, FOUR_COLUMNS = 1 << 4, ARRAY = 1 << 5 };

/* clang-format off */
#define SHAPE(id, shape) [BUILTIN_##id] = (shape)
static const uint8_t shapes[BUILTIN_COUNT] = {
    SHAPE(POSITION, FLOATS | X4),               SHAPE(POINT_SIZE, FLOATS),
    SHAPE(CLIP_DISTANCE, FLOATS | ARRAY),       SHAPE(CULL_DISTANCE, FLOATS | ARRAY),
    SHAPE(TESS_LEVEL_OUTER, FLOATS | ARRAY),    SHAPE(TESS_LEVEL_INNER, FLOATS | ARRAY),
    SHAPE(TESS_COORD, FLOATS | X3),             SHAPE(FRAG_COORD, FLOATS | X4),
    SHAPE(POINT_COORD, FLOATS | X2),            SHAPE(FRONT_FACING, BOOLEAN),
    SHAPE(SAMPLE_POSITION, FLOATS | X2),        SHAPE(SAMPLE_MASK, ARRAY),
    SHAPE(FRAG_DEPTH, FLOATS),                  SHAPE(HELPER_INVOCATION, BOOLEAN),
    SHAPE(FRAG_SIZE, X2),                       SHAPE(FULLY_COVERED, BOOLEAN),
    SHAPE(BARY_COORD, FLOATS | X3),             SHAPE(BARY_COORD_LINEAR, FLOATS | X3),
    SHAPE(WORKGROUP_COUNT, X3),                 SHAPE(WORKGROUP_ID, X3),
    SHAPE(LOCAL_ID, X3),                        SHAPE(GLOBAL_ID, X3),
    SHAPE(SUBGROUP_EQ_MASK, X4),                SHAPE(SUBGROUP_GE_MASK, X4),
    SHAPE(SUBGROUP_GT_MASK, X4),                SHAPE(SUBGROUP_LE_MASK, X4),
    SHAPE(SUBGROUP_LT_MASK, X4),                SHAPE(LINE_INDICES, X2),
    SHAPE(TRIANGLE_INDICES, X3),                SHAPE(CULL_PRIMITIVE, BOOLEAN),
    SHAPE(LAUNCH_ID, X3),                       SHAPE(LAUNCH_SIZE, X3),
    SHAPE(WORLD_RAY_ORIGIN, FLOATS | X3),       SHAPE(WORLD_RAY_DIRECTION, FLOATS | X3),
    SHAPE(OBJECT_RAY_ORIGIN, FLOATS | X3),      SHAPE(OBJECT_RAY_DIRECTION, FLOATS | X3),
    SHAPE(RAY_T_MIN, FLOATS),                   SHAPE(RAY_T_MAX, FLOATS),
    SHAPE(OBJECT_TO_WORLD, FLOATS | X3 | FOUR_COLUMNS), SHAPE(WORLD_TO_OBJECT, FLOATS | X3 | FOUR_COLUMNS),
    SHAPE(HIT_VERTEX_POSITIONS, FLOATS | X3 | ARRAY),
    SHAPE(FRAG_COLOR, FLOATS | X4),             SHAPE(FRAG_DATA, FLOATS | X4 | ARRAY),
};
/* clang-format on */

static void check_named(const Site *site, const Inst *inst)
{
    const Global *global = inst->global;
    const Type *element = type_without_arrays(inst->type);
    if (!global->name || strncmp(global->name, "gl_", strlen("gl_")) != 0)
        validator_fail(site, "the name of this built-in must start with gl_");
    if (global->storage != STORAGE_LOOSE && (element->kind > TYPE_VECTOR || element->scalar != SCALAR_F32))
        validator_fail(site, "this built-in must be a loose uniform, or hold floats");
}

void validator_check_builtin(const Site *site, const Inst *inst)
{
    const Global *global = inst->global;
    Builtin builtin = global->decorations.builtin;
    if (builtin == BUILTIN_NAMED)
        check_named(site, inst);
    if (!builtin || builtin == BUILTIN_NAMED)
        return;
    if (global->storage != STORAGE_INPUT && global->storage != STORAGE_OUTPUT)
        validator_fail(site, "this built-in must be an input or an output");
    uint32_t shape = shapes[builtin];
    const Type *type = global->decorations.flags & IS_ARRAYED ? inst->type->element : inst->type;
    const Type *element = type->kind == TYPE_ARRAY ? type->element : type;
    Scalar scalar = shape & FLOATS                  ? SCALAR_F32
                    : shape & BOOLEAN               ? SCALAR_BOOL
                    : element->scalar == SCALAR_U32 ? SCALAR_U32
                                                    : SCALAR_I32;
    const Type *wanted = type_matrix(scalar, shape & FOUR_COLUMNS ? 4 : 1, (shape & X4) + 1);
    if (element != wanted || (element == type) != !(shape & ARRAY))
        validator_fail(site, "this built-in is %s, but must be %s%s", ir_type_text(site->module, type),
                       shape & ARRAY ? "an array of " : "", ir_type_text(site->module, wanted));
}
