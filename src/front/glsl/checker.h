/* What the files of the GLSL front end share. It parses and checks in one pass. */
#ifndef SHALE_FRONT_GLSL_CHECKER_H
#define SHALE_FRONT_GLSL_CHECKER_H

#include "core/layout.h"
#include "front/glsl/features.h"
#include "front/glsl/glsl.h"
#include "front/syntax/parser.h"

/* The stages that a keyword or a built-in function is for; those of functions come first. */
typedef enum StageSet {
    FOR_ALL,
    FOR_VERTEX,
    FOR_TESS_CONTROL,
    FOR_GEOMETRY,
    FOR_FRAGMENT,
    FOR_DERIVATIVES,
    FOR_WORKGROUP,
    FOR_TASK,
    FOR_MESH,
    FOR_TRACING,
    FOR_CALLING,
    FOR_INTERSECTION,
    FOR_TASK_AND_MESH,
    FOR_TRACED,
    FOR_HIT,
    FOR_ANY_HIT,
    FOR_CALLABLE,
} StageSet;

/* A bit for each stage; 0 for all. */
extern const uint16_t stage_sets[];

typedef struct KeywordRow {
    const char *name;
    unsigned keyword : 6;
    unsigned feature : FEATURE_BITS;
    unsigned reserved : FEATURE_BITS; /* With this feature it is no name, even where `feature` is absent. */
    unsigned stages : 5;              /* StageSet */
    uint32_t value;
} KeywordRow;

/* The table that a name stands in. Name.word is this and the index of its first row. */
typedef enum WordKind { WORD_NONE, WORD_KEYWORD, WORD_FUNCTION, WORD_VARIABLE, WORD_CONSTANT } WordKind;

extern const WordTable keyword_table, function_table, variable_table, constant_table;

typedef struct Parameter {
    const Type *type;
    uint8_t passing;  /* PASSES_ flags */
    bool is_constant; /* The argument must be a constant expression. */
    uint8_t role;     /* ImageOperand */
} Parameter;

typedef struct Signature {
    const Type *result;
    Parameter *params;
    uint32_t count;
    Routine *routine;                  /* A user's function, */
    const struct FunctionRow *builtin; /* or a built-in one. */
    struct Signature *next;            /* The user's next overload. */
    struct Signature *last;            /* Only in the first. */
    const struct Symbol *symbol;       /* Whose list it is in. */
    bool has_prototype, is_virtual;
} Signature;

typedef enum SymbolKind {
    SYMBOL_VARIABLE,
    SYMBOL_MEMBER,     /* Of a block without an instance name. */
    SYMBOL_TRANSPOSED, /* A built-in matrix under the name of its transpose. */
    SYMBOL_TYPE,
    SYMBOL_FUNCTION,
    SYMBOL_BLOCK,
    SYMBOL_SUBROUTINE_TYPE,
    SYMBOL_SUBROUTINE_UNIFORM,
    SYMBOL_ERROR, /* Perhaps declared by text that could not be parsed. */
} SymbolKind;

typedef struct Symbol {
    Name *name;
    struct Symbol *hidden;
    SymbolKind kind;
    uint32_t depth;
    Loc loc;
    uint32_t number; /* A member's index; a bit for each Storage that has a block of this name. */
    union {
        Variable *variable;
        const Type *type;
        Signature *overloads;
        const struct SubroutineType *subroutine_type;
        const struct Selector *selector;
    };
} Symbol;

typedef struct LayoutItem {
    const Token *name;
    Expr *value; /* Or NULL. */
    bool is_literal;
    bool is_automatic; /* `constant_id = auto` */
} LayoutItem;

typedef struct Qualifiers {
    Loc loc;
    const Token *storage_token; /* Or NULL. */
    Storage storage;            /* STORAGE_LOCAL if there is no storage qualifier but `const`. */
    uint8_t passing;
    uint8_t precision;
    uint8_t rank; /* Of the latest, in the order that old versions demand. */
    bool is_const, is_smooth, is_nonuniform;
    bool is_legacy;          /* `attribute` or `varying` */
    const Token *subroutine; /* The keyword, which a list of types may follow; or NULL. */
    bool has_error;          /* Say nothing more about them. */
    uint32_t flags;
    VEC(LayoutItem) layout;
} Qualifiers;

