/* The inputs of a stage against the outputs of the one before (GLSL 4.60, 4.3.4; GLSL ES 3.20, 9). */
#include "link/compare.h"

/* The qualifiers that must be the same on both sides. Later versions demand fewer. */
static uint32_t matched_flags(const Linker *linker)
{
    uint32_t version = linker->language.version, flags = IS_PATCH | IS_PER_PRIMITIVE;
    if (!linker->is_opengl)
        return flags;
    if (linker->language.is_es)
        return flags | IS_FLAT | IS_NOPERSPECTIVE | (version == 100 ? IS_INVARIANT : 0);
    return flags | (version < 440 ? IS_FLAT | IS_NOPERSPECTIVE : 0) | (version < 420 ? IS_INVARIANT : 0);
}

static void report_missing(const Linker *linker, const Unit *producer, Directory *outputs,
                           const Declaration *input)
{
    const char *stage = stage_info[producer->execution.stage].description;
    const Variable *namesake = directory_find_namesake(outputs, input);
    const Decorations *located = located_by(input);
    if (located) {
        /* Modules that place their own varyings are written for drivers that let this pass. */
        bool is_tolerated = linker->language.is_module && !declares_block(input);
        const char *text =
            format_string(linker->arena, "'%s' is read, but the %s stage has no output at location %u%s",
                          input->name, stage, located->values[DECO_LOCATION],
                          has_decoration(located, DECO_COMPONENT) ? " with this component" : "");
        (is_tolerated ? diag_warning : diag_error)(linker->context, input->loc, DIAG_LINK_MISSING, "%s",
                                                   text);
    } else {
        Suggestion suggestion = {input->name};
        vec_each (i, &producer->interface) {
            Declaration output = declaration_of_variable(producer->interface.items[i]);
            if (declares_varying(&output, STORAGE_OUTPUT) && declares_block(&output) == declares_block(input))
                suggestion_consider(&suggestion, output.name);
        }
        diag_error(linker->context, input->loc, DIAG_LINK_MISSING,
                   "'%s' is read, but the %s stage has no such output%s%s", input->name, stage,
                   declares_block(input) ? " block" : "", suggestion_text(linker->arena, &suggestion));
    }
    if (namesake)
        diag_note(linker->context, namesake->loc, "its output of this name has another location");
    else
        diag_note(linker->context, vec_last(&producer->routines)->loc, "the %s stage is here", stage);
}

static void check_pair(Linker *linker, const Unit *producer, const Variable *written, const Variable *read)
{
    Declaration output = declaration_of_variable(written), input = declaration_of_variable(read);
    const SourceLanguage *language = &linker->language;
    bool is_by_name = !located_by(&output) || !located_by(&input);
    uint32_t flags = matched_flags(linker);
    Comparison comparison = {linker,
                             producer->execution.stage,
                             flags,
                             flags & ~(uint32_t)IS_INVARIANT,
                             .member_values = is_by_name ? 0 : 1 << DECO_COMPONENT,
                             .member_names = linker->is_opengl,
                             .struct_names = linker->is_opengl && language->is_es};
    if (language->is_module && !is_by_name && output.type->kind <= TYPE_VECTOR &&
        input.type->kind <= TYPE_VECTOR && output.type->scalar == input.type->scalar &&
        output.type != input.type) {
        diag_warning(linker->context, input.loc, DIAG_LINK_MISMATCH,
                     "'%s' is '%s' here, but '%s' in the %s stage", input.name,
                     type_spelling(linker->arena, input.type), type_spelling(linker->arena, output.type),
                     stage_info[producer->execution.stage].description);
        note_declaration(linker, &output);
        return;
    }
    if (!compare_declarations(&comparison, &output, &input))
        return;
    if (linker->is_opengl && language->is_es && !located_by(&output) != !located_by(&input)) {
        report_difference(&comparison, &output, &input, located_by(&output) ? "has one" : "has none",
                          located_by(&input) ? "has a location" : "has no location");
    } else if (linker->is_opengl && read->is_used && written->decorations.values[DECO_STREAM]) {
        diag_error(linker->context, input.loc, DIAG_LINK_MISSING,
                   "'%s' is read, but goes to stream %u; only stream 0 is drawn", input.name,
                   written->decorations.values[DECO_STREAM]);
        note_declaration(linker, &output);
    } else if (read->is_used && !written->is_written && !language->is_es && language->version <= 120) {
        /* GLSL 1.20, 4.3.6. Later versions only leave the value undefined. */
        diag_error(linker->context, input.loc, DIAG_LINK_MISSING,
                   "'%s' is read, but the %s stage never writes it", input.name,
                   stage_info[producer->execution.stage].description);
        note_declaration(linker, &output);
    }
}

void check_varyings(Linker *linker, const Unit *producer, const Unit *consumer)
{
    if (producer->source.is_hlsl && consumer->source.is_hlsl) {
        check_semantics(linker, producer, consumer);
        return;
    }
    Directory outputs = {linker->arena};
    vec_each (i, &producer->interface) {
        Declaration output = declaration_of_variable(producer->interface.items[i]);
        if (declares_varying(&output, STORAGE_OUTPUT))
            directory_add_output(&outputs, &output, producer->interface.items[i]);
    }
    vec_each (i, &consumer->interface) {
        const Variable *read = consumer->interface.items[i];
        Declaration input = declaration_of_variable(read);
        if (!declares_varying(&input, STORAGE_INPUT))
            continue;
        const Variable *written = directory_find_output(&outputs, &input);
        if (written)
            check_pair(linker, producer, written, read);
        else if (read->is_used)
            report_missing(linker, producer, &outputs, &input);
    }
}
