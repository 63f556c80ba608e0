/* What the passes that convert a shader for its target share. */
#ifndef SHALE_PASSES_REWRITE_H
#define SHALE_PASSES_REWRITE_H

#include "passes/passes.h"

/* Gives `inst` to keep it, after anything that it has built. Otherwise gives what stands for it, or NULL if
 * nothing will ask. The builder has the instruction's position and flags. */
typedef Inst *Rewrite(void *user, Builder *builder, Inst *inst);

/* Offers each instruction with its operands resolved, a region before what it holds. Returns whether any was
 * replaced or dropped. */
bool rewrite_body(Module *module, Body *body, Rewrite *rewrite, void *user);
bool rewrite_module(Module *module, Rewrite *rewrite, void *user);

/* The global of this built-in, which is added if the module has none. The writers and the linker expect it to
 * have its GLSL name. */
Inst *builtin_global(Module *module, Storage storage, Builtin builtin, const Type *type, const char *name);
Inst *load_builtin_input(Builder *builder, Builtin builtin, const Type *type, const char *name);
/* Whether it only leads from a variable or a resource to what uses it, and so cannot leave a region. */
bool is_step_to_use(const Inst *inst);
/* Drops the globals that this says yes to. */
void drop_globals(Module *module, bool (*is_dropped)(const Inst *global));
/* Arrays inside each other, taken as one. All zeros is no array. */
typedef struct Dimensions {
    uint32_t count, length;
    const Constant *specialized_length; /* Of any of them. */
} Dimensions;

/* Adds those of `type`, and gives its element. */
const Type *add_dimensions(Dimensions *dimensions, const Type *type);
/* The type of the variable `name`, which has one dimension for all of them. */
const Type *flat_array(Module *module, Dimensions dimensions, const Type *element, const char *name, Loc loc);

/* Of every global, parameter, instruction and result. */
void clear_marks(Module *module);
/* Makes each global's mark say whether it is an operand. */
void mark_named_globals(Module *module);

/* The names that a host or another stage can see. All zeros is a set that is filled when first asked. */
typedef Table InterfaceNames;

/* `first_second`, with a number after it if the interface has that name already. */
const char *joined_name(Module *module, InterfaceNames *names, const char *first, const char *second);

/* Reports that the target has no `what`, with the lowest versions that do. Both families must have one. */
void refuse_feature(Module *module, const Target *target, Loc loc, const char *what, Capability capability);

#endif
