/* Two passes that move OpenGL's variables into blocks, where they keep their names.
 *
 * `gather_uniforms` makes one std140 block of the loose uniforms, used or not, in the module's order, so that
 * stages with the same uniforms get the same block. Needs the resources split out of structs.
 *
 * `gather_counters` makes a storage block of the atomic counters of each binding, at their offsets, so that
 * it takes the buffer that OpenGL would. Needs the calls inlined that pass counters. */
#include "core/layout.h"
#include "ir/map.h"
#include "passes/rewrite.h"

typedef struct Block {
    Inst *inst;
    Type *type;
    VEC(Member) members;
} Block;

/* In the `data` of a global that has moved. */
typedef struct Slot {
    const Block *block;
    uint32_t index;
} Slot;

static Block *add_block(Module *module, const char *name, Storage storage, Loc loc)
{
    Block *block = NEW(module->arena, Block);
    block->type = type_struct(module->pool, name);
    block->type->record->is_block = true;
    block->type->record->packing = storage == STORAGE_UNIFORM ? PACKING_STD140 : PACKING_STD430;
    block->inst = ir_global(module, block->type, &(Global){"", storage});
    block->inst->loc = loc;
    block->inst->data = NULL;
    return block;
}

static Member *move_into(Module *module, Block *block, Inst *inst, const Type *type)
{
    const Global *global = inst->global;
    inst->data = arena_copy(module->arena, &(Slot){block, block->members.count}, sizeof(Slot));
    vec_push(module->arena, &block->members,
             (Member){.name = global->name,
                      .type = type,
                      .loc = inst->loc,
                      .decorations.flags = global->decorations.flags & (PRECISION_FLAGS | IS_SUBROUTINE),
                      .initializer = global->initializer});
    return &vec_last(&block->members);
}

static void lay_out(Module *module, Block *block)
{
    type_set_members(block->type, block->members.items, block->members.count);
    uint32_t end = 0;
    vec_each (i, &block->members) {
        Member *member = &block->members.items[i];
        set_decoration(&member->decorations, DECO_OFFSET,
                       layout_next_offset(block->type, i, (Layout){0}, &end));
        if (end == UINT32_MAX)
            diag_fatal(module->context, member->loc, DIAG_LIMIT, "'%s' does not fit in a block",
                       member->name);
    }
}

static Inst *count_in_buffer(Builder *builder, Inst *inst)
{
    static const uint16_t atomics[COUNTER_OP_COUNT] = {
        OP_ATOMIC_LOAD, OP_ATOMIC_ADD, OP_ATOMIC_ADD,      OP_ATOMIC_ADD,
        OP_ATOMIC_ADD,  OP_ATOMIC_MIN, OP_ATOMIC_MAX,      OP_ATOMIC_AND,
        OP_ATOMIC_OR,   OP_ATOMIC_XOR, OP_ATOMIC_EXCHANGE, OP_ATOMIC_COMPARE_SWAP};
    CounterOp does = inst->immediate;
    Inst *args[3];
    uint32_t count = inst->arg_count;
    memcpy(args, inst->args, count * sizeof(Inst *));
    if (does == COUNTER_INCREMENT || does == COUNTER_DECREMENT)
        args[count++] = ir_integer(builder->module, TYPE_OF_UINT, does == COUNTER_INCREMENT ? 1 : -1);
    if (does == COUNTER_SUBTRACT)
        args[1] = ir_unary(builder, OP_NEG, TYPE_OF_UINT, args[1]);
    Inst *old =
        ir_build(builder, atomics[does], TYPE_OF_UINT, args, count, sync_immediate(0, SCOPE_DEVICE, 0));
    return does == COUNTER_DECREMENT ? ir_binary(builder, OP_ADD, TYPE_OF_UINT, old, args[1]) : old;
}

/* `path` is the global and its indices. */
static Inst *access_member(Builder *builder, const Slot *slot, Inst **path, uint32_t count)
{
    path[0] = ir_integer(builder->module, TYPE_OF_INT, slot->index);
    return ir_access(builder, slot->block->inst, path, count);
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    (void)user;
    if (!op_is(inst->op, OP_ON_PLACE))
        return inst;
    /* Nothing can use the value of a counter. */
    if (inst->op == OP_LOAD && type_without_arrays(inst->type) == TYPE_OF_COUNTER)
        return NULL;
    const Slot *slot = inst->args[0]->op == OP_GLOBAL ? inst->args[0]->data : NULL;
    if (slot && inst->op == OP_ACCESS)
        return access_member(builder, slot, inst->args, inst->arg_count);
    if (slot)
        inst->args[0] = access_member(builder, slot, inst->args, 1);
    return inst->op == OP_COUNTER && inst->args[0]->type == TYPE_OF_UINT ? count_in_buffer(builder, inst)
                                                                         : inst;
}

static bool has_moved(const Inst *global)
{
    return global->data != NULL;
}

/* Drops the globals that have moved, and leads their uses to the blocks. */
static bool redirect(Module *module)
{
    drop_globals(module, has_moved);
    rewrite_module(module, rewrite, NULL);
    return true;
}

bool pass_gather_uniforms(Module *module, Job *job)
{
    (void)job;
    Block *block = NULL;
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        inst->data = NULL;
        /* Uniform locations go with them. */
        if (inst->global->storage == STORAGE_RESOURCE)
            clear_decoration(&inst->global->decorations, DECO_LOCATION);
        if (inst->global->storage != STORAGE_LOOSE)
            continue;
        if (!block)
            block = add_block(module, "gl_DefaultUniformBlock", STORAGE_UNIFORM, inst->loc);
        move_into(module, block, inst, inst->type);
    }
    if (block)
        lay_out(module, block);
    return block && redirect(module);
}

bool pass_gather_counters(Module *module, Job *job)
{
    (void)job;
    Table by_binding = {0};
    VEC(Block *) blocks = {0};
    vec_each (i, &module->globals) {
        Inst *inst = module->globals.items[i];
        inst->data = NULL;
        if (type_without_arrays(inst->type) != TYPE_OF_COUNTER)
            continue;
        const uint32_t *values = inst->global->decorations.values;
        MapEntry *entry = map_at(module->arena, &by_binding,
                                 constant_integer(module->pool, TYPE_OF_UINT, values[DECO_BINDING]));
        if (!entry->value) {
            const char *name = format_string(module->arena, "gl_AtomicCounterBlock_%u", values[DECO_BINDING]);
            Block *block = add_block(module, name, STORAGE_BUFFER, inst->loc);
            set_decoration(&block->inst->global->decorations, DECO_BINDING, values[DECO_BINDING]);
            vec_push(module->arena, &blocks, block);
            entry->value = block;
        }
        Member *member = move_into(module, (Block *)entry->value, inst,
                                   type_arrays_like(module->pool, inst->type, TYPE_OF_UINT));
        set_decoration(&member->decorations, DECO_OFFSET, values[DECO_OFFSET]);
    }
    vec_each (i, &blocks)
        lay_out(module, blocks.items[i]);
    return blocks.count && redirect(module);
}
