/* What the files of the GLSL writer share. Each function goes through four steps:
 *
 *   raise      rewrites instructions into the shapes that GLSL has syntax for;
 *   place      decides which become parts of expressions, and which statements;
 *   allocate   gives variables to the values that are left, sharing them where that saves a copy;
 *   put        prints.
 *
 * Raised code is no longer valid IR. A SHUFFLE has one operand. A STORE, and an INSERT into a vector, may
 * have a mask. A scalar may stand for a vector where GLSL allows it. SPLAT, RESIZE, SAME and DIFFERENT are
 * back, and HINT is a copy into a variable. A built-in function has the operands of the GLSL call, outputs as
 * places. */
#ifndef SHALE_BACK_GLSL_WRITER_H
#define SHALE_BACK_GLSL_WRITER_H

#include "back/glsl/features.h"
#include "back/glsl/write.h"
#include "ir/build.h"

typedef enum Precision { NO_PRECISION, LOWP, MEDIUMP, HIGHP } Precision;
typedef enum Form { FORM_UNUSED, FORM_INLINE, FORM_STATEMENT } Form;
typedef struct Note Note;

/* The immediate of a masked STORE or INSERT: lanes as shuffle_lane reads them, and how many. */
#define mask_immediate(lanes, count) ((lanes) | (count) << 16)
#define mask_count(immediate) ((immediate) >> 16)

/* A variable of the output. */
typedef struct Var {
    const Type *type;
    const char *wanted, *name; /* The source's or NULL; and what it is declared as. */
    Note *owner;               /* What declares it. */
    Precision precision;
    bool is_precise;
    bool is_exclusive; /* A loop's index, which holds nothing else. */
    Note *holder;      /* While allocating: the value that it was last given. */
    const void *taker; /* While allocating: the list of results or parameters that has it. */
    uint32_t readers;  /* While copying in parallel: the copies that still need its old value. */
} Var;

/* About a body. */
typedef struct Arm {
    Inst *region; /* NULL for a function's own. */
    struct Arm *outer;
    struct Arm *loop;   /* The innermost loop's, which may be this. */
    struct Arm *leaves; /* The innermost that a branch in this one leaves, if it leaves this one too. */
    uint32_t depth, end;
    uint32_t statement_count; /* Without its terminator. */
    Inst *first_statement, *last_statement;
} Arm;

/* About an instruction, in its `data`. Constants have none. */
struct Note {
    Inst *inst, *previous;
    Arm *arm;
    uint32_t at;              /* Its position. Parameters and results have their region's. */
    uint32_t uses;            /* 0, 1 or more. */
    uint8_t form;             /* Form */
    uint8_t precision;        /* Precision: the least that its expression has. */
    uint16_t index_size;      /* Of a constant-index-expression, where Appendix A holds; else 0. */
    bool is_kept;             /* It must be a statement. */
    bool is_choice;           /* An `if` that is `?:`, `&&` or `||`. */
    bool is_read, is_written; /* Of a place parameter or an image. */
    bool is_indexed;          /* Of a global: not only by constants. */

    /* Where its users evaluate it. */
    bool is_conditional, is_subscript;
    uint8_t depth, copy_depth;
    uint32_t deadline; /* The last position. */
    uint32_t size;     /* Of a statement's expressions. */
    Note *user, *statement;
    Arm *site;

    union {
        struct { /* A variable in memory. */
            uint32_t next_read, next_write;
            Inst *first_use;
            const Body *home;
            /* Only of a global: */
            const char *text;         /* Its name. */
            const char *array;        /* That of the array that it is a member of. */
            const Function *named_by; /* The function being printed, if that names it. */
        };
        struct { /* A region. */
            Arm *arms;
            Inst *index;       /* Of a loop. */
            bool shares_index; /* With a result, so that its variable outlives the loop. */
            uint32_t end;
        };
        struct {                 /* A value. */
            Inst *region;        /* Of a result or a loop's parameter. */
            Note *source, *sink; /* What it is a new version of, and what it is copied to. */
            VEC(uint32_t) reads;
        };
    };
    Var *var;
};

