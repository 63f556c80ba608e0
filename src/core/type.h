/* Types. Equal types are one object, so they compare by identity; each struct is a type of its own.
 * A type says nothing of memory layout, but for blocks, whose members carry their offsets. Those of a plain
 * struct may carry offsets and majors too, which hold wherever it is in a buffer. */
#ifndef SHALE_CORE_TYPE_H
#define SHALE_CORE_TYPE_H

#include "core/shader.h"

typedef struct Constant Constant;
typedef struct Type Type;

typedef enum Scalar {
    SCALAR_BOOL,
    SCALAR_I8,
    SCALAR_U8,
    SCALAR_I16,
    SCALAR_U16,
    SCALAR_I32,
    SCALAR_U32,
    SCALAR_I64,
    SCALAR_U64,
    SCALAR_F16,
    SCALAR_F32,
    SCALAR_F64,
    SCALAR_COUNT
} Scalar;

typedef enum TypeKind {
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_REFERENCE, /* The address of a block in buffer memory. */
    TYPE_IMAGE,
    TYPE_SAMPLER,
    TYPE_ACCELERATION_STRUCTURE,
    TYPE_ATOMIC_COUNTER,
    TYPE_RAY_QUERY,
    TYPE_STRING,
    TYPE_VOID,
    TYPE_ERROR,
} TypeKind;

typedef enum Dim { DIM_1D, DIM_2D, DIM_3D, DIM_CUBE, DIM_RECT, DIM_BUFFER, DIM_SUBPASS } Dim;

/* An image that is neither combined with a sampler nor storage is a texture, or a subpass input. */
enum {
    IMAGE_ARRAYED = 1,
    IMAGE_MULTISAMPLED = 2,
    IMAGE_SHADOW = 4,
    IMAGE_COMBINED = 8,
    IMAGE_STORAGE = 16,
    IMAGE_EXTERNAL = 32, /* samplerExternalOES */
};

typedef enum Packing {
    PACKING_NONE,
    PACKING_STD140,
    PACKING_STD430,
    PACKING_SCALAR,
    PACKING_DIRECT3D, /* Of its constant buffers. */
    PACKING_COUNT
} Packing;

/* OpenGL's layouts that leave the offsets to the implementation. Here they are those of std140. */
typedef enum LooseLayout { LOOSE_LAYOUT_NONE, LOOSE_LAYOUT_SHARED, LOOSE_LAYOUT_PACKED } LooseLayout;

/* What a type is or holds at any depth: a bit for each Scalar, and these. */
enum {
    HOLDS_OPAQUE = 1 << SCALAR_COUNT,
    HOLDS_REFERENCE = HOLDS_OPAQUE << 1,
    HOLDS_MATRIX = HOLDS_OPAQUE << 2,
    HOLDS_ARRAY = HOLDS_OPAQUE << 3,
    HOLDS_STRUCT = HOLDS_OPAQUE << 4,
    HOLDS_UNSIZED = HOLDS_OPAQUE << 5,
    HOLDS_SPECIALIZED = HOLDS_OPAQUE << 6, /* An array whose length is a specialization constant. */
    HOLDS_ERROR = HOLDS_OPAQUE << 7,

    SCALARS_8_BIT = 1 << SCALAR_I8 | 1 << SCALAR_U8,
    SCALARS_16_BIT = 1 << SCALAR_I16 | 1 << SCALAR_U16 | 1 << SCALAR_F16,
    SCALARS_64_BIT = 1 << SCALAR_I64 | 1 << SCALAR_U64 | 1 << SCALAR_F64,
    SCALARS_SIGNED = 1 << SCALAR_I8 | 1 << SCALAR_I16 | 1 << SCALAR_I32 | 1 << SCALAR_I64,
    SCALARS_UNSIGNED = SCALARS_SIGNED << 1,
    SCALARS_INTEGER = SCALARS_SIGNED | SCALARS_UNSIGNED,
    SCALARS_FLOAT = 1 << SCALAR_F16 | 1 << SCALAR_F32 | 1 << SCALAR_F64,
    SCALARS_BOOL = 1 << SCALAR_BOOL,
};

