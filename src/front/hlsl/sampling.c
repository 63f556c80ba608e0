/* The methods of textures that take a sampler. */
#include "front/hlsl/textures.h"

static bool is_combined(Hlsl *h, Value *resource)
{
    const Binding *binding = hlsl_binding_of(h, resource);
    return binding && hlsl_find_attribute(&binding->declarator->attributes, "vk::combinedimagesampler");
}

/* NULL after an error. */
static Expr *sampled_image(Hlsl *h, Value *texture, Value *sampler, bool compares, bool takes_either)
{
    bool is_sampler = is_resource(sampler->type, RESOURCE_SAMPLER);
    if (!is_sampler || (!takes_either && compares != !!(sampler->type->object->flags & IMAGE_SHADOW))) {
        if (!is_error(sampler))
            error_at(h, sampler->loc, DIAG_ARGUMENT, "this must be a '%s', not '%s'",
                     compares ? "SamplerComparisonState" : "SamplerState", hlsl_type_name(h, sampler->type));
        return NULL;
    }
    const Type *image = hlsl_main_view(h, texture->type);
    const Type *type =
        type_image(h->pool, image->scalar, image->dim,
                   image->image | IMAGE_COMBINED | (sampler->type->object->flags & IMAGE_SHADOW));
    if (is_combined(h, texture) && is_combined(h, sampler))
        return loaded(h, hlsl_resource_place(h, texture, type));
    return hlsl_binary_expr(h, OP_COMBINE, type, texture->loc, image_of(h, texture), image_of(h, sampler));
}

/* The arguments after the location have a letter each: reference, bias, level, x and y for gradients, offset,
 * clamp, status. Those in upper case may be left out. */
typedef struct Method {
    char name[19], arguments[7];
    uint8_t op, model, component;
} Method;

/* clang-format off */
static const Method methods[] = {
    {"Sample", "OCS", OP_SAMPLE}, {"SampleLevel", "lOS", OP_SAMPLE_LOD}, {"SampleBias", "bOCS", OP_SAMPLE},
    {"SampleGrad", "xyOCS", OP_SAMPLE_LOD}, {"SampleCmp", "rOCS", OP_SAMPLE}, {"SampleCmpLevelZero", "rOS", OP_SAMPLE_LOD},
    {"SampleCmpLevel", "rlOS", OP_SAMPLE_LOD, 67}, {"SampleCmpBias", "rbOCS", OP_SAMPLE, 68},
    {"SampleCmpGrad", "rxyOCS", OP_SAMPLE_LOD, 68},
    {"Gather", "OS", OP_GATHER, 41}, {"GatherRed", "OS", OP_GATHER, 41}, {"GatherGreen", "OS", OP_GATHER, 50, 1},
    {"GatherBlue", "OS", OP_GATHER, 50, 2}, {"GatherAlpha", "OS", OP_GATHER, 50, 3},
    {"GatherCmp", "rOS", OP_GATHER, 50}, {"GatherCmpRed", "rOS", OP_GATHER, 50}, {"GatherCmpGreen", "rOS", OP_GATHER, 50, 1},
    {"GatherCmpBlue", "rOS", OP_GATHER, 50, 2}, {"GatherCmpAlpha", "rOS", OP_GATHER, 50, 3},
};
/* clang-format on */

static void add_argument(Hlsl *h, Lookup *lookup, const ObjectRow *row, char letter, Value *value)
{
    static const char letters[] = "-r-blxyO--C";
    if (letter == 'S') {
        lookup->status = value;
        return;
    }
    ImageOperand role = (ImageOperand)(strchr(letters, letter) - letters);
    bool is_gradient = letter == 'x' || letter == 'y';
    Expr *operand = letter == 'O'
                        ? hlsl_texel_offset(h, value, row, lookup->op == OP_GATHER)
                        : argument(h, value, ELEMENT_FLOAT, is_gradient ? dim_coordinates(row->dim) : 1);
    /* These are only there to reach a later argument, and would need a feature of the device. */
    if (role < IMAGE_OPERAND_OFFSET || !expr_known(operand) || !constant_is_all(operand->value, 0))
        add_operand(lookup, role, operand);
}

/* Each component is that of a gather of its own. */
static Value *gather_at_offsets(Hlsl *h, Lookup lookup, Expr *setup, const ObjectRow *row,
                                Value *const *offsets, const HlslType *type)
{
    Expr *components[4];
    Value *status = lookup.status;
    Value *all_mapped = hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), 1, lookup.loc), *mapped = all_mapped;
    if (status) {
        mapped = hlsl_temporary(h, &setup, mapped);
        lookup.status = mapped;
    }
    for (uint32_t i = 1; i < lookup.count; i++)
        lookup.args[i] = hlsl_share_expr(h, &setup, lookup.args[i]);
    for (uint32_t i = 0; i < 4; i++) {
        Lookup one = lookup;
        add_argument(h, &one, row, 'O', offsets[i]);
        components[i] =
            hlsl_share_expr(h, &setup, hlsl_swizzle_expr(h, hlsl_look_up(h, &one, type)->expr, i, 1));
        if (status)
            all_mapped =
                hlsl_share(h, &setup, hlsl_binary(h, TOKEN_AMPERSAND, lookup.loc, all_mapped, mapped));
    }
    if (status)
        hlsl_give(h, &setup, status, all_mapped);
    return hlsl_after(h, setup, hlsl_compose(h, type, lookup.loc, components));
}

