/* Interface blocks (GLSL 4.60, 4.3.9 and 4.4.5), and the blocks that references point to. */
#include "front/glsl/checker.h"

#include <stdlib.h>

struct Block {
    Type *type;
    const Token *name;
    Qualifiers *qualifiers;
    Settings settings;
    Storage keyword_storage, storage; /* As its keyword says, and after its layout qualifiers. */
    Settings *members;
};

static bool is_in_buffer_memory(const Block *block)
{
    return block->keyword_storage == STORAGE_UNIFORM || block->keyword_storage == STORAGE_BUFFER;
}

static void check_block_place(Checker *c, Block *block)
{
    Storage storage = block->keyword_storage;
    Loc loc = block->qualifiers->loc;
    const char *problem = NULL;
    if (c->depth)
        problem = "a block cannot be declared in a function";
    else if (storage == STORAGE_LOCAL || storage == STORAGE_SHARED || storage == STORAGE_TASK_PAYLOAD)
        problem = "a block must be 'in', 'out', 'uniform' or 'buffer'";
    else if (block->qualifiers->is_legacy)
        problem = "a block cannot be 'attribute' or 'varying'; use 'in' or 'out'";
    else if (c->stage == (storage == STORAGE_INPUT ? SHALE_STAGE_VERTEX : SHALE_STAGE_FRAGMENT) &&
             storage <= STORAGE_OUTPUT)
        problem = storage == STORAGE_INPUT ? "a vertex shader has no input blocks"
                                           : "a fragment shader has no output blocks";
    else if (storage <= STORAGE_OUTPUT)
        require(c, F_IO_BLOCKS, loc, "an input or output block");
    else if (storage == STORAGE_UNIFORM)
        require(c, F_UNIFORM_BLOCKS, loc, "a uniform block");
    if (problem && !block->qualifiers->has_error)
        error_at(c, loc, DIAG_INTERFACE, "%s", problem);
    block->qualifiers->has_error |= problem != NULL;
}

static void choose_packing(Checker *c, Block *block)
{
    Settings *settings = &block->settings;
    const Settings *defaults = &c->block_defaults[block->keyword_storage == STORAGE_BUFFER];
    bool is_special = block->storage == STORAGE_PUSH_CONSTANT || block->storage == STORAGE_SHADER_RECORD;
    if (!has_setting(settings, SET_PACKING)) {
        settings->values[SET_PACKING] = is_special ? PACKING_STD430 : defaults->values[SET_PACKING];
        settings->values[SET_LOOSE_LAYOUT] = defaults->values[SET_LOOSE_LAYOUT];
    }
    block->type->record->loose_layout = settings->values[SET_LOOSE_LAYOUT];
    if (!has_setting(settings, SET_MAJOR))
        settings->values[SET_MAJOR] = defaults->values[SET_MAJOR];
    Packing packing = block->type->record->packing = settings->values[SET_PACKING];
    if (packing == PACKING_STD430 && block->storage == STORAGE_UNIFORM)
        require(c, F_EXT_scalar_block_layout, block->qualifiers->loc, "'std430' on a uniform block");
    if (block->storage != block->keyword_storage &&
        (settings->decorations.given || settings->decorations.flags & IS_HEAP))
        error_at(c, block->qualifiers->loc, DIAG_LAYOUT, "this kind of block takes no set or binding");
}

static bool qualifiers_clash(const Qualifiers *a, const Qualifiers *b)
{
    uint32_t flags = a->flags | b->flags;
    int methods = (a->is_smooth || b->is_smooth) + !!(flags & IS_FLAT) + !!(flags & IS_NOPERSPECTIVE);
    return methods > 1 || (flags & IS_CENTROID && flags & IS_SAMPLE);
}

