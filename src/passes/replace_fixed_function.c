/* Makes plain variables of the built-ins of OpenGL's fixed functions, for the host to set. They behave as in
 * OpenGL's initial state: colours are clamped where a vertex is handed on, and a fragment's are the front
 * ones. gl_TexCoord becomes a variable for each element in use, as stages may give it different lengths. */
#include "passes/retype.h"
#include "passes/split_global.h"

#define PREFIX "gl_"

/* The first four are the colours that a vertex has. */
static const char varyings[] =
    "FrontColor\0FrontSecondaryColor\0BackColor\0BackSecondaryColor\0Color\0SecondaryColor\0"
    "TexCoord\0FogFragCoord\0ClipVertex\0";
enum { COLOR_COUNT = 4, FRAGMENT_COLOR = COLOR_COUNT, TEX_COORD = FRAGMENT_COLOR + 2 };

static bool is_named(const Inst *inst)
{
    return inst->global->decorations.builtin == BUILTIN_NAMED;
}

static const char *bare_name(const Inst *inst)
{
    return inst->global->name + strlen(PREFIX);
}

static bool is_tex_coord(const Module *module, const Target *target, const Inst *inst)
{
    (void)module;
    (void)target;
    return is_named(inst) && spelling_index(varyings, bare_name(inst)) == TEX_COORD;
}

static bool is_tex_coord_element(const Inst *inst)
{
    return is_named(inst) && strncmp(bare_name(inst), "TexCoord_", strlen("TexCoord_")) == 0;
}

static bool is_unused_element(const Inst *inst)
{
    return is_tex_coord_element(inst) && !inst->mark;
}

static bool is_replaced(const Module *module, const Target *target, const Inst *inst)
{
    Storage storage = inst->global->storage;
    Stage stage = module->execution.stage;
    if (storage == STORAGE_LOOSE)
        return !target_has(target, HAS_DEPTH_RANGE) ||
               spelling_index("DepthRange\0NumSamples\0", bare_name(inst)) < 0;
    /* Between those two, an input and an output would have one name, which only SPIR-V allows. */
    if (target->glsl_version && !stage_in(stage, IN_VERTEX | IN_FRAGMENT))
        return false;
    return (storage == STORAGE_INPUT && stage == SHALE_STAGE_VERTEX) || is_tex_coord_element(inst) ||
           spelling_index(varyings, bare_name(inst)) >= 0;
}

typedef struct Clamper {
    InstList colors;
    Op hands_on;
} Clamper;

static Inst *clamp_colors(void *user, Builder *builder, Inst *inst)
{
    const Clamper *clamper = user;
    for (uint32_t i = 0; inst->op == clamper->hands_on && i < clamper->colors.count; i++) {
        Inst *color = clamper->colors.items[i];
        Inst *args[] = {ir_load(builder, color), ir_zero(builder->module, color->type),
                        ir_integer(builder->module, color->type, 1)};
        ir_store(builder, color, ir_build(builder, OP_CLAMP, color->type, args, 3, 0));
    }
    return inst;
}

static void replace(Module *module, const Target *target, InterfaceNames *names, Clamper *clamper, Inst *inst)
{
    Global *global = inst->global;
    const char *name = bare_name(inst);
    int index = spelling_index(varyings, name);
    if (global->storage == STORAGE_OUTPUT && index >= 0 && index < COLOR_COUNT && inst->mark &&
        inst->type->kind == TYPE_VECTOR)
        vec_push(module->arena, &clamper->colors, inst);
    if (module->execution.stage == SHALE_STAGE_FRAGMENT && index >= FRAGMENT_COLOR && index < TEX_COORD)
        name = spelling_at(varyings, (uint32_t)(index - FRAGMENT_COLOR));
    global->name = target->glsl_version ? joined_name(module, names, "shale", name)
                                        : format_string(module->arena, PREFIX "%s", name);
    global->decorations.builtin = BUILTIN_NONE;
}

static const char *plain_struct_name(Retyper *retyper, const char *name)
{
    if (!name || strncmp(name, PREFIX, strlen(PREFIX)) != 0 || strcmp(name, "gl_DepthRangeParameters") == 0)
        return name;
    return format_string(retyper->module->arena, "shale_%s", name + strlen(PREFIX));
}

bool pass_replace_fixed_function(Module *module, Job *job)
{
    bool has_named = false;
    vec_each (i, &module->globals)
        has_named |= is_named(module->globals.items[i]);
    if (!has_named)
        return false;
    split_globals(module, &job->target, is_tex_coord);
    mark_named_globals(module);
    drop_globals(module, is_unused_element);

    InterfaceNames names = {0};
    Clamper clamper = {.hands_on =
                           module->execution.stage == SHALE_STAGE_GEOMETRY ? OP_EMIT_VERTEX : OP_RETURN};
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        if (is_named(inst) && is_replaced(module, &job->target, inst))
            replace(module, &job->target, &names, &clamper, inst);
    }
    if (job->target.glsl_version)
        retype_module(&(Retyper){module, HOLDS_STRUCT, .struct_name = plain_struct_name});
    if (clamper.hands_on == OP_RETURN)
        rewrite_body(module, &ir_entry_point(module)->body, clamp_colors, &clamper);
    else
        rewrite_module(module, clamp_colors, &clamper);
    return true;
}
