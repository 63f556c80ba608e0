/* The methods and subscripts of textures and typed buffers, and Direct3D 9's functions on samplers. */
#include "front/hlsl/bindings.h"

/* An image operation while its operands are gathered, in the order in which they are evaluated. */
typedef struct Lookup {
    Op op;
    Loc loc;
    Expr *args[2 + IMAGE_OPERAND_COUNT];
    uint32_t count, roles, mask;
    const Value *status;
} Lookup;

static void add_operand(Lookup *lookup, ImageOperand role, Expr *operand)
{
    lookup->roles |= (uint32_t)role << 4 * (lookup->count - 2);
    lookup->mask |= 1u << role;
    lookup->args[lookup->count++] = operand;
}

static Expr *argument(Hlsl *h, Value value, Element element, uint32_t size)
{
    return hlsl_coerce(h, value, hlsl_vector(h, element, size), "an argument").expr;
}

static Expr *loaded(Hlsl *h, Expr *place)
{
    return hlsl_operation(h, OP_LOAD, type_without_arrays(place->type), place->loc, &place, 1);
}

static Expr *image_of(Hlsl *h, Value texture)
{
    return loaded(h, hlsl_resource_place(h, texture, NULL));
}

static uint32_t coordinate_size(const ObjectRow *row)
{
    return dim_coordinates(row->dim) + (row->flags & IMAGE_ARRAYED);
}

static bool has_levels(const ObjectRow *row)
{
    return row->dim < DIM_BUFFER && !(row->flags & (IMAGE_STORAGE | IMAGE_MULTISAMPLED));
}

/* The status that a shader sees is 1 where all was mapped. */
static Value finish(Hlsl *h, const Lookup *lookup, const HlslType *type)
{
    const Type *core = lookup->status ? type_pair(h->pool, TYPE_OF_INT, type->core) : type->core;
    Expr *expr = expr_new(h->arena, EXPR_OPERATION, core, lookup->loc, lookup->args, lookup->count),
         *setup = NULL;
    expr->op = lookup->op;
    expr->roles = lookup->roles;
    expr->immediate = lookup->mask | (lookup->status ? IMAGE_SPARSE : 0);
    expr->flags &= EXPR_HAS_ERROR;
    if (!lookup->status)
        return value_of(expr, type);
    expr = hlsl_share_expr(h, &setup, expr);
    Expr *code = hlsl_member_expr(h, expr, 0);
    hlsl_give(h, &setup, *lookup->status,
              value_of(hlsl_operation(h, OP_IS_RESIDENT, TYPE_OF_BOOL, lookup->loc, &code, 1),
                       hlsl_scalar(h, ELEMENT_BOOL)));
    return value_of(hlsl_after_expr(h, setup, hlsl_member_expr(h, expr, 1)), type);
}

/* Two words make each of its components. */
static const HlslType *wide_texel(Hlsl *h, const HlslType *part, const HlslType *texel)
{
    uint32_t holds = part->core->holds;
    if (!(holds & SCALARS_64_BIT) || texel->core->holds & SCALARS_64_BIT)
        return NULL;
    return hlsl_vector(h,
                       holds & SCALARS_FLOAT    ? ELEMENT_DOUBLE
                       : holds & SCALARS_SIGNED ? ELEMENT_INT64
                                                : ELEMENT_UINT64,
                       part->count);
}

static Value from_texel(Hlsl *h, const HlslType *texture, Value texel)
{
    const HlslType *part = texture->part, *wide = wide_texel(h, part, texel.type);
    texel = hlsl_cast(h, texel, hlsl_vector(h, texel.type->element, part->count * (wide ? 2 : 1)), texel.loc);
    if (wide)
        texel = value_of(hlsl_operation(h, OP_BITCAST, wide->core, texel.loc, &texel.expr, 1), wide);
    return hlsl_cast(h, texel, part, texel.loc);
}

