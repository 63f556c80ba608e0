/* Parses a module's declarations. */
#include "core/layout.h"
#include "ir/reader.h"
#include "ir/text.h"
#include "ir/validator.h"

static void parse_stage_attribute(Reader *reader, Module *module)
{
    Execution *execution = &module->execution;
    uint32_t *const counts[] = {&module->source.version, &execution->vertices, &execution->primitives,
                                &execution->invocations, &execution->views};
    int key = reader_accept_one_of(reader, "version\0vertices\0primitives\0invocations\0views\0");
    if (key >= 0) {
        reader_expect(reader, '=');
        *counts[key] = reader_count(reader);
    } else if (reader_accept_word(reader, "es")) {
        module->source.is_es = true;
    } else if (reader_accept_word(reader, "compatibility")) {
        module->source.is_compatibility = true;
    } else if (reader_accept_key(reader, "blend")) {
        execution->blend_equations |= 1u << reader_expect_one_of(reader, blend_spellings, "a blend equation");
    } else if (reader_accept_key(reader, "dialect")) {
        module->source.dialect = (shale_dialect)reader_expect_one_of(reader, dialect_spellings, "a dialect");
    } else {
        execution->modes |= (uint64_t)1 << reader_expect_one_of(reader, mode_spellings, "an execution mode");
    }
}

static void parse_stage(Reader *reader)
{
    reader->module->execution.stage = stage_from_name(reader->next.spelling->text);
    if (reader->module->execution.stage == SHALE_STAGE_DEFAULT)
        reader_expected(reader, "a stage");
    reader_advance(reader);
    while (reader_has_attribute(reader))
        parse_stage_attribute(reader, reader->module);
    reader_end_line(reader);
}

static void parse_workgroup_size(Reader *reader)
{
    reader->module->execution.workgroup_size = reader_constant(reader);
}

static Decorations parse_decorations(Reader *reader)
{
    Decorations decorations = {0};
    while (reader_has_attribute(reader)) {
        int which = reader_accept_one_of(reader, decoration_value_spellings);
        if (which >= 0) {
            reader_expect(reader, '=');
            set_decoration(&decorations, (DecorationValue)which, reader_count(reader));
        } else if (reader_accept_key(reader, "builtin")) {
            decorations.builtin =
                (uint8_t)reader_expect_one_of(reader, builtin_spellings, "a built-in variable");
        } else if (reader_accept_key(reader, "format")) {
            decorations.format = (uint8_t)reader_expect_one_of(reader, format_spellings, "an image format");
        } else {
            decorations.flags |=
                1u << reader_expect_one_of(reader, decoration_flag_spellings, "a decoration");
        }
    }
    return decorations;
}

static Member parse_member(Reader *reader, bool is_in_block)
{
    if (reader->next.kind != LEXEME_WORD && reader->next.kind != LEXEME_STRING)
        reader_expected(reader, "a member or '}'");
    Lexeme name = reader_advance(reader);
    reader_expect(reader, ':');
    Member member = {name.text, reader_type(reader), name.loc};
    member.decorations = parse_decorations(reader);
    if (is_in_block && reader_accept(reader, '='))
        member.initializer = reader_constant(reader);
    if (!reader_accept(reader, ','))
        reader_end_line(reader);

    uint32_t limit = reader->module->context->limits.nesting;
    if (member.type->depth >= limit)
        reader_fail(reader, name.loc, DIAG_LIMIT, "nested more than %u deep", limit);
    if (member.initializer && member.initializer->type != member.type)
        reader_fail(reader, name.loc, DIAG_TYPE, "an initializer must have its member's type");
    if (type_is_block(type_without_arrays(member.type)))
        reader_fail(reader, name.loc, DIAG_TYPE, "a block cannot be a member");
    if (type_without_arrays(member.type)->kind == TYPE_RAY_QUERY)
        reader_fail(reader, name.loc, DIAG_TYPE, "a ray query cannot be a member");
    if (member.type->holds & HOLDS_UNSIZED && (!is_in_block || reader->next.kind != '}'))
        reader_fail(reader, name.loc, DIAG_TYPE, "only a block's last member may lack a size");
    return member;
}

