/* Appends instructions to a body. Operations on known constants are folded as they are built. */
#ifndef SHALE_IR_BUILD_H
#define SHALE_IR_BUILD_H

#include "ir/ir.h"

typedef struct Builder {
    Module *module;
    Body *body;
    Loc loc;        /* Given to new instructions, */
    uint16_t flags; /* as are these. */
} Builder;

/* The constant that the operation gives, or NULL if that is not known. */
Inst *ir_fold(Module *module, Op op, const Type *type, Inst *const *args, uint32_t count, uint32_t immediate);

/* Appends an instruction made by ir_new or ir_new_region. */
Inst *ir_emit(Builder *builder, Inst *inst);
Inst *ir_build(Builder *builder, Op op, const Type *type, Inst *const *args, uint32_t count,
               uint32_t immediate);
Inst *ir_unary(Builder *builder, Op op, const Type *type, Inst *operand);
Inst *ir_binary(Builder *builder, Op op, const Type *type, Inst *left, Inst *right);
/* The value itself if it has that type. */
Inst *ir_convert(Builder *builder, const Type *type, Inst *value);

Inst *ir_integer(Module *module, const Type *type, int64_t value);
Inst *ir_zero(Module *module, const Type *type);

Inst *ir_extract(Builder *builder, Inst *whole, uint32_t index);
Inst *ir_insert(Builder *builder, Inst *whole, Inst *part, uint32_t index);
/* `count` components of a scalar or vector, with `lanes` as shuffle_lane reads them. */
Inst *ir_swizzle(Builder *builder, Inst *value, uint32_t lanes, uint32_t count);
/* A vector or matrix with this scalar in every component. */
Inst *ir_splat(Builder *builder, const Type *type, Inst *scalar);

Inst *ir_local(Builder *builder, const Type *type, const char *name);
Inst *ir_access(Builder *builder, Inst *place, Inst *const *indices, uint32_t count);
Inst *ir_access_part(Builder *builder, Inst *place, uint32_t index);
/* A known index that is out of range reaches anything, and no target accepts it: this makes it 0. Returns
 * whether there was one. */
bool ir_confine_indices(Module *module, Inst *access);
Inst *ir_load(Builder *builder, Inst *place);
Inst *ir_store(Builder *builder, Inst *place, Inst *value);

/* These append a region with empty arms. */
Inst *ir_block(Builder *builder);
Inst *ir_if(Builder *builder, Inst *condition);
/* Ends the body with OP_BR or OP_REPEAT. */
Inst *ir_jump(Builder *builder, Op op, Inst *region, Inst *const *values, uint32_t count);
/* Ends the body with a branch that carries no values, unless it has ended. */
void ir_leave(Builder *builder, Inst *region);
/* For a branch whose values nothing will use. */
void ir_leave_with_zeros(Builder *builder, Inst *region);

#endif
