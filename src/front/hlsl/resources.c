/* Declares uniforms, and gathers those that are numbers into blocks. */
#include "front/hlsl/bindings.h"
#include "front/hlsl/stages.h"

enum { MOST_REGISTERS = 1 << 16 };

void hlsl_begin_resources(Hlsl *h)
{
    h->resources = NEW(h->arena, Resources);
    hlsl_begin_handles(h);
}

Storage hlsl_uniform_storage(const Declarator *declarator)
{
    const Attributes *attributes = &declarator->attributes;
    if (hlsl_find_attribute(attributes, "vk::push_constant"))
        return STORAGE_PUSH_CONSTANT;
    return hlsl_find_attribute(attributes, "vk::shader_record_ext") ||
                   hlsl_find_attribute(attributes, "vk::shader_record_nv")
               ? STORAGE_SHADER_RECORD
               : STORAGE_UNIFORM;
}

static Block *new_block(Hlsl *h, Binding *binding, Storage storage, const char *name)
{
    Loc loc = binding->declarator->loc;
    Block *block = NEW(h->arena, Block);
    *block = (Block){binding, type_struct(h->pool, name),
                     .rules = hlsl_rules(h, storage == STORAGE_UNIFORM, true)};
    block->type->record->is_block = true;
    block->type->record->packing = hlsl_packing(block->rules);
    Variable *variable = hlsl_new_variable(h, "", block->type, storage, loc);
    block->place = hlsl_variable_expr(h, variable, loc);
    vec_push(h->arena, &binding->views, variable);
    vec_push(h->arena, &h->resources->blocks, block);
    return block;
}

static Block *declare_block(Hlsl *h, const Declarator *declarator, const char *name, Storage storage)
{
    char letter = storage == STORAGE_UNIFORM ? 'b' : storage == STORAGE_BUFFER ? 't' : 0;
    return new_block(h,
                     hlsl_new_binding(h, arena_copy(h->arena, declarator, sizeof *declarator), name, letter),
                     storage, name);
}

static void note_push_constant(Hlsl *h, const Declarator *declarator, Storage storage)
{
    if (storage != STORAGE_PUSH_CONSTANT)
        return;
    if (h->resources->push_constant) {
        error_at(h, declarator->loc, DIAG_ATTRIBUTE, "there can be only one push constant");
        note_at(h, h->resources->push_constant, "the other is here");
    }
    h->resources->push_constant = declarator->loc;
}

void hlsl_begin_buffer(Hlsl *h, const Declarator *buffer, bool is_tbuffer)
{
    Storage storage = is_tbuffer ? STORAGE_BUFFER : hlsl_uniform_storage(buffer);
    hlsl_check_registers(h, buffer);
    note_push_constant(h, buffer, storage);
    Block *block = declare_block(h, buffer, *buffer->name->text ? buffer->name->text : "cbuffer", storage);
    vec_push(h->arena, &h->resources->open_blocks, block);
}

bool hlsl_is_in_buffer(const Hlsl *h)
{
    return h->resources->open_blocks.count;
}

void hlsl_end_buffer(Hlsl *h)
{
    const Block *block = vec_pop(&h->resources->open_blocks);
    if (h->is_fxc && h->model >= 40 && block->first_placed && block->first_unplaced) {
        error_at(h, block->first_unplaced, DIAG_LAYOUT,
                 "this needs 'packoffset', as another member of '%s' has its place", block->binding->name);
        note_at(h, block->first_placed, "that one is here");
    }
}

static uint32_t offset_of(const Member *member)
{
    return member->decorations.values[DECO_OFFSET];
}

static const Member *find_overlap(const Block *block, const Member *member)
{
    uint64_t start = offset_of(member), end = start + hlsl_stored_size(member, block->rules);
    vec_each (i, &block->members) {
        const Member *other = &block->members.items[i];
        if (has_decoration(&other->decorations, DECO_OFFSET) && offset_of(other) < end &&
            start < (uint64_t)offset_of(other) + hlsl_stored_size(other, block->rules))
            return other;
    }
    return NULL;
}

static void report_overlap(Hlsl *h, const Member *member, const Member *other)
{
    error_at(h, member->loc, DIAG_OVERLAP, "'%s' overlaps '%s'", member->name, other->name);
    note_at(h, other->loc, "it is declared here");
}

