/* What the files of the HLSL front end share. It parses and checks in one pass; only the bodies of methods
 * and of templates wait. resources.h, intrinsics.h and stages.h hold what the language's library adds. */
#ifndef SHALE_FRONT_HLSL_CHECKER_H
#define SHALE_FRONT_HLSL_CHECKER_H

#include "front/hlsl/types.h"
#include "front/syntax/parser.h"

/* The table that a name stands in. */
typedef enum HlslWord {
    HLSL_KEYWORD = 1,
    HLSL_RESOURCE_TYPE, /* ObjectRow */
    HLSL_STAGE_TYPE,    /* ObjectRow */
    HLSL_INTRINSIC,
    HLSL_RESOURCE_FUNCTION,
    HLSL_STAGE_FUNCTION,
    HLSL_CONSTANT, /* NamedConstant */
    HLSL_NUMERIC,  /* No table: the word spells the type. */
} HlslWord;

/* Names in the namespace vk stand in them as "vk::name". */
extern const WordTable hlsl_keyword_table, hlsl_resource_type_table, hlsl_stage_type_table,
    hlsl_intrinsic_table, hlsl_resource_function_table, hlsl_stage_function_table, hlsl_constant_table;

typedef struct NamedConstant {
    const char *name;
    uint32_t value; /* A uint. */
} NamedConstant;

/* How to write what is no place in the tree, such as a texel, a bit field or a matrix swizzle. */
typedef struct Setter {
    Expr *setup;        /* Or NULL. Evaluates once what the others share. */
    Expr *read, *store; /* The second stores the value that `incoming` is bound to. */
    Variable *incoming;
    Expr *place;                      /* For atomic operations, or NULL. */
    bool is_indivisible, is_fraction; /* The second: of what is the first, and so cannot be written. */
    bool drops_bits;                  /* What is read back may differ from what was stored. */
} Setter;

typedef enum Access { ACCESS_VALUE, ACCESS_READ_ONLY, ACCESS_WRITABLE } Access;

/* An expression. It never changes, so it may be shared. If `expr` has another type than type->core, it is in
 * a stored form: see resources.h. */
typedef const struct Value {
    Expr *expr;
    const HlslType *type;
    const Setter *setter; /* Or NULL. */
    Loc loc;
    uint8_t access;
} Value;

typedef VEC(Value *) Values;

typedef struct TemplateArgument {
    const HlslType *type;  /* The argument, or the type of `value`. */
    const Constant *value; /* NULL for a type, or with the error type. */
    Loc loc;
} TemplateArgument;

typedef struct TemplateArguments {
    VEC(TemplateArgument) list;
    bool is_written; /* There are angle brackets. */
} TemplateArguments;

/* Its arguments are as written: not yet read or converted, and perhaps of the error type. */
typedef struct Call {
    const char *name;
    Loc loc;
    Value *const *args;
    uint32_t count;
    TemplateArguments template;
} Call;

/* What a family of built-in types does. Any but the first may be NULL. All report their own errors. */
typedef struct ObjectClass {
    const HlslType *(*make_type)(Hlsl *h, const ObjectRow *row, const TemplateArguments *arguments, Loc loc);
    Value *(*call_method)(Hlsl *h, Value *object, const Call *call);
    Value *(*subscript)(Hlsl *h, Value *object, Value *index);
    Value *(*select_field)(Hlsl *h, Value *object, const Token *name);
    bool (*converts)(Hlsl *h, const HlslType *from,
                     const HlslType *to);       /* To another object with the same core. */
    Value *(*contents)(Hlsl *h, Value *object); /* Its `part`, if it converts to that implicitly. */
} ObjectClass;

struct ObjectRow {
    const char *name;
    const ObjectClass *class;
    uint8_t kind, dim; /* These three are the class's own. */
    uint16_t flags;
};

/* [name(args)] or [[vk::name(args)]] */
typedef struct Attribute {
    const char *name; /* In lower case: "numthreads", "vk::location". */
    Loc loc;
    Values args;
} Attribute;

typedef VEC(Attribute) Attributes;