static Expr *to_texel(Hlsl *h, const HlslType *texture, Value value)
{
    const HlslType *texel = hlsl_texel_vector(h, texture), *wide = wide_texel(h, value.type, texel);
    uint32_t count = value.type->count * (wide ? 2 : 1), lanes = 0;
    Expr *expr = hlsl_cast(h, value, wide ? wide : hlsl_vector(h, texel->element, count), value.loc).expr;
    if (wide)
        expr = hlsl_operation(h, OP_BITCAST, type_vector(SCALAR_U32, count), value.loc, &expr, 1);
    for (uint32_t i = 0; i < 4; i++)
        lanes |= MIN(i, count - 1) << 4 * i;
    return hlsl_swizzle_expr(h, expr, lanes, 4);
}

static Expr *offset_argument(Hlsl *h, Value value, const ObjectRow *row, bool is_gather)
{
    Expr *offset = argument(h, value, ELEMENT_INT, dim_coordinates(row->dim));
    const Constant *known = expr_known(offset);
    for (uint32_t i = 0; known && !is_gather && i < known->count; i++)
        if (known->bits[i] + 8 > 15)
            return hlsl_error(h,
                              hlsl_fail(h, value.loc, DIAG_ARGUMENT, "an offset must be from -8 to 7").type,
                              value.loc)
                .expr;
    return offset;
}

static void need_derivatives(Hlsl *h, Loc loc, const char *what)
{
    hlsl_require_stage(h, h->model >= 66 ? IN_FRAGMENT | IN_WORKGROUP : IN_FRAGMENT, loc, what);
}

static bool is_combined(Hlsl *h, Value resource)
{
    const Binding *binding = hlsl_binding_of(h, resource);
    return binding && hlsl_find_attribute(&binding->declarator->attributes, "vk::combinedimagesampler");
}