/* What layout qualifiers say, beside decorations. */
typedef enum Setting {
    SET_PACKING,
    SET_LOOSE_LAYOUT,
    SET_MAJOR, /* 1 for rows. */
    SET_ALIGN,
    SET_STORAGE,
    SET_DEPTH_ANY,
    SET_REFERENCE_ALIGN,
    SET_CONSTANT_ID,
    SET_SUBROUTINE_INDEX,
    SET_BLENDING, /* A bit for each equation. */
    SET_VIEWS,
    SET_VERTICES,
    SET_PRIMITIVES,
    SET_INVOCATIONS,
    SET_LOCAL_SIZE,
    SET_LOCAL_SIZE_ID = SET_LOCAL_SIZE + 3,
    SETTING_COUNT = SET_LOCAL_SIZE_ID + 3
} Setting;

typedef struct Settings {
    Decorations decorations;
    uint64_t modes;
    uint32_t given; /* A bit for each of `values` that is set. */
    uint32_t values[SETTING_COUNT];
    bool has_error; /* Say nothing about what seems to be missing. */
} Settings;

/* Where qualifiers stand. */
enum { ON_DEFAULT = 1, ON_VARIABLE = 2, ON_BLOCK = 4, ON_MEMBER = 8, ON_SUBROUTINE = 16 };

/* An array declared without a size, which its subscripts or a later declaration give it. */
typedef struct OpenArray {
    Type *type;
    uint32_t needed;
    bool is_descriptor_array, stays_open;
} OpenArray;

typedef struct DefaultPrecision {
    const Type *type;
    Precision precision;
    uint32_t depth; /* Of its scope. */
} DefaultPrecision;

/* What has taken the components of one location. */
typedef struct LocationUse {
    const char *names[4];
    uint32_t kind; /* Aliases must agree in scalar type and interpolation. */
} LocationUse;

typedef struct XfbRange {
    uint32_t buffer, start, end;
    bool has_doubles;
    const char *name;
    Loc loc;
} XfbRange;

/* The atomic counters of one binding. */
typedef struct CounterBuffer {
    uint32_t binding, next_offset;
    VEC(const Variable *) counters;
} CounterBuffer;

/* A call through a subroutine uniform calls the type's dispatcher, which takes the uniform first. */
typedef struct SubroutineType {
    Signature *signature, *dispatcher;
} SubroutineType;

/* A subroutine uniform. */
typedef struct Selector {
    Variable *variable;
    const SubroutineType *type;
} Selector;

typedef struct SubroutineFunction {
    Subroutine description;
    Routine *routine;
} SubroutineFunction;

typedef struct ForwardBlock {
    Type *type;
    Loc loc;
} ForwardBlock;

typedef enum StateStruct {
    STATE_DEPTH_RANGE,
    STATE_POINT,
    STATE_MATERIAL,
    STATE_LIGHT_SOURCE,
    STATE_LIGHT_MODEL,
    STATE_MODEL_PRODUCTS,
    STATE_LIGHT_PRODUCTS,
    STATE_FOG,
    STATE_COUNT
} StateStruct;

typedef struct Block Block;
typedef struct ModuleStage ModuleStage;

/* Of a specialization constant, until all stages are checked. */
#define AUTOMATIC_ID UINT32_MAX

struct Checker {
    PARSER_BASE;
    bool needs_entry_point; /* The stage is whole, so the errors of linking it are reported too. */

    /* The language. */
    Stage stage;
    uint32_t version;
    bool is_es, is_compatibility;
    shale_dialect dialect; /* Never the default. */
    uint8_t behaviors[EXTENSION_COUNT];
    bool has[FEATURE_COUNT];
    uint32_t scalars; /* Those that arithmetic is available for. */
    uint32_t next_directive;
    bool all_invariant;

    /* Parsing. */
    uint32_t constant_depth; /* Not 0 in an array's size or a constant's initializer. */
    VEC(Expr *) args;        /* A stack. */

    /* Scopes. */
    uint32_t depth;
    VEC(Symbol *) symbols;
    VEC(DefaultPrecision) precisions;
    VEC(const Type *) lacks_precision;
    Table overloads;
    VEC(Signature) viable;
    VEC(Parameter *) viable_params;
    VEC(Routine *) routines;

