/* What the files behind resources.h share.
 *
 * A resource's value is a handle: the number of a Binding, and an element of it. So the language can treat it
 * as data. A global resource only becomes a handle when it is read; until then it is in a stored form that
 * tells which it is, and a use names its variable directly. Any other use is an OP_RESOURCE, which the pass
 * `resolve_handles` removes. */
#ifndef SHALE_FRONT_HLSL_BINDINGS_H
#define SHALE_FRONT_HLSL_BINDINGS_H

#include "front/hlsl/resources.h"

#define TYPE_OF_HANDLE type_vector(SCALAR_U32, 2)

enum { REGISTER_SIZE = 16 };

/* ObjectRow.kind */
typedef enum ResourceKind {
    RESOURCE_TEXTURE, /* Typed buffers and subpass inputs too. */
    RESOURCE_SAMPLER,
    RESOURCE_STRUCTURED,
    RESOURCE_BYTES,
    RESOURCE_CONSTANT_BUFFER,
    RESOURCE_TEXTURE_BUFFER,
    RESOURCE_ACCELERATION_STRUCTURE,
    RESOURCE_UNTYPED_TEXTURE, /* Only an effect's sampler states name one. */
} ResourceKind;

/* ObjectRow.flags, beside the IMAGE_ flags. IMAGE_STORAGE marks all that can be written. */
enum {
    RESOURCE_IS_ORDERED = 1 << 8,
    RESOURCE_APPENDS = 1 << 9,
    RESOURCE_CONSUMES = 1 << 10,
    RESOURCE_IS_OLD = 1 << 11, /* From Direct3D 9. */
};

/* Which rules place the members of a buffer. */
typedef enum Rules {
    RULES_RELAXED_140, /* dxc -spirv: a vector lies wherever it crosses no 16-byte boundary. */
    RULES_RELAXED_430,
    RULES_TIGHT, /* As in C. */
    RULES_DIRECT3D,
    RULES_DIRECT3D_9, /* Everything starts a register, and is made of floats. */
} Rules;

/* One descriptor or an array of them. */
typedef struct Binding {
    const Declarator *declarator;
    const char *name;
    const HlslType *type; /* NULL for a cbuffer, a tbuffer and a counter. */
    uint32_t length;      /* 0: no array. */
    uint32_t handle;
    uint32_t rank, letter_rank;  /* The descriptors before it in its struct; those with its letter. */
    char letter;                 /* Of its registers. */
    bool is_unbounded, is_taken; /* The second: code that may run makes its handle. */
    bool is_placed, is_used;
    uint32_t set, number;
    const Register *reserved;
    const Type *combined; /* What tex2D and its kin have made of a sampler. */
    struct Binding *counter, *counted;
    struct Binding *heap; /* That it is a view of, or NULL. */
    /* A sampler may also be a combined one, and bytes may be words of several sizes. */
    VEC(Variable *) views;
} Binding;

/* A cbuffer, a tbuffer, $Globals or $Params. */
typedef struct Block {
    Binding *binding;
    Type *type;
    Expr *place;
    Rules rules;
    VEC(Member) members;
    struct Block *alias; /* Holds the members that overlap these. */
    Loc first_placed, first_unplaced;
} Block;

/* Handles of one type that are used through one view. */
typedef struct Family {
    const Type *main, *view;
    const HlslType *resource; /* The least restricted of their types. */
} Family;

/* A global that /Gec lets the shader write. */
typedef struct WritableUniform {
    Expr *stand_in, *source;
} WritableUniform;

typedef struct Resources {
    VEC(Binding *) bindings; /* In the order of their declarations. */
    VEC(Binding *) handles;  /* By number. 0 is no resource, and the heaps come next. */
    VEC(Block *) blocks, open_blocks;
    Block *globals, *params;
    Loc heap_uses[2]; /* The first of ResourceDescriptorHeap and of SamplerDescriptorHeap, or 0. */
    VEC(Family) families;
    VEC(WritableUniform) writables;
    Table memo;
    Loc push_constant;
    bool knows_uses;
} Resources;

static inline bool is_resource(const HlslType *type, ResourceKind kind)
{
    return type->form == FORM_OBJECT && type->core == TYPE_OF_HANDLE && type->object->kind == kind;
}

static inline bool holds_numbers(const HlslType *type)
{
    return type->forms & (1 << FORM_SCALAR | 1 << FORM_VECTOR | 1 << FORM_MATRIX);
}

/* FXC has a property for the size. */
static inline bool hlsl_is_length(const Hlsl *h, const Token *name)
{
    return h->is_fxc && h->model >= 40 && name_is(name->name, "Length");
}

static inline Expr *uint_expr(Hlsl *h, uint32_t number, Loc loc)
{
    return expr_value(h->arena, constant_integer(h->pool, TYPE_OF_UINT, number), loc);
}