/* clang-format off */
#define MODIFIERS(X) \
    X(IN, "in") X(OUT, "out") X(CONST, "const") X(STATIC, "static") X(EXTERN, "extern") X(UNIFORM, "uniform") \
    X(GROUPSHARED, "groupshared") X(VOLATILE, "volatile") X(INLINE, "inline") X(EXPORT, "export") \
    X(ROW_MAJOR, "row_major") X(COLUMN_MAJOR, "column_major") X(UNORM, "unorm") X(SNORM, "snorm") \
    X(NOINTERPOLATION, "nointerpolation") X(NOPERSPECTIVE, "noperspective") X(LINEAR, "linear") \
    X(CENTROID, "centroid") X(SHARED, "shared") \
    /* From here on they are ordinary names too. */ \
    X(SAMPLE, "sample") X(PRECISE, "precise") X(GLOBALLYCOHERENT, "globallycoherent") \
    X(POINT, "point") X(LINE, "line") X(TRIANGLE, "triangle") X(LINEADJ, "lineadj") X(TRIANGLEADJ, "triangleadj") \
    X(VERTICES, "vertices") X(PRIMITIVES, "primitives") X(INDICES, "indices") X(PAYLOAD, "payload")
#define MODIFIER_INDEX(id, text) MODIFIER_INDEX_##id,
#define MODIFIER_BIT(id, text) MOD_##id = 1 << MODIFIER_INDEX_##id,
enum { MODIFIERS(MODIFIER_INDEX) MODIFIER_COUNT };
enum { MODIFIERS(MODIFIER_BIT) };
/* clang-format on */

enum {
    MOD_INTERPOLATION = MOD_NOINTERPOLATION | MOD_NOPERSPECTIVE | MOD_LINEAR | MOD_CENTROID | MOD_SAMPLE,
    MOD_PRIMITIVE_KINDS = MOD_POINT | MOD_LINE | MOD_TRIANGLE | MOD_LINEADJ | MOD_TRIANGLEADJ,
    MOD_MESH_ROLES = MOD_VERTICES | MOD_PRIMITIVES | MOD_INDICES | MOD_PAYLOAD,
    MOD_OF_TYPES = MOD_ROW_MAJOR | MOD_COLUMN_MAJOR | MOD_UNORM | MOD_SNORM,
};

/* register([profile,] t3[2][, space1]) */
typedef struct Register {
    Loc loc;
    const char *profile; /* Or NULL. */
    char letter;         /* In lower case; 0 if only the space is given. */
    uint32_t number, space;
    bool has_space, is_ignored;
} Register;

/* What is said of a variable, a field, a parameter, a function's result or a cbuffer. */
typedef struct Declarator {
    Name *name; /* The empty name if it has none. */
    Loc loc;
    const HlslType *type;
    uint32_t modifiers; /* MOD_ flags. A parameter has MOD_IN, MOD_OUT or both. */
    Attributes attributes;
    const Token *semantic; /* Or NULL. */
    VEC(Register) registers;
    Loc packoffset_loc;  /* 0 if it has none. */
    uint32_t packoffset; /* In bytes. */
    Value *initializer;  /* Converted to `type`; or NULL. */
} Declarator;

static inline Expr *initializer_of(const Declarator *declarator)
{
    return declarator->initializer ? declarator->initializer->expr : NULL;
}

typedef struct Field {
    Declarator declarator;
    uint32_t index;                /* Of its member in the core type. */
    uint8_t bit_offset, bit_width; /* Width 0: no bit field. */
    const HlslType *unit;          /* Of a bit field: the type of its member. */
    bool is_base;
} Field;

/* What the core type holds it in. */
static inline const HlslType *member_type(const Field *field)
{
    return field->bit_width ? field->unit : field->declarator.type;
}

typedef struct Template Template;

/* A struct, a class or an enum. */
struct Record {
    const char *name;
    Loc loc;
    HlslScope *scope;
    VEC(Field) fields;
    const HlslType *type, *base;
    Template *template; /* That it is an instance of, with these arguments. */
    TemplateArguments arguments;
    bool is_complete, is_scoped_enum, is_interface;
};

/* Something in a function that only some stages can do. */
typedef struct StageUse {
    uint32_t stages;
    Loc loc;
    const char *what;
} StageUse;