    bool has_return; /* In the function being checked, so far. */

    /* The interface. */
    Settings stage_settings; /* From `layout(...) in;` and `layout(...) out;`. */
    Loc setting_locs[SETTING_COUNT], mode_locs[MODE_COUNT]; /* Where they were declared. */
    Settings block_defaults[2];                             /* Of uniform and buffer blocks. */
    Decorations output_defaults; /* The stream and the transform feedback buffer. */
    VEC(OpenArray *) open_arrays;
    Table open_array_index;
    VEC(Variable *) unlocated;        /* They claim their locations once their arrays have sizes. */
    VEC(Variable *) arrayed;          /* Those with an element for each vertex or primitive. */
    VEC(Block *) open_blocks;         /* Laid out once their arrays have sizes. */
    VEC(ForwardBlock) forward_blocks; /* Declared for references, and perhaps never defined. */
    VEC(LocationUse) locations[3];    /* Inputs, outputs, and outputs of index 1. */
    VEC(XfbRange) xfb_ranges;
    VEC(Variable *) builtins;
    const Type *state_types[STATE_COUNT];
    uint32_t xfb_strides[4];
    Loc xfb_stride_locs[4];
    uint32_t dropped_builtins; /* A bit for each member that a redeclared gl_PerVertex left out. */
    Table constant_ids, members;
    const Variable *unplaced_output; /* Of GLSL ES: at location 0 for being the only one. */
    bool uses_interlock;
    Loc stream_loc; /* Of a call that emits to a stream other than 0. */

    /* What only OpenGL has. */
    Table counter_buffers;
    VEC(Variable *) located_uniforms;
    VEC(SubroutineType *) subroutine_types;
    VEC(Selector *) selectors;
    VEC(SubroutineFunction) subroutines;
    VEC(uint8_t) struct_nesting; /* By Type.id; only for WebGL. */

    /* One stage in several files. */
    Routine *startup, *entry;
    bool may_hide_entry;   /* Text that could not be parsed names `main`. */
    Table *shared_structs; /* Those of the files so far, or NULL. */
    uint32_t first_type;   /* The id of the first type that this file made. */

    /* Modules. */
    bool is_module, is_plain; /* Neither while that is open. */
    bool lacks_version;       /* And would have another as a module. */
    ModuleStage *module;      /* NULL in plain GLSL. */
    bool in_shared_text;
    VEC(Name *) refused_builtins; /* By the current shared declaration. */
    bool declares_virtual;        /* Until a function takes it up. */
    Routine *defined;             /* By the current declaration, or NULL. */
};

static inline bool is_vulkan(const Checker *c)
{
    return c->dialect == SHALE_DIALECT_VULKAN;
}

static inline bool is_error_type(const Type *type)
{
    return type->holds & HOLDS_ERROR;
}

static inline bool has_setting(const Settings *settings, Setting which)
{
    return settings->given >> which & 1;
}

static inline bool is_integer_scalar(const Type *type)
{
    return type->kind == TYPE_SCALAR && type_is_of(type, SCALARS_INTEGER);
}

static inline bool has_gl_prefix(const char *name)
{
    return name[0] == 'g' && name[1] == 'l' && name[2] == '_';
}

#define MODE_RANGE(first, last) (((uint64_t)2 << MODE_##last) - ((uint64_t)1 << MODE_##first))
#define DEPTH_MODES MODE_RANGE(DEPTH_GREATER, DEPTH_UNCHANGED)
#define ORIGIN_MODES ((uint64_t)1 << MODE_ORIGIN_UPPER_LEFT | (uint64_t)1 << MODE_PIXEL_CENTER_INTEGER)

/* version.c */
PpRules begin_language(void *checker, const Directive *version);
const char *predefined_macro(void *checker, const Name *name);
/* By a pragma, an option or the file's name; the default if by none. */
Stage stated_stage(Checker *c);
/* For a file without #version, once it is known to be no module. */
void check_default_version(Checker *c);

/* directives.c */
/* Carries out the #extension and #pragma lines that come before the current token. */
void apply_directives(Checker *c);

