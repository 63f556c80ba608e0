/* Makes the varyings of lowered HLSL stages meet. Linked stages get equal types and locations. A stage that
 * goes to GLSL alone gets types, names and locations that follow from the semantics, and from nothing else.
 */
#include "core/layout.h"
#include "link/semantics.h"
#include "passes/rewrite.h"
#include "passes/split_global.h"

/* Vertex attributes and colour targets face the host instead. */
static bool is_between_stages(const Module *module, const Inst *inst)
{
    Stage stage = module->execution.stage;
    const Global *global = inst->global;
    return !global->decorations.builtin &&
           (global->storage == STORAGE_INPUT
                ? stage != SHALE_STAGE_VERTEX
                : global->storage == STORAGE_OUTPUT && stage != SHALE_STAGE_FRAGMENT);
}

static bool has_several_slots(const Module *module, const Target *target, const Inst *inst)
{
    (void)target;
    return is_between_stages(module, inst) && unarrayed_type(inst)->kind > TYPE_VECTOR;
}

static SemanticSlots slots_of_module(const Module *module, Storage direction)
{
    SemanticSlots slots = {0};
    vec_each (i, &module->globals)
        if (is_between_stages(module, module->globals.items[i]))
            add_semantic_slots(module->arena, &slots, declaration_of_global(module->globals.items[i]),
                               direction, module->globals.items[i]);
    return slots;
}

/* A lone stage in SPIR-V can do with such semantics, as only its locations count. */
static void refuse_overlaps(const Module *module, Storage direction)
{
    SemanticSlots slots = slots_of_module(module, direction);
    vec_each (i, &slots) {
        const SemanticSlot *slot = &slots.items[i];
        const Decorations *own = slot->whole.decorations;
        for (const SemanticSlot *other = slots.items; other < slot; other++)
            if (other->index == slot->index && strcmp(other->name, slot->name) == 0 &&
                other->whole.decorations->values[DECO_STREAM] == own->values[DECO_STREAM] &&
                !((other->whole.decorations->flags ^ own->flags) & (IS_PATCH | IS_PER_PRIMITIVE)))
                diag_fatal(
                    module->context, slot->whole.loc, DIAG_SEMANTIC,
                    "the semantic '%s%u' is already in use; an array or a matrix takes several indices",
                    slot->name, slot->index);
    }
}

/* Drops components, or adds zeros. */
static Inst *adapted(Builder *builder, Inst *value, const Type *type)
{
    uint32_t count = MIN(value->type->rows, type->rows);
    Inst *parts[4] = {ir_convert(builder, type_vector(type->scalar, count),
                                 ir_swizzle(builder, value, IDENTITY_LANES, count))};
    for (uint32_t i = 1; i <= type->rows - count; i++)
        parts[i] = ir_zero(builder->module, type_scalar(type->scalar));
    return count == type->rows ? parts[0]
                               : ir_build(builder, OP_CONSTRUCT, type, parts, 1 + type->rows - count, 0);
}

static Inst *follow_types(void *user, Builder *builder, Inst *inst)
{
    const bool *is_alone = user;
    Inst *place = op_is(inst->op, OP_ON_PLACE) ? inst->args[0] : NULL;
    if (!place || ir_root(place)->op != OP_GLOBAL || !is_between_stages(builder->module, ir_root(place)) ||
        ir_root(place)->type->holds & HOLDS_STRUCT)
        return inst;
    const Type *type = place->type;
    /* Drivers want `sample` on both sides, and the stage before does not know of it. */
    if (*is_alone && inst->op == OP_LOAD && ir_place_flags(place) & IS_SAMPLE) {
        Inst *sample = load_builtin_input(builder, BUILTIN_SAMPLE_ID, TYPE_OF_INT, "gl_SampleID");
        return adapted(builder, ir_binary(builder, OP_AT_SAMPLE, type, place, sample), inst->type);
    }
    if (inst->op == OP_ACCESS) {
        for (uint32_t i = 1; i < inst->arg_count; i++)
            inst->type = type = type_part(type, 0);
    } else if (inst->op == OP_STORE && inst->args[1]->type != type) {
        inst->args[1] = adapted(builder, inst->args[1], type);
    } else if (inst->op != OP_STORE && inst->type != type) {
        return adapted(builder, ir_build(builder, inst->op, type, inst->args, inst->arg_count, 0),
                       inst->type);
    }
    return inst;
}

void follow_varying_types(Module *module, bool is_alone)
{
    rewrite_module(module, follow_types, &is_alone);
}

static uint32_t *location_of(const SemanticSlot *slot)
{
    return &slot->global->global->decorations.values[DECO_LOCATION];
}