typedef struct HlslFunction {
    Routine routine;   /* A method's first parameter is its object. */
    Declarator result; /* With the function's name, attributes and semantic. */
    VEC(Declarator) params;
    const Record *owner; /* Of a method that is not static. */
    HlslScope *scope;
    const Token *waiting_body;
    VEC(StageUse) stage_uses;
    Loc instantiated_at; /* Or 0. */
    bool is_checked, has_bad_head;
    bool is_const, is_lazy;    /* The second: its body is only checked if it is called. */
    struct HlslFunction *next; /* Overload. */
} HlslFunction;

typedef enum HlslSymbolKind {
    NAMES_VALUE,
    NAMES_FIELD,
    NAMES_FUNCTIONS,
    NAMES_TYPE,
    NAMES_STRUCT_TEMPLATE,
    NAMES_NAMESPACE,
    NAMES_ERROR, /* Perhaps declared by text that could not be parsed. */
} HlslSymbolKind;

typedef struct HlslSymbol {
    Name *name;
    struct HlslSymbol *hidden;
    const HlslScope *scope; /* NULL in a function. */
    HlslSymbolKind kind;
    uint32_t number; /* Its place among the locals; a field's among the fields. */
    uint32_t depth;
    Loc loc;
    bool is_loop_index;
    bool is_const;        /* Of a type. */
    const HlslType *type; /* NULL unless it names one. */
    Value *value;
    HlslFunction *overloads;
    Template *templates;
    HlslScope *inner; /* Of a namespace. */
} HlslSymbol;

/* A namespace, the inside of a record, or the arguments of a template. */
struct HlslScope {
    HlslScope *parent;
    Record *record;
    VEC(HlslScope *) used; /* Bases, and `using namespace`. */
    bool is_instance;      /* Of a template, or inside one. */
    bool is_searched;
};

struct Hlsl {
    PARSER_BASE;

    /* The language. */
    Stage stage;    /* The default until the entry point says, if neither profile nor options do. */
    uint32_t model; /* 50 for shader model 5.0. */
    uint32_t year;  /* Of HLSL; 2016 under FXC's rules. */
    bool is_fxc;
    Major default_major; /* From the options and `#pragma pack_matrix`. */
    uint32_t next_directive;
    Table names;

    /* Types and scopes. */
    const HlslType *numerics[ELEMENT_COUNT][21];
    Table types, members;
    HlslScope *global, *scope;
    VEC(HlslSymbol *) locals, globals;
    uint32_t depth, first_visible_local;
    bool hides_builtin_type;
    uint32_t missing_names; /* Of declarations. The next undeclared names are taken to be those. */

    /* Parsing. */
    Values args;              /* A stack. */
    bool is_in_angles;        /* '>' ends an expression. */
    const Token *half_used;   /* A '>>' that has closed one list. */
    bool declares_loop_index; /* That outlives its loop. */
    bool *lacks_member_type;  /* In the head of a function's instance: set, in place of a message. */

    /* Functions. */
    HlslFunction *function;                 /* Outside any, one that stands for the start of the program. */
    VEC(HlslFunction *) functions, waiting; /* The first by Routine.id. */
    Stmt **startup_tail;
    uint32_t instance_count;
    bool has_return;
    Stmt **awaited_loop; /* Receives the next loop. */

    struct Resources *resources;
    struct StageState *stage_state;
    struct IntrinsicState *intrinsic_state;
};

/* values.c: building blocks. Setups are lists of effects that run before a result; they start as NULL. */
static inline bool is_error(Value *value)
{
    return value->type->form == FORM_ERROR;
}

/* It stands where its expression does. */
Value *hlsl_value(Hlsl *h, Expr *expr, const HlslType *type);
Value *hlsl_value_at(Hlsl *h, Expr *expr, const HlslType *type, Loc loc);
Value *hlsl_lvalue(Hlsl *h, Expr *expr, const HlslType *type, Loc loc, Access access);
/* With the position and the access of `base`. */
Value *hlsl_part(Hlsl *h, Value *base, Expr *expr, const HlslType *type);
/* The same but for one thing. */
Value *hlsl_with_expr(Hlsl *h, Value *value, Expr *expr);
Value *hlsl_with_type(Hlsl *h, Value *value, const HlslType *type);
Value *hlsl_with_loc(Hlsl *h, Value *value, Loc loc);
Value *hlsl_read_only(Hlsl *h, Value *value);
/* It can be written, through the setter. */
Value *hlsl_with_setter(Hlsl *h, Value *value, const Setter *setter);