typedef struct Member {
    const char *name;
    const Type *type;
    Loc loc;
    uint8_t precision; /* The front end's. */
    Decorations decorations;
    const Constant *initializer; /* Of a loose uniform that was gathered into a block, or NULL. */
    bool is_said_row_major;      /* In a block, even where it holds no matrix: linking may compare that. */
} Member;

typedef struct Extent {
    uint32_t size, alignment;
} Extent;

typedef struct Struct {
    const char *name;
    Member *members; /* Type.length of them. */
    bool is_block;
    bool is_pair;
    Packing packing; /* Of a block in buffer memory. */
    LooseLayout loose_layout;
    uint32_t reference_alignment;     /* Of a block that references point to. */
    Extent extents[PACKING_COUNT][2]; /* Of a plain struct, column-major and row-major; see layout.h. */
    uint32_t location_count, uniform_location_count; /* Of a plain struct. */
    uint32_t member_total; /* With those of the structs in it, or UINT32_MAX if more. */
} Struct;

/* The largest type that a variable may have. Structs that each hold two of the last would otherwise make
 * every walk over a type exponential. */
enum { MOST_SCALARS = 1 << 28, MOST_MEMBERS_IN_ALL = 1 << 16 };

struct Type {
    uint8_t kind;          /* TypeKind */
    uint8_t scalar;        /* Scalar: of a numeric type's components, or of an image's texels. */
    uint8_t rows, columns; /* Of a numeric type; a vector is one column. */
    uint8_t dim, image;    /* Of an image: Dim and IMAGE_ flags. A sampler may be IMAGE_SHADOW. */
    uint16_t depth;        /* How deep arrays and structs nest in it. */
    uint32_t id;           /* Dense, for side tables. */
    uint32_t holds;
    uint32_t length;          /* How many parts it has; 0 for an array without a size. */
    uint32_t reserved_length; /* The elements that an array takes in a block: specializing moves nothing. */
    uint32_t scalar_count;    /* In all, or UINT32_MAX if more. */
    bool is_length_implied;   /* Of an open array that only its subscripts sized; linking may lengthen it. */
    const Type *element;      /* Of an array; the block that a reference points to. */
    union {
        const Constant *specialized_length; /* Of an array; `length` is then its default. */
        Struct *record;                     /* Of a struct. */
    };
};

/* The types and constants of one compile. */
typedef struct Pool {
    Context *context;
    Arena *arena;
    Table types, constants;
    uint32_t type_count, constant_count;
} Pool;

void pool_init(Pool *pool, Context *context);
/* A pool that starts with all that `parent` has, and only reads it. */
void pool_fork(Pool *pool, Context *context, const Pool *parent);

enum {
    TYPE_ID_VOID = SCALAR_COUNT * 16,
    TYPE_ID_ERROR,
    TYPE_ID_STRING,
    TYPE_ID_SAMPLER,
    TYPE_ID_SHADOW_SAMPLER,
    TYPE_ID_ACCELERATION_STRUCTURE,
    TYPE_ID_RAY_QUERY,
    TYPE_ID_ATOMIC_COUNTER,
    FIXED_TYPE_COUNT
};

extern const Type fixed_types[FIXED_TYPE_COUNT];

SHARED_INLINE const Type *type_matrix(Scalar scalar, uint32_t columns, uint32_t rows)
{
    return &fixed_types[(size_t)scalar * 16 + (size_t)(columns - 1) * 4 + rows - 1];
}

/* A vector of one is a scalar. */
SHARED_INLINE const Type *type_vector(Scalar scalar, uint32_t rows)
{
    return type_matrix(scalar, 1, rows);
}

SHARED_INLINE const Type *type_scalar(Scalar scalar)
{
    return type_vector(scalar, 1);
}

/* The same shape with other components. */
SHARED_INLINE const Type *type_with_scalar(const Type *type, Scalar scalar)
{
    return type_matrix(scalar, type->columns, type->rows);
}