/* module.c */
/* Whether a file that shows no sign of being a module is only there to be imported. */
bool is_bare_library(Checker *c);

/* features.c */
void begin_features(Checker *c);
bool offers_extension(const Checker *c, const char *name);
void apply_extension(Checker *c, const Directive *directive);
/* Reports that `what` needs the feature, unless it is there. */
bool require(Checker *c, Feature feature, Loc loc, const char *what);
bool require_stage(Checker *c, uint32_t stages, Loc loc, const char *what);

/* keywords.c */
/* What the word is in this shader. */
Keyword keyword_here(const Checker *c, const KeywordRow *row);
/* Checks that the type is available. */
const Type *keyword_type(Checker *c, const KeywordRow *row, Loc loc);
/* Such as texture2D, which is a function elsewhere. */
bool is_vulkan_type(const char *name);
const char *storage_keyword(Storage storage);
/* Of the lowest of these decoration flags. */
const char *flag_keyword(uint32_t flags);

/* messages.c */
const char *quote(Checker *c, const char *text);
const char *type_name(Checker *c, const Type *type);
/* An expression of the error type, after a message. */
Expr *failed(Checker *c, Loc loc);
/* The same, with its message. */
PRINTF_LIKE(4, 5) Expr *fail_at(Checker *c, Loc loc, DiagName name, const char *format, ...);
/* After an error that comes from the dialect and not from the version: names the dialect that has no such
 * rule. */
void suggest_dialect(Checker *c, Loc loc);
#define refuse_in_dialect(c, loc, ...) (error_at(c, loc, __VA_ARGS__), suggest_dialect(c, loc))
/* For what Vulkan has in all its versions, and OpenGL only with the feature. */
bool require_in_opengl(Checker *c, Feature feature, Loc loc, const char *what);

/* scope.c */
Name *name_of(Checker *c, const char *text);
uint32_t open_scope(Checker *c);
void close_scope(Checker *c, uint32_t mark);
/* False, after a message, if the name of a variable, function, type or member is reserved. */
bool check_name(Checker *c, const Token *name);
/* The declaration that the name stands for in a call, or anywhere else. They differ in GLSL 1.10. */
Symbol *visible_symbol(const Checker *c, const Name *name, bool is_call);
/* Reports a name that is reserved or already declared in this scope, and declares it all the same. */
Symbol *declare(Checker *c, const Token *name, SymbolKind kind);
Symbol *declare_unchecked(Checker *c, Name *name, SymbolKind kind, Loc loc);
/* Makes the uses of a name silent, after an error in its declaration. */
Symbol *declare_error(Checker *c, const Token *name);
/* For a declaration that lacks its name: the next undeclared name in its scope is taken to be that one, and
 * is reported once or not at all. */
void declare_nameless(Checker *c, bool is_reported);
/* Whether there is such a declaration that has been reported. */
bool awaits_name(Checker *c);
/* `what` is such as "name"; "type" and "function" also choose what is suggested. */
void report_undeclared(Checker *c, const Token *name, const char *what);
Variable *new_variable(Checker *c, const char *name, const Type *type, Storage storage, Loc loc);

/* precision.c */
/* Checks the stated precision against the type, or finds the default. */
Precision resolve_precision(Checker *c, const Type *type, Precision stated, Loc loc);
/* Up to the semicolon. */
void parse_default_precision(Checker *c);
void predeclare_precisions(Checker *c);

/* literal.c */
Expr *int_expr(Checker *c, int64_t value, Loc loc);
Expr *check_number(Checker *c, const Token *token);
Expr *parse_string(Checker *c);

/* parse_expr.c */
Expr *parse_expression(Checker *c);
Expr *parse_assignment(Checker *c);
Expr *parse_conditional(Checker *c);
/* From the opening parenthesis. Leaves the arguments on the stack. */
void parse_call_arguments(Checker *c);

