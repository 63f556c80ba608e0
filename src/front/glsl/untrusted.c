/* What an untrusted shader may not ask of a driver: deep expressions, long chains of calls, large variables
 * and, in WebGL, a loop that plainly never ends. The specifications leave the numbers open; the defaults and
 * the way of counting are those at which Chromium starts to refuse. Every function is held to them. */
#include "front/glsl/checker.h"

enum {
    DEFAULT_EXPRESSION_DEPTH = 253,
    DEFAULT_CALL_DEPTH = 256,
    DEFAULT_VARIABLE_SIZE = 65535,
    LARGEST_VARIABLES_IN_ALL = 256,
    STATEMENT_LEVELS = 2, /* An `if`, a loop or a switch, and its braces. */
};

enum { BREAKS = 1, RETURNS = 2 };

typedef struct Audit {
    Checker *c;
    uint32_t most_levels, most_bytes;
    uint64_t bytes;
    bool *starts_true; /* By Variable.id. */
    bool is_too_deep;  /* Reported once in a function. */
} Audit;

static void check_size(Audit *audit, const Variable *variable)
{
    uint64_t bytes = variable_own_bytes(variable);
    uint64_t most_in_all = (uint64_t)audit->most_bytes * LARGEST_VARIABLES_IN_ALL;
    const char *name = variable->name ? variable->name : "";
    if (bytes > audit->most_bytes) {
        error_at(audit->c, variable->loc, DIAG_LIMIT, "variable '%s' takes %llu bytes; the limit is %u", name,
                 (unsigned long long)bytes, audit->most_bytes);
        return;
    }
    if (audit->bytes <= most_in_all && audit->bytes + bytes > most_in_all)
        error_at(audit->c, variable->loc, DIAG_LIMIT,
                 "with '%s', the shader's variables take more than the limit of %llu bytes in all", name,
                 (unsigned long long)most_in_all);
    audit->bytes += bytes;
}

/* `levels` lie around it. What has been folded takes none. */
static void check_depth(Audit *audit, const Expr *expr, uint32_t levels)
{
    for (; expr && expr->count && !expr->value && !audit->is_too_deep; expr = expr->args[0]) {
        if (++levels > audit->most_levels) {
            error_at(audit->c, expr->loc, DIAG_LIMIT,
                     "this expression, with the statements around it, is deeper than the limit of %u levels",
                     audit->most_levels);
            audit->is_too_deep = true;
        }
        for (uint32_t i = 1; i < expr->count; i++)
            check_depth(audit, expr->args[i], levels);
    }
}

static bool is_true(const Constant *value)
{
    return value && value->type == TYPE_OF_BOOL && constant_is_all(value, 1);
}

static bool always_holds(const Audit *audit, const Expr *condition)
{
    if (!condition || is_true(condition->value))
        return true;
    return condition->kind == EXPR_VARIABLE && audit->starts_true[condition->variable->id] &&
           !condition->variable->is_written;
}

/* Gives the ways in which the statements may be left. */
static uint32_t check_statements(Audit *audit, const Stmt *stmt, uint32_t levels)
{
    uint32_t exits = 0;
    while (stmt) {
        bool is_loop = stmt->kind == STMT_LOOP || stmt->kind == STMT_DO;
        bool has_body = is_loop || stmt->kind == STMT_IF || stmt->kind == STMT_SWITCH;
        uint32_t inside = levels + STATEMENT_LEVELS, inner = 0;
        check_depth(audit, stmt->expr, levels + has_body);
        if (has_body)
            inner = check_statements(audit, stmt->body, inside);
        if (is_loop)
            check_depth(audit, stmt->step, levels + 1);
        if (stmt->kind == STMT_DECLARE && stmt->variable->storage == STORAGE_LOCAL) {
            check_size(audit, stmt->variable);
            audit->starts_true[stmt->variable->id] = stmt->expr && is_true(stmt->expr->value);
        }
        if (stmt->kind == STMT_LOOP && !inner && dialect_is_webgl(audit->c->dialect) &&
            always_holds(audit, stmt->expr))
            error_at(audit->c, stmt->loc, DIAG_WEBGL,
                     "this loop never ends: its condition always holds, and it has no 'break' or 'return'");
        exits |= stmt->kind == STMT_BREAK    ? BREAKS
                 : stmt->kind == STMT_RETURN ? RETURNS
                 : stmt->kind == STMT_IF     ? inner
                                             : inner & RETURNS;
        /* An else-if chain may be of any length, so it takes no recursion. */
        if (!stmt->next && stmt->kind == STMT_IF) {
            levels = inside;
            stmt = stmt->other;
        } else {
            exits |= check_statements(audit, stmt->other, inside);
            stmt = stmt->next;
        }
    }
    return exits;
}

