/* The types of resources, and the variables that they become. */
#include "front/hlsl/bindings.h"

static const HlslType *refuse(Hlsl *h, const ObjectRow *row, Loc loc, const char *problem)
{
    return hlsl_fail(h, loc, DIAG_TYPE, "'%s' %s", row->name, problem)->type;
}

static const HlslType *first_scalar(const HlslType *type)
{
    for (type = without_arrays(type); type->form == FORM_STRUCT && type->count;) {
        const Field *field = type->record->fields.items;
        while (!field->declarator.type->count)
            field++;
        type = without_arrays(field->declarator.type);
    }
    return type;
}

static const char *texel_problem(const HlslType *type)
{
    if (type->form == FORM_ARRAY || holds_form(type, FORM_OBJECT) || !holds_numbers(type))
        return "holds scalars, vectors, or small matrices or structs";
    uint32_t scalars = type->core->holds & ((1u << SCALAR_COUNT) - 1);
    if (!is_power_of_two(scalars))
        return "holds components of one type";
    return type->count > (type->core->holds & SCALARS_64_BIT ? 2 : 4)
               ? "holds at most four components of 32 bits"
               : NULL;
}

static const char *contents_problem(const ObjectRow *row, const HlslType *type)
{
    if (row->kind == RESOURCE_TEXTURE)
        return texel_problem(type);
    if (row->kind != RESOURCE_STRUCTURED && type->form != FORM_STRUCT)
        return "holds a struct";
    const HlslType *element = without_arrays(type);
    if (type->forms & (1 << FORM_OBJECT | 1 << FORM_STRING | 1 << FORM_VOID) || (is_unsized(type)) ||
        (element->record && !element->record->is_complete))
        return "holds only numbers, in a type that is complete";
    return NULL;
}

static uint32_t least_model(const ObjectRow *row)
{
    if (row->kind == RESOURCE_ACCELERATION_STRUCTURE)
        return 60;
    return row->flags & IMAGE_STORAGE && row->flags & IMAGE_MULTISAMPLED ? 67 : 0;
}

static const HlslType *make_type(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc)
{
    const TemplateArgument *given = arguments->list.items;
    uint32_t count = arguments->list.count;
    bool is_texture = row->kind == RESOURCE_TEXTURE;
    bool has_contents = is_texture || row->kind == RESOURCE_STRUCTURED ||
                        row->kind == RESOURCE_CONSTANT_BUFFER || row->kind == RESOURCE_TEXTURE_BUFFER;
    if (!hlsl_require_model(h, least_model(row), loc, row->name))
        return &hlsl_error_type;
    if (is_texture && row->flags & RESOURCE_IS_OLD && !h->is_fxc && h->options->hlsl_profile)
        return refuse(h, row, loc, "is only FXC's spelling; begin it with a capital letter");
    if (!has_contents)
        return arguments->is_written ? refuse(h, row, loc, "takes no template arguments")
                                     : hlsl_object(h, row, NULL, 0, TYPE_OF_HANDLE);
    bool counts_samples = row->flags & IMAGE_MULTISAMPLED && count == 2 && given[1].value;
    if (count > 1u + counts_samples || (count && given->value) ||
        (!count && (!is_texture || (row->flags & IMAGE_STORAGE && h->is_fxc))))
        return refuse(h, row, loc, "takes one type in angle brackets");
    const HlslType *part = count ? given->type : hlsl_vector(h, ELEMENT_FLOAT, 4);
    const char *problem = contents_problem(row, part);
    if (problem)
        return refuse(h, row, count ? given->loc : loc, problem);
    part = hlsl_with_default_major(h, part);
    /* `texture2D` is another spelling, in the row after. */
    return hlsl_object(h, row->flags & RESOURCE_IS_OLD ? row - 1 : row, part, 0, TYPE_OF_HANDLE);
}

const HlslType *hlsl_texel_vector(Hlsl *h, const HlslType *texture)
{
    const HlslType *scalar = first_scalar(texture->part);
    uint32_t holds = scalar->core->holds;
    if (holds & SCALARS_64_BIT && holds & SCALARS_INTEGER && texture->part->count == 1)
        return hlsl_vector(h, scalar->element, 4);
    return hlsl_vector(h,
                       holds & (SCALARS_64_BIT | SCALARS_UNSIGNED | SCALARS_BOOL) ? ELEMENT_UINT
                       : holds & SCALARS_SIGNED                                   ? ELEMENT_INT
                                                                                  : ELEMENT_FLOAT,
                       4);
}