/* convert.c */
bool converts_implicitly(const Checker *c, const Type *from, const Type *to);
bool is_better_conversion(const Type *from, const Type *to, const Type *than);
/* The same for output parameters, which convert to the argument. */
bool is_better_source(const Type *from, const Type *than, const Type *to);
Expr *operation(Checker *c, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count);
/* The same numeric value, but no l-value. */
Expr *copy_of(Checker *c, Expr *value, Loc loc);
Expr *convert_scalars(Checker *c, Expr *value, Scalar scalar);
/* Converts to the type, or reports that it cannot in `place`; the result has the type either way. */
Expr *coerce(Checker *c, Expr *value, const Type *type, const char *place);
/* Checks that the expression may be read. */
Expr *as_value(Checker *c, Expr *expr);
/* Whether it holds 8-bit or 16-bit values that may only be loaded, stored and converted. */
bool is_storage_only(const Checker *c, const Type *type);
void refuse_storage_only(Checker *c, const Type *type, Loc loc);
/* `action` is such as "assign to". */
bool check_writable(Checker *c, const Expr *target, const char *action);
/* False, after a message, unless it is an integer known before specialization. */
bool constant_integer_value(Checker *c, const Expr *expr, const char *what, int64_t *value);

/* operators.c */
Expr *check_unary(Checker *c, const Token *op, Expr *operand);
Expr *check_increment(Checker *c, const Token *op, Expr *target, bool is_postfix);
Expr *check_binary(Checker *c, const Token *op, Expr *left, Expr *right);
Expr *check_assignment(Checker *c, const Token *op, Expr *target, Expr *value);
Expr *check_conditional(Checker *c, Loc loc, Expr *condition, Expr *if_true, Expr *if_false);
Expr *check_sequence(Checker *c, Loc loc, Expr *first, Expr *second);
Expr *check_condition(Checker *c, Expr *condition);
/* Adds or subtracts a reference and an integer, in either order. */
Expr *move_reference(Checker *c, Op op, Expr *left, Expr *right, Loc loc);

/* select.c */
Expr *check_subscript(Checker *c, Loc loc, Expr *base, Expr *index);
Expr *check_field(Checker *c, Expr *base, const Token *name);
Expr *check_length(Checker *c, Expr *base, Loc loc);
Expr *member_expr(Checker *c, Expr *base, uint32_t index, Loc loc);

/* constructors.c */
Expr *check_constructor(Checker *c, const Type *type, Loc loc, Expr **args, uint32_t count);
Expr *check_nonuniform(Checker *c, Loc loc, Expr **args, uint32_t count);
/* An expression or a braced list. The result's type has the sizes that `type` leaves out. */
Expr *parse_initializer(Checker *c, const Type *type);

/* calls.c */
Expr *check_call(Checker *c, const Token *name, Expr **args, uint32_t count);
/* A call that has only this one candidate. */
Expr *call_signature(Checker *c, const Token *name, const Signature *signature, Expr **args, uint32_t count);
/* Reports a function that the version does not let the shader declare beside the built-in ones. */
void check_builtin_overload(Checker *c, const Token *name, const Routine *routine);
const char *signature_text(Checker *c, const char *name, const Signature *signature);

/* builtin_variables.c */
/* Declares it on first use. NULL if the name is no built-in; an error symbol if it is not available. */
Symbol *builtin_symbol(Checker *c, const Token *name);
/* gl_in[i].gl_Position is element i of an array of positions. */
Expr *arrayed_builtin_expr(Checker *c, Expr *element, uint32_t index, Loc loc);

/* builtin_state.c */
const Type *state_type(Checker *c, StateStruct which);

/* builtin_use.c */
/* The sizes of gl_ClipDistance and gl_CullDistance. */
void check_distances(Checker *c, Storage storage);
/* Outputs that exclude each other, and the size of gl_TexCoord. */
void check_builtin_use(Checker *c);

/* builtin_redeclarations.c */
void redeclare_builtin(Checker *c, const Token *name, const Type *type, Storage storage,
                       const Settings *settings);
void redeclare_builtin_block(Checker *c, const Token *name, Type *block, Variable *instance);

/* builtin_constants.c */
Variable *builtin_constant(Checker *c, const Token *name);
int64_t implementation_limit(Checker *c, const char *name, uint32_t component);
void check_limit_options(Checker *c);