/* NULL after an error. */
static Expr *sampled_image(Hlsl *h, Value texture, Value sampler, bool compares, bool takes_either)
{
    bool is_sampler = is_resource(sampler.type, RESOURCE_SAMPLER);
    if (!is_sampler || (!takes_either && compares != !!(sampler.type->object->flags & IMAGE_SHADOW))) {
        if (!is_error(sampler))
            error_at(h, sampler.loc, DIAG_ARGUMENT, "this must be a '%s', not '%s'",
                     compares ? "SamplerComparisonState" : "SamplerState", hlsl_type_name(h, sampler.type));
        return NULL;
    }
    const Type *image = hlsl_main_view(h, texture.type);
    const Type *type =
        type_image(h->pool, image->scalar, image->dim,
                   image->image | IMAGE_COMBINED | (sampler.type->object->flags & IMAGE_SHADOW));
    if (is_combined(h, texture) && is_combined(h, sampler))
        return loaded(h, hlsl_resource_place(h, texture, type));
    return hlsl_operation(h, OP_COMBINE, type, texture.loc,
                          (Expr *[]){image_of(h, texture), image_of(h, sampler)}, 2);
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

static void add_argument(Hlsl *h, Lookup *lookup, const ObjectRow *row, char letter, const Value *value)
{
    static const char letters[] = "-r-blxyO--C";
    if (letter == 'S') {
        lookup->status = value;
        return;
    }
    ImageOperand role = (ImageOperand)(strchr(letters, letter) - letters);
    bool is_gradient = letter == 'x' || letter == 'y';
    Expr *operand = letter == 'O'
                        ? offset_argument(h, *value, row, lookup->op == OP_GATHER)
                        : argument(h, *value, ELEMENT_FLOAT, is_gradient ? dim_coordinates(row->dim) : 1);
    /* These are only there to reach a later argument, and would need a feature of the device. */
    if (role < IMAGE_OPERAND_OFFSET || !expr_known(operand) || !constant_is_all(operand->value, 0))
        add_operand(lookup, role, operand);
}

/* Each component is that of a gather of its own. */
static Value gather_at_offsets(Hlsl *h, Lookup lookup, Expr *setup, const ObjectRow *row,
                               const Value *offsets, const HlslType *type)
{
    Expr *components[4];
    const Value *status = lookup.status;
    Value all_mapped = hlsl_number(h, hlsl_scalar(h, ELEMENT_UINT), 1, lookup.loc), mapped = all_mapped;
    if (status) {
        mapped = hlsl_temporary(h, &setup, mapped);
        lookup.status = &mapped;
    }
    for (uint32_t i = 1; i < lookup.count; i++)
        lookup.args[i] = hlsl_share_expr(h, &setup, lookup.args[i]);
    for (uint32_t i = 0; i < 4; i++) {
        Lookup one = lookup;
        add_argument(h, &one, row, 'O', &offsets[i]);
        components[i] = hlsl_share_expr(h, &setup, hlsl_swizzle_expr(h, finish(h, &one, type).expr, i, 1));
        if (status)
            all_mapped =
                hlsl_share(h, &setup, hlsl_binary(h, TOKEN_AMPERSAND, lookup.loc, all_mapped, mapped));
    }
    if (status)
        hlsl_give(h, &setup, *status, all_mapped);
    return hlsl_after(h, setup, hlsl_compose(h, type, lookup.loc, components));
}

static bool can_sample(Hlsl *h, Value texture, const Method *method, const Call *call)
{
    const HlslType *texel = hlsl_texel_vector(h, texture.type);
    bool compares = method->arguments[0] == 'r';
    if (compares && method->component)
        error_at(h, call->loc, DIAG_INEXPRESSIBLE,
                 "Vulkan and OpenGL only compare the first component; use 'GatherCmpRed'");
    else if (texel->element != ELEMENT_FLOAT &&
             (compares || texture.type->part->core->holds & SCALARS_64_BIT ||
              (method->op != OP_GATHER && h->model < 67)))
        error_at(h, call->loc, DIAG_TYPE, "'%s' needs a texture of floats, not '%s'", call->name,
                 hlsl_type_name(h, texture.type));
    else
        return hlsl_require_model(h, method->model, call->loc, call->name);
    return false;
}

static Value sample(Hlsl *h, Value texture, const Method *method, const Call *call)
{
    const ObjectRow *row = texture.type->object;
    bool compares = method->arguments[0] == 'r', is_gather = method->op == OP_GATHER,
         is_cube = row->dim == DIM_CUBE;
    if ((is_gather && row->dim != DIM_2D && !is_cube) || (compares && row->dim == DIM_3D))
        return hlsl_no_method(h, texture, call);
    const HlslType *part = texture.type->part, *texel = compares && !is_gather
                                                            ? hlsl_scalar(h, ELEMENT_FLOAT)
                                                            : hlsl_texel_vector(h, texture.type);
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
    Value sampler = has_offsets ? hlsl_pin(h, &setup, call->args[0]) : call->args[0];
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
        add_argument(h, &lookup, row, *letter, &call->args[i]);
    }
    if (is_gather && !compares)
        add_operand(&lookup, IMAGE_OPERAND_COMPONENT, hlsl_index(h, method->component, call->loc));
    if (method->op == OP_SAMPLE_LOD && !strpbrk(method->arguments, "lx"))
        add_operand(&lookup, IMAGE_OPERAND_LOD, hlsl_zero(h, texel, call->loc).expr);
    if (method->op == OP_SAMPLE)
        need_derivatives(h, call->loc, call->name);
    if (has_offsets && call->count > least + 4)
        lookup.status = &call->args[least + 4];
    Value value = has_offsets ? gather_at_offsets(h, lookup, setup, row, call->args + least, texel)
                              : finish(h, &lookup, texel);
    return compares || is_gather ? hlsl_cast(h, value, result, call->loc)
                                 : from_texel(h, texture.type, value);
}