static void read_offset(Hlsl *h, const Block *block, const Declarator *declarator, Member *member)
{
    const Attribute *attribute = hlsl_find_attribute(&declarator->attributes, "vk::offset");
    const Register *reserved = block == h->resources->globals ? hlsl_register_of(h, declarator, 'c') : NULL;
    uint32_t offset = declarator->packoffset;
    if (attribute ? !hlsl_attribute_number(h, attribute, 0, &offset)
                  : !declarator->packoffset_loc && !reserved)
        return;
    if (reserved && !attribute && reserved->number >= MOST_REGISTERS) {
        error_at(h, reserved->loc, DIAG_REGISTER, "there is no such register");
        return;
    }
    offset = reserved && !attribute ? reserved->number * REGISTER_SIZE : offset;
    uint32_t within = offset % REGISTER_SIZE;
    bool is_small = declarator->type->form <= FORM_VECTOR;
    if (is_small
            ? offset % (scalar_bits(member->type->scalar) / 8) ||
                  (!attribute && within && within + hlsl_stored_size(member, block->rules) > REGISTER_SIZE)
            : offset % (attribute ? 4 : REGISTER_SIZE))
        error_at(h, attribute ? attribute->loc : declarator->packoffset_loc, DIAG_LAYOUT,
                 is_small ? "'%s' is not aligned there, or would not fit into its register"
                          : "'%s' must start a register",
                 member->name);
    set_decoration(&member->decorations, DECO_OFFSET, offset);
}

static Expr *add_member(Hlsl *h, Block *block, const Declarator *declarator)
{
    Member member =
        hlsl_stored_member(h, declarator->name->text, declarator->loc, declarator->type, block->rules);
    const Constant *initializer = declarator->initializer ? expr_known(declarator->initializer->expr) : NULL;
    if (initializer)
        member.initializer = hlsl_stored_constant(h, declarator->type, initializer, member.type);
    member.decorations.flags |= block->place->variable->storage == STORAGE_BUFFER ? IS_READONLY : 0;
    read_offset(h, block, declarator, &member);
    /* Members of a block cannot overlap, but blocks can share a binding. */
    for (const Member *other;
         has_decoration(&member.decorations, DECO_OFFSET) && (other = find_overlap(block, &member));
         block = block->alias) {
        if (!h->is_fxc && (declarator->packoffset_loc || !block->binding->letter)) {
            report_overlap(h, &member, other);
            break;
        }
        if (!block->alias)
            block->alias = new_block(h, block->binding, block->place->variable->storage,
                                     format_string(h->arena, "%s.%s", block->binding->name, member.name));
    }
    vec_push(h->arena, &block->members, member);
    block->type->record->members = block->members.items;
    block->type->length = block->members.count;
    return hlsl_member_expr(h, block->place, block->members.count - 1);
}

static Block *block_for(Hlsl *h, Loc loc, bool is_parameter)
{
    Resources *r = h->resources;
    if (r->open_blocks.count)
        return vec_last(&r->open_blocks);
    Block **block = is_parameter ? &r->params : &r->globals;
    if (!*block)
        *block = declare_block(h, &(Declarator){.loc = loc}, is_parameter ? "$Params" : "$Globals",
                               STORAGE_UNIFORM);
    return *block;
}

static Value *declare_specialization(Hlsl *h, const Declarator *declarator, const Attribute *attribute)
{
    const Expr *initializer = initializer_of(declarator);
    const char *name = declarator->name->text;
    uint32_t id;
    if (!hlsl_attribute_number(h, attribute, 0, &id) || (initializer && initializer->flags & EXPR_HAS_ERROR))
        return hlsl_error(h, declarator->type, declarator->loc);
    if (declarator->type->form != FORM_SCALAR || !initializer || !expr_known(initializer)) {
        error_at(h, declarator->loc, DIAG_ATTRIBUTE,
                 "the specialization constant '%s' must be a scalar with a constant value", name);
        return hlsl_error(h, declarator->type, declarator->loc);
    }
    void **earlier = hlsl_memo(h, h->unit, id);
    if (*earlier)
        error_at(h, attribute->loc, DIAG_OVERLAP, "constant_id %u is already taken by '%s'", id,
                 (const char *)*earlier);
    *earlier = (void *)name;
    const Constant *parameter = constant_parameter(h->pool, name, id, initializer->value);
    vec_push(h->arena, &h->unit->parameters, parameter);
    return hlsl_lvalue(h, expr_value(h->arena, parameter, declarator->loc), declarator->type, declarator->loc,
                       ACCESS_READ_ONLY);
}

