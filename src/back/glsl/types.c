/* Spells types and precision qualifiers, and declares each struct when it is first named. */
#include "back/glsl/writer.h"

static const char precision_words[][8] = {"", "lowp", "mediump", "highp"};

static void check_numeric(Writer *w, const Type *type)
{
    if (type->holds & (SCALARS_8_BIT | SCALARS_16_BIT))
        output_needs(w, CAN_SMALL_TYPES);
    else if (type->holds & SCALARS_64_BIT)
        output_needs(w, type->scalar == SCALAR_F64 ? CAN_DOUBLES : CAN_INT64);
    else if (type->scalar == SCALAR_U32)
        output_needs(w, CAN_UNSIGNED);
    if (type->kind == TYPE_MATRIX && type->rows != type->columns)
        output_needs(w, CAN_NONSQUARE);
}

static void check_image(Writer *w, const Type *type)
{
    static const uint8_t dims[] = {[DIM_1D] = CAN_TEXTURES_1D,
                                   [DIM_3D] = CAN_TEXTURES_3D,
                                   [DIM_RECT] = CAN_RECTANGLES,
                                   [DIM_BUFFER] = CAN_BUFFER_TEXTURES,
                                   [DIM_SUBPASS] = CAN_SEPARATE_SAMPLERS};
    bool is_arrayed = type->image & IMAGE_ARRAYED, is_cube = type->dim == DIM_CUBE;
    if (type->image & IMAGE_STORAGE) {
        output_needs(w, type->image & IMAGE_MULTISAMPLED ? CAN_MULTISAMPLE_IMAGES : CAN_IMAGES);
        /* The desktop's extension has every shape. */
        if (!w->is_es || !output_has(w, CAN_IMAGES))
            return;
    }
    output_needs(w, type->image & (IMAGE_COMBINED | IMAGE_STORAGE) ? dims[type->dim] : CAN_SEPARATE_SAMPLERS);
    if (type->image & IMAGE_MULTISAMPLED)
        output_needs(w, is_arrayed ? CAN_MULTISAMPLE_ARRAYS : CAN_MULTISAMPLE);
    else if (is_arrayed)
        output_needs(w, is_cube ? CAN_CUBE_ARRAYS : CAN_ARRAY_TEXTURES);
    if (type->image & IMAGE_SHADOW)
        output_needs(w, is_cube ? CAN_CUBE_SHADOWS : CAN_SHADOW_SAMPLERS);
    if (type->image & IMAGE_EXTERNAL)
        output_needs(w, w->version == 100 ? CAN_EXTERNAL_100 : CAN_EXTERNAL);
    if (type->scalar != SCALAR_F32)
        output_needs(w, scalar_bits(type->scalar) == 32 ? CAN_INTEGER_SAMPLERS : CAN_SMALL_TYPES);
}

static TypeNames declare_struct(Writer *w, const Type *type)
{
    const Struct *record = type->record;
    const char *wanted = record->name && *record->name ? record->name : "Unnamed";
    TypeNames names = {.members = NEW_ARRAY(w->arena, const char *, type->length)};
    for (uint32_t i = 0; i < type->length; i++) {
        names.members[i] = name_member(w, type, i);
        if (!record->is_block)
            names_of_type(w, record->members[i].type);
    }
    /* The structs of OpenGL's own state are there already, wherever that state is. */
    bool is_core = strcmp(wanted, "gl_DepthRangeParameters") == 0;
    if (is_core || (strncmp(wanted, "gl_", 3) == 0 && !w->is_es)) {
        w->is_compatibility |= !is_core;
        return (TypeNames){wanted, names.members};
    }
    names.name = record->packing && w->module->source.is_hlsl ? name_buffer(w, record)
                 : record->is_block                           ? name_block(w, wanted)
                 : w->keeps_names                             ? name_interface(w, wanted, NULL)
                                                              : name_private(w, wanted, NULL);
    if (record->is_block)
        return names;

    Text *out = w->out;
    w->out = &w->structs;
    put_format(w, "\nstruct %s {\n", names.name);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &record->members[i];
        put(w, "    ");
        put_declarator(w, member->type, precision_of_decorations(&member->decorations), names.members[i]);
        put(w, ";\n");
    }
    put(w, "};\n");
    w->out = out;
    return names;
}

static TypeNames first_use(Writer *w, const Type *type)
{
    switch (type->kind) {
    case TYPE_STRUCT: return declare_struct(w, type);
    case TYPE_IMAGE: check_image(w, type); break;
    case TYPE_REFERENCE: output_needs(w, CAN_REFERENCES); break;
    case TYPE_SAMPLER: output_needs(w, CAN_SEPARATE_SAMPLERS); break;
    case TYPE_ACCELERATION_STRUCTURE:
    case TYPE_RAY_QUERY: output_needs(w, CAN_RAYS); break;
    case TYPE_ATOMIC_COUNTER: output_needs(w, CAN_COUNTERS); break;
    default: check_numeric(w, type);
    }
    if (type == TYPE_OF_UINT && !version_has(w, CAN_UNSIGNED))
        return (TypeNames){"unsigned int"};
    return (TypeNames){type_spelling(w->arena, type)};
}

TypeNames names_of_type(Writer *w, const Type *type)
{
    type = type_without_arrays(type);
    while (w->types.count <= type->id)
        vec_push(w->arena, &w->types, (TypeNames){0});
    if (!w->types.items[type->id].name) {
        TypeNames names = first_use(w, type);
        w->types.items[type->id] = names;
    }
    return w->types.items[type->id];
}

void put_dimensions(Writer *w, const Type *type)
{
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->element->kind == TYPE_ARRAY)
            output_needs(w, CAN_ARRAYS_OF_ARRAYS);
        put(w, "[");
        if (type->length)
            put_number(w, type->length);
        put(w, "]");
    }
}

void put_type(Writer *w, const Type *type)
{
    if (is_copied_in_parts(w, type))
        output_needs(w, CAN_ARRAY_VALUES);
    put(w, names_of_type(w, type).name);
    put_dimensions(w, type);
}

void put_precision(Writer *w, const Type *type, Precision precision)
{
    type = type_without_arrays(type);
    Precision implied = NO_PRECISION;
    if (!w->is_es)
        return;
    if (type_is_of(type, SCALARS_FLOAT | SCALARS_INTEGER))
        implied = w->defaults[type_is_of(type, SCALARS_INTEGER)];
    else if (type->kind != TYPE_IMAGE)
        return;
    else if (type->image == IMAGE_COMBINED && type->scalar == SCALAR_F32 &&
             (type->dim == DIM_2D || type->dim == DIM_CUBE))
        implied = LOWP;

    if (precision != implied)
        put_format(w, "%s ", precision_words[precision]);
}

void put_declarator(Writer *w, const Type *type, Precision precision, const char *name)
{
    put_precision(w, type, precision);
    put_format(w, "%s %s", names_of_type(w, type).name, name);
    put_dimensions(w, type);
}

void put_default_precisions(Writer *w, Precision floats, Precision integers)
{
    if (w->is_es)
        put_format(w, "\nprecision %s float;\nprecision %s int;\n", precision_words[floats],
                   precision_words[integers]);
}