/* stored.c */
/* A slot that starts as NULL. */
void **hlsl_memo(Hlsl *h, const void *key, uint32_t variant);
Rules hlsl_rules(const Hlsl *h, bool is_uniform, bool has_registers);
Packing hlsl_packing(Rules rules);
/* What holds the numbers of this type in a buffer. */
Member hlsl_stored_member(Hlsl *h, const char *name, Loc loc, const HlslType *type, Rules rules);
uint32_t hlsl_stored_size(const Member *member, Rules rules);
/* Gives it an offset from `*end` on unless it has one, and moves that past it. */
void hlsl_place_member(Member *member, Rules rules, uint32_t *end);
const Type *hlsl_stored_struct(Hlsl *h, const HlslType *type, Rules rules, bool is_block);
const Constant *hlsl_stored_constant(Hlsl *h, const HlslType *type, const Constant *value, const Type *form);
/* These two only see numbers. */
Value *hlsl_buffer_field(Hlsl *h, Value *base, const Field *field);
Value *hlsl_buffer_element(Hlsl *h, Value *base, Expr *index);

/* resources.c */
/* Of a constant buffer or a struct with these attributes. */
Storage hlsl_uniform_storage(const Declarator *declarator);

/* handles.c */
typedef struct Holder Holder;
/* Declares the resources in a global. `numbers` is the place of all else in it, or NULL. */
Value *hlsl_declare_resources(Hlsl *h, const Declarator *declarator, Expr *numbers);
/* NULL unless the value is a global that holds resources, or a part of one that does. */
const Holder *hlsl_holder_of(Hlsl *h, Value *value);
Value *hlsl_held_part(Hlsl *h, Value *base, const Field *field, Expr *index);
Expr *hlsl_take_handle(Hlsl *h, Value *resource);
/* NULL unless it is evident. */
Binding *hlsl_binding_of(Hlsl *h, Value *resource);
/* `view` is the place's type; NULL for the usual one. */
Expr *hlsl_resource_place(Hlsl *h, Value *resource, const Type *view);
void hlsl_begin_handles(Hlsl *h);
void hlsl_finish_handles(Hlsl *h);

/* bindings.c */
Binding *hlsl_new_binding(Hlsl *h, const Declarator *declarator, const char *name, char letter);
Binding *hlsl_counter_of(Hlsl *h, Binding *buffer);
void hlsl_assign_bindings(Hlsl *h);

/* registers.c */
void hlsl_check_registers(Hlsl *h, const Declarator *declarator);
/* The one that applies, or NULL. */
const Register *hlsl_register_of(const Hlsl *h, const Declarator *declarator, char letter);

/* uses.c */
bool hlsl_reads_a_uniform(Hlsl *h, const Expr *expr);
/* Makes Variable.is_used and Binding.is_used say what the entry point reaches. Drops the initializer of a
 * static that it does not reach, unless that has effects. */
void hlsl_find_uses(Hlsl *h);

/* resource_types.c */
/* What a variable of this resource is. */
const Type *hlsl_main_view(Hlsl *h, const HlslType *resource);
/* A block of this one member. */
Type *hlsl_block_of(Hlsl *h, Member member, Packing packing);
/* A block of one array without a size. */
const Type *hlsl_words_view(Hlsl *h, Scalar scalar);
const Type *hlsl_counter_view(Hlsl *h);
/* How a texture's elements are read from it. */
const HlslType *hlsl_texel_vector(Hlsl *h, const HlslType *texture);
Decorations hlsl_resource_decorations(Hlsl *h, const Binding *binding);
/* What a method without a result gives; `effects` is NULL after a message. */
Value *hlsl_void(Hlsl *h, Expr *effects, Loc loc);

/* textures.c */
Value *hlsl_call_texture_method(Hlsl *h, Value *texture, const Call *call);
Value *hlsl_subscript_texture(Hlsl *h, Value *texture, Value *index);
Value *hlsl_select_texture_field(Hlsl *h, Value *texture, const Token *name);

/* buffers.c */
/* Between 32-bit words and a scalar, or two of 64 bits, that has the same bits. */
Expr *hlsl_reinterpret(Hlsl *h, const Type *type, Expr *value);
Value *hlsl_call_structured_method(Hlsl *h, Value *buffer, const Call *call);
Value *hlsl_subscript_structured(Hlsl *h, Value *buffer, Value *index);
Value *hlsl_select_structured_field(Hlsl *h, Value *buffer, const Token *name);
/* vk::RawBufferLoad and vk::RawBufferStore */
Value *hlsl_move_at_address(Hlsl *h, const Call *call, bool stores);
Value *hlsl_call_bytes_method(Hlsl *h, Value *buffer, const Call *call);

#endif