static Value calculate_level(Hlsl *h, Value texture, const Call *call, bool is_unclamped)
{
    const HlslType *result = hlsl_scalar(h, ELEMENT_FLOAT);
    Expr *args[2] = {hlsl_check_count(h, call, 2, 2) && hlsl_require_model(h, 41, call->loc, call->name)
                         ? sampled_image(h, texture, call->args[0], false, h->model >= 68)
                         : NULL};
    if (!args[0])
        return hlsl_error(h, result, call->loc);
    need_derivatives(h, call->loc, call->name);
    args[1] = argument(h, call->args[1], ELEMENT_FLOAT, dim_coordinates(texture.type->object->dim));
    return value_of(
        hlsl_swizzle_expr(h, hlsl_operation(h, OP_QUERY_LOD, type_vector(SCALAR_F32, 2), call->loc, args, 2),
                          is_unclamped, 1),
        result);
}

/* `third` is the level or the sample, where the texture has either. */
static Lookup texel_lookup(Hlsl *h, const ObjectRow *row, Expr *image, Expr *at, Expr *third)
{
    Lookup lookup = {row->flags & IMAGE_STORAGE || row->dim == DIM_SUBPASS ? OP_IMAGE_READ : OP_FETCH,
                     at->loc,
                     {image, at},
                     2};
    if (has_levels(row) || row->flags & IMAGE_MULTISAMPLED)
        add_operand(&lookup, has_levels(row) ? IMAGE_OPERAND_LOD : IMAGE_OPERAND_SAMPLE,
                    third ? third : hlsl_index(h, 0, at->loc));
    return lookup;
}

static Value read_texel(Hlsl *h, const HlslType *texture, const Lookup *lookup)
{
    return from_texel(h, texture, finish(h, lookup, hlsl_texel_vector(h, texture)));
}

static Value load(Hlsl *h, Value texture, const Call *call)
{
    const ObjectRow *row = texture.type->object;
    bool has_sample = row->flags & IMAGE_MULTISAMPLED,
         takes_offset = row->dim != DIM_BUFFER && !(row->flags & IMAGE_STORAGE);
    uint32_t size = coordinate_size(row), next = 1 + has_sample;
    if (!hlsl_check_count(h, call, next, next + takes_offset + 1))
        return hlsl_error(h, texture.type->part, call->loc);
    Expr *setup = NULL, *image = image_of(h, hlsl_pin(h, &setup, texture));
    Expr *location =
        hlsl_share_expr(h, &setup, argument(h, call->args[0], ELEMENT_INT, size + has_levels(row)));
    Expr *at = hlsl_swizzle_expr(h, location, IDENTITY_LANES, size);
    Expr *third = has_levels(row) ? hlsl_swizzle_expr(h, location, size, 1)
                  : has_sample    ? argument(h, call->args[1], ELEMENT_INT, 1)
                                  : NULL;
    if (takes_offset && call->count > next) {
        Expr *parts[] = {offset_argument(h, call->args[next++], row, false), hlsl_index(h, 0, call->loc)};
        if (row->flags & IMAGE_ARRAYED && !expr_is_error(parts[0]))
            parts[0] = hlsl_operation(h, OP_FLATTEN, at->type, call->loc, parts, 2);
        at = expr_is_error(parts[0])
                 ? at
                 : hlsl_operation(h, OP_ADD, at->type, call->loc, (Expr *[]){at, parts[0]}, 2);
    }
    Lookup lookup = texel_lookup(h, row, image, at, third);
    lookup.status = call->count > next ? &call->args[next] : NULL;
    return hlsl_after(h, setup, read_texel(h, texture.type, &lookup));
}

static Value load_subpass(Hlsl *h, Value input, const Call *call)
{
    const ObjectRow *row = input.type->object;
    uint32_t count = !!(row->flags & IMAGE_MULTISAMPLED);
    if (!hlsl_check_count(h, call, count, count))
        return hlsl_error(h, input.type->part, call->loc);
    hlsl_require_stage(h, IN_FRAGMENT, call->loc, call->name);
    Lookup lookup =
        texel_lookup(h, row, image_of(h, input), hlsl_zero(h, hlsl_vector(h, ELEMENT_INT, 2), call->loc).expr,
                     count ? argument(h, call->args[0], ELEMENT_INT, 1) : NULL);
    return read_texel(h, input.type, &lookup);
}