static void check_member(Checker *c, Block *block, uint32_t index, Qualifiers *qualifiers)
{
    Member *member = &block->type->record->members[index];
    Storage storage = block->keyword_storage;
    qualifiers->has_error |= block->qualifiers->has_error;
    uint32_t allowed = allowed_flags(c, storage, TYPE_OF_VOID) | ALLOW_LAYOUT |
                       (qualifiers->storage == storage && !qualifiers->is_legacy ? ALLOW_STORAGE : 0);
    if (storage != STORAGE_BUFFER)
        ignore_memory_qualifiers(qualifiers, member->type);
    restrict_qualifiers(c, qualifiers, allowed, "a member of this block");
    if (!qualifiers->has_error && qualifiers_clash(qualifiers, block->qualifiers))
        error_at(c, qualifiers->loc, DIAG_QUALIFIER,
                 "the interpolation of '%s' contradicts that of its block", member->name);
    Settings *settings = &block->members[index];
    *settings = resolve_layout(c, qualifiers, storage, ON_MEMBER);
    block->settings.has_error |= settings->has_error;

    /* What the block says holds for each member; only what picks its elements stays with the variable. */
    uint32_t flags = member->decorations.flags | (block->qualifiers->flags & ~(uint32_t)(IS_PER_VERTEX));
    member->decorations = settings->decorations;
    member->decorations.flags |= flags;
    member->is_said_row_major =
        (has_setting(settings, SET_MAJOR) ? settings : &block->settings)->values[SET_MAJOR];
    if (member->type->holds & HOLDS_MATRIX && member->is_said_row_major)
        member->decorations.flags |= IS_ROW_MAJOR;

    bool is_builtin = has_gl_prefix(block->type->record->name);
    if (is_builtin && qualifiers->is_smooth && !is_vulkan(c))
        member->decorations.flags |= IS_SMOOTH;
    if (member->type->holds & HOLDS_OPAQUE) {
        error_at(c, member->loc, DIAG_INTERFACE, "a block cannot hold a '%s'", type_name(c, member->type));
        member->type = TYPE_OF_ERROR;
    } else if (storage <= STORAGE_OUTPUT && !is_builtin && !block->qualifiers->has_error) {
        check_varying_type(c, member->type, storage, member->decorations.flags | block->qualifiers->flags,
                           true, member->loc);
    }
    /* Vulkan has no arrays sized at run time in a shader record. */
    bool may_stay_unsized = storage == STORAGE_BUFFER && block->storage != STORAGE_SHADER_RECORD &&
                            index + 1 == block->type->length;
    if (member->type->holds & HOLDS_UNSIZED && !may_stay_unsized) {
        if (c->is_es && !is_builtin)
            error_at(c, member->loc, DIAG_ARRAY_SIZE,
                     "only the last member of a buffer block may be without a size");
        member->type = open_array(c, member->type);
    }
}

typedef struct Span {
    uint64_t start, end;
    const Member *member;
} Span;

static int compare_spans(const void *a, const void *b)
{
    const Span *left = a, *right = b;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return left->member < right->member ? -1 : 1;
}

static void check_overlap(Checker *c, Span *spans, uint32_t count)
{
    qsort(spans, count, sizeof *spans, compare_spans);
    for (uint32_t i = 1; i < count; i++)
        if (spans[i].start < spans[i - 1].end)
            error_at(c, spans[i].member->loc, DIAG_OVERLAP, "'%s' at offset %u overlaps '%s'",
                     spans[i].member->name, (uint32_t)spans[i].start, spans[i - 1].member->name);
}

