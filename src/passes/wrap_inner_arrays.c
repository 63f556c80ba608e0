/* Makes an array of structs of each array of arrays: `a[i][j]` becomes `a[i].elements[j]`. Both std140 and
 * std430 lay the two out alike. Resources are left as they are. */
#include "ir/map.h"
#include "passes/retype.h"

static const char member_name[] = "elements";

typedef struct Wrapping {
    Retyper retyper;
    Table wrappers; /* By the array that each holds. */
} Wrapping;

static bool is_wrapper(const Type *type)
{
    return type->kind == TYPE_STRUCT && type->record->members->name == member_name;
}

/* Stages must agree on it, so it depends on the type alone. */
static const char *wrapper_name(Arena *arena, const Type *array)
{
    const Type *element = array->element;
    if (element->kind == TYPE_STRUCT)
        return format_string(arena, "Array%uOf%s", array->length, element->record->name);
    return format_string(
        arena, "Array%uOf%s%ux%u", array->length,
        spelling_at("Bool\0Byte\0Ubyte\0Short\0Ushort\0Int\0Uint\0Long\0Ulong\0Half\0Float\0Double\0",
                    element->scalar),
        element->columns, element->rows);
}

static const Type *wrap(Retyper *retyper, const Type *element)
{
    Module *module = retyper->module;
    if (element->kind != TYPE_ARRAY || element->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED) ||
        type_is_block(type_without_arrays(element)))
        return element;
    MapEntry *entry = map_at(module->arena, &((Wrapping *)retyper)->wrappers, element);
    if (!entry->value) {
        Type *wrapper = type_struct(module->pool, wrapper_name(module->arena, element));
        type_set_members(wrapper, arena_copy(module->arena, &(Member){member_name, element}, sizeof(Member)),
                         1);
        entry->value = wrapper;
    }
    return entry->value;
}

static Inst *mend_access(Builder *builder, const Inst *access)
{
    Inst **indices = NEW_ARRAY(builder->module->arena, Inst *, 2 * (size_t)access->arg_count);
    const Type *type = access->args[0]->type;
    uint32_t count = 0;
    for (uint32_t i = 1; i < access->arg_count; i++) {
        indices[count++] = access->args[i];
        type = ir_indexed_type(type, access->args[i]);
        if (is_wrapper(type)) {
            indices[count++] = ir_zero(builder->module, TYPE_OF_INT);
            type = type_part(type, 0);
        }
    }
    return ir_access(builder, access->args[0], indices, count);
}

/* The vertices of an arrayed global are not wrapped, unlike those of a copy of it. */
static Inst *load_vertices(Builder *builder, const Inst *load)
{
    const Type *type = load->type;
    Inst **vertices = NEW_ARRAY(builder->module->arena, Inst *, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        vertices[i] = ir_unary(builder, OP_CONSTRUCT, type->element,
                               ir_load(builder, ir_access_part(builder, load->args[0], i)));
    return ir_build(builder, OP_CONSTRUCT, type, vertices, type->length, 0);
}

static Inst *mend(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (inst->op == OP_ACCESS)
        return mend_access(builder, inst);
    if (inst->op == OP_LOAD && inst->type != inst->args[0]->type)
        return load_vertices(builder, inst);
    if (inst->op == OP_EXTRACT && is_wrapper(type_part(inst->args[0]->type, inst->immediate)))
        return ir_extract(builder, ir_extract(builder, inst->args[0], inst->immediate), 0);
    if ((inst->op == OP_CONSTRUCT || inst->op == OP_INSERT) && inst->type->kind == TYPE_ARRAY &&
        is_wrapper(inst->type->element))
        for (uint32_t i = inst->op == OP_INSERT; i < inst->arg_count; i++)
            inst->args[i] = ir_unary(builder, OP_CONSTRUCT, inst->type->element, inst->args[i]);
    return inst;
}

bool pass_wrap_inner_arrays(Module *module, Job *job)
{
    (void)job;
    Wrapping wrapping = {{module, HOLDS_ARRAY, .element = wrap}};
    if (!retype_module(&wrapping.retyper))
        return false;
    rewrite_module(module, mend, NULL);
    return true;
}
