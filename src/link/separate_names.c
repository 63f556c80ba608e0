/* Vulkan tells resources apart by their bindings, so two stages may give different ones the same name. GLSL
 * for OpenGL joins them by name. The later stage's then gets the stage after its name: `ubo_frag`. */
#include "ir/map.h"
#include "link/pairing.h"

typedef struct Separator {
    Directory owners; /* The first global to have each name, */
    Directory taken;  /* and every name in the program. */
    Table equal_structs;
    Module *module;
} Separator;

static bool are_equal_types(Separator *s, const Type *a, const Type *b);

static bool are_equal_structs(Separator *s, const Type *a, const Type *b)
{
    MapEntry *entry = map_at(s->module->arena, &s->equal_structs, a);
    if (entry->value == b)
        return true;
    if (strcmp(a->record->name, b->record->name) != 0 || a->record->packing != b->record->packing)
        return false;
    for (uint32_t i = 0; i < a->length; i++) {
        const Member *left = &a->record->members[i], *right = &b->record->members[i];
        if (strcmp(left->name, right->name) != 0 || !are_equal_types(s, left->type, right->type) ||
            memcmp(&left->decorations, &right->decorations, sizeof(Decorations)) != 0)
            return false;
    }
    entry->value = b;
    return true;
}

static bool are_equal_types(Separator *s, const Type *a, const Type *b)
{
    if (a == b || a->kind != b->kind || a->length != b->length || !type_is_aggregate(a))
        return a == b;
    return a->kind == TYPE_ARRAY ? are_equal_types(s, a->element, b->element) : are_equal_structs(s, a, b);
}

static bool is_resource(const Inst *inst)
{
    return inst->global->storage >= STORAGE_RESOURCE && inst->global->storage <= STORAGE_PUSH_CONSTANT;
}

static bool are_one_resource(Separator *s, const Inst *a, const Inst *b)
{
    return a->global->storage == b->global->storage && !*a->global->name == !*b->global->name &&
           memcmp(&a->global->decorations, &b->global->decorations, sizeof(Decorations)) == 0 &&
           are_equal_types(s, a->type, b->type);
}

/* Whether it may keep the name. */
static bool claim(Separator *s, Inst *inst, const char *name)
{
    void **owner = directory_slot(&s->owners, 0, name);
    *owner = *owner ? *owner : inst;
    return *owner == inst || are_one_resource(s, *owner, inst);
}

static const char *with_stage(Separator *s, const char *name)
{
    do {
        name = format_string(s->module->arena, "%s%s%s", name, name[strlen(name) - 1] == '_' ? "" : "_",
                             stage_info[s->module->execution.stage].extension);
    } while (*directory_slot(&s->taken, 0, name));
    *directory_slot(&s->taken, 0, name) = s;
    return name;
}

static const Type *renamed(Pool *pool, const Type *type, const char *name)
{
    const Type *old = type_without_arrays(type);
    Type *block = type_struct_like(pool, old, old->record->members, old->length);
    block->record->name = name;
    return type_arrays_like(pool, type, block);
}

static void separate(Separator *s, const Target *target, Inst *inst)
{
    Global *global = inst->global;
    const Type *block = type_without_arrays(inst->type);
    /* The host does not see the instance name of a block that stays one. */
    bool stays_block = global->storage == STORAGE_BUFFER ||
                       (global->storage == STORAGE_UNIFORM && target_has(target, HAS_UNIFORM_BLOCKS));
    bool keeps_name = stays_block || !*global->name || claim(s, inst, global->name);
    bool keeps_block_name = !type_is_block(block) || claim(s, inst, block->record->name);
    for (uint32_t i = 0; !*global->name && i < block->length; i++)
        keeps_name &= claim(s, inst, block->record->members[i].name);
    if (!keeps_block_name)
        inst->type = renamed(s->module->pool, inst->type, with_stage(s, block->record->name));
    if (!keeps_name)
        global->name = with_stage(s, *global->name ? global->name : "members");
}

static void take_names(Separator *s, const Inst *inst)
{
    const Type *block = type_without_arrays(inst->type);
    *directory_slot(&s->taken, 0, inst->global->name) = s;
    if (type_is_block(block))
        *directory_slot(&s->taken, 0, block->record->name) = s;
    for (uint32_t i = 0; !*inst->global->name && type_is_block(block) && i < block->length; i++)
        *directory_slot(&s->taken, 0, block->record->members[i].name) = s;
}

void link_separate_names(const Program *program, const Target *target)
{
    Arena *arena = program->stages[0]->arena;
    Separator s = {{arena}, {arena}};
    for (uint32_t i = 0; i < program->count; i++) {
        if (dialect_is_opengl(program->stages[i]->source.dialect))
            return;
        vec_each (j, &program->stages[i]->globals)
            take_names(&s, program->stages[i]->globals.items[j]);
    }
    for (uint32_t i = 0; i < program->count; i++) {
        s.module = program->stages[i];
        vec_each (j, &s.module->globals)
            if (is_resource(s.module->globals.items[j]))
                separate(&s, target, s.module->globals.items[j]);
    }
}