static void lay_out(Checker *c, const Block *block)
{
    const Type *type = block->type;
    Span *spans = NEW_ARRAY(c->arena, Span, type->length);
    uint64_t end = 0;
    bool has_offsets = false;
    for (uint32_t i = 0; i < type->length && !is_error_type(type); i++) {
        Member *member = &type->record->members[i];
        const Settings *own = &block->members[i];
        Extent extent = layout_extent(member->type, layout_of_member(type, i, (Layout){0}));
        bool has_offset = has_decoration(&own->decorations, DECO_OFFSET);
        if (type->record->loose_layout &&
            (has_offset || has_setting(own, SET_ALIGN) || has_setting(&block->settings, SET_ALIGN))) {
            error_at(c, member->loc, DIAG_LAYOUT,
                     "'offset' and 'align' are only for 'std140' and 'std430' blocks");
            return;
        }
        if (has_offset && own->decorations.values[DECO_OFFSET] < end && !is_vulkan(c)) {
            refuse_in_dialect(c, member->loc, DIAG_OVERLAP,
                              "in OpenGL, '%s' must lie after the member before it, at %u or more",
                              member->name, (uint32_t)end);
            return;
        }
        if (has_offset) {
            has_offsets = true;
            end = own->decorations.values[DECO_OFFSET];
            if (end % extent.alignment)
                error_at(c, member->loc, DIAG_LAYOUT, "the offset of '%s' must be a multiple of %u",
                         member->name, extent.alignment);
        }
        uint32_t alignment = (has_setting(own, SET_ALIGN) ? own : &block->settings)->values[SET_ALIGN];
        uint64_t offset = round_up(end, MAX(alignment, extent.alignment));
        end = offset + extent.size;
        if (end >= UINT32_MAX) {
            error_at(c, member->loc, DIAG_LIMIT, "'%s' ends past the 4 GB that a block can span",
                     member->name);
            return;
        }
        set_decoration(&member->decorations, DECO_OFFSET, (uint32_t)offset);
        spans[i] = (Span){offset, member->type->holds & HOLDS_UNSIZED ? UINT64_MAX : end, member};
    }
    if (has_offsets)
        check_overlap(c, spans, type->length);
}

/* An `xfb_offset` on the block gives each member one. */
static void spread_xfb_offset(Checker *c, Block *block)
{
    Decorations *decorations = &block->settings.decorations;
    if (!has_decoration(decorations, DECO_XFB_OFFSET) || is_error_type(block->type))
        return;
    uint32_t offset = decorations->values[DECO_XFB_OFFSET];
    uint32_t alignment = block->type->holds & SCALARS_64_BIT   ? 8
                         : block->type->holds & SCALARS_16_BIT ? 2
                                                               : 4;
    if (offset % alignment)
        error_at(c, block->name->loc, DIAG_LAYOUT, "this block's 'xfb_offset' must be a multiple of %u",
                 alignment);
    for (uint32_t i = 0; i < block->type->length; i++) {
        Member *member = &block->type->record->members[i];
        Extent extent = layout_extent(member->type, (Layout){PACKING_SCALAR});
        if (!has_decoration(&member->decorations, DECO_XFB_OFFSET))
            set_decoration(&member->decorations, DECO_XFB_OFFSET,
                           (uint32_t)round_up(offset, extent.alignment));
        offset = member->decorations.values[DECO_XFB_OFFSET] + extent.size;
    }
    decorations->given &= (uint16_t) ~(1u << DECO_XFB_OFFSET);
}

Type *new_block_type(Checker *c, const char *name)
{
    Type *block = type_struct(c->pool, name);
    block->record->is_block = true;
    return block;
}

/* The block behind the reference type of this name, declared now if it is new. */
static Type *reference_block(Checker *c, const Token *name, bool defines)
{
    const Symbol *earlier = name->name->symbol;
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->kind == TYPE_REFERENCE &&
        !(defines && earlier->type->element->length))
        return (Type *)earlier->type->element; /* It was made below, and is still being filled in. */
    Type *block = new_block_type(c, name->name->text);
    declare(c, name, SYMBOL_TYPE)->type = type_reference(c->pool, block);
    if (!defines)
        vec_push(c->arena, &c->forward_blocks, (ForwardBlock){block, name->loc});
    return block;
}