enum { VIEW_OF_RESOURCE = 100 };

Type *hlsl_block_of(Hlsl *h, Member member, Packing packing)
{
    Type *block = type_struct(h->pool, "buffer");
    block->record->is_block = true;
    block->record->packing = packing;
    set_decoration(&member.decorations, DECO_OFFSET, 0);
    type_set_members(block, arena_copy(h->arena, &member, sizeof member), 1);
    return block;
}

const Type *hlsl_words_view(Hlsl *h, Scalar scalar)
{
    void **slot = hlsl_memo(h, type_scalar(scalar), VIEW_OF_RESOURCE);
    if (!*slot)
        *slot =
            hlsl_block_of(h, (Member){"data", type_array(h->pool, type_scalar(scalar), 0)}, PACKING_STD430);
    return *slot;
}

const Type *hlsl_counter_view(Hlsl *h)
{
    void **slot = hlsl_memo(h, NULL, VIEW_OF_RESOURCE);
    if (!*slot)
        *slot = hlsl_block_of(h, (Member){"counter", TYPE_OF_INT}, PACKING_STD430);
    return *slot;
}

static const Type *structured_view(Hlsl *h, const HlslType *resource)
{
    void **slot = hlsl_memo(h, resource, VIEW_OF_RESOURCE);
    Rules rules = hlsl_rules(h, false, false);
    if (!*slot)
        *slot = hlsl_block_of(h, hlsl_stored_member(h, "data", 0, hlsl_array(h, resource->part, 0), rules),
                              hlsl_packing(rules));
    return *slot;
}

const Type *hlsl_main_view(Hlsl *h, const HlslType *resource)
{
    const ObjectRow *row = resource->object;
    switch (row->kind) {
    case RESOURCE_TEXTURE:
        return type_image(h->pool, hlsl_texel_vector(h, resource)->core->scalar, row->dim,
                          row->flags & (IMAGE_ARRAYED | IMAGE_MULTISAMPLED | IMAGE_STORAGE));
    case RESOURCE_SAMPLER:
        return &fixed_types[row->flags & IMAGE_SHADOW ? TYPE_ID_SHADOW_SAMPLER : TYPE_ID_SAMPLER];
    case RESOURCE_STRUCTURED: return structured_view(h, resource);
    case RESOURCE_BYTES: return hlsl_words_view(h, SCALAR_U32);
    case RESOURCE_ACCELERATION_STRUCTURE: return &fixed_types[TYPE_ID_ACCELERATION_STRUCTURE];
    default:
        return hlsl_stored_struct(h, resource->part,
                                  hlsl_rules(h, row->kind == RESOURCE_CONSTANT_BUFFER, true), true);
    }
}

/* As DXC has it: the type's own size. Nothing is assumed of normalized texels or of three components. */
static ImageFormat implied_format(Hlsl *h, const HlslType *texture)
{
    static const uint8_t formats[][2][3] = {
        {{FORMAT_R32F, FORMAT_RG32F, FORMAT_RGBA32F}, {FORMAT_R16F, FORMAT_RG16F, FORMAT_RGBA16F}},
        {{FORMAT_R32I, FORMAT_RG32I, FORMAT_RGBA32I}, {FORMAT_R16I, FORMAT_RG16I, FORMAT_RGBA16I}},
        {{FORMAT_R32UI, FORMAT_RG32UI, FORMAT_RGBA32UI}, {FORMAT_R16UI, FORMAT_RG16UI, FORMAT_RGBA16UI}}};
    const HlslType *part = texture->part;
    Scalar scalar = hlsl_texel_vector(h, texture)->core->scalar;
    uint32_t count = part->count * (part->core->holds & SCALARS_64_BIT ? 2 : 1);
    if (scalar_in(scalar, SCALARS_64_BIT))
        return scalar == SCALAR_I64 ? FORMAT_R64I : FORMAT_R64UI;
    if (part->norm || count == 3)
        return FORMAT_UNKNOWN;
    return formats[scalar == SCALAR_F32   ? 0
                   : scalar == SCALAR_I32 ? 1
                                          : 2][!!(part->core->holds & SCALARS_16_BIT)][count / 2];
}

