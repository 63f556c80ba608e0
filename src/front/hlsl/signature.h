/* What the files behind stages.h share. A stage's inputs and outputs are slots: a scalar or a vector with a
 * semantic and an index, as a register of Direct3D has. */
#ifndef SHALE_FRONT_HLSL_SIGNATURE_H
#define SHALE_FRONT_HLSL_SIGNATURE_H

#include "front/hlsl/stages.h"

/* Where in the pipeline a value enters or leaves: DXIL's signature points. */
typedef enum Point {
    AT_VERTEX_IN = 1 << 0,
    AT_VERTEX_OUT = 1 << 1,
    AT_HULL_IN = 1 << 2,
    AT_CORNER_IN = 1 << 3, /* Control points, and the vertices of a geometry shader's primitive. */
    AT_HULL_OUT = 1 << 4,
    AT_PATCH_IN = 1 << 5, /* These two are of the patch-constant function. */
    AT_PATCH_OUT = 1 << 6,
    AT_DOMAIN_IN = 1 << 7,
    AT_DOMAIN_OUT = 1 << 8,
    AT_GEOMETRY_IN = 1 << 9,
    AT_GEOMETRY_OUT = 1 << 10,
    AT_PIXEL_IN = 1 << 11,
    AT_PIXEL_OUT = 1 << 12,
    AT_GROUP_IN = 1 << 13,
    AT_MESH_OUT = 1 << 14,
    AT_PRIMITIVE_OUT = 1 << 15,

    AT_LAST_OUT = AT_VERTEX_OUT | AT_DOMAIN_OUT | AT_GEOMETRY_OUT,
    AT_OUTPUT = AT_LAST_OUT | AT_HULL_OUT | AT_PATCH_OUT | AT_PIXEL_OUT | AT_MESH_OUT | AT_PRIMITIVE_OUT,
    AT_PATCH = AT_PATCH_OUT | AT_DOMAIN_IN,
} Point;

/* What a system value needs beyond a conversion. */
typedef enum Quirk {
    QUIRK_NONE,
    QUIRK_TARGET,
    QUIRK_DISTANCE,     /* All of them share one array. */
    QUIRK_FACTOR,       /* The semantic's index is that of an element. */
    QUIRK_PIXEL_CORNER, /* VPOS */
    QUIRK_FACE_SIGN,    /* VFACE */
    QUIRK_DEPTH_GREATER,
    QUIRK_DEPTH_LESS,
} Quirk;

typedef struct SystemValue {
    char name[26];
    uint16_t points;
    uint16_t plain_points; /* There it is a varying like any other. */
    uint8_t builtin, model, quirk;
    uint8_t element, size, length; /* The built-in's type; with a length, an array. */
} SystemValue;

typedef struct Slot {
    const char *name; /* In upper case. */
    uint32_t index;
    const HlslType *type;      /* As the source has it, */
    const HlslType *held_type; /* and as the variable does. */
    const SystemValue *system; /* Or NULL. */
    Variable *variable;
    int32_t element; /* Its part of the variable, or -1 for all of it. */
    uint32_t modifiers, vertices, stream;
    Point point;
    Loc loc;
} Slot;

/* A parameter or a result: a run of slots. With `vertices`, `type` is that of one vertex. */
typedef struct Port {
    const HlslType *type;
    uint32_t first, vertices;
    bool is_valid;
    Loc loc;
} Port;

enum { MOST_CONTROL_POINTS = 32 };

typedef struct StageState {
    VEC(Slot) slots;
    VEC(Variable *) builtins;
    HlslFunction *entry; /* The user's. */
    const Attribute *patch_attribute;
    bool is_per_sample;
} StageState;

/* semantics.c */
typedef struct Semantic {
    const char *written, *name; /* The second in upper case, without the index. */
    uint32_t index, modifiers;
    Loc loc;
} Semantic;

Semantic hlsl_read_semantic(Hlsl *h, const Token *token);
/* Sets slot->system. False, after a message, if the slot cannot be at its point. */
bool hlsl_classify_slot(Hlsl *h, Slot *slot, const char *builtin_name);
Variable *hlsl_builtin_variable(Hlsl *h, Builtin builtin, Storage storage, const Type *type, Loc loc);

/* signature.c */
/* `type` is the declarator's, or that of one of its `vertices`. */
Port hlsl_declare_port(Hlsl *h, const Declarator *declarator, const HlslType *type, Point point,
                       uint32_t vertices, uint32_t stream);
/* Whether each column of the matrix is a slot, rather than each row. */
bool hlsl_is_split_by_columns(const Hlsl *h, const HlslType *type);
uint32_t hlsl_slot_count(const Hlsl *h, const HlslType *type);
/* After the last port, and before any is read or written. */
void hlsl_finish_signature(Hlsl *h);

/* transfer.c. `vertex` is NULL unless the port has vertices. */
Expr *hlsl_slot_place(Hlsl *h, const Slot *slot, Expr *vertex);
/* It has no effects and binds nothing, so it may be copied. */
Value hlsl_read_port(Hlsl *h, Port port, Expr *vertex);
void hlsl_write_port(Hlsl *h, Expr **effects, Port port, Expr *vertex, Value value);

/* entry_attributes.c */
/* Zero if there is none, which is reported if one is needed. */
Stage hlsl_stage_of_entry(Hlsl *h, const HlslFunction *entry, bool is_needed);
void hlsl_apply_entry_attributes(Hlsl *h, const HlslFunction *entry);

static inline void set_mode(Hlsl *h, Mode mode)
{
    h->unit->execution.modes |= (uint64_t)1 << mode;
}

#endif
