/* The inputs of an HLSL stage against the outputs of the one before. An input may take fewer components. */
#include "link/compare.h"
#include "link/semantics.h"

static SemanticSlots slots_of_unit(Arena *arena, const Unit *unit, Storage direction)
{
    SemanticSlots slots = {0};
    vec_each (i, &unit->interface)
        add_semantic_slots(arena, &slots, declaration_of_variable(unit->interface.items[i]), direction, NULL);
    return slots;
}

static const char *spelled(Arena *arena, const Type *type)
{
    return format_string(arena, "%u %u-bit %s component%s", type->rows, scalar_bits(type->scalar),
                         type->holds & SCALARS_FLOAT ? "floating-point" : "integer",
                         type->rows > 1 ? "s" : "");
}

/* Direct3D 9 lets a stage read what was not written; here that is zeros. */
void check_semantics(const Linker *linker, const Unit *producer, const Unit *consumer)
{
    SemanticSlots outputs = slots_of_unit(linker->arena, producer, STORAGE_OUTPUT),
                  inputs = slots_of_unit(linker->arena, consumer, STORAGE_INPUT);
    const char *stage = stage_info[producer->execution.stage].description;
    bool is_lenient = consumer->source.shader_model < 40;
    Loc reported = 0;
    vec_each (i, &inputs) {
        const SemanticSlot *input = &inputs.items[i], *output = find_semantic_source(&outputs, input);
        const Type *read = input->type, *written = output ? output->type : NULL;
        Loc loc = input->whole.loc;
        if (loc == reported || (output && scalar_bits(read->scalar) == scalar_bits(written->scalar) &&
                                !(read->holds & SCALARS_FLOAT) == !(written->holds & SCALARS_FLOAT) &&
                                (read->rows <= written->rows || is_lenient)))
            continue;
        reported = loc;
        if (output) {
            diag_error(linker->context, loc, DIAG_LINK_MISMATCH, "'%s%u' has %s here, but %s in the %s stage",
                       input->name, input->index, spelled(linker->arena, read),
                       spelled(linker->arena, written), stage);
            diag_note(linker->context, output->whole.loc, "it is written here");
            continue;
        }
        (is_lenient ? diag_warning : diag_error)(
            linker->context, loc, DIAG_LINK_MISSING,
            "'%s%u' is an input, but the %s stage has no such output%s", input->name, input->index, stage,
            states_location(input) ? format_string(linker->arena, " at location %u", input->location) : "");
    }
}
