/* Makes types, each once, and names them. */
#include "front/hlsl/checker.h"

#define FIXED(name, its_form, id)                                                                    \
    const HlslType name = {its_form, .forms = 1 << (its_form), .count = 1, .core = &fixed_types[id], \
                           .plain = &(name)}
FIXED(hlsl_void_type, FORM_VOID, TYPE_ID_VOID);
FIXED(hlsl_error_type, FORM_ERROR, TYPE_ID_ERROR);
FIXED(hlsl_string_type, FORM_STRING, TYPE_ID_STRING);

static const struct {
    char name[14];
    uint8_t scalar, native_scalar; /* Without and with 16-bit types. */
} elements[ELEMENT_COUNT] = {
    [ELEMENT_BOOL] = {"bool", SCALAR_BOOL, SCALAR_BOOL},
    [ELEMENT_LITERAL_INT] = {"literal int", SCALAR_I64, SCALAR_I64},
    [ELEMENT_MIN12INT] = {"min12int", SCALAR_I32, SCALAR_I16},
    [ELEMENT_MIN16INT] = {"min16int", SCALAR_I32, SCALAR_I16},
    [ELEMENT_INT16] = {"int16_t", SCALAR_I16, SCALAR_I16},
    [ELEMENT_MIN16UINT] = {"min16uint", SCALAR_U32, SCALAR_U16},
    [ELEMENT_UINT16] = {"uint16_t", SCALAR_U16, SCALAR_U16},
    [ELEMENT_INT] = {"int", SCALAR_I32, SCALAR_I32},
    [ELEMENT_UINT] = {"uint", SCALAR_U32, SCALAR_U32},
    [ELEMENT_INT64] = {"int64_t", SCALAR_I64, SCALAR_I64},
    [ELEMENT_UINT64] = {"uint64_t", SCALAR_U64, SCALAR_U64},
    [ELEMENT_LITERAL_FLOAT] = {"literal float", SCALAR_F64, SCALAR_F64},
    [ELEMENT_MIN10FLOAT] = {"min10float", SCALAR_F32, SCALAR_F16},
    [ELEMENT_MIN16FLOAT] = {"min16float", SCALAR_F32, SCALAR_F16},
    [ELEMENT_HALF] = {"half", SCALAR_F32, SCALAR_F16},
    [ELEMENT_FLOAT] = {"float", SCALAR_F32, SCALAR_F32},
    [ELEMENT_DOUBLE] = {"double", SCALAR_F64, SCALAR_F64},
};

static const Type *numeric_core(Hlsl *h, const HlslType *type)
{
    Scalar scalar =
        h->options->hlsl_16bit_types ? elements[type->element].native_scalar : elements[type->element].scalar;
    if (!is_grid(type))
        return type_vector(scalar, type->count);
    return is_floating(type->element) ? type_matrix(scalar, type->rows, type->columns)
                                      : type_array(h->pool, type_vector(scalar, type->columns), type->rows);
}

const HlslType *hlsl_numeric(Hlsl *h, Form form, Element element, uint32_t rows, uint32_t columns)
{
    const HlslType **slot =
        &h->numerics[element][form == FORM_SCALAR ? 0 : (form == FORM_MATRIX) * 4 * rows + columns];
    if (!*slot) {
        HlslType *type = NEW(h->arena, HlslType);
        *type = (HlslType){(uint8_t)form,
                           (uint8_t)element,
                           (uint8_t)rows,
                           (uint8_t)columns,
                           .forms = (uint16_t)(1 << form),
                           .count = rows * columns,
                           .plain = type};
        type->core = numeric_core(h, type);
        *slot = type;
    }
    return *slot;
}

const HlslType *hlsl_scalar(Hlsl *h, Element element)
{
    return hlsl_numeric(h, FORM_SCALAR, element, 1, 1);
}

const HlslType *hlsl_vector(Hlsl *h, Element element, uint32_t size)
{
    return hlsl_numeric(h, size == 1 ? FORM_SCALAR : FORM_VECTOR, element, 1, size);
}

const HlslType *hlsl_with_element(Hlsl *h, const HlslType *type, Element element)
{
    return hlsl_numeric(h, type->form, element, type->rows, type->columns);
}

static bool matches(const void *item, const void *key)
{
    const HlslType *a = item, *b = key;
    return a->form == b->form && a->major == b->major && a->norm == b->norm && a->length == b->length &&
           a->part == b->part && a->object == b->object && (!is_numeric(a) || a->plain == b->plain);
}