/* A push constant or a shader record. */
static Value *declare_unbound_block(Hlsl *h, const Declarator *declarator, Storage storage)
{
    const HlslType *type =
        is_resource(declarator->type, RESOURCE_CONSTANT_BUFFER) ? declarator->type->part : declarator->type;
    if (type->form != FORM_STRUCT || holds_form(type, FORM_OBJECT)) {
        error_at(h, declarator->loc, DIAG_ATTRIBUTE, "a %s must be a struct without resources",
                 storage == STORAGE_PUSH_CONSTANT ? "push constant" : "shader record");
        return hlsl_error(h, type, declarator->loc);
    }
    note_push_constant(h, declarator, storage);
    const Type *block = hlsl_stored_struct(h, type, hlsl_rules(h, false, false), true);
    Variable *variable = hlsl_new_variable(h, declarator->name->text, block, storage, declarator->loc);
    return hlsl_lvalue(h, hlsl_variable_expr(h, variable, declarator->loc), type, declarator->loc,
                       ACCESS_READ_ONLY);
}

/* Its uses name a stand-in for the block, until it is known whether any of them writes. */
static Value *make_writable(Hlsl *h, Value *uniform)
{
    Expr *block = uniform->expr->args[0];
    Expr *stand_in = hlsl_variable_expr(
        h, hlsl_new_variable(h, NULL, block->type, STORAGE_PRIVATE, uniform->loc), uniform->loc);
    vec_push(h->arena, &h->resources->writables, (WritableUniform){stand_in, uniform->expr});
    return hlsl_lvalue(h, hlsl_member_expr(h, stand_in, uniform->expr->immediate), uniform->type,
                       uniform->loc, ACCESS_WRITABLE);
}

static const char *uniform_problem(Hlsl *h, const Declarator *declarator)
{
    const HlslType *type = declarator->type, *element = without_arrays(type);
    bool is_open = is_unsized(type);
    bool is_subpass = is_resource(element, RESOURCE_TEXTURE) && element->object->dim == DIM_SUBPASS;
    if (is_open && element->form != FORM_OBJECT)
        return "needs a size";
    if (is_open && h->model < 51)
        return "needs a size before shader model 5.1";
    if (h->is_fxc && declarator->initializer && hlsl_reads_a_uniform(h, declarator->initializer->expr))
        return "cannot take its default from another uniform; make it static";
    if (hlsl_holds_stage_object(type))
        return "cannot be a uniform";
    if (is_subpass != !!hlsl_find_attribute(&declarator->attributes, "vk::input_attachment_index"))
        return is_subpass ? "needs [[vk::input_attachment_index(...)]]" : "is no subpass input";
    return NULL;
}

static void note_placing(Block *block, const Declarator *declarator)
{
    bool is_placed = declarator->packoffset_loc;
    vec_each (i, &declarator->registers)
        is_placed |= declarator->registers.items[i].letter != 'c';
    Loc *first = is_placed ? &block->first_placed : &block->first_unplaced;
    *first = *first ? *first : declarator->loc;
}

Value *hlsl_declare_uniform(Hlsl *h, const Declarator *declarator, bool is_parameter)
{
    const HlslType *type = declarator->type;
    Loc loc = declarator->loc;
    if (holds_form(type, FORM_ERROR))
        return hlsl_error(h, type, loc);
    const char *problem = uniform_problem(h, declarator);
    if (problem)
        return hlsl_fail(h, loc, DIAG_TYPE, "'%s' %s", declarator->name->text, problem);
    const Attribute *constant_id = hlsl_find_attribute(&declarator->attributes, "vk::constant_id");
    if (constant_id)
        return declare_specialization(h, declarator, constant_id);
    Storage storage = hlsl_uniform_storage(declarator);
    if (storage != STORAGE_UNIFORM)
        return declare_unbound_block(h, declarator, storage);

    hlsl_check_registers(h, declarator);
    if (h->resources->open_blocks.count)
        note_placing(vec_last(&h->resources->open_blocks), declarator);
    Expr *numbers = holds_numbers(type) ? add_member(h, block_for(h, loc, is_parameter), declarator) : NULL;
    if (holds_form(type, FORM_OBJECT))
        return hlsl_declare_resources(h, declarator, numbers);
    if (!numbers)
        return hlsl_zero(h, type, loc);
    Value *value = hlsl_lvalue(h, numbers, type, loc, ACCESS_READ_ONLY);
    bool is_writable =
        h->options->hlsl_backward_compatible && !is_parameter && !(declarator->modifiers & MOD_CONST);
    return is_writable ? make_writable(h, value) : value;
}

