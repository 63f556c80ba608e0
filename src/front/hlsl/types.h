/* HLSL's types. They tell apart more than those of the IR do: half and float, float1 and float, enums, and
 * what a texture holds. Each has a `core` type that holds its values:
 *
 * - A float RxC matrix is a core matrix with R columns, so that m[i] is still a part. Other matrices are
 *   arrays of their rows. One with a single row or column is a vector, and one component a scalar.
 * - A struct's base is its first member. Neighbouring bit fields share a member.
 * - An object's is up to its class. */
#ifndef SHALE_FRONT_HLSL_TYPES_H
#define SHALE_FRONT_HLSL_TYPES_H

#include "front/hlsl/hlsl.h"

/* An operation on two of them works in the later one. Literals are only ever constants, of 64 bits. */
typedef enum Element {
    ELEMENT_BOOL,
    ELEMENT_LITERAL_INT,
    ELEMENT_MIN12INT,
    ELEMENT_MIN16INT,
    ELEMENT_INT16,
    ELEMENT_MIN16UINT,
    ELEMENT_UINT16,
    ELEMENT_INT,
    ELEMENT_UINT,
    ELEMENT_INT64,
    ELEMENT_UINT64,
    ELEMENT_LITERAL_FLOAT,
    ELEMENT_MIN10FLOAT,
    ELEMENT_MIN16FLOAT,
    ELEMENT_HALF,
    ELEMENT_FLOAT,
    ELEMENT_DOUBLE,
    ELEMENT_COUNT
} Element;

typedef enum Form {
    FORM_SCALAR,
    FORM_VECTOR,
    FORM_MATRIX,
    FORM_ARRAY,
    FORM_STRUCT,
    FORM_OBJECT,
    FORM_STRING,
    FORM_VOID,
    FORM_ERROR
} Form;

typedef enum Major { MAJOR_UNSTATED, MAJOR_ROW, MAJOR_COLUMN } Major;
typedef enum Norm { NORM_NONE, NORM_UNSIGNED, NORM_SIGNED } Norm;

typedef struct HlslType HlslType;
typedef struct HlslScope HlslScope;
typedef struct Record Record;
typedef struct ObjectRow ObjectRow;

struct HlslType {
    uint8_t form, element;
    uint8_t rows, columns; /* A vector is one row. */
    uint8_t major, norm;   /* Of a numeric type. */
    uint16_t forms;        /* A bit for each Form that it is or, through arrays and structs, holds. */
    uint32_t length;       /* Of an array, 0 if it has none; an object's numeric argument. */
    uint32_t count;        /* Of the scalars, objects and strings in it, or UINT32_MAX if more. */
    const Type *core;
    const HlslType *plain; /* Without majors and norms. Types are the same if these are. */
    const HlslType *part;  /* An array's element; an object's type argument. */
    Record *record;        /* Of a struct or an enum. */
    const ObjectRow *object;
};

static inline bool is_numeric(const HlslType *type)
{
    return type->form <= FORM_MATRIX;
}

/* Whether it has several rows and several columns. */
static inline bool is_grid(const HlslType *type)
{
    return type->form == FORM_MATRIX && type->rows > 1 && type->columns > 1;
}

static inline bool is_unsized(const HlslType *type)
{
    return type->form == FORM_ARRAY && !type->length;
}

static inline bool holds_form(const HlslType *type, Form form)
{
    return type->forms >> form & 1;
}

static inline bool is_floating(Element element)
{
    return element >= ELEMENT_LITERAL_FLOAT;
}

static inline bool is_unsigned(Element element)
{
    return element == ELEMENT_MIN16UINT || element == ELEMENT_UINT16 || element == ELEMENT_UINT ||
           element == ELEMENT_UINT64;
}

static inline bool is_literal(Element element)
{
    return element == ELEMENT_LITERAL_INT || element == ELEMENT_LITERAL_FLOAT;
}

static inline const HlslType *without_arrays(const HlslType *type)
{
    while (type->form == FORM_ARRAY)
        type = type->part;
    return type;
}

extern const HlslType hlsl_void_type, hlsl_error_type, hlsl_string_type;

const HlslType *hlsl_numeric(Hlsl *h, Form form, Element element, uint32_t rows, uint32_t columns);
const HlslType *hlsl_scalar(Hlsl *h, Element element);
/* A vector of one is a scalar. */
const HlslType *hlsl_vector(Hlsl *h, Element element, uint32_t size);
/* The same shape with other components. */
const HlslType *hlsl_with_element(Hlsl *h, const HlslType *type, Element element);
/* For the numeric type at the heart of any arrays. Zero leaves either as it is. */
const HlslType *hlsl_with_layout(Hlsl *h, const HlslType *type, Major major, Norm norm);
/* A matrix that states no major takes that of the options or of `#pragma pack_matrix`. */
const HlslType *hlsl_with_default_major(Hlsl *h, const HlslType *type);
const HlslType *hlsl_array(Hlsl *h, const HlslType *element, uint32_t length);
const HlslType *hlsl_object(Hlsl *h, const ObjectRow *object, const HlslType *part, uint32_t length,
                            const Type *core);
/* A vector's component, a matrix's row or an array's element. */
const HlslType *hlsl_indexed_type(Hlsl *h, const HlslType *type);
/* The same, or a struct's fields. */
uint32_t hlsl_part_count(const HlslType *type);
const HlslType *hlsl_part_type(Hlsl *h, const HlslType *type, uint32_t index);
const char *hlsl_type_name(Hlsl *h, const HlslType *type);

#endif