/* Reports an error and gives a value of the error type. */
PRINTF_LIKE(4, 5) Value *hlsl_fail(Hlsl *h, Loc loc, DiagName name, const char *format, ...);
/* After a message. The type may be one that is known in spite of the error. */
Value *hlsl_error(Hlsl *h, const HlslType *type, Loc loc);
/* Every component is this number. */
Value *hlsl_number(Hlsl *h, const HlslType *type, double number, Loc loc);
Value *hlsl_zero(Hlsl *h, const HlslType *type, Loc loc);
/* An int. */
Expr *hlsl_index(Hlsl *h, uint32_t index, Loc loc);
/* Folded if its operands are constants. */
Expr *hlsl_operation(Hlsl *h, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count);
Expr *hlsl_unary_expr(Hlsl *h, Op op, const Type *type, Loc loc, Expr *operand);
Expr *hlsl_binary_expr(Hlsl *h, Op op, const Type *type, Loc loc, Expr *left, Expr *right);
/* Without operands. OP_HINT does nothing. */
Expr *hlsl_void_expr(Hlsl *h, Op op, Loc loc);
/* An operation that is there for its effect, or reads what changes. */
Expr *hlsl_effect(Hlsl *h, Op op, const Type *type, Loc loc, Expr *const *args, uint32_t count);
/* On two integers of one type. */
Expr *hlsl_with_number(Hlsl *h, Op op, Expr *left, uint32_t right);
/* `op` is OP_CONVERT or OP_BITCAST, and is left out where the type is already right. */
Expr *hlsl_retyped(Hlsl *h, Op op, const Type *type, Expr *value);
/* These select from core types, and keep places places. */
Expr *hlsl_member_expr(Hlsl *h, Expr *base, uint32_t index);
Expr *hlsl_index_expr(Hlsl *h, Expr *base, Expr *index);
Expr *hlsl_element_expr(Hlsl *h, Expr *base, uint32_t index, Loc loc);
Expr *hlsl_swizzle_expr(Hlsl *h, Expr *base, uint32_t lanes, uint32_t count);
void hlsl_mark_written(const Expr *place);
/* Both have one core type. */
Expr *hlsl_assign_expr(Hlsl *h, Expr *place, Expr *value);
Variable *hlsl_new_variable(Hlsl *h, const char *name, const Type *type, Storage storage, Loc loc);
Expr *hlsl_variable_expr(Hlsl *h, Variable *variable, Loc loc);
Expr *hlsl_bind(Hlsl *h, Variable *variable, Expr *value, bool is_place);
void hlsl_add_effect(Hlsl *h, Expr **setup, Expr *effect);
/* Evaluates it in the setup, and gives what may be used any number of times. */
Expr *hlsl_share_expr(Hlsl *h, Expr **setup, Expr *value);
Value *hlsl_share(Hlsl *h, Expr **setup, Value *value);
/* A variable that starts with this value. */
Value *hlsl_temporary(Hlsl *h, Expr **setup, Value *value);
Expr *hlsl_after_expr(Hlsl *h, Expr *setup, Expr *result);
Value *hlsl_after(Hlsl *h, Expr *setup, Value *result);
/* Makes it no l-value, and takes it out of a stored form. */
Value *hlsl_read(Hlsl *h, Value *value);
/* Calls `apply` for each row if `type` is a grid, and else once. The arguments have its shape, and each may
 * be used any number of times. The result's `type` is that of a row, or `type` itself. */
typedef Value *RowFunction(Hlsl *h, const void *user, const HlslType *type, Value *const *args);
Value *hlsl_by_rows(Hlsl *h, const HlslType *type, Loc loc, Value *const *args, uint32_t count,
                    RowFunction *apply, const void *user);
/* An operation that works component by component, on up to four operands that have the shape of `type`. */
Value *hlsl_map(Hlsl *h, Op op, const HlslType *type, Loc loc, Value *const *args, uint32_t count);
/* Of a numeric value that is shared, row by row. */
Expr *hlsl_component(Hlsl *h, Value *value, uint32_t index);
/* A numeric value from type->count scalars of its element. */
Value *hlsl_compose(Hlsl *h, const HlslType *type, Loc loc, Expr *const *scalars);
/* It is an error if the entry point reaches the current function in another stage. */
void hlsl_require_stage(Hlsl *h, uint32_t stages, Loc loc, const char *what);
bool hlsl_require_model(Hlsl *h, uint32_t model, Loc loc, const char *what);

