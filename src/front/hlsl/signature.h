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

/* The ports of the entry point or of a patch-constant function, by parameter; the result is last. */
typedef struct Frame {
    HlslFunction *function;
    Port *inputs, *outputs;
    Value **args; /* Where one does not come from a port. */
} Frame;

typedef enum LateKind { LATE_APPEND, LATE_RESTART, LATE_DISPATCH, LATE_REPORT, LATE_CULLING } LateKind;

/* What a function does that can only be spelled out once the entry point is known. */
typedef struct Late {
    LateKind kind;
    const HlslFunction *function;
    Expr *hole;            /* Does what is put in its operand. */
    Value *object, *value; /* Each NULL if its kind has none. */
} Late;

/* ObjectRow.kind */
typedef enum StageObject {
    OBJECT_INPUT_PATCH,
    OBJECT_OUTPUT_PATCH,
    OBJECT_STREAM, /* Its row's `flags` is the Mode. */
    OBJECT_RAY_QUERY,
    OBJECT_RAY,
    OBJECT_BARYCENTRICS,
    OBJECT_ENUM,
    OBJECT_NONE
} StageObject;

typedef struct Stream {
    const HlslType *type;
    const Variable *parameter;
    const Declarator *declarator;
    Port port;
} Stream;

typedef struct StageState {
    VEC(Slot) slots;
    VEC(Variable *) builtins, payloads;
    VEC(Late) late;
    Values resources; /* Those among the inputs that have yet to be read. */
    VEC(Stream) streams;
    const HlslType *ray_type, *barycentrics_type;
    Frame entry, patch; /* The user's functions. */
    bool *is_reached;   /* By Routine.id. */
    const Attribute *patch_attribute;
    uint32_t mesh_roles;
    Port corners; /* The first of a patch's or a primitive's vertices. */
    bool has_patch, passes_corners, is_per_sample;
} StageState;

static inline bool is_reached(const Hlsl *h, const Late *late)
{
    return h->stage_state->is_reached[late->function->routine.id];
}

/* stages.c */
/* Gives the hole. */
Expr *hlsl_add_late(Hlsl *h, LateKind kind, Value *object, Value *value, Loc loc);
void hlsl_declare_frame(Hlsl *h, Frame *frame, HlslFunction *function, Point in, Point out);
/* Reads its inputs, calls it and writes its outputs, which are those of `vertex` if that is set. */
Expr *hlsl_call_frame(Hlsl *h, Frame *frame, Expr *vertex);
/* The function's body keeps the variable, which is returned; callers now pass an int that it ignores. */
Variable *hlsl_detach_parameter(Hlsl *h, HlslFunction *function, uint32_t index);

/* stage_words.c */
StageObject hlsl_stage_object(const HlslType *type);

/* primitives.c */
extern const ObjectClass hlsl_patch_class, hlsl_stream_class;
/* False unless the parameter is a patch, a primitive or a stream. */
bool hlsl_declare_primitive(Hlsl *h, Frame *frame, uint32_t index);
void hlsl_declare_streams(Hlsl *h);
void hlsl_fill_streams(Hlsl *h);
/* NULL after a message. */
HlslFunction *hlsl_find_patch_function(Hlsl *h);
void hlsl_declare_hull(Hlsl *h, HlslFunction *patch_function);
void hlsl_check_factors(Hlsl *h);
void hlsl_build_hull(Hlsl *h);

/* mesh.c */
void hlsl_declare_mesh_parameter(Hlsl *h, Frame *frame, uint32_t index);
/* Makes what the shader writes to its arrays go straight to the outputs. */
void hlsl_connect_mesh(Hlsl *h);
void hlsl_connect_task(Hlsl *h);

/* rays.c */
extern const ObjectClass hlsl_ray_query_class, hlsl_ray_record_class;
/* Converts the arguments as `letters` says: u, f, A (an acceleration structure) or R (a RayDesc, which gives
 * four operands); any other is left to the caller. False after a message. */
bool hlsl_read_operands(Hlsl *h, const Call *call, const char *letters, Expr **setup, Expr **operands);
/* TraceRay and CallShader. */
Expr *hlsl_call_with_payload(Hlsl *h, Op op, const Call *call, Expr *setup, Expr **operands);
/* Of a core matrix of four columns. */
Value *hlsl_transform(Hlsl *h, Expr *matrix, uint32_t rows);
void hlsl_declare_ray_parameters(Hlsl *h, Frame *frame);
void hlsl_connect_rays(Hlsl *h);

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

/* locations.c */
void hlsl_assign_locations(Hlsl *h, Storage storage);

/* transfer.c. `vertex` is NULL unless the port has vertices. */
/* It has no effects and binds nothing, so it may be copied. */
Value *hlsl_read_port(Hlsl *h, Port port, Expr *vertex);
void hlsl_write_port(Hlsl *h, Expr **effects, Port port, Expr *vertex, Value *value);

/* Where a selection from a parameter leads among its slots. */
typedef struct Reach {
    Port part;    /* Its type is NULL if it lies inside a slot; it is not valid if nothing is known. */
    Expr *vertex; /* If one has been chosen. */
    Expr *place;  /* If a variable holds just that, with the same type. */
} Reach;

Reach hlsl_reach(Hlsl *h, Port port, const Expr *selection);

/* entry_attributes.c */
/* Zero if there is none, which is reported if one is needed. */
Stage hlsl_stage_of_entry(Hlsl *h, const HlslFunction *entry, bool is_needed);
void hlsl_apply_entry_attributes(Hlsl *h, const HlslFunction *entry);

#endif