#define TYPE_OF_VOID (&fixed_types[TYPE_ID_VOID])
#define TYPE_OF_ERROR (&fixed_types[TYPE_ID_ERROR])
#define TYPE_OF_COUNTER (&fixed_types[TYPE_ID_ATOMIC_COUNTER])
#define TYPE_OF_BOOL type_scalar(SCALAR_BOOL)
#define TYPE_OF_INT type_scalar(SCALAR_I32)
#define TYPE_OF_UINT type_scalar(SCALAR_U32)
#define TYPE_OF_FLOAT type_scalar(SCALAR_F32)

/* Length 0: the size is not known, or only at run time. */
const Type *type_array(Pool *pool, const Type *element, uint32_t length);
/* `length` may be a specialization constant. `reserved_length` 0: as many as its default. */
const Type *type_array_of_constant(Pool *pool, const Type *element, const Constant *length,
                                   uint32_t reserved_length);
/* The same length, specialized or not, around another element. */
const Type *type_array_like(Pool *pool, const Type *array, const Type *element);
/* The same for all its dimensions, if it has any. */
const Type *type_arrays_like(Pool *pool, const Type *type, const Type *element);
/* Through all its dimensions, where one without a size counts as 1; UINT32_MAX if more. */
uint32_t type_element_count(const Type *type);
/* An array without a size that equals no other type, so that its user may settle its length later. */
Type *type_open_array(Pool *pool, const Type *element);
void type_settle_array(Type *array, uint32_t length);
const Type *type_image(Pool *pool, Scalar scalar, Dim dim, uint32_t flags);
/* A struct starts without members, so that references can point to it first. */
Type *type_struct(Pool *pool, const char *name);
/* Keeps `members`. Set the record's is_block first. May be called again when a member's type has changed. */
void type_set_members(Type *type, Member *members, uint32_t count);
/* A new struct or block that is like `model` but for its members, which it keeps. */
Type *type_struct_like(Pool *pool, const Type *model, Member *members, uint32_t count);
Member *type_copy_members(Pool *pool, const Type *type);
/* The result of an operation that gives two values. */
const Type *type_pair(Pool *pool, const Type *first, const Type *second);
const Type *type_reference(Pool *pool, const Type *block);

/* As GLSL has it: "mat2x3", "Light[4][]". */
const char *type_spelling(Arena *arena, const Type *type);

/* A vector's component, a matrix's column, an array's element or a struct's member. */
SHARED_INLINE const Type *type_part(const Type *type, uint32_t index)
{
    switch (type->kind) {
    case TYPE_ARRAY: return type->element;
    case TYPE_STRUCT: return type->record->members[index].type;
    case TYPE_MATRIX: return type_vector(type->scalar, type->rows);
    default: return type_scalar(type->scalar);
    }
}

SHARED_INLINE const Type *type_without_arrays(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

/* Scalars, vectors and matrices; of booleans too. */
SHARED_INLINE bool type_is_numeric(const Type *type)
{
    return type->kind <= TYPE_MATRIX;
}

SHARED_INLINE bool type_is_aggregate(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

SHARED_INLINE bool type_is_block(const Type *type)
{
    return type->kind == TYPE_STRUCT && type->record->is_block;
}

/* Numeric, with components in a SCALARS_ set. */
SHARED_INLINE bool type_is_of(const Type *type, uint32_t scalars)
{
    return type_is_numeric(type) && (type->holds & scalars);
}

SHARED_INLINE bool scalar_in(Scalar scalar, uint32_t scalars)
{
    return scalars >> scalar & 1;
}

/* A boolean counts as 32 bits, which is what it takes in memory. */
SHARED_INLINE uint32_t scalar_bits(Scalar scalar)
{
    return scalar_in(scalar, SCALARS_8_BIT)    ? 8
           : scalar_in(scalar, SCALARS_16_BIT) ? 16
           : scalar_in(scalar, SCALARS_64_BIT) ? 64
                                               : 32;
}

/* The coordinates that address a point in one layer. */
uint32_t dim_coordinates(Dim dim);
Scalar format_scalar(ImageFormat format);
/* Whether atomic operations work on such texels. */
bool format_is_atomic(ImageFormat format);

#endif