/* convert.c. All of these read their operand. */
enum { NO_CONVERSION = -1 };
/* How bad an implicit conversion is: 0 for none. */
int64_t hlsl_conversion_cost(Hlsl *h, const HlslType *from, const HlslType *to);
/* Converts implicitly, or reports "cannot convert ... in `where`"; the result has the type either way. */
Value *hlsl_coerce(Hlsl *h, Value *value, const HlslType *type, const char *where);
Value *hlsl_argument(Hlsl *h, Value *value, const HlslType *type);
Value *hlsl_cast(Hlsl *h, Value *value, const HlslType *type, Loc loc);
/* Of a numeric value. */
Value *hlsl_convert_elements(Hlsl *h, Value *value, Element element);
/* A literal becomes an int or a float; anything else stays. */
Value *hlsl_concrete(Hlsl *h, Value *value);
/* The type that an operation on these two numeric types works in, or NULL if their shapes do not fit. */
const HlslType *hlsl_common_type(Hlsl *h, const HlslType *a, const HlslType *b);
Expr *hlsl_condition(Hlsl *h, Value *value);
/* False, after a message, unless it is an integer known before specialization. */
bool hlsl_constant_integer(Hlsl *h, Value *value, const char *what, int64_t *number);

/* aggregates.c */
/* Deals the scalars of `sources` out to a value of `type`. There are enough of them; any more are dropped. */
Value *hlsl_deal(Hlsl *h, const HlslType *type, Loc loc, Value *const *sources, uint32_t count);
Value *hlsl_spread(Hlsl *h, const HlslType *type, Value *scalar);
/* A struct from one value for each field, or an array from its elements. */
Value *hlsl_assemble(Hlsl *h, const HlslType *type, Loc loc, Value *const *parts);
Value *hlsl_construct(Hlsl *h, const HlslType *type, const Call *call);
/* An expression or a braced list. The result's type has the length that `type` may lack. */
Value *hlsl_parse_initializer(Hlsl *h, const HlslType *type);

/* operators.c */
Value *hlsl_unary(Hlsl *h, TokenKind op, Loc loc, Value *operand);
Value *hlsl_binary(Hlsl *h, TokenKind token, Loc loc, Value *left, Value *right);
Value *hlsl_conditional(Hlsl *h, Loc loc, Value *condition, Value *if_true, Value *if_false);
/* Component by component, with all three evaluated. */
Value *hlsl_select(Hlsl *h, Loc loc, Value *condition, Value *if_true, Value *if_false);
Value *hlsl_sequence(Hlsl *h, Value *first, Value *second);

/* assign.c */
/* `action` is such as "assign to". */
bool hlsl_check_writable(Hlsl *h, Value *target, const char *action);
/* Evaluates its subscripts in the setup, and gives an l-value that may be read and written any number of
 * times. */
Value *hlsl_pin(Hlsl *h, Expr **setup, Value *target);
/* Of a writable target, and a value of its type. */
Expr *hlsl_store(Hlsl *h, Value *target, Value *value);
/* Converts and stores an `out` argument. The second first checks that it can be written. */
void hlsl_give_back(Hlsl *h, Expr **setup, Value *target, Value *value);
void hlsl_give(Hlsl *h, Expr **effects, Value *target, Value *value);
Setter *hlsl_new_setter(Hlsl *h, const HlslType *type, Loc loc);
Value *hlsl_setter_value(Hlsl *h, const Setter *setter, const HlslType *type, Access access, Loc loc);
/* An l-value of `type` whose components are these pinned scalars. */
Value *hlsl_gather(Hlsl *h, Expr *setup, const HlslType *type, Value *const *scalars, Access access, Loc loc);
/* `op` is TOKEN_EQUAL, or a binary operator. */
Value *hlsl_assign(Hlsl *h, TokenKind op, Loc loc, Value *target, Value *value);
Value *hlsl_increment(Hlsl *h, const Token *op, Value *target, bool is_postfix);