enum { READS_GLOBALS = 1, WRITES_GLOBALS = 2, WRITES_PLACES = 4, NEEDS_NEIGHBOURS = 8 };

/* In a function's `data`. */
typedef struct Routine {
    const char *name;
    uint32_t effects;
    Arm arm;
    InstList globals; /* Those that it names. */
} Routine;

typedef struct TypeNames {
    const char *name, **members;
} TypeNames;

typedef struct Entry Entry;
typedef struct Helper Helper;

typedef struct Writer {
    Module *module;
    Arena *arena;
    uint32_t version;
    bool is_es;
    Stage stage;
    bool has_counted_loops; /* Appendix A of GLSL ES 1.00 holds. */
    bool is_compatibility;
    bool needed[OUTPUT_FEATURE_COUNT], extensions[OUTPUT_EXTENSION_COUNT];
    Loc loc;

    Text *out;
    Text structs, helper_text;
    uint32_t indent;
    VEC(TypeNames) types; /* By Type.id. */
    VEC(Helper *) helpers;
    InstList colors; /* Outputs that `main` copies to gl_FragData at its end. */

    uint32_t tally[2][HIGHP + 1]; /* Variables of floats and of integers, by precision. */
    bool uses_high;
    Precision defaults[2], highest;

    Table names;
    VEC(Entry *) locals; /* The names in scope. */
    VEC(Entry *) flags;  /* The names that last to the function's end. */
    uint32_t temporaries;
    bool keeps_names;    /* Structs that are named now are part of the interface. */
    bool hides_builtins; /* The interface has the name of a built-in function. */

    Function *function;
    uint32_t position;
    bool has_return;
} Writer;

static inline Note *note_of(const Inst *inst)
{
    return inst->data;
}

static inline Routine *routine_of(const Function *function)
{
    return function->data;
}

static inline bool is_inline(const Inst *inst)
{
    return inst->op != OP_CONSTANT && note_of(inst)->form == FORM_INLINE;
}

/* The variable that holds it, or NULL. */
static inline Var *var_of(const Inst *inst)
{
    return inst->op == OP_CONSTANT ? NULL : note_of(inst)->var;
}

/* features.c */
bool version_has(const Writer *w, OutputFeature feature);
/* By its version, or by an extension that may be used. */
bool output_has(const Writer *w, OutputFeature feature);
/* Asks for the extension, or reports the lack, once. `what` is a name to blame, or NULL. */
void output_needs_for(Writer *w, OutputFeature feature, const char *what);
#define output_needs(w, feature) output_needs_for(w, feature, NULL)
/* For a qualifier that is dropped where it is absent. */
bool output_keeps(Writer *w, OutputFeature feature);
void put_extensions(Writer *w);

/* Whether such values can only be copied part by part. */
static inline bool is_copied_in_parts(const Writer *w, const Type *type)
{
    return type->holds & HOLDS_ARRAY && !version_has(w, CAN_ARRAY_VALUES);
}

/* Whether gl_FragColor and shadow2D stay: the version has nothing else, or the source chose them. */
static inline bool keeps_deprecated(const Writer *w)
{
    const SourceLanguage *source = &w->module->source;
    if (w->is_es)
        return w->version == 100;
    return w->version < 140 || w->is_compatibility || has_mode(&w->module->execution, MODE_BROADCAST_COLOR) ||
           (!source->is_es && source->version >= 140);
}

/* write.c */
void put(Writer *w, const char *text);
/* Takes only %s and %u, and is much faster than printf. */
PRINTF_LIKE(2, 3) void put_format(Writer *w, const char *format, ...);
void put_number(Writer *w, uint64_t number);
void put_indent(Writer *w);
/* Messages are about this position from now on, unless there is none. */
void blame(Writer *w, Loc loc);
/* Removes what was put since `start`, and returns it. */
const char *take_text(Writer *w, uint32_t start);
/* Moves what was put since `start` to `place`, which is earlier. */
void move_text(Writer *w, uint32_t start, uint32_t place);

