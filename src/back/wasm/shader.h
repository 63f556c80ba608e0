/* The translation of a module's IR to values: what its files share. */
#ifndef SHALE_BACK_WASM_SHADER_H
#define SHALE_BACK_WASM_SHADER_H

#include "back/wasm/graph.h"
#include "back/wasm/write.h"
#include "core/layout.h"

/* An array or a struct with more scalars than this is kept in private memory even as a value. */
enum { MOST_IN_LOCALS = 64 };

typedef enum PlaceKind {
    PLACE_BYTES,       /* As a buffer has it: blocks, shared memory, tables, and the host's arrays. */
    PLACE_LANES,       /* Private memory: each scalar takes a cell that holds its four lanes. */
    PLACE_DESCRIPTORS, /* An array of resources, or one image or sampler. */
    PLACE_BUILTIN,     /* Computed when it is loaded. */
} PlaceKind;

typedef struct Place {
    PlaceKind kind;
    const Type *type;
    Value address;
    uint32_t offset;
    /* Of bytes. Where it is not `is_inside`, a load gives zeros and a store does nothing. */
    Value is_inside;
    Value extent; /* The bytes in a buffer; the descriptors in an array. */
    Layout layout;
    uint32_t spacing; /* From a vector's component to the next, unless they touch; the size of a cell. */
    bool is_fixed;
    /* Of a built-in. */
    const Inst *global;
    Value component;
} Place;

/* A value has its components, unless it is large; that, and a place, have a Place. */
typedef struct Operand {
    const Value *components;
    const Place *place;
} Operand;

/* A result or a loop's parameter, while it is being assigned. */
typedef struct Merge {
    const Type *type;
    Slot *slots;
    const Place *place;
} Merge;

/* What is left by a branch: a region, or a function. */
typedef struct Join {
    uint32_t depth;
    bool is_masked; /* Lanes may arrive apart, and wait for each other. */
    bool leaks;     /* Some lanes may go further out while others arrive. */
    bool is_inline; /* An `if` of which at most one arm gets to the end, which then needs no branch. */
    bool is_reached;
    uint32_t loop_depth;
    Label label, outer_wait;
    Value entry_mask;
    Value arriving; /* If set, it is true in the lanes that arrive, and false in those that have. */
    Slot mask;      /* If it leaks: the lanes that have arrived. */
    Merge *results;
    /* Of a loop. */
    Label start;
    Slot loop_mask;
    Merge *params;
} Join;

/* In the `data` of each instruction and leaf but constants. */
typedef struct Info {
    /* A bit for each component of a vector; ALL_VARY or 0 for other types, and for places. */
    uint8_t varying;
    bool is_used; /* Of a global. */
    Operand operand;
    Join *join;
    uint32_t address, binding; /* Of a global: its own memory, and its binding. */
} Info;

enum { ALL_VARY = 15 };

/* In a function's `data`. */
typedef struct Callee {
    Join join;
    bool may_discard, has_barrier, takes_mask;
    Routine *routine;
} Callee;

/* The words of static memory that say which invocations run. */
typedef enum State {
    STATE_X, /* The quad's least pixel; the workgroup; the first vertex. */
    STATE_Y,
    STATE_Z,
    STATE_SUBGROUP,
    STATE_ARGUMENTS, /* Of the call from the host. */
    STATE_COUNT = STATE_ARGUMENTS + 5
} State;

enum {
    BINDING_ADDRESS = 0,
    BINDING_STRIDE = 4,
    BINDING_ROW_STRIDE = 8,
    BINDING_DETAIL = 12,
    BINDING_SIZE = 16
};
enum { BINDING_COUNT = BINDING_STRIDE };

struct Shader {
    WasmOutput *output;
    Stage stage;
    bool is_for_speed;
    uint32_t size[3], invocation_count; /* Of a workgroup. */
    uint32_t state;
    uint32_t writing, discarded; /* Of a fragment shader: the addresses of these masks. */
    uint32_t clock;
    Table tables; /* A map from constants to their addresses. */
    Table starts; /* A map to where the members of structs start. */
    Callee *function;
    Label wait; /* Where the next lanes wait that are not active. */
};

static inline Info *info_of(const Inst *inst)
{
    return inst->data;
}

static inline const Callee *entry_of(const Lanes *w)
{
    return ir_entry_point(w->module)->data;
}

static inline bool is_large(const Type *type)
{
    return type_is_aggregate(type) && type->scalar_count > MOST_IN_LOCALS;
}