void declare_reference(Checker *c, Qualifiers *qualifiers)
{
    const Token *name = c->token++;
    Settings settings = resolve_layout(c, qualifiers, STORAGE_BUFFER, ON_BLOCK);
    if (settings.values[SET_STORAGE] != STORAGE_PHYSICAL && !settings.has_error)
        error_at(c, name->loc, DIAG_INTERFACE,
                 "only a 'buffer_reference' block can be declared without its members");
    reference_block(c, name, false);
}

static void declare_block_name(Checker *c, const Token *name, Storage storage)
{
    Symbol *symbol = name->name->symbol;
    if (!symbol || symbol->kind != SYMBOL_BLOCK || symbol->number >> storage & 1)
        symbol = declare(c, name, SYMBOL_BLOCK);
    symbol->number |= 1u << storage;
}

/* A line that starts with two names is the next declaration, after a missing semicolon. */
static bool at_instance_name(Checker *c)
{
    const Token *token = c->token;
    return at(c, TOKEN_NAME) && !keyword_of(c, token) &&
           !(token->flags & TOKEN_STARTS_LINE && token[1].kind == TOKEN_NAME);
}

static bool has_unsized_inner_array(const Type *type)
{
    while (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY) {
        type = type->element;
        if (!type->length)
            return true;
    }
    return false;
}

static void declare_instance(Checker *c, Block *block)
{
    const Type *type = block->type;
    const Token *name = at_instance_name(c) ? c->token++ : NULL;
    if (name) {
        require_in_opengl(c, F_BLOCK_INSTANCES, name->loc, "a block's instance name");
        type = parse_array_suffix(c, type);
    }
    if (name && has_unsized_inner_array(type)) {
        error_at(c, name->loc, DIAG_ARRAY_SIZE, "only the first size of '%s' may be left out",
                 name->name->text);
        type = TYPE_OF_ERROR;
    }
    if (type->kind == TYPE_ARRAY && !type->length)
        type = open_array(c, type);
    Variable *variable = new_variable(c, name ? name->name->text : "", type, block->storage,
                                      name ? name->loc : block->name->loc);
    variable->decorations = block->settings.decorations;
    variable->decorations.flags &= IS_PATCH | IS_PER_VERTEX | IS_PER_PRIMITIVE | IS_HEAP;
    variable->expr_flags = block->settings.has_error ? EXPR_HAS_ERROR : 0;
    if (has_gl_prefix(block->type->record->name)) {
        if (!is_error_type(type) && !block->qualifiers->has_error)
            redeclare_builtin_block(c, block->name, block->type, variable);
        return;
    }

    if (type->kind == TYPE_ARRAY && block->storage != block->keyword_storage)
        error_at(c, variable->loc, DIAG_INTERFACE, "this kind of block cannot be an array");
    else if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY && is_in_buffer_memory(block) &&
             !c->has[F_DESKTOP_OPENGL])
        error_at(c, variable->loc, DIAG_INTERFACE, "%s has no arrays of arrays of blocks%s",
                 c->is_es ? "GLSL ES" : "Vulkan", c->is_es ? "" : "; --dialect=gl has");
    else if (!block->qualifiers->has_error && type->kind != TYPE_ERROR)
        add_to_interface(c, variable, &block->settings);
    if (name && !may_end_declarator(c))
        declare_error(c, name);
    else if (name)
        declare(c, name, SYMBOL_VARIABLE)->variable = variable;
    else if (is_error_type(block->type) || at(c, TOKEN_LEFT_BRACKET))
        declare_nameless(c, false);
    for (uint32_t i = 0; !name && i < block->type->length; i++) {
        const Member *member = &block->type->record->members[i];
        Token token = {TOKEN_NAME, .loc = member->loc, .name = name_of(c, member->name)};
        if (!*member->name || has_gl_prefix(member->name) ||
            find_member(c, block->type, token.name) != (int)i)
            continue;
        Symbol *symbol = declare(c, &token, SYMBOL_MEMBER);
        symbol->variable = variable;
        symbol->number = i;
    }
}