/* DXC spells them without underscores, and without the last `f` of r11f_g11f_b10f's parts. */
static bool spells_format(const char *text, ImageFormat format)
{
    const char *spelling =
        format == FORMAT_R11F_G11F_B10F ? "r11g11b10f" : spelling_at(format_spellings, format);
    for (; *spelling; spelling++)
        if (*spelling != '_' && *spelling != *text++)
            return false;
    return !*text;
}

static ImageFormat format_of(Hlsl *h, const Binding *binding)
{
    const Attribute *attribute = hlsl_find_attribute(&binding->declarator->attributes, "vk::image_format");
    const char *text = attribute ? hlsl_attribute_text(h, attribute, 0) : NULL;
    /* Only atomic operations need to assume a format of what is in a heap. */
    if (binding->heap && !format_is_atomic(implied_format(h, binding->type)))
        return FORMAT_UNKNOWN;
    if (!text)
        return implied_format(h, binding->type);
    for (ImageFormat format = 0; format < FORMAT_COUNT; format++)
        if (spells_format(text, format) &&
            (!format || format_scalar(format) == hlsl_texel_vector(h, binding->type)->core->scalar))
            return format;
    error_at(h, attribute->loc, DIAG_ATTRIBUTE, "'%s' is no format for '%s'", text,
             hlsl_type_name(h, binding->type));
    return FORMAT_UNKNOWN;
}

Decorations hlsl_resource_decorations(Hlsl *h, const Binding *binding)
{
    const ObjectRow *row = binding->type->object;
    const Declarator *declarator = binding->declarator;
    Decorations decorations = {0};
    uint32_t index;
    if (row->flags & IMAGE_STORAGE) {
        bool is_coherent = declarator->modifiers & MOD_GLOBALLYCOHERENT || row->flags & RESOURCE_IS_ORDERED;
        decorations.flags = is_coherent ? IS_COHERENT : 0;
        decorations.format =
            (uint8_t)(row->kind == RESOURCE_TEXTURE ? format_of(h, binding) : FORMAT_UNKNOWN);
    } else if (row->kind == RESOURCE_STRUCTURED || row->kind == RESOURCE_BYTES ||
               row->kind == RESOURCE_TEXTURE_BUFFER) {
        decorations.flags = IS_READONLY;
    } else if (row->kind == RESOURCE_TEXTURE && row->dim == DIM_SUBPASS) {
        const Attribute *attribute =
            hlsl_find_attribute(&declarator->attributes, "vk::input_attachment_index");
        if (!attribute)
            error_at(h, declarator->loc, DIAG_ATTRIBUTE, "a subpass input cannot be in a struct");
        else if (hlsl_attribute_number(h, attribute, 0, &index))
            set_decoration(&decorations, DECO_ATTACHMENT, index);
    }
    return decorations;
}

Value *hlsl_void(Hlsl *h, Expr *effects, Loc loc)
{
    return effects ? hlsl_value(h, hlsl_unary_expr(h, OP_HINT, TYPE_OF_VOID, loc, effects), &hlsl_void_type)
                   : hlsl_error(h, &hlsl_void_type, loc);
}

static Value *contents_of(Hlsl *h, Value *buffer)
{
    return hlsl_lvalue(h, hlsl_resource_place(h, buffer, NULL), buffer->type->part, buffer->loc,
                       ACCESS_READ_ONLY);
}

static Value *select_in_contents(Hlsl *h, Value *buffer, const Token *name)
{
    return hlsl_select_name(h, contents_of(h, buffer), name);
}

static Value *call_on_contents(Hlsl *h, Value *buffer, const Call *call)
{
    return hlsl_call_method(h, contents_of(h, buffer), hlsl_name(h, call->name), call);
}

/* A sampler without a dimension goes with any. */
static bool converts_sampler(Hlsl *h, const HlslType *from, const HlslType *to)
{
    (void)h;
    uint32_t a = from->object->flags, b = to->object->flags;
    return is_resource(to, RESOURCE_SAMPLER) && !((a ^ b) & IMAGE_SHADOW) && !(a & b & RESOURCE_IS_OLD);
}

static const ObjectClass plain = {make_type}, sampler = {make_type, .converts = converts_sampler},
                         texture = {make_type, hlsl_call_texture_method, hlsl_subscript_texture,
                                    hlsl_select_texture_field},
                         structured = {make_type, hlsl_call_structured_method, hlsl_subscript_structured,
                                       hlsl_select_structured_field},
                         bytes = {make_type, hlsl_call_bytes_method},
                         constants = {make_type, call_on_contents, NULL, select_in_contents,
                                      .contents = contents_of};

