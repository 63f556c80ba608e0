/* Exported functions take their arguments from a storage block and leave their results there. As the entry
 * point calls them, they are checked, lowered and optimized like all other code, and no back end knows of
 * them:
 *
 *     if (block.selector == 1) { block.result = f(block.x); block.finished = 1; }
 *     if (block.selector == 0) main(); */
#include "front/syntax/exports.h"

#include "core/layout.h"

enum { SELECTOR_MEMBER, FINISHED_MEMBER, CALL_BLOCK_SET = 65535, LARGEST_CALL_BLOCK = 1 << 28 };

typedef struct Dispatch {
    Parser *parser;
    Routine *dispatcher;
    Variable *block;
    VEC(Member) members;
    Expr *is_first_invocation; /* Of a workgroup; NULL where the host can run just one. */
    Loc loc;
} Dispatch;

bool parser_is_new_export(const Parser *p, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(p->options->exports[i], p->options->exports[index]) == 0)
            return false;
    return true;
}

void parser_miss_export(Parser *p, size_t index, const char *hint)
{
    if (!p->unit->export_hints)
        p->unit->export_hints = NEW_ARRAY(p->arena, const char *, p->options->export_count);
    p->unit->export_hints[index] = hint;
}

const char *parser_name_export_resource(Parser *p, const ExportedRoutines *earlier, const char *function,
                                        const Variable *parameter)
{
    uint32_t overload = 1;
    vec_each (i, earlier)
        overload += strcmp(earlier->items[i].name, function) == 0;
    const char *name = parameter->name && *parameter->name ? parameter->name : "unnamed";
    return overload == 1 ? format_string(p->arena, "%s.%s", function, name)
                         : format_string(p->arena, "%s#%u.%s", function, overload, name);
}

static void add_call_member(Dispatch *d, const Routine *routine, const char *name, const Type *type, Loc loc)
{
    if (type->holds & (HOLDS_OPAQUE | HOLDS_REFERENCE | HOLDS_UNSIZED | HOLDS_SPECIALIZED))
        parser_error_at(d->parser, loc, DIAG_UNSUPPORTED,
                        "'%s' cannot be exported: a host cannot pass a '%s'", routine->name,
                        type_spelling(d->parser->arena, type));
    vec_push(d->parser->arena, &d->members, (Member){name, type, loc});
}

static ExportedFunction describe_export(Dispatch *d, const ExportedRoutine *exported)
{
    Arena *arena = d->parser->arena;
    const Routine *routine = exported->routine;
    uint8_t *passing = NEW_ARRAY(arena, uint8_t, routine->params.count);
    ExportedFunction function = {exported->name, .first_member = d->members.count, .passing = passing,
                                 .has_result = routine->result != TYPE_OF_VOID};
    Text signature = {0};
    text_printf(arena, &signature, "%s(", exported->name);
    vec_each (i, &routine->params) {
        const Variable *param = routine->params.items[i];
        text_printf(arena, &signature, "%s%s", i ? ", " : "", exported->type_names[i]);
        if (exported->resources[i])
            continue;
        passing[function.param_count++] = param->passing;
        const char *name = param->name && *param->name ? param->name : format_string(arena, "#%u", i + 1);
        add_call_member(d, routine, name, param->type, param->loc);
    }
    if (function.has_result)
        add_call_member(d, routine, "return", routine->result, routine->loc);
    text_add(arena, &signature, ")");
    function.signature = text_string(arena, &signature);
    return function;
}

static Variable *add_hidden_global(Dispatch *d, const char *name, const Type *type, Storage storage)
{
    Parser *p = d->parser;
    Variable *variable = NEW(p->arena, Variable);
    *variable = (Variable){name,
                           type,
                           .loc = d->loc,
                           .id = p->unit->variable_count++,
                           .storage = (uint8_t)storage,
                           .is_used = true,
                           .is_written = storage == STORAGE_BUFFER};
    vec_push(p->arena, &p->unit->interface, variable);
    return variable;
}

static void declare_call_block(Dispatch *d, const char *name)
{
    Parser *p = d->parser;
    Type *type = type_struct(p->pool, name);
    type->record->is_block = true;
    type->record->packing = PACKING_STD430;
    type_set_members(type, d->members.items, d->members.count);
    uint32_t end = 0;
    vec_each (i, &d->members)
        set_decoration(&d->members.items[i].decorations, DECO_OFFSET,
                       layout_next_offset(type, i, (Layout){0}, &end));
    if (end > LARGEST_CALL_BLOCK)
        parser_error_at(p, d->loc, DIAG_LIMIT,
                        "the parameters and results of exported functions take more than %d bytes",
                        LARGEST_CALL_BLOCK);
    d->block = add_hidden_global(d, name, type, STORAGE_BUFFER);
    set_decoration(&d->block->decorations, DECO_SET, CALL_BLOCK_SET);
    set_decoration(&d->block->decorations, DECO_BINDING, p->unit->execution.stage);
}