static uint32_t end_of(const SemanticSlots *slots)
{
    uint32_t end = 0;
    vec_each (i, slots)
        end = MAX(end, *location_of(&slots->items[i]) + layout_location_count(slots->items[i].type));
    return end;
}

/* An output that is in the way moves past all the others. */
static void move_output(const SemanticSlots *outputs, const SemanticSlots *inputs, const SemanticSlot *moved,
                        uint32_t location)
{
    uint32_t end = MAX(end_of(outputs), end_of(inputs));
    vec_each (i, outputs) {
        const SemanticSlot *other = &outputs->items[i];
        uint32_t count = layout_location_count(other->type);
        if (other != moved && *location_of(other) < location + layout_location_count(moved->type) &&
            location < *location_of(other) + count) {
            *location_of(other) = end;
            end += count;
        }
    }
    *location_of(moved) = location;
}

static void match(Module *producer, Module *consumer)
{
    SemanticSlots outputs = slots_of_module(producer, STORAGE_OUTPUT),
                  inputs = slots_of_module(consumer, STORAGE_INPUT);
    vec_each (i, &inputs) {
        const SemanticSlot *input = &inputs.items[i], *output = find_semantic_source(&outputs, input);
        if (output && states_location(input) && !states_location(output))
            move_output(&outputs, &inputs, output, input->location);
    }
    vec_each (i, &inputs) {
        const SemanticSlot *input = &inputs.items[i], *output = find_semantic_source(&outputs, input);
        Global *global = input->global->global;
        if (!output) {
            *global = (Global){global->name, STORAGE_PRIVATE,
                               .initializer = constant_zero(consumer->pool, input->global->type)};
            continue;
        }
        const Type *type = type_vector(output->type->scalar, MAX(output->type->rows, input->type->rows));
        set_linked_type(producer, output->global, type);
        set_linked_type(consumer, input->global, type);
        *location_of(input) = *location_of(output);
        global->decorations.flags |= output->whole.decorations->flags & IS_PER_PRIMITIVE;
    }
}

/* Sixteen locations are all that OpenGL promises. -1: it has none. */
static int usual_location(const SemanticSlot *slot)
{
    static const struct {
        char name[9];
        uint8_t count;
    } usual[] = {{"TEXCOORD", 8}, {"COLOR", 2},    {"NORMAL", 1},
                 {"TANGENT", 1},  {"BINORMAL", 1}, {"POSITION", 2}};
    for (uint32_t i = 0, first = 0; i < COUNT_OF(usual); first += usual[i++].count)
        if (strcmp(slot->name, usual[i].name) == 0 && slot->index < usual[i].count)
            return (int)(first + slot->index);
    return -1;
}

/* The prefixes keep apart what one stage reads and writes, but for a geometry shader: its neighbours may also
 * meet each other. */
static void name_for_glsl(Module *module, const Target *target, Storage direction, bool is_linked)
{
    SemanticSlots slots = slots_of_module(module, direction);
    Stage stage = module->execution.stage;
    bool is_control_point =
        stage == (direction == STORAGE_INPUT ? SHALE_STAGE_TESS_EVALUATION : SHALE_STAGE_TESS_CONTROL);
    bool has_locations =
        target->glsl_version >= capability_version(HAS_VARYING_LOCATIONS, target->is_es) && !is_control_point;
    vec_each (i, &slots)
        has_locations &= !states_location(&slots.items[i]);
    vec_each (i, &slots) {
        const SemanticSlot *slot = &slots.items[i];
        Global *global = slot->global->global;
        const char *prefix = global->decorations.flags & IS_PATCH ? "patch"
                             : is_control_point                   ? "point"
                                                                  : "var";
        uint32_t stream = global->decorations.values[DECO_STREAM];
        const char *name =
            format_string(module->arena, "%s%.0u_%s%u", prefix, stream, slot->name, slot->index);
        bool is_located = is_linked || states_location(slot);
        if (!is_located) {
            Scalar scalar = slot->type->scalar;
            set_linked_type(module, slot->global, type_vector(scalar + scalar_in(scalar, SCALARS_SIGNED), 4));
            clear_decoration(&global->decorations, DECO_LOCATION);
            is_located = has_locations && !stream && usual_location(slot) >= 0 && scalar_bits(scalar) < 64;
            if (is_located)
                set_decoration(&global->decorations, DECO_LOCATION, (uint32_t)usual_location(slot));
        }
        bool is_taken = false;
        vec_each (j, &module->globals)
            is_taken |= strcmp(module->globals.items[j]->global->name, name) == 0;
        global->name = is_taken ? format_string(module->arena, "out_%s", name) : name;
        if (is_taken && !is_located && direction == STORAGE_OUTPUT)
            diag_warning(module->context, slot->whole.loc, DIAG_INEXPRESSIBLE,
                         "in GLSL the next stage will not find '%s%u', as an input has its name; use --link "
                         "or [[vk::location]]",
                         slot->name, slot->index);
    }
}