static void assign_missing_offsets(Type *block)
{
    for (uint32_t i = 0, end = 0; i < block->length; i++)
        set_decoration(&block->record->members[i].decorations, DECO_OFFSET,
                       layout_next_offset(block, i, (Layout){0}, &end));
}

static void parse_record(Reader *reader, bool is_block)
{
    Lexeme name = reader_expect(reader, '#');
    StructLabel *label = reader_struct_label(reader, name);
    Struct *record = label->type->record;
    if (label->is_declared)
        reader_fail(reader, name.loc, DIAG_REDEFINITION, "'%s' is already defined", name.spelling->text);
    while (is_block && reader_has_attribute(reader)) {
        if (reader_accept_key(reader, "alignment"))
            record->reference_alignment = reader_count(reader);
        else if (reader_accept_key(reader, "layout"))
            record->loose_layout =
                (LooseLayout)reader_expect_one_of(reader, loose_layout_spellings, "a layout");
        else
            record->packing = (Packing)reader_expect_one_of(reader, packing_spellings, "a packing");
    }
    if (record->reference_alignment && !is_power_of_two(record->reference_alignment))
        reader_fail(reader, name.loc, DIAG_LAYOUT, "an alignment must be a power of two");

    VEC(Member) members = {0};
    reader_expect(reader, '{');
    while ((!is_block && !members.count) || !reader_accept(reader, '}')) {
        Member member = parse_member(reader, is_block);
        vec_push(reader->arena, &members, member);
    }
    if (record->is_block && !is_block)
        reader_fail(reader, label->first_use.loc, DIAG_TYPE,
                    "a reference points to a block, not to a struct");
    record->is_block = is_block;
    label->is_declared = true;
    type_set_members(label->type, members.items, members.count);
    if (record->member_total > MOST_MEMBERS_IN_ALL)
        reader_fail(reader, name.loc, DIAG_LIMIT, "this has more than %d members in all",
                    MOST_MEMBERS_IN_ALL);
    if (record->packing)
        assign_missing_offsets(label->type);
}

static void parse_struct(Reader *reader)
{
    parse_record(reader, false);
}

static void parse_block(Reader *reader)
{
    parse_record(reader, true);
}

static void parse_parameter(Reader *reader)
{
    Lexeme label = reader_expect(reader, '$');
    if (!reader_accept_key(reader, "id"))
        reader_expected(reader, "'id='");
    uint32_t id = reader_count(reader);
    reader_expect(reader, '=');
    const Constant *fallback = reader_constant(reader);
    if (fallback->kind != CONSTANT_NUMERIC || fallback->type->kind != TYPE_SCALAR)
        reader_fail(reader, label.loc, DIAG_TYPE, "a parameter's default must be a known scalar");
    const Constant *parameter = constant_parameter(reader->pool, label.text ? label.text : "", id, fallback);
    vec_push(reader->arena, &reader->module->parameters, parameter);
    reader_define(reader, &reader->constants, label, parameter);
}

static const Constant *parse_constant_operation(Reader *reader, Op op)
{
    Loc loc = reader_advance(reader).loc;
    Inst *inst = ir_new(reader->module, op, reader_type(reader), 0);
    reader_operands(reader, inst);
    if (!op_is(op, OP_PURE) || op_is(op, OP_PLACE | OP_ON_PLACE | OP_TREE_ONLY))
        reader_fail(reader, loc, DIAG_NOT_CONSTANT, "'%s' does not work on constants", op_text(op));
    const Constant **args = NEW_ARRAY(reader->arena, const Constant *, inst->arg_count);
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        if (inst->args[i]->op != OP_CONSTANT)
            reader_fail(reader, loc, DIAG_NOT_CONSTANT, "operand %u is not a constant", i + 1);
        args[i] = inst->args[i]->constant;
    }
    validator_check_operation(&(Site){reader->module, .loc = loc, .inst = inst});
    const Constant *constant =
        constant_apply(reader->pool, op, inst->type, args, inst->arg_count, inst->immediate);
    if (!constant)
        reader_fail(reader, loc, DIAG_NOT_CONSTANT, "this '%s' must wait for run time", op_text(op));
    return constant;
}