static Value as_uint(Hlsl *h, Expr *integer)
{
    return hlsl_convert_elements(h, value_of(integer, hlsl_vector(h, ELEMENT_INT, integer->type->rows)),
                                 ELEMENT_UINT);
}

static const Type *size_type(const ObjectRow *row)
{
    return type_vector(SCALAR_I32, coordinate_size(row) - (row->dim == DIM_CUBE));
}

static Value get_dimensions(Hlsl *h, Value texture, const Call *call)
{
    const ObjectRow *row = texture.type->object;
    uint32_t size = size_type(row)->rows;
    bool has_samples = row->flags & IMAGE_MULTISAMPLED, names_level = has_levels(row) && call->count > size;
    uint32_t count = size + has_samples + 2 * names_level;
    if (!hlsl_check_count(h, call, count, count))
        return hlsl_void(h, NULL, call->loc);
    Expr *effects = NULL, *args[2] = {image_of(h, hlsl_pin(h, &effects, texture))};
    args[1] = names_level ? argument(h, call->args[0], ELEMENT_INT, 1) : hlsl_index(h, 0, call->loc);
    Expr *sizes = hlsl_share_expr(
        h, &effects, hlsl_operation(h, OP_IMAGE_SIZE, size_type(row), call->loc, args, 1 + has_levels(row)));
    for (uint32_t i = 0; i < size; i++)
        hlsl_give(h, &effects, call->args[names_level + i], as_uint(h, hlsl_swizzle_expr(h, sizes, i, 1)));
    if (count > size)
        hlsl_give(h, &effects, call->args[count - 1],
                  as_uint(h, hlsl_operation(h, has_samples ? OP_IMAGE_SAMPLES : OP_IMAGE_LEVELS, TYPE_OF_INT,
                                            call->loc, args, 1)));
    return hlsl_void(h, effects, call->loc);
}

