/* Turns the generic signatures of built-in functions into concrete ones for the arguments at hand. */
#include "front/glsl/builtins.h"

/* What the letters and shapes that vary stand for. */
typedef struct Binding {
    Scalar scalar;
    uint32_t rows, columns, other_rows;
    const Type *image;
    Op op;
    bool is_wide; /* A projective coordinate is a vec4. */
} Binding;

static uint32_t image_class(const Type *image)
{
    uint32_t flags = image->image;
    uint32_t kind = flags & IMAGE_COMBINED  ? KIND_COMBINED
                    : flags & IMAGE_STORAGE ? KIND_STORAGE
                                            : KIND_TEXTURE;
    if (flags & IMAGE_EXTERNAL)
        return kind | S_EXTERNAL;
    if (flags & IMAGE_MULTISAMPLED)
        return kind | (image->dim == DIM_SUBPASS ? S_SUBPASS_MS : flags & IMAGE_ARRAYED ? S_MS_ARRAY : S_MS);
    return kind | 1u << (image->dim + (flags & IMAGE_ARRAYED ? ARRAYED_SHIFT : 0) +
                         (flags & IMAGE_SHADOW ? SHADOW_SHIFT : 0));
}

static const Type *type_from_image(char letter, const Binding *binding)
{
    const Type *image = binding->image;
    assert(image);
    uint32_t axes = dim_coordinates(image->dim), layers = image->image & IMAGE_ARRAYED ? 1 : 0;
    bool is_shadow = image->image & IMAGE_SHADOW, is_cube = image->dim == DIM_CUBE;
    switch (letter) {
    case 'P': return type_vector(SCALAR_F32, is_shadow ? MAX(axes + layers, 2) + 1 : axes + layers);
    case 'G': return type_vector(SCALAR_F32, axes + layers);
    case 'Q': return type_vector(SCALAR_F32, is_shadow || binding->is_wide ? 4 : axes + 1);
    case 'C': return type_vector(SCALAR_I32, is_cube ? 3 : axes + layers);
    case 'D': return type_vector(SCALAR_F32, axes);
    case 'O': return type_vector(SCALAR_I32, axes);
    case 'Z': return type_vector(SCALAR_I32, axes + layers - is_cube);
    case 'V': return type_vector(image->scalar, 4);
    case 'E': return type_scalar(image->scalar);
    case 'R': return type_vector(image->scalar, is_shadow && binding->op != OP_GATHER ? 1 : 4);
    default: return image;
    }
}

static const Type *shaped_type(Checker *c, Scalar scalar, char shape, const Binding *binding)
{
    switch (shape) {
    case 'n': return type_vector(scalar, binding->rows);
    case 'v': return type_vector(scalar, MAX(binding->rows, 2));
    case 'p': return type_vector(scalar, binding->other_rows);
    case 'm': return type_matrix(scalar, binding->columns, MAX(binding->rows, 2));
    case 'q': return type_matrix(scalar, binding->columns, binding->columns);
    case 'x': return type_matrix(scalar, MAX(binding->rows, 2), binding->columns);
    case 'o': return type_matrix(scalar, binding->other_rows, MAX(binding->rows, 2));
    case 'w': return type_matrix(scalar, 4, 3);
    case '+': return type_matrix(scalar, 3, 3);
    case '*': return type_matrix(scalar, 4, 4);
    case 'a': return type_array(c->pool, type_vector(scalar, 3), 3);
    case 'g': return type_array(c->pool, type_vector(scalar, 2), 4);
    default: return type_vector(scalar, (uint32_t)(shape - '0'));
    }
}

static const Type *bound_type(Checker *c, const char *text, const Binding *binding)
{
    static const uint8_t scalars['u' - 'b' + 1] = {
        ['b' - 'b'] = SCALAR_BOOL, ['c' - 'b'] = SCALAR_I8,  ['e' - 'b'] = SCALAR_U8,
        ['s' - 'b'] = SCALAR_I16,  ['t' - 'b'] = SCALAR_U16, ['i' - 'b'] = SCALAR_I32,
        ['u' - 'b'] = SCALAR_U32,  ['j' - 'b'] = SCALAR_I64, ['k' - 'b'] = SCALAR_U64,
        ['h' - 'b'] = SCALAR_F16,  ['f' - 'b'] = SCALAR_F32, ['d' - 'b'] = SCALAR_F64};
    switch (*text) {
    case 'T': return shaped_type(c, binding->scalar, text[1], binding);
    case 'v': return TYPE_OF_VOID;
    case 'U': return TYPE_OF_COUNTER;
    case 'A': return &fixed_types[TYPE_ID_ACCELERATION_STRUCTURE];
    case 'Y': return &fixed_types[TYPE_ID_RAY_QUERY];
    case '$': return &fixed_types[TYPE_ID_STRING];
    default:
        return *text >= 'b' ? shaped_type(c, scalars[*text - 'b'], text[1], binding)
                            : type_from_image(*text, binding);
    }
}