/* A model without `plain` is its own. */
static const HlslType *intern_type(Hlsl *h, const HlslType *model)
{
    uint32_t hash = hash_mix(model->length, (uint32_t)(model->major << 8 | model->norm));
    hash = hash_pointer(hash_pointer(hash, model->object), is_numeric(model) ? model->plain : model->part);
    HlslType *type = table_find(&h->types, hash, matches, model);
    if (!type) {
        type = arena_copy(h->arena, model, sizeof *model);
        type->plain = type->plain ? type->plain : type;
        table_add(h->arena, &h->types, hash, type);
    }
    return type;
}

const HlslType *hlsl_with_layout(Hlsl *h, const HlslType *type, Major major, Norm norm)
{
    if (type->form == FORM_ARRAY)
        return hlsl_array(h, hlsl_with_layout(h, type->part, major, norm), type->length);
    if (!is_numeric(type) || (!major && !norm))
        return type;
    HlslType model = *type;
    model.major = (uint8_t)(major ? major : type->major);
    model.norm = (uint8_t)(norm ? norm : type->norm);
    return intern_type(h, &model);
}

const HlslType *hlsl_with_default_major(Hlsl *h, const HlslType *type)
{
    const HlslType *element = without_arrays(type);
    return element->form == FORM_MATRIX && !element->major
               ? hlsl_with_layout(h, type, h->default_major, NORM_NONE)
               : type;
}

const HlslType *hlsl_array(Hlsl *h, const HlslType *element, uint32_t length)
{
    if (element->form == FORM_ERROR)
        return element;
    return intern_type(
        h, &(HlslType){FORM_ARRAY, .forms = element->forms | 1 << FORM_ARRAY, .length = length,
                       .count = saturate_u32((uint64_t)element->count * length),
                       .core = type_array(h->pool, element->core, length),
                       .plain = element->plain == element ? NULL : hlsl_array(h, element->plain, length),
                       .part = element});
}

const HlslType *hlsl_object(Hlsl *h, const ObjectRow *object, const HlslType *part, uint32_t length,
                            const Type *core)
{
    const HlslType *plain =
        part && part->plain != part ? hlsl_object(h, object, part->plain, length, core) : NULL;
    return intern_type(h, &(HlslType){FORM_OBJECT, .forms = 1 << FORM_OBJECT, .length = length, .count = 1,
                                      .core = core, .plain = plain, .part = part, .object = object});
}

const HlslType *hlsl_indexed_type(Hlsl *h, const HlslType *type)
{
    if (type->form == FORM_ARRAY)
        return type->part;
    return type->form == FORM_MATRIX ? hlsl_numeric(h, FORM_VECTOR, type->element, 1, type->columns)
                                     : hlsl_scalar(h, type->element);
}

uint32_t hlsl_part_count(const HlslType *type)
{
    return type->form == FORM_STRUCT   ? type->record->fields.count
           : type->form == FORM_ARRAY  ? type->length
           : type->form == FORM_MATRIX ? type->rows
                                       : type->columns;
}

const HlslType *hlsl_part_type(Hlsl *h, const HlslType *type, uint32_t index)
{
    return type->form == FORM_STRUCT ? type->record->fields.items[index].declarator.type
                                     : hlsl_indexed_type(h, type);
}

static const char *array_name(Hlsl *h, const HlslType *type)
{
    Text text = {0};
    text_add(h->arena, &text, hlsl_type_name(h, without_arrays(type)));
    for (; type->form == FORM_ARRAY; type = type->part)
        text_printf(h->arena, &text, "[%.0u]", type->length);
    return text_string(h->arena, &text);
}

const char *hlsl_type_name(Hlsl *h, const HlslType *type)
{
    /* Literals are shown as what they would become. */
    const char *element = elements[type->element].name + (is_literal(type->element) ? strlen("literal ") : 0);
    if (type->record)
        return *type->record->name ? type->record->name : "unnamed struct";
    switch (type->form) {
    case FORM_SCALAR: return element;
    case FORM_VECTOR: return format_string(h->arena, "%s%u", element, type->columns);
    case FORM_MATRIX: return format_string(h->arena, "%s%ux%u", element, type->rows, type->columns);
    case FORM_ARRAY: return array_name(h, type);
    case FORM_OBJECT:
        return type->part
                   ? format_string(h->arena, "%s<%s>", type->object->name, hlsl_type_name(h, type->part))
                   : type->object->name;
    default: return type_spelling(h->arena, type->core);
    }
}
