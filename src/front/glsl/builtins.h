/* The built-in functions: their table, and how a call finds its row. */
#ifndef SHALE_FRONT_GLSL_BUILTINS_H
#define SHALE_FRONT_GLSL_BUILTINS_H

#include "front/glsl/checker.h"

/* A signature is the result and the parameters, separated by spaces. Each is
 *
 *     [mark] letter [shape] [:role] [?]
 *
 *     mark    > out;  & a variable in memory, of exactly this type;  # a constant expression
 *     letter  T any of the row's scalar types;  b bool;  c e 8-bit signed, unsigned;  s t 16-bit;
 *             i u 32-bit;  j k 64-bit;  h f d floats;  v void;  U atomic counter;
 *             A acceleration structure;  Y ray query;  $ string
 *     shape   1 to 4 components;  n any number, the same throughout;  v likewise, but not 1;
 *             p a vector of a size of its own;  m any matrix;  q a square one;  x its transpose;
 *             o the outer product of v and p;  w 4x3;  + 3x3;  * 4x4;  a three of vec3;  g four of vec2
 *     role    a letter of IMAGE_ROLES: which ImageOperand it is
 *     ?       it may be left out, with all after it
 *
 * Where the first argument is an image S, these letters follow from its type: P its coordinate with any depth
 * reference;  G without;  Q projective, or else a vec4;  C in texels;  D a gradient;  O an offset;
 * Z its size;  V a texel;  E one component;  R a texel, or float after a comparison. */
#define IMAGE_ROLES "vrcblxyoOsm"

enum {
    HIGHP_RESULT = 1,
    REVERSED_OPERANDS = 2,
    SCOPED = 4,       /* The last arguments are scopes and semantics, which become the immediate. */
    FLOAT_TEXELS = 8, /* Only EXT_gpu_shader4 lets it take a sampler of integers. */
    PROJECTED = 16,
    WITH_RESIDENCY = 32,
};

/* There are hundreds, so the fields are narrow. Compilers warn of a value that does not fit. */
typedef struct FunctionRow {
    const char *name;
    const char *signature;
    /* What T may be, as a set of Scalar; what S may be, in the bits below; or what a barrier orders. */
    uint32_t types;
    unsigned op : 8;
    unsigned feature : FEATURE_BITS;
    unsigned immediate : 5; /* Of a barrier: its Scope. */
    unsigned stages : 4;    /* StageSet */
    unsigned flags : 6;
} FunctionRow;

/* An image must be of one of the row's shapes and of one of its kinds. */
enum {
    S_1D = 1 << 0,
    S_2D = 1 << 1,
    S_3D = 1 << 2,
    S_CUBE = 1 << 3,
    S_RECT = 1 << 4,
    S_BUFFER = 1 << 5,
    S_SUBPASS = 1 << 6,
    ARRAYED_SHIFT = 7,
    SHADOW_SHIFT = 14,
    S_EXTERNAL = S_3D << ARRAYED_SHIFT << SHADOW_SHIFT, /* A shape that does not exist lends its bit. */
    S_MS = 1 << 25,
    S_MS_ARRAY = 1 << 26,
    S_SUBPASS_MS = 1 << 27,
    KIND_COMBINED = 1 << 28,
    KIND_TEXTURE = 1 << 29,
    KIND_STORAGE = 1 << 30,
};

enum { MOST_BUILTIN_PARAMS = 11 };

/* The state of choosing among overloads; the viable ones are in Checker.viable. */
typedef struct Call {
    const Token *name;
    Expr **args;
    uint32_t count;
} Call;

/* Calls `offer` with each signature that the rows of this name can take on for such arguments, available or
 * not, until it returns true. The signature does not outlive the call. */
typedef bool (*Offer)(Checker *c, const Call *call, const Signature *signature);
bool each_builtin_signature(Checker *c, const Call *call, const FunctionRow *first, Offer offer);
/* The type that a letter and a fixed shape stand for. */
const Type *signature_type(Checker *c, const char *text);
bool builtin_is_available(const Checker *c, const FunctionRow *row);

/* Reports a mistake in an argument, and gives false. */
#define REFUSE(arg, ...) (error_at(c, (arg)->loc, DIAG_ARGUMENT, __VA_ARGS__), false)

/* The arguments have been converted. */
Expr *check_builtin_call(Checker *c, const Call *call, const Signature *signature);
/* Completes the operation, or gives NULL after an error. */
Expr *check_image_call(Checker *c, const Call *call, const Signature *signature, Expr *expr);
/* For atomic functions and barriers: moves any scopes and semantics from the operands to the immediate. */
bool check_synchronization(Checker *c, Expr *expr, const FunctionRow *row);

/* builtin_variables.c and builtin_redeclarations.c */
typedef struct VariableRow {
    const char *name;
    uint16_t feature;
    uint8_t builtin;
    char type[3];             /* As in a signature; or '{' and the digit of a StateStruct. */
    uint8_t length;           /* A number or a Length. */
    uint16_t inputs, outputs; /* The stages where it is each. */
    unsigned flags : 24;
    unsigned special : 8;
} VariableRow;

typedef enum Special {
    ORDINARY,
    WORKGROUP_SIZE,
    UNUSED_HINT,
    TRANSPOSED,
    UNIFORM,
    SECONDARY,
    VERTICES,
    PRIMITIVES
} Special;

/* The members of gl_PerVertex are the first rows; those from CORE_VERTEX_MEMBERS on are for compatibility. */
enum { CORE_VERTEX_MEMBERS = 4, VERTEX_MEMBERS = 11 };
enum { LAST_VERTEX_STAGE = IN_VERTEX | IN_TESS_EVALUATION | IN_GEOMETRY };

/* NULL if it has not been named. */
Variable *find_builtin(const Checker *c, const char *name, Builtin builtin, Storage storage);
/* The array that stands for this member of gl_in or its kin. */
Variable *arrayed_member(Checker *c, const Variable *array, const Member *member);
Symbol *symbol_of_builtin(Checker *c, const char *name, Loc loc);
Expr *builtin_expr(Checker *c, const char *name, Loc loc);

static inline bool is_atomic(Op op)
{
    return op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_COMPARE_SWAP;
}

static inline bool is_barrier(Op op)
{
    return op == OP_CONTROL_BARRIER || op == OP_MEMORY_BARRIER;
}

#endif
