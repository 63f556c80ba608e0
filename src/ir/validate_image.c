/* The rules of operations on images. */
#include "ir/validator.h"

#define WITH(operand) (1u << IMAGE_OPERAND_##operand)
#define GRADIENTS (WITH(DDX) | WITH(DDY))
#define FILTERED (WITH(DREF) | WITH(OFFSET) | IMAGE_SPARSE)

/* The image operands that an operation may have, and two sets of which it must have exactly one. */
typedef struct ImageRule {
    uint32_t allowed, either, other;
} ImageRule;

#define RULE(op) [(op)-OP_SAMPLE]
static const ImageRule image_rules[] = {
    RULE(OP_SAMPLE) = {FILTERED | WITH(BIAS) | WITH(MIN_LOD) | IMAGE_PROJECTED},
    RULE(OP_SAMPLE_LOD) = {FILTERED | WITH(MIN_LOD) | IMAGE_PROJECTED, WITH(LOD), GRADIENTS},
    RULE(OP_GATHER) = {(FILTERED & ~WITH(DREF)) | WITH(OFFSETS) | WITH(BIAS) | WITH(LOD), WITH(COMPONENT),
                       WITH(DREF)},
    RULE(OP_FETCH) = {WITH(LOD) | WITH(OFFSET) | WITH(SAMPLE) | IMAGE_SPARSE},
    RULE(OP_IMAGE_READ) = {WITH(LOD) | WITH(SAMPLE) | IMAGE_SPARSE},
    RULE(OP_IMAGE_WRITE) = {WITH(LOD) | WITH(SAMPLE), WITH(VALUE), WITH(VALUE)},
};

static void require_vector(const Site *site, int position, uint32_t scalars, uint32_t rows)
{
    const Type *type = site_type(site, position);
    if (!type_is_of(type, scalars) || type->columns != 1 || type->rows != rows)
        validator_require(site, position, false,
                          format_string(site->module->arena, "%u %s%s", rows,
                                        scalars == SCALARS_FLOAT ? "float" : "integer", rows > 1 ? "s" : ""));
}

static const Type *require_image(const Site *site)
{
    const Type *image = site_type(site, 0);
    Op op = site->inst->op;
    validator_require_pattern(site, 0, PATTERN_IMAGE, NULL);
    bool is_storage = image->image & IMAGE_STORAGE, is_subpass = image->dim == DIM_SUBPASS;
    if (op == OP_TEXEL || op == OP_IMAGE_READ || op == OP_IMAGE_WRITE)
        validator_require(site, 0, is_storage || (is_subpass && op == OP_IMAGE_READ), "a storage image");
    else if (op == OP_FETCH || op == OP_COMBINE)
        validator_require(site, 0, !is_storage && !is_subpass, "a texture");
    else if (op != OP_IMAGE_SIZE)
        validator_require(site, 0, image->image & IMAGE_COMBINED, "combined with a sampler");
    return image;
}

/* An integer coordinate counts a cube's faces and layers as one. */
static void check_coordinate(const Site *site, const Type *image, bool is_filtered, bool is_projected)
{
    bool has_layer = image->image & IMAGE_ARRAYED && (is_filtered || image->dim != DIM_CUBE);
    require_vector(site, 1, is_filtered ? SCALARS_FLOAT : SCALARS_INTEGER,
                   dim_coordinates(image->dim) + has_layer + is_projected);
}

static void check_offsets(const Site *site, int position)
{
    const Type *type = site_type(site, position);
    validator_require(site, position,
                      type->kind == TYPE_ARRAY && type->length == 4 &&
                          type->element == type_vector(SCALAR_I32, 2),
                      "[4]i32x2");
    validator_require_constant(site, position);
}

static void check_image_operand(const Site *site, int position, ImageOperand role, const Type *image)
{
    uint32_t number = site->inst->op >= OP_FETCH ? SCALARS_INTEGER : SCALARS_FLOAT;
    switch (role) {
    case IMAGE_OPERAND_VALUE: validator_require_type(site, position, type_vector(image->scalar, 4)); break;
    case IMAGE_OPERAND_COMPONENT: require_vector(site, position, SCALARS_INTEGER, 1); break;
    case IMAGE_OPERAND_DDX:
    case IMAGE_OPERAND_DDY: require_vector(site, position, SCALARS_FLOAT, dim_coordinates(image->dim)); break;
    case IMAGE_OPERAND_OFFSET:
        require_vector(site, position, SCALARS_INTEGER, dim_coordinates(image->dim));
        break;
    case IMAGE_OPERAND_OFFSETS: check_offsets(site, position); break;
    default: require_vector(site, position, number, 1);
    }
}

