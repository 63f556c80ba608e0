/* Writes a module as GLSL. The functions are printed before what stands above them is put together, since
 * only then are the extensions, helpers and structs known. */
#include "back/glsl/writer.h"

static void put_bytes(Writer *w, const char *text, size_t length)
{
    vec_reserve(w->arena, w->out, length + 1);
    memcpy(w->out->items + w->out->count, text, length);
    w->out->count += (uint32_t)length;
}

void put(Writer *w, const char *text)
{
    put_bytes(w, text, strlen(text));
}

void put_format(Writer *w, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        assert(mark[1] == 's' || mark[1] == 'u');
        put_bytes(w, format, (size_t)(mark - format));
        if (mark[1] == 's')
            put(w, va_arg(args, const char *));
        else
            put_number(w, va_arg(args, unsigned));
    }
    va_end(args);
    put(w, format);
}

void put_number(Writer *w, uint64_t number)
{
    char digits[21] = {0}, *first = digits + 20;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    put(w, first);
}

void put_indent(Writer *w)
{
    enum { DEEPEST = 32 }; /* Spaces would otherwise be nearly all of a hostile shader's output. */
    for (uint32_t i = 0; i < MIN(w->indent, DEEPEST); i++)
        put(w, "    ");
}

const char *take_text(Writer *w, uint32_t start)
{
    const char *text = arena_string(w->arena, w->out->items + start, w->out->count - start);
    w->out->count = start;
    return text;
}

void move_text(Writer *w, uint32_t start, uint32_t place)
{
    uint32_t length = w->out->count - start;
    const char *text = take_text(w, start);
    memmove(w->out->items + place + length, w->out->items + place, start - place);
    memcpy(w->out->items + place, text, length);
    w->out->count += length;
}

void blame(Writer *w, Loc loc)
{
    if (loc)
        w->loc = loc;
}

static void put_parameter(Writer *w, const Inst *param)
{
    const Note *note = note_of(param);
    bool is_output = param->op == OP_PLACE_PARAM && !(param->type->holds & HOLDS_OPAQUE);
    blame(w, param->loc);
    put_qualified_declaration(w, note->var, !is_output ? "" : note->is_read ? "inout " : "out ");
}

static void put_function(Writer *w, Function *function)
{
    Routine *routine = routine_of(function);
    w->function = function;
    w->loc = function->loc;
    vec_each (i, &routine->globals)
        note_of(routine->globals.items[i])->named_by = function;
    allocate_variables(w, function);
    put(w, "\n");
    put_precision(w, function->result, precision_of_result(function));
    put_type(w, function->result);
    put_format(w, " %s(", routine->name);
    vec_each (i, &function->params) {
        put(w, i ? ", " : "");
        put_parameter(w, function->params.items[i]);
    }
    put(w, ")\n{\n");
    w->indent = 1;
    if (function == ir_entry_point(w->module))
        put_late_initializers(w);
    put_function_body(w, function);
    put(w, "}\n");
    release_function_names(w);
}

static void put_functions(Writer *w)
{
    Module *module = w->module;
    Routine *entry = routine_of(ir_entry_point(module));
    for (uint32_t i = 0; i + 1 < module->functions.count; i++)
        routine_of(module->functions.items[i])->name = name_function(w, module->functions.items[i]);
    entry->name = w->colors.count ? name_private(w, "shade", NULL) : "main";
    vec_each (i, &module->functions)
        put_function(w, module->functions.items[i]);
    if (w->colors.count) {
        put_format(w, "\nvoid main()\n{\n    %s();\n", entry->name);
        put_color_copies(w);
        put(w, "}\n");
    }
}

static void put_version(Writer *w)
{
    bool has_profile = w->is_compatibility && !w->is_es;
    put_format(w, "#version %u", w->version);
    put(w, w->is_es && w->version > 100       ? " es\n"
           : has_profile && w->version >= 150 ? " compatibility\n"
                                              : "\n");
    if (has_profile && w->version == 140)
        put(w, "#extension GL_ARB_compatibility : enable\n");
    if (w->version == 100 && has_mode(&w->module->execution, MODE_BROADCAST_COLOR) &&
        !w->extensions[X_EXT_draw_buffers])
        put(w, "#extension GL_EXT_draw_buffers : enable\n");
    put_extensions(w);
}

static void put_text(Writer *w, const Text *text)
{
    text_append(w->arena, w->out, text->items, text->count);
}

static void put_file(Writer *w, const Text *declarations, const Text *functions)
{
    vec_reserve(w->arena, w->out,
                512 + w->helper_text.count + w->structs.count + declarations->count + functions->count);
    put_version(w);
    if (w->helper_text.count) {
        put_default_precisions(w, w->highest, w->highest);
        put_text(w, &w->helper_text);
    }
    if (!w->helper_text.count || w->defaults[0] != w->highest || w->defaults[1] != w->highest)
        put_default_precisions(w, w->defaults[0], w->defaults[1]);
    put_text(w, &w->structs);
    if (declarations->count > 1)
        put_text(w, declarations);
    put_text(w, functions);
}

static OutputFeature stage_feature(Stage stage)
{
    return stage_in(stage, IN_VERTEX | IN_FRAGMENT) ? CAN_ALWAYS
           : stage_in(stage, IN_TESSELLATION)       ? CAN_TESSELLATION
           : stage == SHALE_STAGE_GEOMETRY          ? CAN_GEOMETRY
           : stage == SHALE_STAGE_COMPUTE           ? CAN_COMPUTE
           : stage_in(stage, IN_WORKGROUP)          ? CAN_MESHES
                                                    : CAN_RAYS;
}

static void note_global(Writer *w, Inst *global)
{
    const Type *element = type_without_arrays(global->type);
    add_note(w, global);
    w->is_compatibility |= is_fixed_function(global->global);
    if (!global->global->decorations.builtin)
        tally_precision(w, element, precision_of_decorations(&global->global->decorations));
}

Text glsl_write(Module *module, const Target *target)
{
    Text declarations = {0}, functions = {0}, file = {0};
    Writer *w = NEW(module->arena, Writer);
    *w = (Writer){module,
                  module->arena,
                  target->glsl_version,
                  target->is_es,
                  module->execution.stage,
                  !target_has(target, HAS_DYNAMIC_SUBSCRIPTS),
                  .loc = ir_entry_point(module)->loc,
                  .out = &declarations};
    /* In a stage that is not there, nothing else is worth a message. */
    output_needs(w, stage_feature(w->stage));
    if (!output_has(w, stage_feature(w->stage)))
        return file;

    put(w, "\n");
    vec_each (i, &module->globals)
        note_global(w, module->globals.items[i]);
    raise_module(w);
    vec_each (i, &module->functions)
        place_function(w, module->functions.items[i]);
    choose_default_precisions(w);

    name_globals(w);
    w->loc = ir_entry_point(module)->loc;
    put_stage_layouts(w);
    put_builtin_declarations(w);
    put_globals(w);
    w->out = &functions;
    put_functions(w);
    w->out = &file;
    put_file(w, &declarations, &functions);
    return file;
}