static void begin_block(Checker *c, Block *block)
{
    Storage storage = block->keyword_storage;
    check_block_place(c, block);
    /* Shaders in use say so, and it is true. */
    if (storage == STORAGE_UNIFORM && is_vulkan(c))
        block->qualifiers->flags &= ~(uint32_t)(IS_READONLY | IS_RESTRICT);
    uint32_t allowed = allowed_flags(c, storage, TYPE_OF_VOID);
    if (!is_vulkan(c))
        allowed &= ~(uint32_t)(IS_FLAT | IS_NOPERSPECTIVE | IS_CENTROID | IS_SAMPLE | IS_INVARIANT);
    restrict_qualifiers(c, block->qualifiers, allowed | ALLOW_LAYOUT | ALLOW_STORAGE, "this block");
    if (block->qualifiers->precision)
        error_at(c, block->qualifiers->loc, DIAG_PRECISION, "a block takes no precision qualifier");
    block->settings = resolve_layout(c, block->qualifiers, storage, ON_BLOCK);
    block->storage =
        has_setting(&block->settings, SET_STORAGE) ? block->settings.values[SET_STORAGE] : storage;

    if (block->name->kind == TOKEN_NAME && block->storage == STORAGE_PHYSICAL) {
        block->type = reference_block(c, block->name, true);
        bool is_given = has_setting(&block->settings, SET_REFERENCE_ALIGN);
        block->type->record->reference_alignment =
            is_given ? block->settings.values[SET_REFERENCE_ALIGN] : 16;
    } else {
        const char *name = block->name->kind == TOKEN_NAME ? block->name->name->text : "";
        if (*name && !has_gl_prefix(name) && !block->settings.has_error)
            declare_block_name(c, block->name, storage);
        else if (*name && !block->name->name->symbol && !has_gl_prefix(name))
            declare_error(c, block->name);
        block->type = new_block_type(c, name);
    }
    if (is_in_buffer_memory(block))
        choose_packing(c, block);
}

void parse_block(Checker *c, Qualifiers *qualifiers)
{
    Block block = {.name = c->token, .qualifiers = qualifiers, .keyword_storage = qualifiers->storage};
    if (!accept(c, TOKEN_NAME)) {
        syntax_error(c, "the block's name");
        qualifiers->has_error = true;
    }
    begin_block(c, &block);

    QualifierList list = {0};
    parse_members(c, block.type, &list);
    block.members = NEW_ARRAY(c->arena, Settings, list.count);
    uint32_t open_arrays = c->open_arrays.count;
    vec_each (i, &list)
        check_member(c, &block, i, &list.items[i]);
    type_set_members(block.type, block.type->record->members, block.type->length);
    if (c->open_arrays.count > open_arrays)
        vec_push(c->arena, &c->open_blocks, (Block *)arena_copy(c->arena, &block, sizeof block));
    else if (is_in_buffer_memory(&block))
        lay_out(c, &block);
    spread_xfb_offset(c, &block);
    if (block.storage != STORAGE_PHYSICAL)
        declare_instance(c, &block);
    else if (at_instance_name(c))
        c->token++; /* Shaders in use have one here, though it can name nothing. */
}

void finish_blocks(Checker *c)
{
    vec_each (i, &c->open_blocks) {
        Block *block = c->open_blocks.items[i];
        type_set_members(block->type, block->type->record->members, block->type->length);
        if (is_in_buffer_memory(block))
            lay_out(c, block);
    }
    vec_each (i, &c->forward_blocks) {
        const ForwardBlock *forward = &c->forward_blocks.items[i];
        if (!forward->type->length)
            error_at(c, forward->loc, DIAG_TYPE, "block '%s' is declared but never defined",
                     forward->type->record->name);
    }
}