/* appendix_a.c: these do nothing but in WebGL's GLSL ES 1.00. */
/* After a loop's header. For a `for`, `start` is the first statement that the header made; else NULL. */
void appendix_a_loop(Checker *c, const Stmt *loop, const Stmt *start);
void appendix_a_write(Checker *c, const Expr *target, const char *action);
void appendix_a_subscript(Checker *c, const Expr *base, const Expr *index);

/* untrusted.c */
/* After a file: the limits of safe output, and WebGL's ban on endless loops. */
void check_untrusted(Checker *c);
/* The one such limit that spans a stage's files. */
void check_call_depth(Checker *c);

/* parse_stmt.c */
extern const Grammar glsl_grammar;

/* attributes.c */
/* [[...]], before a statement or after a function's parameters. */
Hint parse_attributes(Checker *c, bool of_function);

/* qualifiers.c */
bool starts_qualifier(Checker *c, const Token *token);
Qualifiers parse_qualifiers(Checker *c);
/* Reports any but the allowed decoration flags, and a layout, `smooth` or storage unless that is allowed. */
enum { ALLOW_SUBROUTINE = 1 << 27, ALLOW_LAYOUT = 1 << 28, ALLOW_STORAGE = 1 << 29, ALLOW_CONST = 1 << 30 };
void restrict_qualifiers(Checker *c, Qualifiers *qualifiers, uint32_t allowed, const char *where);

/* On a reference they speak of what it points to, and only promise or permit. */
void ignore_memory_qualifiers(Qualifiers *qualifiers, const Type *type);

/* layout_qualifiers.c */
Settings resolve_layout(Checker *c, const Qualifiers *qualifiers, Storage storage, uint32_t position);

/* stage_layout.c */
void declare_defaults(Checker *c, Qualifiers *qualifiers);
void apply_modes(Checker *c, uint64_t modes, Loc loc);
/* Sizes the variable by the number of vertices or primitives, now or when that is known. */
void size_arrayed(Checker *c, Variable *variable);
/* Gives each file of a stage the layout that any of them declares. */
void share_stage_layout(Checker *const *files, uint32_t count);
const Constant *workgroup_size(Checker *c);
void finish_stage_layout(Checker *c);

/* parse_type.c */
bool starts_type(Checker *c, const Token *token);
/* The token after any number of [...]. */
const Token *after_sizes(const Token *token);
const Type *parse_type(Checker *c);
/* Any number of [size]. */
const Type *parse_array_suffix(Checker *c, const Type *element);
/* Between braces. `qualifiers` is NULL for a struct; for a block it receives those of each member. */
typedef VEC(Qualifiers) QualifierList;
void parse_members(Checker *c, Type *type, QualifierList *qualifiers);
/* -1 if there is none. */
int find_member(Checker *c, const Type *type, const Name *name);

/* open_arrays.c */
/* Gives an array without a size its own type, to be sized later. */
const Type *open_array(Checker *c, const Type *unsized);
/* NULL if it is no such type, or has its size by now. */
OpenArray *find_open_array(Checker *c, const Type *type);
/* Checks the size against the subscripts so far. */
void settle_array(Checker *c, Variable *variable, const Type *sized, Loc loc);
/* Sizes those that are left by their greatest subscripts. */
void settle_open_arrays(Checker *c);
/* For a sized array whose elements have only now become complete. */
void complete_array(const Type *type);

/* declarations.c */
bool starts_declaration(Checker *c);
void parse_declaration(Checker *c);
/* Up to the semicolon. */
void parse_loop_declaration(Checker *c);
/* A declaration in the condition of a loop. Gives the variable's value. */
Expr *parse_condition_declaration(Checker *c);

/* globals.c */
/* Checks a variable with a storage qualifier, and gives it its decorations. */
void check_global(Checker *c, Variable *variable, const Settings *settings);
/* What variables and blocks share: bindings, locations and transform feedback. */
void add_to_interface(Checker *c, Variable *variable, const Settings *settings);
/* What had to wait until every array has its size. */
void finish_interface(Checker *c);
uint32_t allowed_flags(const Checker *c, Storage storage, const Type *type);
/* A block goes by the name of its type. */
const char *visible_name(const Variable *variable);

/* constant_ids.c */
const Constant *declare_constant_id(Checker *c, const char *name, uint32_t id, const Constant *value,
                                    Loc loc);

