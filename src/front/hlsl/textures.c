/* The methods and subscripts of textures and typed buffers, but for those that take a sampler. */
#include "front/hlsl/textures.h"

/* The status that a shader sees is 1 where all was mapped. */
Value *hlsl_look_up(Hlsl *h, const Lookup *lookup, const HlslType *type)
{
    const Type *core = lookup->status ? type_pair(h->pool, TYPE_OF_INT, type->core) : type->core;
    Expr *expr = expr_new(h->arena, EXPR_OPERATION, core, lookup->loc, lookup->args, lookup->count),
         *setup = NULL;
    expr->op = lookup->op;
    expr->roles = lookup->roles;
    expr->immediate = lookup->mask | (lookup->status ? IMAGE_SPARSE : 0);
    expr->flags &= EXPR_HAS_ERROR;
    if (!lookup->status)
        return hlsl_value(h, expr, type);
    expr = hlsl_share_expr(h, &setup, expr);
    Expr *code = hlsl_member_expr(h, expr, 0);
    hlsl_give(h, &setup, lookup->status,
              hlsl_value(h, hlsl_unary_expr(h, OP_IS_RESIDENT, TYPE_OF_BOOL, lookup->loc, code),
                         hlsl_scalar(h, ELEMENT_BOOL)));
    return hlsl_value(h, hlsl_after_expr(h, setup, hlsl_member_expr(h, expr, 1)), type);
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

Value *hlsl_from_texel(Hlsl *h, const HlslType *texture, Value *texel)
{
    const HlslType *part = texture->part, *wide = wide_texel(h, part, texel->type);
    texel =
        hlsl_cast(h, texel, hlsl_vector(h, texel->type->element, part->count * (wide ? 2 : 1)), texel->loc);
    if (wide)
        texel = hlsl_value(h, hlsl_reinterpret(h, wide->core, texel->expr), wide);
    return hlsl_cast(h, texel, part, texel->loc);
}

static Expr *to_texel(Hlsl *h, const HlslType *texture, Value *value)
{
    const HlslType *texel = hlsl_texel_vector(h, texture), *wide = wide_texel(h, value->type, texel);
    uint32_t count = value->type->count * (wide ? 2 : 1), lanes = 0;
    Expr *expr = hlsl_cast(h, value, wide ? wide : hlsl_vector(h, texel->element, count), value->loc)->expr;
    if (wide)
        expr = hlsl_reinterpret(h, type_vector(SCALAR_U32, count), expr);
    for (uint32_t i = 0; i < 4; i++)
        lanes |= MIN(i, count - 1) << 4 * i;
    return hlsl_swizzle_expr(h, expr, lanes, 4);
}

Expr *hlsl_texel_offset(Hlsl *h, Value *value, const ObjectRow *row, bool is_gather)
{
    Expr *offset = argument(h, value, ELEMENT_INT, dim_coordinates(row->dim));
    const Constant *known = expr_known(offset);
    for (uint32_t i = 0; known && !is_gather && i < known->count; i++)
        if (known->bits[i] + 8 > 15)
            return hlsl_fail(h, value->loc, DIAG_ARGUMENT, "an offset must be from -8 to 7")->expr;
    return offset;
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

static Value *read_texel(Hlsl *h, const HlslType *texture, const Lookup *lookup)
{
    return hlsl_from_texel(h, texture, hlsl_look_up(h, lookup, hlsl_texel_vector(h, texture)));
}

static Value *load(Hlsl *h, Value *texture, const Call *call)
{
    const ObjectRow *row = texture->type->object;
    bool has_sample = row->flags & IMAGE_MULTISAMPLED,
         takes_offset = row->dim != DIM_BUFFER && !(row->flags & IMAGE_STORAGE);
    uint32_t size = coordinate_size(row), next = 1 + has_sample;
    if (!hlsl_check_count(h, call, next, next + takes_offset + 1))
        return hlsl_error(h, texture->type->part, call->loc);
    Expr *setup = NULL, *image = image_of(h, hlsl_pin(h, &setup, texture));
    Expr *location =
        hlsl_share_expr(h, &setup, argument(h, call->args[0], ELEMENT_INT, size + has_levels(row)));
    Expr *at = hlsl_swizzle_expr(h, location, IDENTITY_LANES, size);
    Expr *third = has_levels(row) ? hlsl_swizzle_expr(h, location, size, 1)
                  : has_sample    ? argument(h, call->args[1], ELEMENT_INT, 1)
                                  : NULL;
    if (takes_offset && call->count > next) {
        Expr *parts[] = {hlsl_texel_offset(h, call->args[next++], row, false), hlsl_index(h, 0, call->loc)};
        if (row->flags & IMAGE_ARRAYED && !expr_is_error(parts[0]))
            parts[0] = hlsl_operation(h, OP_FLATTEN, at->type, call->loc, parts, 2);
        at = expr_is_error(parts[0]) ? at : hlsl_binary_expr(h, OP_ADD, at->type, call->loc, at, parts[0]);
    }
    Lookup lookup = texel_lookup(h, row, image, at, third);
    lookup.status = call->count > next ? call->args[next] : NULL;
    return hlsl_after(h, setup, read_texel(h, texture->type, &lookup));
}

static Value *load_subpass(Hlsl *h, Value *input, const Call *call)
{
    const ObjectRow *row = input->type->object;
    uint32_t count = !!(row->flags & IMAGE_MULTISAMPLED);
    if (!hlsl_check_count(h, call, count, count))
        return hlsl_error(h, input->type->part, call->loc);
    hlsl_require_stage(h, IN_FRAGMENT, call->loc, call->name);
    Lookup lookup = texel_lookup(h, row, image_of(h, input),
                                 hlsl_zero(h, hlsl_vector(h, ELEMENT_INT, 2), call->loc)->expr,
                                 count ? argument(h, call->args[0], ELEMENT_INT, 1) : NULL);
    return read_texel(h, input->type, &lookup);
}

static Value *as_uint(Hlsl *h, Expr *integer)
{
    return hlsl_convert_elements(h, hlsl_value(h, integer, hlsl_vector(h, ELEMENT_INT, integer->type->rows)),
                                 ELEMENT_UINT);
}

static const Type *size_type(const ObjectRow *row)
{
    return type_vector(SCALAR_I32, coordinate_size(row) - (row->dim == DIM_CUBE));
}

static Value *get_dimensions(Hlsl *h, Value *texture, const Call *call)
{
    const ObjectRow *row = texture->type->object;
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
    enum { PATTERN_LENGTH = 32 };
    /* clang-format off */
    static const int8_t sixteenths[PATTERN_LENGTH][2] = {
        {0, 0}, {0, 0}, {4, 4}, {-4, -4}, {-2, -6}, {6, -2}, {-6, 2}, {2, 6},
        {1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
        {1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
        {-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8}};
    /* clang-format on */
    const HlslType *result = hlsl_vector(h, ELEMENT_FLOAT, 2), *uint = hlsl_scalar(h, ELEMENT_UINT);
    Loc loc = index_expr->loc;
    const Constant *positions[PATTERN_LENGTH];
    for (uint32_t i = 0; i < PATTERN_LENGTH; i++)
        positions[i] =
            constant_numeric(h->pool, result->core,
                             (uint64_t[]){scalar_from_double(SCALAR_F32, sixteenths[i][0] / 16.0),
                                          scalar_from_double(SCALAR_F32, sixteenths[i][1] / 16.0)});
    Expr *table = expr_value(
        h->arena, constant_aggregate(h->pool, type_array(h->pool, result->core, PATTERN_LENGTH), positions),
        loc);
    Expr *setup = NULL;
    Value *count = hlsl_share(h, &setup, hlsl_value(h, count_expr, uint)),
          *index = hlsl_share(h, &setup, hlsl_value(h, index_expr, uint));
    Value *at = hlsl_select(h, loc, hlsl_binary(h, TOKEN_LESS, loc, index, count),
                            hlsl_binary(h, TOKEN_PLUS, loc, count, index), hlsl_zero(h, uint, loc));
    at = hlsl_binary(h, TOKEN_AMPERSAND, loc, at, hlsl_number(h, uint, PATTERN_LENGTH - 1, loc));
    return hlsl_after_expr(h, setup, hlsl_index_expr(h, table, at->expr));
}

static Value *get_sample_position(Hlsl *h, Value *texture, const Call *call)
{
    const HlslType *result = hlsl_vector(h, ELEMENT_FLOAT, 2);
    if (!hlsl_check_count(h, call, 1, 1))
        return hlsl_error(h, result, call->loc);
    Expr *image = image_of(h, texture);
    Value *count = as_uint(h, hlsl_unary_expr(h, OP_IMAGE_SAMPLES, TYPE_OF_INT, call->loc, image));
    return hlsl_value(h, hlsl_sample_position(h, count->expr, argument(h, call->args[0], ELEMENT_UINT, 1)),
                      result);
}

Value *hlsl_call_texture_method(Hlsl *h, Value *texture, const Call *call)
{
    const ObjectRow *row = texture->type->object;
    const char *name = call->name;
    if (row->dim == DIM_SUBPASS)
        return strcmp(name, "SubpassLoad") == 0 ? load_subpass(h, texture, call)
                                                : hlsl_no_method(h, texture, call);
    if (strcmp(name, "Load") == 0 && row->dim != DIM_CUBE)
        return hlsl_require_model(h, 40, call->loc, name) ? load(h, texture, call)
                                                          : hlsl_error(h, texture->type->part, call->loc);
    if (strcmp(name, "GetDimensions") == 0)
        return hlsl_require_model(h, 40, call->loc, name) ? get_dimensions(h, texture, call)
                                                          : hlsl_void(h, NULL, call->loc);
    if (strcmp(name, "GetSamplePosition") == 0 && row->flags & IMAGE_MULTISAMPLED)
        return get_sample_position(h, texture, call);
    return has_levels(row) ? hlsl_call_sampling_method(h, texture, call) : hlsl_no_method(h, texture, call);
}

static Value *texel_at(Hlsl *h, Value *texture, Value *index, Expr *third)
{
    const HlslType *type = texture->type, *part = type->part;
    const ObjectRow *row = type->object;
    if (row->dim == DIM_CUBE || row->dim == DIM_SUBPASS)
        return hlsl_no_subscript(h, type, index->loc);
    hlsl_require_model(h, row->flags & IMAGE_STORAGE ? 50 : 40, index->loc, "a texture's subscript");
    index = hlsl_coerce(
        h, index,
        hlsl_vector(h, is_floating(index->type->element) ? ELEMENT_UINT : ELEMENT_INT, coordinate_size(row)),
        "a subscript");
    Expr *at = hlsl_convert_elements(h, index, ELEMENT_INT)->expr;
    if (!(row->flags & IMAGE_STORAGE)) {
        Lookup lookup = texel_lookup(h, row, image_of(h, texture), at, third);
        return hlsl_read_only(h, read_texel(h, type, &lookup));
    }
    Setter *setter = hlsl_new_setter(h, part, texture->loc);
    Expr *place = hlsl_resource_place(h, hlsl_pin(h, &setter->setup, texture), NULL);
    third = third ? hlsl_share_expr(h, &setter->setup, third) : hlsl_index(h, 0, index->loc);
    at = hlsl_share_expr(h, &setter->setup, at);
    Lookup lookup = texel_lookup(h, row, loaded(h, place), at, third);
    setter->read = read_texel(h, type, &lookup)->expr;
    setter->is_indivisible = h->is_fxc;
    lookup.op = OP_IMAGE_WRITE;
    add_operand(&lookup, IMAGE_OPERAND_VALUE,
                to_texel(h, type, hlsl_value(h, hlsl_variable_expr(h, setter->incoming, index->loc), part)));
    setter->store = hlsl_look_up(h, &lookup, &hlsl_void_type)->expr;
    if (part->core == type_scalar(place->type->scalar))
        setter->place = hlsl_operation(h, OP_TEXEL, part->core, index->loc, (Expr *[]){place, at, third}, 3);
    return hlsl_setter_value(h, setter, part, ACCESS_WRITABLE, texture->loc);
}

Value *hlsl_subscript_texture(Hlsl *h, Value *texture, Value *index)
{
    return texel_at(h, texture, index, NULL);
}

/* `t.mips` and `t.mips[1]` have no values of their own: their expression lists the texture and the level. */
static Value *subscript_slices(Hlsl *h, Value *slices, Value *index)
{
    const HlslType *type = slices->type;
    Expr *list = slices->expr;
    if (list->op != OP_HINT || list->kind != EXPR_OPERATION)
        return hlsl_fail(h, slices->loc, DIAG_SUBSCRIPT, "'%s' must be followed by its two subscripts",
                         type->object->name);
    if (list->count == 2)
        return texel_at(h, hlsl_value(h, list->args[0], type->part), index, list->args[1]);
    return hlsl_value(h,
                      hlsl_binary_expr(h, OP_HINT, TYPE_OF_VOID, slices->loc, list->args[0],
                                       argument(h, index, ELEMENT_INT, 1)),
                      type);
}

Value *hlsl_select_texture_field(Hlsl *h, Value *texture, const Token *name)
{
    static const ObjectClass class = {.subscript = subscript_slices};
    static const ObjectRow mips = {"mips", &class}, samples = {"sample", &class};
    const ObjectRow *row = texture->type->object;
    const ObjectRow *slices = row->flags & IMAGE_MULTISAMPLED ? &samples : has_levels(row) ? &mips : NULL;
    if (hlsl_is_length(h, name) && row->dim != DIM_CUBE && row->dim != DIM_SUBPASS) {
        Expr *args[] = {image_of(h, texture), hlsl_index(h, 0, name->loc)};
        return as_uint(
            h, hlsl_operation(h, OP_IMAGE_SIZE, size_type(row), name->loc, args, 1 + has_levels(row)));
    }
    if (!slices || !name_is(name->name, slices->name))
        return hlsl_no_member(h, texture, name);
    return hlsl_value(h, hlsl_unary_expr(h, OP_HINT, TYPE_OF_VOID, texture->loc, texture->expr),
                      hlsl_object(h, slices, texture->type, 0, TYPE_OF_VOID));
}