/* select.c. All keep l-values such. */
Value *hlsl_bit_mask(Hlsl *h, const HlslType *type, const Field *field, bool is_in_place);
Value *hlsl_field(Hlsl *h, Value *base, const Field *field);
/* Of an array, a vector or a matrix; `index` is an int or a uint. */
Value *hlsl_element(Hlsl *h, Value *base, Expr *index);
/* A field or an element. */
Value *hlsl_nth_part(Hlsl *h, Value *base, uint32_t index);
/* Its part that is a `type`, which is its own type or that of a base. */
Value *hlsl_as_base(Hlsl *h, Value *value, const HlslType *type);
bool hlsl_derives_from(const HlslType *type, const HlslType *base);
/* The part of a numeric l-value that a cast to `type` keeps. */
Value *hlsl_leading_components(Hlsl *h, Value *base, const HlslType *type);
Value *hlsl_subscript(Hlsl *h, Loc loc, Value *base, Value *index);
Value *hlsl_select_name(Hlsl *h, Value *base, const Token *name);
/* These report that there is none. */
Value *hlsl_no_subscript(Hlsl *h, const HlslType *type, Loc loc);
Value *hlsl_no_member(Hlsl *h, Value *object, const Token *name);

/* literal.c */
Value *hlsl_parse_number(Hlsl *h);
Value *hlsl_parse_string(Hlsl *h);

/* words.c */
typedef enum Introducer {
    INTRODUCES_NOTHING,
    INTRODUCES_STRUCT,
    INTRODUCES_INTERFACE,
    INTRODUCES_ENUM,
    INTRODUCES_TYPEDEF,
    INTRODUCES_USING,
    INTRODUCES_ASSERTION,
    INTRODUCES_NAMESPACE,
    INTRODUCES_TEMPLATE,
    INTRODUCES_CBUFFER,
    INTRODUCES_TBUFFER,
    INTRODUCES_TECHNIQUE,
    INTRODUCES_STATE, /* Of an effect or a root signature; ignored. */
} Introducer;

typedef enum TypeWord {
    TYPE_WORD_NONE,
    TYPE_WORD_VOID,
    TYPE_WORD_STRING,
    TYPE_WORD_VECTOR,
    TYPE_WORD_MATRIX,
    TYPE_WORD_UNSIGNED
} TypeWord;

Keyword hlsl_keyword_here(Parser *parser, Name *name);
uint32_t hlsl_modifier_of(Hlsl *h, const Token *token);
/* Of the lowest of these. */
const char *hlsl_modifier_name(uint32_t modifiers);
Introducer hlsl_introducer_of(Hlsl *h, const Token *token);
TypeWord hlsl_type_word_of(Hlsl *h, Name *name);
/* NULL unless the name is such as "float3x2". */
const HlslType *hlsl_numeric_named(Hlsl *h, Name *name, Loc loc);
bool hlsl_is_word(const Token *token, const char *text);
/* `lower` is in lower case. */
bool hlsl_equals_in_any_case(const char *text, const char *lower);

/* scope.c */
Name *hlsl_name(Hlsl *h, const char *text);
uint32_t hlsl_open_scope(Parser *parser);
void hlsl_close_scope(Parser *parser, uint32_t mark);
HlslScope *hlsl_new_scope(Hlsl *h, Record *record);
/* In the innermost scope. Reports a name that is already there, and declares it all the same. */
HlslSymbol *hlsl_declare(Hlsl *h, Name *name, HlslSymbolKind kind, Loc loc);
void hlsl_declare_value(Hlsl *h, Name *name, Value *value, Loc loc);
HlslSymbol *hlsl_declare_type(Hlsl *h, Name *name, const HlslType *type, Loc loc);
HlslSymbol *hlsl_find_here(Hlsl *h, const Name *name);
/* There or in what it uses. */
HlslSymbol *hlsl_find_in(Hlsl *h, HlslScope *scope, const Name *name);
HlslSymbol *hlsl_find(Hlsl *h, const Name *name);
/* Looks past variables and functions. */
HlslSymbol *hlsl_find_type(Hlsl *h, const Name *name);
/* Takes the name for that of a declaration that lacks one, if there is such. */
bool hlsl_supply_missing_name(Hlsl *h, Name *name);
/* `what` is "name", "type" or "function". */
void hlsl_report_undeclared(Hlsl *h, Name *name, Loc loc, const char *what);
void hlsl_skipped_name(Parser *parser, const Token *name);
/* A name that may be declared. NULL after an error. */
const Token *hlsl_expect_name(Hlsl *h, const char *what);