static bool can_sample(Hlsl *h, Value *texture, const Method *method, const Call *call)
{
    const HlslType *texel = hlsl_texel_vector(h, texture->type);
    bool compares = method->arguments[0] == 'r';
    if (compares && method->component)
        error_at(h, call->loc, DIAG_INEXPRESSIBLE,
                 "Vulkan and OpenGL only compare the first component; use 'GatherCmpRed'");
    else if (texel->element != ELEMENT_FLOAT &&
             (compares || texture->type->part->core->holds & SCALARS_64_BIT ||
              (method->op != OP_GATHER && h->model < 67)))
        error_at(h, call->loc, DIAG_TYPE, "'%s' needs a texture of floats, not '%s'", call->name,
                 hlsl_type_name(h, texture->type));
    else
        return hlsl_require_model(h, method->model, call->loc, call->name);
    return false;
}

static Value *sample(Hlsl *h, Value *texture, const Method *method, const Call *call)
{
    const ObjectRow *row = texture->type->object;
    bool compares = method->arguments[0] == 'r', is_gather = method->op == OP_GATHER,
         is_cube = row->dim == DIM_CUBE;
    if ((is_gather && row->dim != DIM_2D && !is_cube) || (compares && row->dim == DIM_3D))
        return hlsl_no_method(h, texture, call);
    const HlslType *part = texture->type->part, *texel = compares && !is_gather
                                                             ? hlsl_scalar(h, ELEMENT_FLOAT)
                                                             : hlsl_texel_vector(h, texture->type);
    const HlslType *result = compares           ? texel
                             : !is_gather       ? part
                             : is_numeric(part) ? hlsl_vector(h, part->element, 4)
                                                : texel;
    uint32_t least = 2 + (uint32_t)strcspn(method->arguments, "O"),
             most = 2 + (uint32_t)strlen(method->arguments) - is_cube;
    bool has_offsets = is_gather && !is_cube && call->count >= least + 4;
    if (!hlsl_check_count(h, call, least, has_offsets ? least + 5 : most) ||
        !can_sample(h, texture, method, call))
        return hlsl_error(h, result, call->loc);

    Expr *setup = NULL;
    Value *sampler = has_offsets ? hlsl_pin(h, &setup, call->args[0]) : call->args[0];
    texture = has_offsets ? hlsl_pin(h, &setup, texture) : texture;
    Lookup lookup = {method->op,
                     call->loc,
                     {sampled_image(h, texture, sampler, compares, false),
                      argument(h, call->args[1], ELEMENT_FLOAT, coordinate_size(row))},
                     2};
    if (!lookup.args[0])
        return hlsl_error(h, result, call->loc);
    const char *letter = method->arguments;
    for (uint32_t i = 2; i < (has_offsets ? least : call->count); i++, letter++) {
        letter += is_cube && *letter == 'O';
        add_argument(h, &lookup, row, *letter, call->args[i]);
    }
    if (is_gather && !compares)
        add_operand(&lookup, IMAGE_OPERAND_COMPONENT, hlsl_index(h, method->component, call->loc));
    if (method->op == OP_SAMPLE_LOD && !strpbrk(method->arguments, "lx"))
        add_operand(&lookup, IMAGE_OPERAND_LOD, hlsl_zero(h, texel, call->loc)->expr);
    if (method->op == OP_SAMPLE)
        need_derivatives(h, call->loc, call->name);
    if (has_offsets && call->count > least + 4)
        lookup.status = call->args[least + 4];
    Value *value = has_offsets ? gather_at_offsets(h, lookup, setup, row, call->args + least, texel)
                               : hlsl_look_up(h, &lookup, texel);
    return compares || is_gather ? hlsl_cast(h, value, result, call->loc)
                                 : hlsl_from_texel(h, texture->type, value);
}

static Value *calculate_level(Hlsl *h, Value *texture, const Call *call, bool is_unclamped)
{
    const HlslType *result = hlsl_scalar(h, ELEMENT_FLOAT);
    Expr *args[2] = {hlsl_check_count(h, call, 2, 2) && hlsl_require_model(h, 41, call->loc, call->name)
                         ? sampled_image(h, texture, call->args[0], false, h->model >= 68)
                         : NULL};
    if (!args[0])
        return hlsl_error(h, result, call->loc);
    need_derivatives(h, call->loc, call->name);
    args[1] = argument(h, call->args[1], ELEMENT_FLOAT, dim_coordinates(texture->type->object->dim));
    return hlsl_value(
        h,
        hlsl_swizzle_expr(h, hlsl_operation(h, OP_QUERY_LOD, type_vector(SCALAR_F32, 2), call->loc, args, 2),
                          is_unclamped, 1),
        result);
}

Value *hlsl_call_sampling_method(Hlsl *h, Value *texture, const Call *call)
{
    for (const Method *method = methods; method < methods + COUNT_OF(methods); method++)
        if (strcmp(call->name, method->name) == 0)
            return sample(h, texture, method, call);
    bool is_unclamped = strcmp(call->name, "CalculateLevelOfDetailUnclamped") == 0;
    return is_unclamped || strcmp(call->name, "CalculateLevelOfDetail") == 0
               ? calculate_level(h, texture, call, is_unclamped)
               : hlsl_no_method(h, texture, call);
}
