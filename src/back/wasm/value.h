/* The values that the WebAssembly back end computes with, and the operations on them.
 *
 * A Value is one scalar of each of four invocations, the lanes. A uniform one is the same in all, and is a
 * plain i32, i64, f32 or f64; a varying one is a v128. Operations take any mix of the two. All four lanes are
 * always computed, active or not, so nothing may trap or hang whatever a lane holds.
 *
 *   bool          uniform: 0 or 1; varying: a lane of all zeros or all ones
 *   8 and 16 bits integers are extended to 32 by their signedness; an f16 is an f32 that is rounded to half
 *   64 bits       varying: a pair of v128, with lanes 0 and 1 and with lanes 2 and 3
 *
 * Values are nodes of a graph that is only later written out. Equal pure operations are one node, and one
 * that nothing uses costs nothing. What depends only on constants and on memory that is fixed during a call
 * from the host is computed once, at the start of that call.
 *
 * Nodes are written in the order in which they are made, and C leaves the order of a call's arguments open.
 * So at most one argument may make any, constants and `retyped` aside; tools/lint checks that. */
#ifndef SHALE_BACK_WASM_VALUE_H
#define SHALE_BACK_WASM_VALUE_H

#include "ir/ir.h"
#include "wasm/ops.h"

typedef struct Lanes Lanes; /* The writer's state. */
typedef struct Node *Value;
typedef struct Node *Label;
typedef struct Node *Slot; /* A variable. */

enum { LANE_COUNT = 4 }; /* Of a quad: (0, 0), (1, 0), (0, 1), (1, 1). */

/* When a value is known. */
typedef enum Known { KNOWN_NOW, KNOWN_AT_START, KNOWN_LATE } Known;

/* Outside graph.c and emit.c, only `scalar`, `is_varying`, `known` and `bits` are of interest. */
typedef struct Node {
    uint16_t op;    /* WasmOp or NodeOp */
    uint8_t scalar; /* Scalar */
    bool is_varying;
    uint8_t known; /* Known */
    uint8_t lane;
    bool is_pure, is_closed, is_inline, is_stored, is_pinned, is_flat, is_read_early;
    uint8_t depth;
    uint32_t arg_count;
    Value *args;
    union {
        /* Of a constant: as wasm has it, so 32-bit lanes are two to a word, and a uniform one is bits[0]. */
        uint64_t bits[2];
        uint8_t bytes[16];
        struct Routine *callee;
        Label target, *targets;
    };
    Value first; /* If set, lane i is this uniform value + i * step. */
    uint32_t step;
    Label scope;
    struct Node *link;
    uint32_t index, at, last, use_count, home;
} Node;

Arena *lanes_arena(Lanes *w);
const Module *lanes_module(Lanes *w);
/* For choosing between code in place and a call. */
bool is_in_loop(Lanes *w);
bool is_code_large(Lanes *w);
/* Refuses the shader. */
PRINTF_LIKE(3, 4) _Noreturn void refuse(Lanes *w, Loc loc, const char *format, ...);