/* Where the parser was, while it reads another part of the file. */
typedef struct Detour {
    const Token *token, *half_used;
    HlslScope *scope;
    uint32_t depth, first_visible_local, first_message;
    bool is_lost, is_in_angles;
    bool *lacks_member_type;
} Detour;

Detour hlsl_begin_detour(Hlsl *h, const Token *token, HlslScope *scope);
void hlsl_end_detour(Hlsl *h, Detour detour);
/* At an opening brace: each instance of a template reads what it encloses again. */
void hlsl_spend_on_instance(Hlsl *h);

/* parse_type.c */
/* A name with its namespaces and template arguments. */
typedef struct Path {
    Name *name;
    Loc loc;
    HlslSymbol *symbol;   /* NULL for what is built in or unknown. */
    const HlslType *type; /* If it names one; also after an error. */
    HlslScope *qualifier; /* Or NULL. */
    TemplateArguments template;
    bool is_const;
} Path;

/* Attributes, modifiers and the type that they apply to. */
typedef struct Specifiers {
    Loc loc;
    const HlslType *type;
    uint32_t modifiers;
    Attributes attributes;
    bool declares_record;
} Specifiers;

static inline bool is_scope_operator(const Token *token)
{
    return token->kind == TOKEN_COLON && token[1].kind == TOKEN_COLON &&
           !(token[1].flags & TOKEN_AFTER_SPACE);
}

Path hlsl_parse_path(Hlsl *h, bool wants_type);
/* The token after the type's name that starts here, or NULL if none does. */
const Token *hlsl_after_type(Hlsl *h, const Token *token);
bool hlsl_starts_modifier(Hlsl *h, const Token *token);
Specifiers hlsl_parse_specifiers(Hlsl *h, Attributes attributes);
/* As in a cast, with its array sizes. */
const HlslType *hlsl_parse_type(Hlsl *h);
const HlslType *hlsl_parse_array_suffix(Hlsl *h, const HlslType *element);
TemplateArgument hlsl_parse_template_argument(Hlsl *h);
TemplateArguments hlsl_parse_template_arguments(Hlsl *h);
const Token *hlsl_after_angles(const Token *open);
void hlsl_restrict_modifiers(Hlsl *h, uint32_t *modifiers, uint32_t allowed, Loc loc, const char *where);

/* attributes.c */
/* Where a subscript could stand too, as after a lost semicolon. */
static inline bool starts_attribute(const Token *token)
{
    if (token->kind != TOKEN_LEFT_BRACKET || !(token->flags & TOKEN_STARTS_LINE))
        return false;
    return token[1].kind == TOKEN_LEFT_BRACKET || after_brackets(token)->kind == TOKEN_NAME;
}

Attributes hlsl_parse_attributes(Hlsl *h);
const Attribute *hlsl_find_attribute(const Attributes *attributes, const char *name);
/* These report an argument that is missing or of another kind. */
bool hlsl_attribute_number(Hlsl *h, const Attribute *attribute, uint32_t index, uint32_t *number);
const char *hlsl_attribute_text(Hlsl *h, const Attribute *attribute, uint32_t index);
/* Semantics, register, packoffset and annotations. */
void hlsl_parse_trailers(Hlsl *h, Declarator *declarator);

/* parse_expr.c */
/* In a method. */
Value *hlsl_this(Hlsl *h, Loc loc);
Value *hlsl_parse_expression(Hlsl *h);
Value *hlsl_parse_assignment(Hlsl *h);
Value *hlsl_parse_conditional(Hlsl *h);

/* parse_stmt.c */
extern const Grammar hlsl_grammar;

/* hlsl.c */
void hlsl_apply_directives(Parser *parser);

/* declarations.c */
bool hlsl_starts_declaration(Hlsl *h);
void hlsl_parse_declaration(Hlsl *h, Attributes attributes);
/* Up to the end of the file or a closing brace. */
void hlsl_parse_members(Hlsl *h);

