/* Replaces the built-in variables that SPIR-V lacks, or lacks in one of its environments. gl_FragColor and
 * gl_FragData become outputs at location 0, as GL_ARB_gl_spirv has it. An input that the target gives in
 * another form becomes a private variable, which the entry point sets first. */
#include "passes/rewrite.h"

static bool is_color(const Inst *inst)
{
    Builtin builtin = inst->op == OP_GLOBAL ? inst->global->decorations.builtin : BUILTIN_NONE;
    return builtin == BUILTIN_FRAG_COLOR || builtin == BUILTIN_FRAG_DATA;
}

/* A colour's `mark` says whether it is written, and its `number` how many elements are reached. */
static void note_color_use(void *user, Inst *inst)
{
    (void)user;
    Inst *root = op_is(inst->op, OP_ON_PLACE) ? ir_root(inst->args[0]) : inst;
    if (!is_color(root))
        return;
    root->mark |= inst->op == OP_STORE;
    if (inst->args[0] == root) {
        const Constant *index = inst->op == OP_ACCESS ? ir_known(inst->args[1]) : NULL;
        root->number = MAX(root->number, index ? (uint32_t)index->bits[0] + 1 : root->type->length);
    }
}

static void make_private(Global *global)
{
    global->storage = STORAGE_PRIVATE;
    global->decorations = (Decorations){.flags = global->decorations.flags & PRECISION_FLAGS};
}

/* A shader may read the one that it does not write, and the two would share a location. */
static void locate_color(Module *module, Inst *inst)
{
    inst->global->decorations.builtin = BUILTIN_NONE;
    set_decoration(&inst->global->decorations, DECO_LOCATION, 0);
    if (!inst->mark)
        make_private(inst->global);
    else if (inst->type->kind == TYPE_ARRAY && inst->number < inst->type->length)
        inst->type = type_array(module->pool, inst->type->element, inst->number);
}

static bool locate_colors(Module *module)
{
    bool has_any = false;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        inst->mark = inst->number = 0;
        has_any |= is_color(inst);
    }
    if (!has_any)
        return false;
    ir_visit_module(module, note_color_use, NULL);
    vec_each (i, &module->globals)
        if (is_color(module->globals.items[i]))
            locate_color(module, module->globals.items[i]);
    return true;
}

static Inst *find_input(const Module *module, Builtin builtin)
{
    vec_each (i, &module->globals)
        if (module->globals.items[i]->global->decorations.builtin == builtin)
            return module->globals.items[i];
    return NULL;
}

/* Vulkan's index starts at the base instance, and OpenGL's at 0. */
static void derive_instance(Builder *start, bool is_opengl)
{
    Inst *wanted = find_input(start->module, is_opengl ? BUILTIN_INSTANCE_INDEX : BUILTIN_INSTANCE_ID);
    if (!wanted)
        return;
    start->loc = wanted->loc;
    make_private(wanted->global);
    Inst *given = is_opengl
                      ? load_builtin_input(start, BUILTIN_INSTANCE_ID, TYPE_OF_INT, "gl_InstanceID")
                      : load_builtin_input(start, BUILTIN_INSTANCE_INDEX, TYPE_OF_INT, "gl_InstanceIndex");
    Inst *base = load_builtin_input(start, BUILTIN_BASE_INSTANCE, TYPE_OF_INT, "gl_BaseInstance");
    ir_store(start, wanted, ir_binary(start, is_opengl ? OP_ADD : OP_SUB, TYPE_OF_INT, given, base));
}

/* Vulkan's rows count from the first in memory, as OpenGL's do by default. Counting from the last would take
 * the framebuffer's height, unless the picture is drawn upside down. */
static void derive_frag_coord(Builder *start, const Job *job)
{
    Module *module = start->module;
    Execution *execution = &module->execution;
    Inst *wanted = find_input(module, BUILTIN_FRAG_COORD);
    if (wanted && has_mode(execution, MODE_ORIGIN_UPPER_LEFT) && !job->options->invert_y)
        diag_warning(
            module->context, wanted->loc, DIAG_INEXPRESSIBLE,
            "Vulkan has only one origin, so 'origin_upper_left' holds only if the picture is flipped, "
            "as by -finvert-y");
    if (wanted && has_mode(execution, MODE_PIXEL_CENTER_INTEGER)) {
        uint64_t half = scalar_from_double(SCALAR_F32, 0.5);
        Inst *center =
            ir_constant(module, constant_numeric(module->pool, wanted->type, (uint64_t[]){half, half, 0, 0}));
        start->loc = wanted->loc;
        make_private(wanted->global);
        Inst *given = load_builtin_input(start, BUILTIN_FRAG_COORD, wanted->type, "gl_FragCoord");
        ir_store(start, wanted, ir_binary(start, OP_SUB, wanted->type, given, center));
    }
    execution->modes &= ~((uint64_t)1 << MODE_ORIGIN_UPPER_LEFT | (uint64_t)1 << MODE_PIXEL_CENTER_INTEGER);
}

/* They count their locations apart from other uniforms, which they become. */
static void forget_subroutine_locations(Module *module)
{
    vec_each (i, &module->globals) {
        Decorations *decorations = &module->globals.items[i]->global->decorations;
        if (decorations->flags & IS_SUBROUTINE)
            clear_decoration(decorations, DECO_LOCATION);
    }
}

bool pass_spirv_builtins(Module *module, Job *job)
{
    if (module->execution.subroutines)
        forget_subroutine_locations(module);
    Body start = {0};
    Builder builder = {module, &start};
    Stage stage = module->execution.stage;
    if (stage == SHALE_STAGE_VERTEX)
        derive_instance(&builder, job->target.is_opengl);
    if (stage == SHALE_STAGE_FRAGMENT && !job->target.is_opengl && !job->target.is_wasm)
        derive_frag_coord(&builder, job);
    ir_prepend(&ir_entry_point(module)->body, start);
    return (stage == SHALE_STAGE_FRAGMENT && locate_colors(module)) || start.last;
}