static Expr *dispatch_expr(Dispatch *d, ExprKind kind, const Type *type, Expr *const *args, uint32_t count)
{
    Expr *expr = expr_new(d->parser->arena, kind, type, d->loc, args, count);
    expr->flags = 0;
    return expr;
}

static Expr *call_member(Dispatch *d, uint32_t index)
{
    Expr *expr = dispatch_expr(d, EXPR_MEMBER, d->members.items[index].type,
                               (Expr *[]){expr_variable(d->parser->arena, d->block, d->loc)}, 1);
    expr->immediate = index;
    return expr;
}

static Expr *number_expr(Dispatch *d, uint32_t number)
{
    return expr_value(d->parser->arena, constant_integer(d->parser->pool, TYPE_OF_UINT, number), d->loc);
}

static Expr *equals_number(Dispatch *d, Expr *value, uint32_t number)
{
    Expr *expr = dispatch_expr(d, EXPR_OPERATION, TYPE_OF_BOOL, (Expr *[]){value, number_expr(d, number)}, 2);
    expr->op = OP_EQ;
    return expr;
}

static Expr *assign_call_member(Dispatch *d, uint32_t index, Expr *value)
{
    return dispatch_expr(d, EXPR_ASSIGN, value->type, (Expr *[]){call_member(d, index), value}, 2);
}

static Expr *call_expr(Dispatch *d, Routine *routine, Expr *const *args)
{
    Expr *expr = dispatch_expr(d, EXPR_CALL, routine->result, args, routine->params.count);
    expr->routine = routine;
    return expr;
}

static Stmt *dispatch_statement(Dispatch *d, StmtKind kind, Expr *expr, Stmt *body, Stmt *next)
{
    Stmt *stmt = stmt_new(d->parser->arena, kind, d->loc, expr, next);
    stmt->body = body;
    return stmt;
}

static void add_selection(Dispatch *d, uint32_t selector, Stmt *body)
{
    Expr *is_selected = equals_number(d, call_member(d, SELECTOR_MEMBER), selector);
    d->dispatcher->body = dispatch_statement(d, STMT_IF, is_selected, body, d->dispatcher->body);
}

static Stmt *call_export(Dispatch *d, const ExportedRoutine *exported, const ExportedFunction *function)
{
    Routine *routine = exported->routine;
    Expr **args = NEW_ARRAY(d->parser->arena, Expr *, routine->params.count);
    uint32_t member = function->first_member;
    d->loc = routine->loc;
    vec_each (i, &routine->params)
        args[i] = exported->resources[i] ? exported->resources[i] : call_member(d, member++);
    Expr *call = call_expr(d, routine, args);
    Stmt *finish = dispatch_statement(d, STMT_EXPRESSION,
                                      assign_call_member(d, FINISHED_MEMBER, number_expr(d, 1)), NULL, NULL);
    Stmt *body = dispatch_statement(
        d, STMT_EXPRESSION, function->has_result ? assign_call_member(d, member, call) : call, NULL, finish);
    return d->is_first_invocation ? dispatch_statement(d, STMT_IF, d->is_first_invocation, body, NULL) : body;
}

static Expr *test_first_invocation(Dispatch *d)
{
    Variable *index = add_hidden_global(d, "gl_LocalInvocationIndex", TYPE_OF_UINT, STORAGE_INPUT);
    index->decorations.builtin = BUILTIN_LOCAL_INDEX;
    return equals_number(d, expr_variable(d->parser->arena, index, d->loc), 0);
}

void parser_build_dispatcher(Parser *p, Routine *dispatcher, Routine *entry, const ExportedRoutines *exported)
{
    Execution *execution = &p->unit->execution;
    Dispatch d = {p, dispatcher, .loc = dispatcher->loc};
    Exports *exports = NEW(p->arena, Exports);
    exports->block = format_string(p->arena, "shale_calls_%s", stage_info[execution->stage].extension);
    exports->has_entry_point = entry;
    execution->exports = exports;
    dispatcher->is_defined = true;
    add_call_member(&d, dispatcher, "selector", TYPE_OF_UINT, d.loc);
    add_call_member(&d, dispatcher, "finished", TYPE_OF_UINT, d.loc);
    if (entry)
        vec_push(p->arena, &dispatcher->calls, (CallSite){entry, entry->loc});
    vec_each (i, exported) {
        Routine *routine = exported->items[i].routine;
        ExportedFunction function = describe_export(&d, &exported->items[i]);
        vec_push(p->arena, &exports->functions, function);
        vec_push(p->arena, &dispatcher->calls, (CallSite){routine, routine->loc});
    }
    /* A tree with errors is never lowered, so only its calls matter. */
    if (p->context->error_count)
        return;
    declare_call_block(&d, exports->block);
    if (stage_in(execution->stage, IN_WORKGROUP))
        d.is_first_invocation = test_first_invocation(&d);
    if (entry)
        add_selection(&d, 0, dispatch_statement(&d, STMT_EXPRESSION, call_expr(&d, entry, NULL), NULL, NULL));
    vec_each (i, exported)
        add_selection(&d, i + 1, call_export(&d, &exported->items[i], &exports->functions.items[i]));
}