/* reserved.c */
bool is_keyword_in(const char *name, uint32_t version, bool is_es);
bool is_builtin_function(const char *name);

/* names.c */
/* Only changed if it is a keyword. `global` may be NULL; else functions that do not use it may hide it. */
const char *name_interface(Writer *w, const char *wanted, Note *global);
const char *name_block(Writer *w, const char *wanted);
const char *name_buffer(Writer *w, const Struct *block);
const char *name_member(Writer *w, const Type *type, uint32_t index);
const char *name_private(Writer *w, const char *wanted, Note *global);
const char *name_function(Writer *w, const Function *function);
const char *name_helper(Writer *w, const char *builtin);
/* `wanted` may be NULL. */
const char *name_local(Writer *w, const char *wanted);
const char *name_flag(Writer *w, const char *wanted);
bool name_is_hidden(Writer *w, const char *builtin);
/* Ends the scope of the locals that were named since there were `count`. */
void release_names(Writer *w, uint32_t count);
void release_function_names(Writer *w);

/* types.c */
/* Of its element, for an array. The first use checks and declares it. */
TypeNames names_of_type(Writer *w, const Type *type);
void put_type(Writer *w, const Type *type);
void put_dimensions(Writer *w, const Type *type);
void put_precision(Writer *w, const Type *type, Precision precision);
void put_declarator(Writer *w, const Type *type, Precision precision, const char *name);
void put_default_precisions(Writer *w, Precision floats, Precision integers);

/* precision.c */
Precision precision_of_flags(uint32_t inst_flags);
Precision precision_of_decorations(const Decorations *decorations);
Precision precision_of_place(const Inst *place);
void set_precision(Inst *inst, Precision precision);
Precision precision_of_result(const Function *function);
void tally_precision(Writer *w, const Type *type, Precision precision);
void choose_default_precisions(Writer *w);

/* constants.c */
typedef enum Binding {
    BINDS_ASSIGNMENT,
    BINDS_CHOICE,
    BINDS_OR,
    BINDS_XOR,
    BINDS_AND,
    BINDS_BIT_OR,
    BINDS_BIT_XOR,
    BINDS_BIT_AND,
    BINDS_EQUALITY,
    BINDS_ORDER,
    BINDS_SHIFT,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_PREFIX,
    BINDS_POSTFIX
} Binding;
/* In parentheses if it binds less tightly than `least`. */
void put_constant(Writer *w, const Constant *constant, Binding least);

/* raise.c, and what it shares with raise_*.c and precision.c */
typedef struct Raiser {
    Writer *w;
    Module *module;
    Body *body;
    const Inst *current; /* New instructions get its position and flags. */
    uint32_t clock;      /* Counts writes. */
} Raiser;

/* One component. */
typedef struct Lane {
    Inst *source;
    uint32_t index;
} Lane;

void raise_module(Writer *w);
Note *add_note(Writer *w, Inst *inst);
/* For the parameters or results of a region, which is NULL for a function. */
void add_leaf_notes(Writer *w, const InstList *leaves, Inst *region);
/* Appends it to the body. */
Inst *raise_keep(Raiser *r, Inst *inst);
Inst *raise_new(Raiser *r, Op op, const Type *type, Inst *const *args, uint32_t count, uint32_t immediate);
Inst *raise_copy(Raiser *r, Inst *value);
void settle_precision(Raiser *r, Inst *inst);
Lane source_lane(Raiser *r, Inst *value, uint32_t index);
Inst *gather_lanes(Raiser *r, const Lane *lanes, uint32_t count);
/* Whether the next instruction, alone, uses `inst`, and stores it where `value` still is. */
bool is_written_back(const Raiser *r, const Inst *inst, const Inst *value);
/* These return what replaces the instruction, or NULL if it stays, perhaps changed. */
Inst *raise_composite(Raiser *r, Inst *inst);
Inst *raise_image(Raiser *r, Inst *inst);
void narrow_operands(Raiser *r, Inst *inst);
void raise_store(Raiser *r, Inst *store);
void raise_loop(Raiser *r, Inst *loop);
void raise_repeat(Raiser *r, Inst *repeat);