static void parse_constant(Reader *reader)
{
    Lexeme label = reader_expect(reader, '$');
    reader_expect(reader, '=');
    Op op = reader_find_op(&reader->next);
    reader_define(reader, &reader->constants, label,
                  op == OP_NONE ? reader_constant(reader) : parse_constant_operation(reader, op));
}

static const char *parse_name(Reader *reader)
{
    if (reader->next.kind != LEXEME_WORD && reader->next.kind != LEXEME_STRING)
        reader_expected(reader, "a name");
    return reader_advance(reader).text;
}

static void parse_subroutine(Reader *reader)
{
    Subroutine function = {parse_name(reader)};
    if (!reader_accept_key(reader, "index"))
        reader_expected(reader, "'index='");
    function.index = reader_count(reader);
    function.has_stated_index = reader_accept_word(reader, "stated");
    for (bool has_more = reader_accept(reader, ':'); has_more; has_more = reader_accept(reader, ',')) {
        const char *type = parse_name(reader);
        vec_push(reader->arena, &function.types, type);
    }
    vec_push(reader->arena, &reader->subroutines.functions, function);
}

static void parse_subroutine_uniform(Reader *reader)
{
    SubroutineUniform uniform = {parse_name(reader)};
    reader_expect(reader, ':');
    uniform.type = parse_name(reader);
    vec_push(reader->arena, &reader->subroutines.uniforms, uniform);
}

static void parse_global(Reader *reader)
{
    Storage storage = (Storage)reader_expect_one_of(reader, storage_spellings, "a declaration");
    Lexeme label = reader_expect(reader, '@');
    reader_expect(reader, ':');
    const Type *type = reader_type(reader);
    Global global = {label.text ? label.text : "", storage, parse_decorations(reader)};
    if (reader_accept(reader, '='))
        global.initializer = reader_constant(reader);
    Inst *inst = ir_global(reader->module, type, &global);
    inst->loc = label.loc;
    reader_define(reader, &reader->globals, label, inst);
}

static void parse_declaration(Reader *reader)
{
    static const struct {
        const char *word;
        void (*parse)(Reader *reader);
    } declarations[] = {
        {"struct", parse_struct},         {"block", parse_block},
        {"parameter", parse_parameter},   {"constant", parse_constant},
        {"function", reader_function},    {"workgroup_size", parse_workgroup_size},
        {"subroutine", parse_subroutine}, {"subroutine_uniform", parse_subroutine_uniform},
    };
    for (size_t i = 0; i < COUNT_OF(declarations); i++) {
        if (reader_accept_word(reader, declarations[i].word)) {
            declarations[i].parse(reader);
            return;
        }
    }
    parse_global(reader);
}

Module *ir_parse(Pool *pool, const SourceFile *file)
{
    Module *module = ir_module(pool);
    Execution *execution = &module->execution;
    Reader reader = {module, pool, pool->arena, file, file->text};
    reader_advance(&reader);
    execution->stage = SHALE_STAGE_FRAGMENT;
    if (reader_accept_word(&reader, "stage"))
        parse_stage(&reader);
    while (reader.next.kind != LEXEME_END) {
        parse_declaration(&reader);
        reader_end_line(&reader);
    }

    vec_each (i, &reader.struct_labels) {
        const StructLabel *label = reader.struct_labels.items[i];
        if (!label->is_declared)
            reader_fail(&reader, label->first_use.loc, DIAG_UNDECLARED, "'%s' is never defined",
                        label->first_use.spelling->text);
    }
    if (reader.subroutines.functions.count || reader.subroutines.uniforms.count)
        execution->subroutines = arena_copy(pool->arena, &reader.subroutines, sizeof reader.subroutines);
    if (!execution->workgroup_size && stage_in(execution->stage, IN_WORKGROUP))
        execution->workgroup_size = constant_integer(pool, type_vector(SCALAR_U32, 3), 1);
    return module;
}