/* uniformity.c */
void analyze_uniformity(Lanes *w);
uint32_t varying_of(const Inst *inst);
bool is_barrier(Lanes *w, const Inst *inst);

/* places.c */
uint32_t component_count(const Type *type);
/* The types of the components. */
const uint8_t *scalars_of(Lanes *w, const Type *type);
/* The first component of a part. */
uint32_t start_of_part(Lanes *w, const Type *type, uint32_t index);
uint64_t private_size(const Type *type);
Place private_place(Lanes *w, const Type *type, Value base, uint32_t offset);
const Place *new_private_place(Lanes *w, const Type *type);
Place byte_place(Lanes *w, const Type *type, Value address, bool is_fixed);
Place table_place(Lanes *w, const Constant *constant);
Place place_of(Lanes *w, const Inst *place);
/* `index` is a constant for a struct. */
Place part_of(Lanes *w, const Place *whole, Value index);
const Place *kept_place(Lanes *w, Place place);
Value runtime_length(Lanes *w, const Place *array);
Value load_word(Lanes *w, uint32_t address);

/* transfer.c */
Value *load_place(Lanes *w, const Place *place);
void store_place(Lanes *w, const Place *place, const Value *values, Value mask);
void store_operand(Lanes *w, const Place *place, Operand operand, Value mask);

/* translate.c */
Operand operand_of(Lanes *w, const Inst *inst);
/* Refuses a type whose values cannot be had. */
void check_value_type(Lanes *w, const Type *type);
/* Any instruction but a region, a call and a terminator. */
void translate(Lanes *w, const Inst *inst);
Value load_mask(Lanes *w, uint32_t address);
/* Takes the active lanes out of those that write. */
void demote(Lanes *w);

/* control.c */
/* Without `first` components, it starts as zeros. */
Merge new_merge(Lanes *w, const Type *type, uint32_t varying, const Value *first);
void merge_in(Lanes *w, const Merge *merge, Operand operand, Value mask);
Operand merged(Lanes *w, const Merge *merge);
/* Makes them the values of a region's results or parameters. */
void take_merged(Lanes *w, const InstList *leaves, const Merge *merges);
/* A large value in memory that nothing else writes; any other as it is. */
Operand own_copy(Lanes *w, const Type *type, Operand operand);
void open_join(Lanes *w, Join *join);
void close_join(Lanes *w, Join *join);
/* Makes these the active lanes, and jumps to those that wait if there are none. */
void go_on_with(Lanes *w, Value mask);
void translate_body(Lanes *w, const Body *body);

/* double_turns.c */
/* Ahead of a loop, takes some of its turns if that is faster. `merges` are its parameters. */
void take_double_turns(Lanes *w, const Inst *loop, const Merge *merges);

/* calls.c */
void translate_call(Lanes *w, const Inst *inst);
void translate_function(Lanes *w, Function *function);
/* With the active lanes and the frame of the current routine. It may return at a barrier. */
void call_entry_point(Lanes *w);

/* builtins.c */
bool is_computed(const Inst *global);
uint32_t builtin_variance(Lanes *w, Builtin builtin);
void load_builtin(Lanes *w, const Inst *global, Value out[4]);
Value state_word(Lanes *w, State which);

/* interface.c */
bool is_table(const Global *global);
/* Whether a word of a binding is not 0. */
Value is_set(Lanes *w, uint32_t address);
void lay_out_globals(Lanes *w);
uint32_t add_binding(Lanes *w, const char *builtin, bool is_output, const Type *type);
/* Where the host keeps a value for the pixels or vertices at (x, y); `y` may be NULL. */
Place bound_place(Lanes *w, const Type *type, uint32_t binding, Value x, Value y);
/* The pixels of the quad at `corner`, along one axis; and the nearest that are in the host's rectangle. */
Value quad_pixels(Lanes *w, Value corner, uint32_t axis);
Value nearest_pixels(Lanes *w, Value pixels, uint32_t axis);
/* value + dx * x + dy * y, with the binding's slopes. */
const Value *load_with_slopes(Lanes *w, const Place *value, uint32_t binding, const Value pixels[2]);
void initialize_globals(Lanes *w, bool are_shared);
/* `at` is the vertices or the pixels; for vertices at[1] is NULL. */
void read_inputs(Lanes *w, const Value at[2]);
/* `corner` is the quad's least pixel, or NULL. */
void write_outputs(Lanes *w, const Value *corner, const Value at[2], Value mask);

/* entry.c */
void write_export(Lanes *w);

#endif