/* What has no stated offset follows all that has. Direct3D 9 fills the gaps instead. */
static void lay_out(Hlsl *h, Block *block)
{
    uint32_t end = 0;
    bool fills_gaps = block->rules == RULES_DIRECT3D_9;
    for (const Block *alias = block; alias && !fills_gaps; alias = alias->alias)
        vec_each (i, &alias->members)
            if (has_decoration(&alias->members.items[i].decorations, DECO_OFFSET) &&
                block == h->resources->globals)
                hlsl_place_member(&alias->members.items[i], block->rules, &end);
    bool has_stated = false;
    vec_each (i, &block->members)
        has_stated |= has_decoration(&block->members.items[i].decorations, DECO_OFFSET);
    vec_each (i, &block->members) {
        Member *member = &block->members.items[i], placed = *member;
        bool is_stated = has_decoration(&member->decorations, DECO_OFFSET);
        if (is_stated && fills_gaps)
            continue;
        hlsl_place_member(&placed, block->rules, &end);
        for (const Member *other;
             has_stated && !is_stated && end < UINT32_MAX && (other = find_overlap(block, &placed));) {
            end = saturate_u32((uint64_t)offset_of(other) + hlsl_stored_size(other, block->rules));
            placed = *member;
            hlsl_place_member(&placed, block->rules, &end);
        }
        *member = placed;
    }
    if (end == UINT32_MAX)
        error_at(h, block->place->loc, DIAG_LIMIT, "'%s' ends past the 4 GB that a buffer can span",
                 block->binding->name);
    type_set_members(block->type, block->members.items, block->members.count);
}

static void check_aliases(Hlsl *h, const Block *block)
{
    hlsl_find_uses(h);
    bool uses_first = block->place->variable->is_used, uses_second = block->alias->place->variable->is_used;
    const Member *member = block->alias->members.items;
    const Member *other = find_overlap(block, member);
    /* Direct3D 9 only counts the registers that are read, and the last of an array or a matrix may not be. */
    if (h->model >= 40 ? uses_first || uses_second
                       : uses_first && uses_second && offset_of(member) == offset_of(other))
        report_overlap(h, member, other);
}

static Stmt *new_statement(Hlsl *h, Expr *effect, Stmt *next)
{
    return stmt_new(h->arena, STMT_EXPRESSION, effect->loc, effect, next);
}

/* A private struct with the members of a block. */
static Variable *copy_of(Hlsl *h, const Expr *block)
{
    void **slot = hlsl_memo(h, block, 0);
    if (!*slot) {
        Type *type = type_struct(h->pool, "Uniforms");
        Member *members = NEW_ARRAY(h->arena, Member, block->type->length);
        for (uint32_t i = 0; i < block->type->length; i++)
            members[i] =
                (Member){block->type->record->members[i].name, type_part(block->type, i), block->loc};
        type_set_members(type, members, block->type->length);
        *slot = hlsl_new_variable(h, "uniforms", type, STORAGE_PRIVATE, block->loc);
    }
    return *slot;
}

static void finish_writable(Hlsl *h, const WritableUniform *uniform)
{
    Expr *stand_in = uniform->stand_in, *source = uniform->source;
    bool is_written = stand_in->variable->is_written;
    stand_in->variable = is_written ? copy_of(h, source->args[0]) : source->args[0]->variable;
    stand_in->type = stand_in->variable->type;
    if (is_written)
        h->unit->startup =
            new_statement(h, hlsl_assign_expr(h, hlsl_member_expr(h, stand_in, source->immediate), source),
                          h->unit->startup);
}

/* The whole entry point is the critical section. */
static void order_accesses(Hlsl *h, const Binding *view)
{
    Loc loc = view->declarator->loc;
    Unit *unit = h->unit;
    if (h->stage != SHALE_STAGE_FRAGMENT || has_mode(&unit->execution, MODE_PIXEL_INTERLOCK_ORDERED))
        return;
    hlsl_find_uses(h);
    if (!view->is_used)
        return;
    set_mode(h, MODE_PIXEL_INTERLOCK_ORDERED);
    unit->startup = new_statement(h, hlsl_void_expr(h, OP_BEGIN_INTERLOCK, loc), unit->startup);
    Stmt **last = &vec_last(&unit->routines)->body;
    while (*last && (*last)->kind != STMT_RETURN)
        last = &(*last)->next;
    *last = new_statement(h, hlsl_void_expr(h, OP_END_INTERLOCK, loc), *last);
}

void hlsl_finish_resources(Hlsl *h)
{
    Resources *r = h->resources;
    vec_each (i, &r->writables)
        finish_writable(h, &r->writables.items[i]);
    hlsl_finish_handles(h);
    vec_each (i, &r->blocks)
        lay_out(h, r->blocks.items[i]);
    vec_each (i, &r->blocks)
        if (r->blocks.items[i]->alias && h->is_fxc)
            check_aliases(h, r->blocks.items[i]);
    vec_each (i, &r->bindings)
        if (r->bindings.items[i]->type && r->bindings.items[i]->type->object->flags & RESOURCE_IS_ORDERED)
            order_accesses(h, r->bindings.items[i]);
    hlsl_assign_bindings(h);
}