/* Constants. `bits` is as in a Constant. */
Value of_bits(Lanes *w, Scalar scalar, uint64_t bits);
Value of_number(Lanes *w, Scalar scalar, double number);
Value of_float(Lanes *w, float number);
Value of_int(Lanes *w, int32_t number);
Value of_uint(Lanes *w, uint32_t number);
/* A uniform true. */
Value every_lane(Lanes *w);
/* A v128 with these 32-bit lanes. */
Value of_lanes(Lanes *w, Scalar scalar, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
/* Whether it is a uniform constant; `bits`, which may be NULL, is then as in a Constant. */
bool is_constant(Value value, uint64_t *bits);

/* Between uniform and varying, for every scalar type. */
Value spread(Lanes *w, Value value);
Value lane_of(Lanes *w, Value value, uint32_t lane);
Value from_lanes(Lanes *w, const Value lanes[LANE_COUNT]);
/* The value, spread, as one v128. Of 64 bits that is half 0 or 1, and only for `raw` and `from_halves`. */
Value half_of(Lanes *w, Value value, uint32_t half);
Value from_halves(Lanes *w, Value low, Value high);
/* The same wasm value under another name: any v128, or among the scalars that are an i32, or an i64. */
Value retyped(Lanes *w, Value value, Scalar scalar);

/* One pure wasm instruction, with the operands that it takes and NULL for the others. An operand that must be
 * a v128 is spread. The result is varying if it is a v128. */
Value raw(Lanes *w, WasmOp op, Scalar result, Value a, Value b, Value c);
/* extract_lane, or with `b` replace_lane. */
Value raw_lane(Lanes *w, WasmOp op, Scalar result, Value a, Value b, uint32_t lane);
Value shuffle_bytes(Lanes *w, Value a, Value b, const uint8_t bytes[16]);
/* Of 32-bit lanes: hexadecimal digit i, from the right, picks lane i; 4 to 7 are those of `b`. */
Value shuffle_lanes(Lanes *w, Value a, Value b, uint32_t lanes);
/* Turns each lane's four words into each word's four lanes, and back. */
void transpose_lanes(Lanes *w, Value vectors[4]);

/* `condition` is a bool; the others have one type, whichever. */
Value choose(Lanes *w, Value condition, Value if_true, Value if_false);
/* Uniform bools about all four lanes of a bool, and a u32 with a bit for each. */
Value any_lane(Lanes *w, Value condition);
Value all_lanes(Lanes *w, Value condition);
Value lane_bits(Lanes *w, Value condition);

/* Any operation of core/ops.h that goes component by component. It folds constants and trivial cases, and
 * leaves the rest to `compute`. */
Value apply(Lanes *w, Op op, Scalar result, const Value *args, uint32_t count);
Value compute(Lanes *w, Op op, Scalar result, const Value *args);
/* The result has the type of `a`, or is a bool if the operation compares. */
Value op1(Lanes *w, Op op, Value a);
Value op2(Lanes *w, Op op, Value a, Value b);
Value add(Lanes *w, Value a, Value b);
Value sub(Lanes *w, Value a, Value b);
Value mul(Lanes *w, Value a, Value b);
Value converted(Lanes *w, Value value, Scalar scalar);
/* `b` becomes a number of a's type. */
Value op2_with(Lanes *w, Op op, Value a, int64_t b);
/* Of bools. */
Value is_false(Lanes *w, Value condition);
Value both(Lanes *w, Value a, Value b);
Value either(Lanes *w, Value a, Value b);

/* Memory. An address is a u32 or an i32, and must be valid in every lane, active or not. What is `is_fixed`
 * does not change during a call from the host: uniform buffers, descriptors, sampled textures, tables. */
/* Of any scalar type as a buffer holds it. A varying address gathers. */
Value load_scalar(Lanes *w, Scalar scalar, Value address, uint32_t offset, bool is_fixed);
/* In the lanes where `mask` holds, of which the last wins. The others' addresses need not be valid. */
void store_scalar(Lanes *w, Value address, uint32_t offset, Value value, Value mask);
/* One wasm instruction at a uniform address. `vector` and `lane` are for load_lane and store_lane. */
Value raw_load(Lanes *w, WasmOp op, Scalar result, Value address, uint32_t offset, bool is_fixed);
Value raw_load_lane(Lanes *w, WasmOp op, Value address, uint32_t offset, Value vector, uint32_t lane,
                    bool is_fixed);
void raw_store(Lanes *w, WasmOp op, Value address, uint32_t offset, Value value, uint32_t lane);
/* ZERO_BYTES that read as zeros, and as many that may be written and are never read. */
enum { ZERO_ADDRESS = 0, ZERO_BYTES = 256, SINK_ADDRESS = 256 };

/* Plain control flow, on uniform bools; it leaves the active lanes alone. A value is only visible until the
 * end of the scope that it was made in, so results leave by way of slots. A slot is as varying as its first
 * value. */
Slot new_slot(Lanes *w, Value first);
/* Varying, and zero at first. */
Slot new_lanes_slot(Lanes *w, Scalar scalar);
Value slot_get(Lanes *w, Slot slot);
void slot_set(Lanes *w, Slot slot, Value value);
/* The same for several. */
void new_slots(Lanes *w, Slot *slots, const Value *first, uint32_t count);
void get_slots(Lanes *w, const Slot *slots, Value *out, uint32_t count);
void set_slots(Lanes *w, const Slot *slots, const Value *values, uint32_t count);
Label begin_block(Lanes *w);
Label begin_loop(Lanes *w);
/* A block that is skipped unless the condition holds. For an `else`, jump out of a block around both. */
Label begin_when(Lanes *w, Value condition);
void end_scope(Lanes *w, Label label);
void end_with_jump(Lanes *w, Label label, Label target);
/* To the end of a block, or the start of a loop. */
void jump(Lanes *w, Label label);
void jump_if(Lanes *w, Label label, Value condition);
/* The last label is for all indices from there on. */
void jump_table(Lanes *w, Value index, const Label *labels, uint32_t count);

/* A function that is written once for each `key` and each list of argument types, uniform and varying being
 * different types. Its results have the types that it gives them. It may call others. One that `is_pure` only
 * reads fixed memory and writes none; its calls are merged, dropped and moved like any pure operation.
 * Inside, no value of the caller is visible but constants, and there are no active lanes to ask for. */
typedef void Helper(Lanes *w, uint32_t key, const Value *args, Value *results);
void call_helper(Lanes *w, Helper *helper, uint32_t key, bool is_pure, const Value *args, uint32_t arg_count,
                 Value *results, uint32_t result_count);

/* Bools: the lanes that run this code, which are at least one; and those of them that are no helpers. */
Value active_lanes(Lanes *w);
Value writing_lanes(Lanes *w);
/* An i32: x or y of the fragment's pixel. */
Value pixel_coordinate(Lanes *w, uint32_t axis);

/* The components of an IR value, in order: a matrix by column, a pair's first member first. An image or a
 * sampler has two, both u32: the addresses of the descriptors of its texture and of its sampler. */
const Value *components(Lanes *w, const Inst *value);
enum { IMAGE_DESCRIPTOR_SIZE = 64 };

/* These translate an instruction, and fill in its components. They may give varying ones whatever the
 * operands; where those of a pure operation are all uniform, the four lanes must agree. */
/* From OP_CONVERT to OP_FWIDTH_COARSE, and from OP_ELECT to OP_QUAD_ANY. */
void translate_operation(Lanes *w, const Inst *inst, Value *out);
/* From OP_SAMPLE to OP_IS_RESIDENT. */
void translate_image(Lanes *w, const Inst *inst, Value *out);
/* The address of what an OP_TEXEL names, where `is_inside`. `image` is the components of its image. */
Value texel_address(Lanes *w, const Inst *texel, const Value *image, Value *is_inside);
/* Refuses an image or a sampler, or an array of them, that cannot be used here. */
void check_image_global(Lanes *w, const Inst *global);

#endif
