/* Fragment outputs: gl_FragColor and gl_FragData become declared ones where a version lacks them, and
 * declared ones become those where a version has nothing else. */
#include "back/glsl/writer.h"

static bool is_color(const Inst *global)
{
    Builtin builtin = global->global->decorations.builtin;
    return global->global->storage == STORAGE_OUTPUT &&
           (!builtin || builtin == BUILTIN_FRAG_COLOR || builtin == BUILTIN_FRAG_DATA);
}

bool is_secondary_color(const Decorations *decorations)
{
    return has_decoration(decorations, DECO_INDEX) && decorations->values[DECO_INDEX];
}

typedef struct Reached {
    const Inst *array;
    uint32_t count;
} Reached;

static void find_reached(void *user, Inst *inst)
{
    Reached *reached = user;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const Constant *index = inst->op == OP_ACCESS ? ir_known(inst->args[1]) : NULL;
        if (inst->args[i] == reached->array)
            reached->count =
                MAX(reached->count, index ? (uint32_t)index->bits[0] + 1 : reached->array->type->length);
    }
}

/* How many elements of gl_FragData the shader may touch. */
static uint32_t reached_colors(Writer *w, const Inst *array)
{
    Reached reached = {array, 1};
    ir_visit_module(w->module, find_reached, &reached);
    return reached.count;
}

static void declare_color(Writer *w, Inst *global)
{
    Decorations *decorations = &global->global->decorations;
    bool is_array = decorations->builtin == BUILTIN_FRAG_DATA;
    bool is_secondary = is_secondary_color(decorations);
    global->global->name = is_secondary ? "secondaryColor" : is_array ? "fragData" : "fragColor";
    if (is_array)
        global->type = type_array(w->module->pool, global->type->element, reached_colors(w, global));
    decorations->builtin = BUILTIN_NONE;
    set_decoration(decorations, DECO_LOCATION, 0);
}

static const char *color_at(Writer *w, const Decorations *decorations, uint32_t element, bool is_only)
{
    uint32_t location = decorations->values[DECO_LOCATION] + element;
    bool is_secondary = is_secondary_color(decorations);
    output_needs(w, location ? CAN_DRAW_BUFFERS : CAN_ALWAYS);
    if (is_secondary)
        output_needs(w, CAN_DUAL_SOURCE);
    if (is_only && !location)
        return is_secondary ? "gl_SecondaryFragColorEXT" : "gl_FragColor";
    return format_string(w->arena, is_secondary ? "gl_SecondaryFragDataEXT[%u]" : "gl_FragData[%u]",
                         location);
}

/* Gives those without a location the first that are free, as a linker would. Returns how many they span. */
static uint32_t place_colors(const InstList *colors, bool is_needed)
{
    uint64_t taken = 0;
    uint32_t span = 0;
    for (int pass = 0; pass < 2; pass++) {
        vec_each (i, colors) {
            Decorations *decorations = &colors->items[i]->global->decorations;
            const Type *type = colors->items[i]->type;
            uint32_t size = type->kind == TYPE_ARRAY ? MIN(type->length, 32) : 1,
                     at = MIN(decorations->values[DECO_LOCATION], 31);
            uint64_t bits = ((uint64_t)1 << size) - 1;
            if (has_decoration(decorations, DECO_LOCATION) == pass)
                continue;
            for (at = pass ? 0 : at; pass && at < 31 && taken & bits << at;)
                at++;
            if (pass && is_needed)
                set_decoration(decorations, DECO_LOCATION, at);
            taken |= bits << at;
            span = MAX(span, at + size);
        }
    }
    return span;
}

void adapt_colors(Writer *w)
{
    InstList declared = {0};
    vec_each (i, &w->module->globals) {
        Inst *global = w->module->globals.items[i];
        Builtin builtin = global->global->decorations.builtin;
        blame(w, global->loc);
        if (!is_color(global))
            continue;
        if (!builtin) {
            vec_push(w->arena, &declared, global);
        } else if (!keeps_deprecated(w)) {
            if (has_mode(&w->module->execution, MODE_BROADCAST_COLOR))
                diag_warning(w->module->context, w->loc, DIAG_INEXPRESSIBLE,
                             "from GLSL ES 3.00 on, 'gl_FragColor' only reaches the first draw buffer");
            declare_color(w, global);
            note_of(global)->is_kept = true;
        } else {
            w->is_compatibility |= w->version >= 420;
            if (builtin == BUILTIN_FRAG_DATA && reached_colors(w, global) > 1)
                output_needs(w, CAN_DRAW_BUFFERS);
        }
    }
    bool has_outputs = version_has(w, CAN_IN_OUT);
    uint32_t span = place_colors(&declared, !has_outputs || (w->is_es && declared.count > 1));
    for (uint32_t i = 0; !has_outputs && i < declared.count; i++) {
        Inst *global = declared.items[i];
        w->loc = global->loc;
        output_needs(w, global->type->holds & SCALARS_INTEGER ? CAN_INTEGER_COLORS : CAN_ALWAYS);
        if (global->type == type_vector(SCALAR_F32, 4)) {
            note_of(global)->text = color_at(w, &global->global->decorations, 0, span == 1);
        } else {
            /* It is an ordinary variable until the shader ends. */
            global->global->storage = STORAGE_PRIVATE;
            note_of(global)->is_kept = span == 1;
            vec_push(w->arena, &w->colors, global);
        }
    }
}

void put_color_copies(Writer *w)
{
    vec_each (i, &w->colors) {
        const Inst *global = w->colors.items[i];
        bool is_array = global->type->kind == TYPE_ARRAY;
        for (uint32_t j = 0; j < (is_array ? global->type->length : 1); j++) {
            uint32_t size = type_without_arrays(global->type)->rows;
            w->loc = global->loc;
            put_format(w, "    %s%s%s",
                       color_at(w, &global->global->decorations, j, note_of(global)->is_kept),
                       size < 4 ? " = vec4(" : " = ", note_of(global)->text);
            if (is_array)
                put_subscript(w, global, global->type, ir_integer(w->module, TYPE_OF_INT, j));
            put_format(w, "%s;\n", &", 0.0, 0.0, 1.0)"[size < 4 ? 5 * (size - 1) : 16]);
        }
    }
}