/* variables.c */
/* Up to the semicolon. */
void hlsl_parse_variables(Hlsl *h, const Specifiers *specifiers);
/* After its name; takes its array sizes. */
Declarator hlsl_begin_declarator(Hlsl *h, const Specifiers *specifiers, const Token *name);
/* Reports a type that no variable can have, and replaces it. */
bool hlsl_check_complete(Hlsl *h, Declarator *declarator);
/* Runs before the entry point, after those that were added before it. */
void hlsl_add_startup(Hlsl *h, Expr *effect);

/* structs.c */
const HlslType *hlsl_parse_struct(Hlsl *h, bool *is_declared);
const HlslType *hlsl_parse_enum(Hlsl *h, bool *is_declared);
Record *hlsl_new_record(Hlsl *h, const char *name, Loc loc);
/* From its bases to after its closing brace. */
void hlsl_parse_record_body(Hlsl *h, Record *record, Name *name);
/* After its array sizes. */
void hlsl_parse_field(Hlsl *h, const Declarator *declarator);
void hlsl_add_field(Hlsl *h, Record *record, Field field);
const HlslType *hlsl_finish_record(Hlsl *h, Record *record);

/* functions.c */
/* Whether a function's name, perhaps qualified, and its parameters follow. */
bool hlsl_starts_function(const Token *token);
void hlsl_parse_function(Hlsl *h, Specifiers *specifiers);
/* From its name to before its body. It is not declared. */
HlslFunction *hlsl_parse_function_head(Hlsl *h, Specifiers *specifiers, TemplateArguments *specialization);
/* Such as "operator+" too. Moves past it. NULL after an error. */
Name *hlsl_parse_function_name(Hlsl *h);
HlslFunction *hlsl_new_function(Hlsl *h, const char *name, const HlslType *result, Loc loc);
HlslSymbol *hlsl_function_symbol(Hlsl *h, Name *name, Loc loc);
/* Before its body. Gives the earlier declaration, if there is one. */
HlslFunction *hlsl_declare_function(Hlsl *h, HlslFunction *function);
/* Or its semicolon. */
void hlsl_parse_body(Hlsl *h, HlslFunction *function);
void hlsl_check_waiting_bodies(Hlsl *h);
/* The global ones that are defined. */
void hlsl_suggest_functions(Hlsl *h, Suggestion *suggestion);
/* Lists what `entry` reaches, with it, and reports what is wrong with that in this stage. It may be NULL. */
void hlsl_finish_functions(Hlsl *h, HlslFunction *entry);

/* calls.c */
Value *hlsl_call_named(Hlsl *h, const Path *path, const Call *call);
bool hlsl_is_method_template(Hlsl *h, Value *object, const Name *name);
Value *hlsl_call_method(Hlsl *h, Value *object, Name *name, const Call *call);
Value *hlsl_no_method(Hlsl *h, Value *object, const Call *call);
/* NULL unless the object has such an operator. `text` is such as "+". */
Value *hlsl_call_operator(Hlsl *h, const char *text, Loc loc, Value *object, Value *const *args,
                          uint32_t count);
/* The arguments must be convertible. `object` is NULL but for a method. */
Value *hlsl_call_function(Hlsl *h, HlslFunction *function, Value *object, const Call *call);
/* "float2, int" */
const char *hlsl_argument_types(Hlsl *h, const Call *call);
bool hlsl_has_error_argument(const Call *call);
/* Reports another number of arguments. */
bool hlsl_check_count(Hlsl *h, const Call *call, uint32_t least, uint32_t most);

/* templates.c */
void hlsl_parse_template(Hlsl *h);
const HlslType *hlsl_instantiate_struct(Hlsl *h, Template *template, const TemplateArguments *given, Loc loc);
/* From 1, and less than GENERALITY_COUNT. It is higher for `f(T)` than for `f(vector<T, N>)`. */
enum { GENERALITY_COUNT = 256 };
uint32_t hlsl_generality(Hlsl *h, const Template *template);
/* The instance that the call asks for; NULL if its arguments cannot be deduced or substituted. */
HlslFunction *hlsl_instantiate_function(Hlsl *h, Template *template, const Call *call);
Template *hlsl_next_template(const Template *template);

#endif