/* clang-format off */
#define TEXTURE(name, dim, flags) {name, &texture, RESOURCE_TEXTURE, DIM_##dim, flags}
#define WITH_OLD(name, old, dim) TEXTURE(name, dim, 0), TEXTURE(old, dim, RESOURCE_IS_OLD)
#define WRITABLE(name, class, kind, dim, flags) \
    {"RW" name, &(class), kind, dim, IMAGE_STORAGE | (flags)}, \
    {"RasterizerOrdered" name, &(class), kind, dim, IMAGE_STORAGE | RESOURCE_IS_ORDERED | (flags)}
#define IMAGES(name, dim, flags) WRITABLE(name, texture, RESOURCE_TEXTURE, DIM_##dim, flags)
#define SAMPLER(name, dim, flags) {name, &sampler, RESOURCE_SAMPLER, DIM_##dim, flags}

static const ObjectRow rows[] = {
    WITH_OLD("Texture1D", "texture1D", 1D), WITH_OLD("Texture2D", "texture2D", 2D), WITH_OLD("Texture3D", "texture3D", 3D),
    WITH_OLD("TextureCube", "textureCUBE", CUBE), TEXTURE("Buffer", BUFFER, 0),
    TEXTURE("Texture1DArray", 1D, IMAGE_ARRAYED), TEXTURE("Texture2DArray", 2D, IMAGE_ARRAYED),
    TEXTURE("TextureCubeArray", CUBE, IMAGE_ARRAYED), TEXTURE("Texture2DMS", 2D, IMAGE_MULTISAMPLED),
    TEXTURE("Texture2DMSArray", 2D, IMAGE_MULTISAMPLED | IMAGE_ARRAYED),
    TEXTURE("RWTexture2DMS", 2D, IMAGE_STORAGE | IMAGE_MULTISAMPLED),
    TEXTURE("RWTexture2DMSArray", 2D, IMAGE_STORAGE | IMAGE_MULTISAMPLED | IMAGE_ARRAYED),
    TEXTURE("SubpassInput", SUBPASS, 0), TEXTURE("SubpassInputMS", SUBPASS, IMAGE_MULTISAMPLED),
    IMAGES("Texture1D", 1D, 0), IMAGES("Texture2D", 2D, 0), IMAGES("Texture3D", 3D, 0), IMAGES("Buffer", BUFFER, 0),
    IMAGES("Texture1DArray", 1D, IMAGE_ARRAYED), IMAGES("Texture2DArray", 2D, IMAGE_ARRAYED),
    {"texture", &plain, RESOURCE_UNTYPED_TEXTURE},
    SAMPLER("SamplerState", 2D, 0), SAMPLER("sampler", 2D, 0), SAMPLER("SamplerComparisonState", 2D, IMAGE_SHADOW),
    SAMPLER("sampler1D", 1D, RESOURCE_IS_OLD), SAMPLER("sampler2D", 2D, RESOURCE_IS_OLD),
    SAMPLER("sampler3D", 3D, RESOURCE_IS_OLD), SAMPLER("samplerCUBE", CUBE, RESOURCE_IS_OLD),
    {"StructuredBuffer", &structured, RESOURCE_STRUCTURED}, WRITABLE("StructuredBuffer", structured, RESOURCE_STRUCTURED, 0, 0),
    {"AppendStructuredBuffer", &structured, RESOURCE_STRUCTURED, 0, IMAGE_STORAGE | RESOURCE_APPENDS},
    {"ConsumeStructuredBuffer", &structured, RESOURCE_STRUCTURED, 0, IMAGE_STORAGE | RESOURCE_CONSUMES},
    {"ByteAddressBuffer", &bytes, RESOURCE_BYTES}, WRITABLE("ByteAddressBuffer", bytes, RESOURCE_BYTES, 0, 0),
    {"ConstantBuffer", &constants, RESOURCE_CONSTANT_BUFFER}, {"TextureBuffer", &constants, RESOURCE_TEXTURE_BUFFER},
    {"RaytracingAccelerationStructure", &plain, RESOURCE_ACCELERATION_STRUCTURE},
};
/* clang-format on */

const WordTable hlsl_resource_type_table = {rows, COUNT_OF(rows), sizeof rows[0]};