/* number.c and place.c */
void number_function(Writer *w, Function *function);
void place_function(Writer *w, Function *function);

/* allocate.c */
void allocate_variables(Writer *w, Function *function);
/* Calls `visit` for each value or variable that the expression of `value` reads. */
void each_read(const Inst *value, void (*visit)(void *user, Note *read), void *user);
/* The parameters or results that a loop's entry or a branch gives values to. */
const InstList *receivers_of(const Inst *inst);

/* expressions.c */
typedef struct Operator {
    const char *text; /* NULL if the operation is no binary operator. */
    Binding binding;
} Operator;
Operator operator_of(const Inst *inst);
Op negated_comparison(Op op);
const char *comparison_text(Op op);
/* A value or a place, by its name if it has one. */
void put_value(Writer *w, const Inst *value, Binding least);
void put_expression(Writer *w, const Inst *inst, Binding least);
void put_negation(Writer *w, const Inst *condition, Binding least);
void put_swizzle(Writer *w, uint32_t lanes, uint32_t count);
void put_subscript(Writer *w, const Inst *whole, const Type *type, const Inst *index);
void put_arguments(Writer *w, const Inst *inst);

/* calls.c, images.c and helpers.c */
void put_builtin_call(Writer *w, const Inst *inst);
const char *image_function(Writer *w, const Inst *inst);
bool uses_old_texture_name(const Writer *w, const Inst *inst);
/* The name of a function that stands in for the built-in `name`, or NULL if there is none. */
const char *supply_helper(Writer *w, const Inst *inst, const char *name);
const char *supply_alias(Writer *w, const Inst *inst, const char *name);

/* assignments.c */
/* `qualifier` ends with a space, or is empty. */
void put_qualified_declaration(Writer *w, Var *var, const char *qualifier);
void put_declaration(Writer *w, Var *var);
void put_declaration_line(Writer *w, Var *var);
void put_statement(Writer *w, const Inst *inst);
/* An assignment, in its shortest form and without a semicolon. */
void put_update(Writer *w, const Var *var, const Inst *value);
void put_stored_update(Writer *w, const Inst *store);
void put_assignment_to(Writer *w, const char *destination, const Inst *value);
/* What a loop's entry or a branch copies, but for the parameter `skipped`. */
void put_copies(Writer *w, const Inst *inst, const Inst *skipped);
bool has_copies(const Inst *inst);

/* control.c */
void put_function_body(Writer *w, const Function *function);

/* globals.c, builtins.c, colors.c and layouts.c */
void name_globals(Writer *w);
void put_globals(Writer *w);
/* The initializers that a declaration cannot hold. */
void put_late_initializers(Writer *w);
void put_color_copies(Writer *w);
void put_interpolation(Writer *w, uint32_t flags);
void put_storage(Writer *w, Storage storage);
/* Whether only the compatibility profile has it. */
bool is_fixed_function(const Global *global);
void name_builtin(Writer *w, Inst *global);
/* Whether it is the second source of blending. */
bool is_secondary_color(const Decorations *decorations);
/* Makes gl_FragColor and its kin from declared outputs, or the reverse. */
void adapt_colors(Writer *w);
void put_builtin_declarations(Writer *w);
/* Returns whether there was one. */
bool put_layout(Writer *w, const Inst *global);
void put_member_layout(Writer *w, const Inst *global, uint32_t index, uint32_t *end);
void put_stage_layouts(Writer *w);

#endif