/* varyings.c */
/* Whether its outermost dimension counts vertices or primitives. */
bool is_arrayed(const Checker *c, const Variable *variable);
/* Its type without that dimension. */
const Type *type_per_vertex(const Variable *variable);
void check_varying_type(Checker *c, const Type *type, Storage storage, uint32_t flags, bool is_member,
                        Loc loc);
void add_varying(Checker *c, Variable *variable, const Settings *settings);

/* uniforms.c */
/* Checks a uniform that is in no block, and settles its storage. False if it cannot be. */
bool check_uniform(Checker *c, Variable *variable, const Settings *settings);
/* `layout(binding = 1, offset = 8) uniform atomic_uint;` */
void set_counter_default(Checker *c, const Settings *settings, Loc loc);
void check_counter(Checker *c, Variable *variable);
void check_uniform_locations(Checker *c);
void check_sampler_count(Checker *c);

/* webgl.c */
void check_webgl_nesting(Checker *c, const Type *type);
/* For any subscript. Gives the index, or an error. */
Expr *check_webgl_draw_buffer(Checker *c, const Expr *base, Expr *index);
void check_webgl_attribute(Checker *c, const Variable *variable);
/* For `?:` and `,`. False after an error. */
bool check_webgl_operand(Checker *c, const Expr *operand, TokenKind op);
/* For a global variable's initializer that is no constant expression. */
bool is_webgl_initializer(const Expr *expr);
/* For linking. */
void record_webgl_limits(Checker *c);

/* locations.c */
void claim_locations(Checker *c, Variable *variable, bool may_be_missing);

/* xfb.c */
bool check_xfb_buffer(Checker *c, uint32_t buffer, Loc loc);
void claim_xfb(Checker *c, Variable *variable);
void set_xfb_stride(Checker *c, uint32_t buffer, uint32_t stride, Loc loc);
/* Adds what another file of the stage captures. */
void merge_xfb(Checker *c, const Checker *file);
void finish_xfb(Checker *c);

/* blocks.c */
/* Without members yet. */
Type *new_block_type(Checker *c, const char *name);
void parse_block(Checker *c, Qualifiers *qualifiers);
/* `layout(buffer_reference) buffer Name;` */
void declare_reference(Checker *c, Qualifiers *qualifiers);
void finish_blocks(Checker *c);

/* functions.c */
/* `name` is NULL if it is missing, which has been reported. */
Routine *parse_function(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name);
/* The user's function that takes just these types, or NULL. */
const Signature *exact_overload(const Checker *c, const Name *name, Expr *const *args, uint32_t count);
/* From the opening parenthesis to the closing one. Declares nothing. */
Routine *parse_prototype(Checker *c, Qualifiers *qualifiers, const Type *result, const Token *name);
/* Also numbers the routine. */
Signature *new_signature(Checker *c, Routine *routine);
/* What keeps two functions with the same parameter types from being one; NULL if nothing. */
const char *prototype_difference(const Checker *c, const Routine *a, const Routine *b);
/* Finds recursion and missing definitions, and lists what the entry point reaches. */
void finish_functions(Checker *c);

/* subroutines.c */
/* After qualifiers that include `subroutine`. */
void parse_subroutine_declaration(Checker *c, Qualifiers *qualifiers);
/* From the name of a subroutine uniform to the end of its call, or of its length(). */
Expr *parse_subroutine_use(Checker *c);
/* Whether a function fits a subroutine type. */
bool has_same_prototype(const Checker *c, const Routine *a, const Routine *b);
void finish_subroutines(Checker *c);

/* merge.c */
/* The equal struct of an earlier file, or else this one. */
const Type *share_struct(Checker *c, const Type *type);
void report_mismatch(Checker *c, const char *name, const char *how, Loc loc, Loc other);
/* Makes the first file's checker and unit those of the whole stage. */
void merge_files(Checker *const *files, uint32_t count);

/* compare_files.c */
void compare_files(Checker *const *files, uint32_t count);

/* exports.c */
bool is_exported(const Checker *c, const Routine *routine);
/* Gives the routine that takes the place of `entry`, which may be NULL. */
Routine *export_functions(Checker *c, Routine *entry);

#endif
