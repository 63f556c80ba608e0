/* What the files of the HLSL front end share. It parses and checks in one pass; only the bodies of methods
 * and of templates wait. grammar.h has the parsing; resources.h, intrinsics.h and stages.h hold what the
 * language's library adds. */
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
    bool is_begun, is_complete, is_scoped_enum, is_interface;
};

static inline bool is_undefined(const HlslType *type)
{
    return type->record && !type->record->is_complete;
}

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
    VEC(struct Binding *) taken; /* The resources whose handles its body makes. */
    Loc instantiated_at;         /* Or 0. */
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

/* attributes.c */
const Attribute *hlsl_find_attribute(const Attributes *attributes, const char *name);
/* These report an argument that is missing or of another kind. */
bool hlsl_attribute_number(Hlsl *h, const Attribute *attribute, uint32_t index, uint32_t *number);
const char *hlsl_attribute_text(Hlsl *h, const Attribute *attribute, uint32_t index);

/* words.c */
/* Of the lowest of these. */
const char *hlsl_modifier_name(uint32_t modifiers);
/* `lower` is in lower case. */
bool hlsl_equals_in_any_case(const char *text, const char *lower);

/* variables.c */
/* Runs before the entry point, after those that were added before it. */
void hlsl_add_startup(Hlsl *h, Expr *effect);

/* structs.c */
Record *hlsl_new_record(Hlsl *h, const char *name, Loc loc);
void hlsl_add_field(Hlsl *h, Record *record, Field field);
const HlslType *hlsl_finish_record(Hlsl *h, Record *record);

/* functions.c */
HlslFunction *hlsl_new_function(Hlsl *h, const char *name, const HlslType *result, Loc loc);
/* A declaration may name a struct that is not yet defined, but a body or a call needs it. */
bool hlsl_check_defined_types(Hlsl *h, const HlslFunction *function, Loc loc);
void hlsl_check_waiting_bodies(Hlsl *h);
/* The global ones that are defined. */
void hlsl_suggest_functions(Hlsl *h, Suggestion *suggestion);
/* Lists what `entry` reaches, with it, and reports what is wrong with that in this stage. It may be NULL. */
void hlsl_finish_functions(Hlsl *h, HlslFunction *entry);

/* calls.c */
/* The arguments must be convertible. `object` is NULL but for a method. */
Value *hlsl_call_function(Hlsl *h, HlslFunction *function, Value *object, const Call *call);
bool hlsl_has_error_argument(const Call *call);
/* Reports another number of arguments. */
bool hlsl_check_count(Hlsl *h, const Call *call, uint32_t least, uint32_t most);

/* overloads.c */
Value *hlsl_call_method(Hlsl *h, Value *object, Name *name, const Call *call);
Value *hlsl_no_method(Hlsl *h, Value *object, const Call *call);
/* NULL unless the object has such an operator. `text` is such as "+". */
Value *hlsl_call_operator(Hlsl *h, const char *text, Loc loc, Value *object, Value *const *args,
                          uint32_t count);

#endif
