/* Compares two declarations of one thing, and words the first difference. */
#include "link/compare.h"

void note_declaration(const Linker *linker, const Declaration *declaration)
{
    if (declaration->loc)
        diag_note(linker->context, declaration->loc, "'%s' is declared here", declaration->name);
}

bool report_difference(const Comparison *comparison, const Declaration *earlier, const Declaration *later,
                       const char *there, const char *here)
{
    diag_error(comparison->linker->context, later->loc, DIAG_LINK_MISMATCH,
               "'%s' %s here, but %s in the %s stage", later->name, here, there,
               stage_info[comparison->other_stage].description);
    note_declaration(comparison->linker, earlier);
    return false;
}

static bool report_words(const Comparison *comparison, const Declaration *earlier, const Declaration *later,
                         const char *there, const char *here)
{
    Arena *arena = comparison->linker->arena;
    return report_difference(comparison, earlier, later, format_string(arena, "'%s'", there),
                             format_string(arena, "is '%s'", here));
}

static bool compare_flags(const Comparison *comparison, const Declaration *earlier, const Declaration *later,
                          uint32_t flags)
{
    /* GLSL ES 3.00, 4.3.7 lets it count for other types too, and WebGL 2 says that it does. */
    if (!(later->type->holds & HOLDS_MATRIX) && comparison->linker->language.version != 300)
        flags &= ~(uint32_t)IS_ROW_MAJOR;
    flags &= earlier->decorations->flags ^ later->decorations->flags;
    if (!flags)
        return true;
    uint32_t index = 0;
    while (!(flags >> index & 1))
        index++;
    bool is_here = later->decorations->flags >> index & 1;
    return report_difference(comparison, earlier, later, is_here ? "is not" : "is",
                             format_string(comparison->linker->arena, "is %s'%s'", is_here ? "" : "not ",
                                           spelling_at(decoration_flag_spellings, index)));
}

static const char *value_text(Arena *arena, const Decorations *decorations, DecorationValue which)
{
    const char *name = spelling_at(decoration_value_spellings, which);
    return has_decoration(decorations, which)
               ? format_string(arena, "has %s %u", name, decorations->values[which])
               : format_string(arena, "has no %s", name);
}

static bool compare_values(const Comparison *comparison, const Declaration *earlier, const Declaration *later,
                           uint32_t values)
{
    const Decorations *a = earlier->decorations, *b = later->decorations;
    Arena *arena = comparison->linker->arena;
    for (DecorationValue i = 0; i < DECO_COUNT; i++)
        if (values >> i & 1 && (has_decoration(a, i) != has_decoration(b, i) || a->values[i] != b->values[i]))
            return report_difference(comparison, earlier, later, value_text(arena, a, i),
                                     value_text(arena, b, i));
    return a->format == b->format ||
           report_words(comparison, earlier, later, spelling_at(format_spellings, a->format),
                        spelling_at(format_spellings, b->format));
}

static bool compare_precisions(const Comparison *comparison, const Declaration *earlier,
                               const Declaration *later)
{
    static const char names[][8] = {
        [PRECISION_LOW] = "lowp", [PRECISION_MEDIUM] = "mediump", [PRECISION_HIGH] = "highp"};
    return !comparison->precisions || !earlier->precision || !later->precision ||
           earlier->precision == later->precision ||
           report_words(comparison, earlier, later, names[earlier->precision], names[later->precision]);
}

/* An array that only its subscripts have sized takes the other's length, unless it is in a block. */
static bool have_same_length(const Type *a, const Type *b, bool is_member)
{
    return a->length == b->length || (!is_member && (a->length < b->length ? a : b)->is_length_implied);
}

static const char *layout_name(const Struct *block)
{
    static const char names[][9] = {"", "std140", "std430", "scalar", "direct3d", "shared", "packed"};
    return names[block->loose_layout ? PACKING_COUNT - 1 + block->loose_layout : block->packing];
}

static bool compare_types(Comparison *comparison, const Declaration *earlier, const Declaration *later,
                          bool is_member);

static bool compare_members(Comparison *comparison, const Declaration *earlier, const Declaration *later)
{
    const Type *a = type_without_arrays(earlier->type), *b = type_without_arrays(later->type);
    Arena *arena = comparison->linker->arena;
    if (strcmp(layout_name(a->record), layout_name(b->record)) != 0)
        return report_words(comparison, earlier, later, layout_name(a->record), layout_name(b->record));
    for (uint32_t i = 0; i < a->length && i < b->length; i++) {
        Declaration first = declaration_of_member(&a->record->members[i], earlier->storage);
        Declaration second = declaration_of_member(&b->record->members[i], later->storage);
        Decorations inherited[] = {*first.decorations, *second.decorations};
        inherited[0].flags |=
            earlier->decorations->flags | (a->record->members[i].is_said_row_major ? IS_ROW_MAJOR : 0);
        inherited[1].flags |=
            later->decorations->flags | (b->record->members[i].is_said_row_major ? IS_ROW_MAJOR : 0);
        first.decorations = &inherited[0];
        second.decorations = &inherited[1];
        if (comparison->member_names && strcmp(first.name, second.name) != 0)
            return report_difference(
                comparison, &first, &second, format_string(arena, "'%s' is", first.name),
                format_string(arena, "is member %u of '%s'", i + 1, type_spelling(arena, b)));
        if (!compare_types(comparison, &first, &second, true) ||
            !compare_precisions(comparison, &first, &second) ||
            (b->record->is_block &&
             (!compare_flags(comparison, &first, &second, comparison->member_flags) ||
              !compare_values(comparison, &first, &second, comparison->member_values))))
            return false;
    }
    return a->length == b->length ||
           report_difference(comparison, earlier, later, format_string(arena, "%u", a->length),
                             format_string(arena, "has %u member%s", b->length, b->length == 1 ? "" : "s"));
}

static bool compare_types(Comparison *comparison, const Declaration *earlier, const Declaration *later,
                          bool is_member)
{
    const Type *a = earlier->type, *b = later->type;
    for (; a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY && have_same_length(a, b, is_member);
         b = b->element)
        a = a->element;
    bool are_structs =
        a->kind == TYPE_STRUCT && b->kind == TYPE_STRUCT && a->record->is_block == b->record->is_block;
    bool are_references = a->kind == TYPE_REFERENCE && b->kind == TYPE_REFERENCE;
    if (a == b || are_references)
        return true;
    Arena *arena = comparison->linker->arena;
    if (!are_structs || (comparison->struct_names && strcmp(a->record->name, b->record->name) != 0))
        return report_words(comparison, earlier, later, type_spelling(arena, earlier->type),
                            type_spelling(arena, later->type));
    /* A struct may hold another many times over. */
    void **is_equal = directory_slot(&comparison->equal_structs, (uint64_t)a->id << 32 | b->id, "");
    if (!*is_equal && compare_members(comparison, earlier, later))
        *is_equal = comparison;
    return *is_equal;
}

bool compare_declarations(Comparison *comparison, const Declaration *earlier, const Declaration *later)
{
    uint32_t stated = earlier->decorations->given & later->decorations->given;
    comparison->equal_structs.arena = comparison->linker->arena;
    return compare_types(comparison, earlier, later, false) &&
           compare_precisions(comparison, earlier, later) &&
           compare_flags(comparison, earlier, later, declares_block(later) ? 0 : comparison->flags) &&
           compare_values(comparison, earlier, later, comparison->values & stated);
}