void check_untrusted(Checker *c)
{
    const shale_options *options = c->options;
    bool is_safe = options_are_safe(options, c->dialect);
    if (c->has_syntax_error || !(is_safe || dialect_is_webgl(c->dialect) || options->max_variable_size))
        return;
    Audit audit = {c, UINT32_MAX, is_safe ? DEFAULT_VARIABLE_SIZE : UINT32_MAX};
    if (is_safe)
        audit.most_levels =
            options->max_expression_depth ? options->max_expression_depth : DEFAULT_EXPRESSION_DEPTH;
    if (options->max_variable_size)
        audit.most_bytes = options->max_variable_size;
    audit.starts_true = NEW_ARRAY(c->arena, bool, c->unit->variable_count);

    const Variable *previous = NULL; /* The members of a block without an instance name share one. */
    vec_each (i, &c->symbols) {
        const Symbol *symbol = c->symbols.items[i];
        if ((symbol->kind != SYMBOL_VARIABLE && symbol->kind != SYMBOL_MEMBER) ||
            symbol->variable == previous)
            continue;
        previous = symbol->variable;
        check_size(&audit, previous);
        audit.starts_true[previous->id] = previous->storage == STORAGE_PRIVATE && is_true(previous->value);
    }
    check_statements(&audit, c->unit->startup, 0);
    vec_each (i, &c->routines) {
        const Routine *routine = c->routines.items[i];
        audit.is_too_deep = false;
        vec_each (j, &routine->params)
            check_size(&audit, routine->params.items[j]);
        check_statements(&audit, routine->body, 0);
    }
}

typedef struct Frame {
    const Routine *routine;
    uint32_t next_call, deepest_callee;
} Frame;

/* Depth first and without recursion. A chain is reported where it first passes the limit. */
void check_call_depth(Checker *c)
{
    /* A tree with errors may hold recursion. */
    if (c->context->error_count || !options_are_safe(c->options, c->dialect))
        return;
    uint32_t most = c->options->max_call_depth ? c->options->max_call_depth : DEFAULT_CALL_DEPTH;
    uint32_t *depths = NEW_ARRAY(c->arena, uint32_t, c->unit->routine_count);
    VEC(Frame) stack = {0};
    vec_each (i, &c->routines) {
        if (!depths[c->routines.items[i]->id])
            vec_push(c->arena, &stack, (Frame){c->routines.items[i]});
        while (stack.count) {
            Frame *frame = &vec_last(&stack);
            const Routine *routine = frame->routine;
            if (frame->next_call == routine->calls.count) {
                depths[routine->id] = frame->deepest_callee + 1;
                if (frame->deepest_callee == most)
                    error_at(c, routine->loc, DIAG_LIMIT,
                             "'%s' starts a chain of calls that is deeper than the limit of %u functions",
                             routine->name, most);
                stack.count--;
                continue;
            }
            const Routine *callee = routine->calls.items[frame->next_call].callee;
            if (depths[callee->id]) {
                frame->deepest_callee = MAX(frame->deepest_callee, depths[callee->id]);
                frame->next_call++;
            } else {
                vec_push(c->arena, &stack, (Frame){callee});
            }
        }
    }
}