/* OpenGL's domain is upside down, and GLSL says how it is cut in the evaluation stage. */
static void turn_tessellation(Module *module, Module *next, const Target *target, bool follows_hull)
{
    const uint64_t one = 1, windings = one << MODE_CW | one << MODE_CCW;
    const uint64_t spacings = one << MODE_EQUAL_SPACING | one << MODE_EVEN_SPACING | one << MODE_ODD_SPACING;
    const uint64_t cuts = spacings | windings | one << MODE_POINT_MODE;
    uint64_t *modes = &module->execution.modes;
    if (target->glsl_version && module->execution.stage == SHALE_STAGE_TESS_CONTROL) {
        uint64_t handed = next && !next->source.is_hlsl && *modes & windings ? *modes ^ windings : *modes;
        if (next)
            next->execution.modes = (next->execution.modes & ~cuts) | (handed & cuts);
        *modes &= ~(cuts | one << MODE_INPUT_TRIANGLES | one << MODE_QUADS | one << MODE_ISOLINES);
    } else if (target->glsl_version && !(*modes & spacings) && !follows_hull) {
        diag_warning(module->context, ir_entry_point(module)->loc, DIAG_INEXPRESSIBLE,
                     "GLSL needs the hull shader's [partitioning] and [outputtopology] in the domain shader; "
                     "repeat them here or use --link");
    }
    *modes ^= *modes & windings ? windings : 0;
}

static void prepare_for_opengl(Module *module, const Target *target)
{
    vec_each (i, &module->globals) {
        Global *global = module->globals.items[i]->global;
        /* That is Direct3D's meaning too: it starts at 0 in every draw. */
        if (global->decorations.builtin == BUILTIN_INSTANCE_INDEX)
            global->decorations.builtin = BUILTIN_INSTANCE_ID;
        if (!target->glsl_version || (global->storage != STORAGE_INPUT && global->storage != STORAGE_OUTPUT))
            continue;
        char *name = arena_string(module->arena, global->name, strlen(global->name));
        for (char *dot; (dot = strchr(name, '.'));)
            *dot = '_';
        global->name = name;
    }
}

static bool is_hlsl_pair(const Program *program, uint32_t consumer)
{
    if (!consumer || consumer == program->count)
        return false;
    const Module *before = program->stages[consumer - 1], *after = program->stages[consumer];
    return before->source.is_hlsl && after->source.is_hlsl &&
           stage_feeds(before->execution.stage, after->execution.stage);
}

void link_match_semantics(const Program *program, const Target *target)
{
    for (uint32_t i = 0; i < program->count; i++) {
        Module *module = program->stages[i];
        if (module->source.is_hlsl && (is_hlsl_pair(program, i) || is_hlsl_pair(program, i + 1) ||
                                       (target->glsl_version && program->count == 1))) {
            split_globals(module, target, has_several_slots);
            refuse_overlaps(module, STORAGE_INPUT);
            refuse_overlaps(module, STORAGE_OUTPUT);
        }
        if (is_hlsl_pair(program, i))
            match(program->stages[i - 1], module);
    }
    for (uint32_t i = 0; i < program->count; i++) {
        Module *module = program->stages[i], *next = i + 1 < program->count ? program->stages[i + 1] : NULL;
        if (!module->source.is_hlsl)
            continue;
        /* Beside a stage in GLSL, the locations are all that counts. */
        if (target->glsl_version &&
            (program->count == 1 || is_hlsl_pair(program, i) || is_hlsl_pair(program, i + 1))) {
            name_for_glsl(module, target, STORAGE_INPUT, i > 0);
            name_for_glsl(module, target, STORAGE_OUTPUT, next);
        }
        if (target->glsl_version || program->count > 1)
            follow_varying_types(module, program->count == 1);
        for (uint32_t j = 0; target->glsl_version && program->count == 1 && j < module->globals.count; j++)
            module->globals.items[j]->global->decorations.flags &= ~(uint32_t)IS_SAMPLE;
        if (target->is_opengl)
            prepare_for_opengl(module, target);
        if (target->is_opengl && stage_in(module->execution.stage, IN_TESSELLATION))
            turn_tessellation(module, next, target, i > 0);
    }
}