const Type *signature_type(Checker *c, const char *text)
{
    return bound_type(c, text, &(Binding){.rows = 1, .columns = 2, .other_rows = 2, .image = TYPE_OF_ERROR});
}

static const char *next_item(const char *text)
{
    while (*text && *text++ != ' ')
        ;
    return text;
}

static const char *past_mark(const char *item)
{
    return item + (*item == '>' || *item == '&' || *item == '#');
}

static Binding bind_shapes(const FunctionRow *row, const Call *call)
{
    Binding binding = {.rows = 1, .columns = 2, .other_rows = 2, .op = row->op};
    const char *item = next_item(row->signature);
    for (uint32_t i = 0; *item && i < call->count; i++, item = next_item(item)) {
        const Type *type = call->args[i]->type;
        char shape = past_mark(item)[1];
        if (shape == 'p') {
            binding.other_rows = MAX(type->rows, 2);
        } else if (shape >= 'a') {
            binding.rows = MAX(binding.rows, type->rows);
            binding.columns = MAX(binding.columns, type->columns);
        }
    }
    return binding;
}

static bool offer_bound(Checker *c, const Call *call, const FunctionRow *row, const Binding *binding,
                        Offer offer)
{
    static const char roles[] = IMAGE_ROLES;
    Parameter params[MOST_BUILTIN_PARAMS];
    Signature signature = {bound_type(c, row->signature, binding), params, .builtin = row};
    for (const char *item = next_item(row->signature), *next; *item; item = next) {
        next = next_item(item);
        const char *end = next - (next[-1] == ' ');
        bool is_optional = end[-1] == '?';
        if (is_optional && signature.count >= call->count)
            break;
        end -= is_optional;
        params[signature.count++] =
            (Parameter){bound_type(c, past_mark(item), binding),
                        *item == '>'   ? PASSES_OUT
                        : *item == '&' ? PASSES_IN | PASSES_OUT
                                       : PASSES_IN,
                        *item == '#', end[-2] == ':' ? (uint8_t)(strchr(roles, end[-1]) - roles) : 0};
    }
    return offer(c, call, &signature);
}

static bool offer_for_image(Checker *c, const Call *call, const FunctionRow *row, Binding *binding,
                            Offer offer)
{
    const Type *image = binding->image;
    /* ES never has these, and the row for vertex shaders says better what is wrong. */
    if (row->feature == F_LEGACY_LOD && c->is_es)
        return false;
    if (image->kind != TYPE_IMAGE || (row->types & image_class(image)) != image_class(image) ||
        (row->flags & FLOAT_TEXELS && image->scalar != SCALAR_F32 && !c->has[F_EXT_gpu_shader4]))
        return false;
    if (offer_bound(c, call, row, binding, offer))
        return true;
    binding->is_wide = row->flags & PROJECTED && !(image->image & IMAGE_SHADOW) && image->dim != DIM_3D;
    return binding->is_wide && offer_bound(c, call, row, binding, offer);
}

static bool offer_row(Checker *c, const Call *call, const FunctionRow *row, Offer offer)
{
    Binding binding = bind_shapes(row, call);
    const Type *first = call->count ? call->args[0]->type : TYPE_OF_VOID;
    if (row->types >= KIND_COMBINED) {
        binding.image = first;
        return offer_for_image(c, call, row, &binding, offer);
    }
    if (!row->types || is_barrier(row->op))
        return offer_bound(c, call, row, &binding, offer);
    /* Arguments only convert to later scalar types, so the first one's is the earliest that can fit. */
    uint32_t scalars = row->types & c->scalars;
    if (type_is_numeric(first) && scalars >> first->scalar)
        binding.scalar = first->scalar;
    for (; scalars >> binding.scalar; binding.scalar++)
        if (scalar_in(binding.scalar, scalars) && offer_bound(c, call, row, &binding, offer))
            return true;
    return false;
}

bool each_builtin_signature(Checker *c, const Call *call, const FunctionRow *first, Offer offer)
{
    const FunctionRow *end = (const FunctionRow *)function_table.rows + function_table.count;
    for (const FunctionRow *row = first;
         row && row < end && (row == first || strcmp(row->name, first->name) == 0); row++)
        if (offer_row(c, call, row, offer))
            return true;
    return false;
}

bool builtin_is_available(const Checker *c, const FunctionRow *row)
{
    if (row->stages == FOR_DERIVATIVES && !execution_has_derivatives(&c->unit->execution))
        return false;
    return c->has[row->feature] && (!row->stages || stage_in(c->stage, stage_sets[row->stages]));
}