/* Direct3D's standard patterns, which are Vulkan's too. That of n samples starts at n. */
Expr *hlsl_sample_position(Hlsl *h, Expr *count_expr, Expr *index_expr)
{
    /* clang-format off */
    static const int8_t sixteenths[32][2] = {
        {0, 0}, {0, 0}, {4, 4}, {-4, -4}, {-2, -6}, {6, -2}, {-6, 2}, {2, 6},
        {1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
        {1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
        {-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8}};
    /* clang-format on */
    const HlslType *result = hlsl_vector(h, ELEMENT_FLOAT, 2), *uint = hlsl_scalar(h, ELEMENT_UINT);
    Loc loc = index_expr->loc;
    const Constant *positions[COUNT_OF(sixteenths)];
    for (uint32_t i = 0; i < COUNT_OF(positions); i++)
        positions[i] =
            constant_numeric(h->pool, result->core,
                             (uint64_t[]){scalar_from_double(SCALAR_F32, sixteenths[i][0] / 16.0),
                                          scalar_from_double(SCALAR_F32, sixteenths[i][1] / 16.0)});
    Expr *table = expr_value(
        h->arena,
        constant_aggregate(h->pool, type_array(h->pool, result->core, COUNT_OF(positions)), positions), loc);
    Expr *setup = NULL;
    Value count = hlsl_share(h, &setup, value_of(count_expr, uint)),
          index = hlsl_share(h, &setup, value_of(index_expr, uint));
    Value at = hlsl_select(h, loc, hlsl_binary(h, TOKEN_LESS, loc, index, count),
                           hlsl_binary(h, TOKEN_PLUS, loc, count, index), hlsl_zero(h, uint, loc));
    at = hlsl_binary(h, TOKEN_AMPERSAND, loc, at, hlsl_number(h, uint, COUNT_OF(positions) - 1, loc));
    return hlsl_after_expr(h, setup, hlsl_index_expr(h, table, at.expr));
}

static Value get_sample_position(Hlsl *h, Value texture, const Call *call)
{
    const HlslType *result = hlsl_vector(h, ELEMENT_FLOAT, 2);
    if (!hlsl_check_count(h, call, 1, 1))
        return hlsl_error(h, result, call->loc);
    Expr *image = image_of(h, texture);
    Value count = as_uint(h, hlsl_operation(h, OP_IMAGE_SAMPLES, TYPE_OF_INT, call->loc, &image, 1));
    return value_of(hlsl_sample_position(h, count.expr, argument(h, call->args[0], ELEMENT_UINT, 1)), result);
}

Value hlsl_call_texture_method(Hlsl *h, Value texture, const Call *call)
{
    static const char level_name[] = "CalculateLevelOfDetailUnclamped";
    const ObjectRow *row = texture.type->object;
    const char *name = call->name;
    if (row->dim == DIM_SUBPASS)
        return strcmp(name, "SubpassLoad") == 0 ? load_subpass(h, texture, call)
                                                : hlsl_no_method(h, texture, call);
    for (const Method *method = methods; has_levels(row) && method < methods + COUNT_OF(methods); method++)
        if (strcmp(name, method->name) == 0)
            return sample(h, texture, method, call);
    if (strcmp(name, "Load") == 0 && row->dim != DIM_CUBE)
        return hlsl_require_model(h, 40, call->loc, name) ? load(h, texture, call)
                                                          : hlsl_error(h, texture.type->part, call->loc);
    if (strcmp(name, "GetDimensions") == 0)
        return hlsl_require_model(h, 40, call->loc, name) ? get_dimensions(h, texture, call)
                                                          : hlsl_void(h, NULL, call->loc);
    if (strcmp(name, "GetSamplePosition") == 0 && row->flags & IMAGE_MULTISAMPLED)
        return get_sample_position(h, texture, call);
    if (has_levels(row) && (strcmp(name, level_name) == 0 || strcmp(name, "CalculateLevelOfDetail") == 0))
        return calculate_level(h, texture, call, strcmp(name, level_name) == 0);
    return hlsl_no_method(h, texture, call);
}

static Value texel_at(Hlsl *h, Value texture, Value index, Expr *third)
{
    const HlslType *type = texture.type, *part = type->part;
    const ObjectRow *row = type->object;
    if (row->dim == DIM_CUBE || row->dim == DIM_SUBPASS)
        return hlsl_fail(h, index.loc, DIAG_SUBSCRIPT, "'%s' takes no subscript", hlsl_type_name(h, type));
    hlsl_require_model(h, row->flags & IMAGE_STORAGE ? 50 : 40, index.loc, "a texture's subscript");
    index = hlsl_coerce(
        h, index,
        hlsl_vector(h, is_floating(index.type->element) ? ELEMENT_UINT : ELEMENT_INT, coordinate_size(row)),
        "a subscript");
    Expr *at = hlsl_convert_elements(h, index, ELEMENT_INT).expr;
    if (!(row->flags & IMAGE_STORAGE)) {
        Lookup lookup = texel_lookup(h, row, image_of(h, texture), at, third);
        Value texel = read_texel(h, type, &lookup);
        texel.access = ACCESS_READ_ONLY;
        return texel;
    }
    Setter *setter = hlsl_new_setter(h, part, texture.loc);
    Expr *place = hlsl_resource_place(h, hlsl_pin(h, &setter->setup, texture), NULL);
    third = third ? hlsl_share_expr(h, &setter->setup, third) : hlsl_index(h, 0, index.loc);
    at = hlsl_share_expr(h, &setter->setup, at);
    Lookup lookup = texel_lookup(h, row, loaded(h, place), at, third);
    setter->read = read_texel(h, type, &lookup).expr;
    lookup.op = OP_IMAGE_WRITE;
    add_operand(&lookup, IMAGE_OPERAND_VALUE,
                to_texel(h, type, value_of(hlsl_variable_expr(h, setter->incoming, index.loc), part)));
    setter->store = finish(h, &lookup, &hlsl_void_type).expr;
    if (part->core == type_scalar(place->type->scalar))
        setter->place = hlsl_operation(h, OP_TEXEL, part->core, index.loc, (Expr *[]){place, at, third}, 3);
    return hlsl_setter_value(h, setter, part, ACCESS_WRITABLE, texture.loc);
}

Value hlsl_subscript_texture(Hlsl *h, Value texture, Value index)
{
    return texel_at(h, texture, index, NULL);
}

/* `t.mips` and `t.mips[1]` have no values of their own: their expression lists the texture and the level. */
static Value subscript_slices(Hlsl *h, Value slices, Value index)
{
    const HlslType *type = slices.type;
    Expr *list = slices.expr;
    if (list->op != OP_HINT || list->kind != EXPR_OPERATION)
        return hlsl_fail(h, slices.loc, DIAG_SUBSCRIPT, "'%s' must be followed by its two subscripts",
                         type->object->name);
    if (list->count == 2)
        return texel_at(h, value_of(list->args[0], type->part), index, list->args[1]);
    return value_of(hlsl_operation(h, OP_HINT, TYPE_OF_VOID, slices.loc,
                                   (Expr *[]){list->args[0], argument(h, index, ELEMENT_INT, 1)}, 2),
                    type);
}

Value hlsl_select_texture_field(Hlsl *h, Value texture, const Token *name)
{
    static const ObjectClass class = {.subscript = subscript_slices};
    static const ObjectRow mips = {"mips", &class}, samples = {"sample", &class};
    const ObjectRow *row = texture.type->object;
    const ObjectRow *slices = row->flags & IMAGE_MULTISAMPLED ? &samples : has_levels(row) ? &mips : NULL;
    if (hlsl_is_length(h, name) && row->dim != DIM_CUBE && row->dim != DIM_SUBPASS) {
        Expr *args[] = {image_of(h, texture), hlsl_index(h, 0, name->loc)};
        return as_uint(
            h, hlsl_operation(h, OP_IMAGE_SIZE, size_type(row), name->loc, args, 1 + has_levels(row)));
    }
    if (!slices || !name_is(name->name, slices->name))
        return hlsl_no_member(h, texture, name);
    return value_of(hlsl_operation(h, OP_HINT, TYPE_OF_VOID, texture.loc, &texture.expr, 1),
                    hlsl_object(h, slices, texture.type, 0, TYPE_OF_VOID));
}

typedef enum Manner {
    PLAINLY,
    WITH_BIAS,
    WITH_LEVEL,
    PROJECTED,
    WITH_GRADIENTS,
    CHECKS_STATUS,
    LOADS,
    STORES
} Manner;

typedef struct FunctionRow {
    const char *name;
    uint8_t dim, manner;
} FunctionRow;

/* clang-format off */
#define FUNCTIONS(name, dim) \
    {name, dim}, {name "bias", dim, WITH_BIAS}, {name "lod", dim, WITH_LEVEL}, {name "proj", dim, PROJECTED}, \
    {name "grad", dim, WITH_GRADIENTS}
static const FunctionRow functions[] = {
    FUNCTIONS("tex1D", DIM_1D), FUNCTIONS("tex2D", DIM_2D), FUNCTIONS("tex3D", DIM_3D), FUNCTIONS("texCUBE", DIM_CUBE),
    {"CheckAccessFullyMapped", 0, CHECKS_STATUS}, {"vk::RawBufferLoad", 0, LOADS}, {"vk::RawBufferStore", 0, STORES},
};
/* clang-format on */

const WordTable hlsl_resource_function_table = {functions, COUNT_OF(functions), sizeof functions[0]};

/* Direct3D 9 has no textures of one dimension, only such with one row. */
static Expr *in_one_row(Hlsl *h, Dim dim, Expr *x, double y)
{
    Expr *parts[] = {x, expr_value(h->arena, constant_float(h->pool, TYPE_OF_FLOAT, y), x->loc)};
    return dim == DIM_1D ? hlsl_operation(h, OP_CONSTRUCT, type_vector(SCALAR_F32, 2), x->loc, parts, 2) : x;
}

static bool check_old_sampler(Hlsl *h, Dim dim, const Call *call)
{
    Value sampler = call->args[0];
    const ObjectRow *row = sampler.type->object;
    if (h->model >= 51 && h->options->hlsl_profile)
        error_at(h, call->loc, DIAG_UNAVAILABLE, "'%s' is gone from shader model 5.1 on; see --hlsl-profile",
                 call->name);
    else if (is_resource(sampler.type, RESOURCE_SAMPLER) && !(row->flags & IMAGE_SHADOW) &&
             (row->dim == dim || !(row->flags & RESOURCE_IS_OLD)))
        return true;
    else if (!is_error(sampler))
        error_at(h, sampler.loc, DIAG_ARGUMENT, "'%s' cannot sample a '%s'", call->name,
                 hlsl_type_name(h, sampler.type));
    return false;
}

Value hlsl_call_resource_function(Hlsl *h, const void *row, const Call *call)
{
    const FunctionRow *function = row;
    if (function->manner >= LOADS)
        return hlsl_move_at_address(h, call, function->manner == STORES);
    Manner manner = function->manner == PLAINLY && call->count > 2 ? WITH_GRADIENTS : function->manner;
    const HlslType *result =
        manner == CHECKS_STATUS ? hlsl_scalar(h, ELEMENT_BOOL) : hlsl_vector(h, ELEMENT_FLOAT, 4);
    uint32_t count = manner == CHECKS_STATUS    ? 1
                     : manner == WITH_GRADIENTS ? 4
                                                : 2,
             size = dim_coordinates(function->dim);
    Dim dim = function->dim;
    if (!hlsl_check_count(h, call, count, count) ||
        (manner != CHECKS_STATUS && !check_old_sampler(h, dim, call)))
        return hlsl_error(h, result, call->loc);
    if (manner == CHECKS_STATUS)
        return hlsl_coerce(h, call->args[0], result, "an argument");

    Expr *setup = NULL,
         *at = argument(h, call->args[1], ELEMENT_FLOAT, manner == PLAINLY || count == 4 ? size : 4),
         *last = NULL;
    if (at->type->rows > size) {
        at = hlsl_share_expr(h, &setup, at);
        last = hlsl_swizzle_expr(h, at, 3, 1);
        at = hlsl_swizzle_expr(h, at, IDENTITY_LANES, size);
    }
    if (manner == PROJECTED)
        at = hlsl_operation(h, OP_DIV, at->type, call->loc,
                            (Expr *[]){at, hlsl_swizzle_expr(h, last, 0, size)}, 2);
    const Type *view = type_image(h->pool, SCALAR_F32, MAX(dim, DIM_2D), IMAGE_COMBINED);
    Binding *binding = hlsl_binding_of(h, call->args[0]);
    if (binding && binding->combined && binding->combined != view && (h->model >= 40 || !binding->length))
        error_at(h, call->args[0].loc, DIAG_ARGUMENT,
                 "'%s' is also sampled with another number of dimensions", binding->name);
    else if (binding)
        binding->combined = view;
    Lookup lookup = {manner == WITH_LEVEL || count == 4 ? OP_SAMPLE_LOD : OP_SAMPLE,
                     call->loc,
                     {loaded(h, hlsl_resource_place(h, call->args[0], view)), in_one_row(h, dim, at, 0.5)},
                     2};
    if (manner == WITH_BIAS || manner == WITH_LEVEL)
        add_operand(&lookup, manner == WITH_BIAS ? IMAGE_OPERAND_BIAS : IMAGE_OPERAND_LOD, last);
    for (uint32_t i = 2; i < count; i++)
        add_operand(&lookup, IMAGE_OPERAND_DDX + i - 2,
                    in_one_row(h, dim, argument(h, call->args[i], ELEMENT_FLOAT, size), 0));
    if (lookup.op == OP_SAMPLE)
        need_derivatives(h, call->loc, call->name);
    return hlsl_after(h, setup, finish(h, &lookup, result));
}
