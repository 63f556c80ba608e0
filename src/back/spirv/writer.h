/* What the files of the SPIR-V writer share. An instruction's id is kept in its `number`. */
#ifndef SHALE_BACK_SPIRV_WRITER_H
#define SHALE_BACK_SPIRV_WRITER_H

#include "back/spirv/grammar.h"
#include "back/spirv/spirv.h"
#include "core/layout.h"

typedef uint32_t Id;

/* One IR type has several SPIR-V types, by where it is kept. All zeros is the type of a value. */
typedef struct Variant {
    Layout layout;
    uint8_t format;       /* Of an image. */
    bool is_buffer_block; /* A storage buffer as SPIR-V spelled it before 1.3. */
} Variant;

/* An enumerant, and what using it takes. */
typedef struct Spelled {
    uint16_t value;
    uint16_t capability; /* Matrix, which is 0: none. */
} Spelled;

typedef struct PendingReference {
    const Type *type;
    Id id;
} PendingReference;

typedef struct Writer {
    Module *module;
    Arena *arena;
    const Target *target;
    Id next_id;
    Loc loc; /* Of what is being written, for messages. */

    Words capabilities, strings, names, annotations, declarations, functions;
    Words locals, code; /* Of the function being written. */
    Words interface;
    Words operands; /* A stack. */
    VEC(const char *) extensions;

    Words plain_types, constants; /* Ids by Type.id and Constant.id. */
    Table variants, unique;
    VEC(PendingReference) pending;
    uint32_t type_depth;
    Id glsl_import, printf_import, heaps[2], task_payload;
    uint32_t small_scalars;  /* The 8- and 16-bit types that are declared, */
    uint32_t stored_scalars; /* and those that a storage capability covers. */

    bool has_counters;

    bool in_constant; /* Operations become OpSpecConstantOp. */
    bool is_precise;  /* The operation being written. */
    Id block;
    Table files;
    uint32_t line;
    Id line_file;
} Writer;

#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, (uint32_t)COUNT_OF(((const uint32_t[]){__VA_ARGS__}))

/* emit.c */
void emit(Writer *w, Words *out, SpvOp opcode, const uint32_t *operands, uint32_t count);
/* With a string after the operands. */
void emit_text(Writer *w, Words *out, SpvOp opcode, const uint32_t *operands, uint32_t count,
               const char *text, size_t length);
/* An instruction with a result, in the function or as a specialization constant. */
Id emit_value(Writer *w, SpvOp opcode, Id type, const uint32_t *operands, uint32_t count);
void append_words(Writer *w, Words *out, const Words *words);
void decorate(Writer *w, Id id, SpvDecoration decoration);
void decorate_with(Writer *w, Id id, SpvDecoration decoration, uint32_t value);
void emit_name(Writer *w, Id id, const char *name);
void need_capability(Writer *w, SpvCapability capability);
void need_extension(Writer *w, const char *name);
void need_version(Writer *w, uint32_t version, const char *what);
/* Values of this type are computed with, not only stored. */
void need_arithmetic(Writer *w, const Type *type);

static inline Id new_id(Writer *w)
{
    return w->next_id++;
}

static inline void push_operand(Writer *w, uint32_t word)
{
    vec_push(w->arena, &w->operands, word);
}

/* Emits the operands from `first` on, and pops them. */
Id emit_stacked(Writer *w, SpvOp opcode, Id type, uint32_t first);

/* types.c */
Id variant_id(Writer *w, const Type *type, Variant variant);
Id pointer_id(Writer *w, SpvStorageClass storage_class, Id pointee);
/* Declares a type that must exist only once. */
Id unique_type(Writer *w, SpvOp opcode, const uint32_t *operands, uint32_t count);
/* Without the sampler that it may be combined with. */
Id image_id(Writer *w, const Type *type, ImageFormat format);

/* SPIR-V 1.6 dropped the pairing of a buffer with a sampler, but OpenGL has no textures without one. */
static inline bool has_sampler(const Writer *w, const Type *image)
{
    return image->image & IMAGE_COMBINED &&
           (image->dim != DIM_BUFFER || (w->target->is_opengl && w->target->spirv_version < 16));
}

static inline Id type_id(Writer *w, const Type *type)
{
    Id id = w->plain_types.items[type->id];
    return id ? id : variant_id(w, type, (Variant){{0}});
}

/* constants.c */
Id constant_id(Writer *w, const Constant *constant);
Id integer_id(Writer *w, const Type *type, int64_t value);

static inline Id value_id(Writer *w, const Inst *value)
{
    return value->op == OP_CONSTANT ? constant_id(w, value->constant) : value->number;
}

/* decorations.c */
/* `member` is -1 for the variable itself. */
void write_decorations(Writer *w, Id id, int member, const Decorations *decorations);
void write_builtin(Writer *w, Id id, const Global *global);
/* What a variable or parameter that holds references must say of them. */
void decorate_aliased(Writer *w, Id id, const Type *type, bool is_place);

/* globals.c */
SpvStorageClass root_class(const Writer *w, const Inst *root);
Variant root_variant(const Writer *w, const Inst *root);
Id heap_pointer_type(Writer *w);
Id heap_variable(Writer *w, const Inst *global);
/* Whether it is a built-in that may change while an invocation runs, and the target must be told so. */
bool is_volatile_builtin(const Writer *w, const Inst *root);
void write_global(Writer *w, Inst *inst);
/* Such memory holds the 8- and 16-bit types that are in `type`. */
void need_storage(Writer *w, const Type *type, Storage storage);

static inline bool is_in_heap(const Inst *root)
{
    return root->op == OP_GLOBAL && root->global->decorations.flags & IS_HEAP;
}

/* memory.c */
Id place_pointer_type(Writer *w, const Inst *place);
/* Of a loaded image or sampler. */
Id handle_id(Writer *w, Inst *load);
Id write_memory_operation(Writer *w, Inst *inst);

/* conversions.c */
Id write_conversion(Writer *w, const Type *type, const Type *from, Id value);

/* operations.c */
Id write_operation(Writer *w, Inst *inst);
/* For what functions and specialization constants share. `operand` is the type of the first. */
Id write_plain(Writer *w, Op op, const Type *type, const Type *operand, const Id *args, uint32_t count,
               uint32_t immediate);

/* sync.c */
Id scope_id(Writer *w, Scope scope);
Id write_atomic(Writer *w, const Inst *inst);
Id write_counter(Writer *w, const Inst *inst);
void write_barrier(Writer *w, const Inst *inst);

/* What the Vulkan memory model says at each access, where the older one decorates variables. */
typedef struct Coherence {
    Id scope; /* To which writes are made available, and from which reads are visible; or 0. */
    bool is_nonprivate, is_volatile;
} Coherence;

Coherence place_coherence(Writer *w, const Inst *place);

static inline bool has_vulkan_model(const Writer *w)
{
    return has_mode(&w->module->execution, MODE_VULKAN_MEMORY_MODEL);
}

/* images.c */
Id write_image_operation(Writer *w, Inst *inst);
/* Of the variable that an image was loaded from. */
ImageFormat image_format(const Inst *place_or_value);

/* functions.c */
Id write_function(Writer *w, Function *function);
void decorate_value(Writer *w, const Inst *inst, Id id);

/* environment.c */
void check_attributes(Writer *w);
void check_opengl_global(Writer *w, const Inst *inst);
void check_opengl_capability(Writer *w, SpvCapability capability);

/* debug.c */
void write_sources(Writer *w);
void write_line(Writer *w, Loc loc);

#endif