static void check_mask(const Site *site, const Type *image)
{
    const ImageRule *rule = &image_rules[site->inst->op - OP_SAMPLE];
    uint32_t mask = site->inst->immediate, chosen = mask & ~rule->allowed, count = 2;
    if (chosen != rule->either && chosen != rule->other)
        validator_fail(site, "it cannot have this set of image operands");
    if (!(mask & WITH(SAMPLE)) != !(image->image & IMAGE_MULTISAMPLED))
        validator_fail(site, "a multisampled image, and no other, takes a sample");
    for (uint32_t role = 0; role < IMAGE_OPERAND_COUNT; role++)
        count += mask >> role & 1;
    validator_require_count(site, count, count);
}

static const Type *texel_type(const Site *site, const Type *image)
{
    const Inst *inst = site->inst;
    if (inst->op == OP_IMAGE_WRITE)
        return TYPE_OF_VOID;
    /* The comparisons of OpenGL's older functions, such as shadow2D, give a vector. */
    bool is_scalar = inst->immediate & WITH(DREF) && inst->op != OP_GATHER && inst->type->kind != TYPE_VECTOR;
    const Type *texel = type_vector(image->scalar, is_scalar ? 1 : 4);
    return inst->immediate & IMAGE_SPARSE ? type_pair(site->module->pool, TYPE_OF_INT, texel) : texel;
}

static void check_texel_operation(const Site *site)
{
    const Inst *inst = site->inst;
    validator_require_count(site, 2, UINT32_MAX);
    const Type *image = require_image(site);
    check_mask(site, image);
    check_coordinate(site, image, inst->op < OP_FETCH, inst->immediate & IMAGE_PROJECTED);
    for (int role = 0, position = 2; role < IMAGE_OPERAND_COUNT; role++)
        if (inst->immediate >> role & 1)
            check_image_operand(site, position++, (ImageOperand)role, image);
    validator_require_type(site, THE_RESULT, texel_type(site, image));
}

static void check_texel_place(const Site *site)
{
    const Type *image = require_image(site);
    check_coordinate(site, image, false, false);
    require_vector(site, 2, SCALARS_INTEGER, 1);
    validator_require_type(site, THE_RESULT, type_scalar(image->scalar));
}

static void check_size(const Site *site)
{
    validator_require_count(site, 1, 2);
    const Type *image = require_image(site);
    uint32_t dimensions = image->dim == DIM_CUBE ? 2 : dim_coordinates(image->dim);
    if (site->inst->arg_count == 2)
        require_vector(site, 1, SCALARS_INTEGER, 1);
    require_vector(site, THE_RESULT, SCALARS_INTEGER, dimensions + (image->image & IMAGE_ARRAYED ? 1 : 0));
}

static void check_combine(const Site *site)
{
    const Type *texture = require_image(site);
    validator_require(site, 0, !(texture->image & IMAGE_COMBINED), "a texture without a sampler");
    uint32_t flags = texture->image | IMAGE_COMBINED | (site->inst->type->image & IMAGE_SHADOW);
    validator_require_type(site, THE_RESULT,
                           type_image(site->module->pool, texture->scalar, texture->dim, flags));
}

bool validator_check_image(const Site *site)
{
    Op op = site->inst->op;
    if (op >= OP_SAMPLE && op <= OP_IMAGE_WRITE)
        check_texel_operation(site);
    else if (op == OP_TEXEL)
        check_texel_place(site);
    else if (op == OP_IMAGE_SIZE)
        check_size(site);
    else if (op == OP_COMBINE)
        check_combine(site);
    else if (op == OP_QUERY_LOD)
        require_vector(site, 1, SCALARS_FLOAT, dim_coordinates(require_image(site)->dim));
    else
        return false;
    return true;
}
