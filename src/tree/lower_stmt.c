/* Lowers statements to regions. */
#include "tree/lower.h"

/* How many links of an else-if chain nest in each other; none do from this depth of regions on. */
enum { MOST_NESTED_LINKS = 16, DEEPEST_NESTED_LINK = 48 };

static void lower_until(Lowering *lowering, const Stmt *stmt, const Stmt *end);

/* Fills an arm with the statements up to `end`, and leaves `target` after them. */
static void lower_arm(Lowering *lowering, Body *arm, const Stmt *list, const Stmt *end, Inst *target)
{
    Body *outer = lowering->builder.body;
    lowering->builder.body = arm;
    lowering->depth++;
    lower_until(lowering, list, end);
    ir_leave(&lowering->builder, target);
    lowering->depth--;
    lowering->builder.body = outer;
}

static void end_unless_left(Lowering *lowering, const Inst *region)
{
    if (!region->region->exit_count)
        ir_build(&lowering->builder, OP_UNREACHABLE, TYPE_OF_VOID, NULL, 0, 0)->flags = 0;
}

static Inst *open_if(Lowering *lowering, const Stmt *stmt)
{
    Inst *condition = lower_value(lowering, stmt->expr);
    lowering->builder.loc = stmt->loc;
    Inst *branch = ir_if(&lowering->builder, condition);
    branch->region->hint = stmt->hint;
    return branch;
}

static bool has_else_if(const Stmt *stmt)
{
    return stmt->other && stmt->other->kind == STMT_IF && !stmt->other->next;
}

static void store_boolean(Lowering *lowering, Inst *place, bool value)
{
    lowering->builder.flags = 0;
    ir_store(&lowering->builder, place, ir_integer(lowering->module, TYPE_OF_BOOL, value));
}

/* Nests up to `count` links of a chain. If there are more, gives the next, and sets `pending` on the path
 * that leads to it. */
static const Stmt *lower_links(Lowering *lowering, const Stmt *stmt, uint32_t count, Inst *pending)
{
    Inst *branch = open_if(lowering, stmt);
    Body *arms = branch->region->arms, *outer = lowering->builder.body;
    const Stmt *rest = NULL;
    lower_arm(lowering, &arms[0], stmt->body, NULL, branch);
    if (has_else_if(stmt)) {
        lowering->builder.body = &arms[1];
        lowering->depth++;
        rest = count > 1 ? lower_links(lowering, stmt->other, count - 1, pending) : stmt->other;
        if (count == 1)
            store_boolean(lowering, pending, true);
        ir_leave(&lowering->builder, branch);
        lowering->depth--;
        lowering->builder.body = outer;
    } else {
        lower_arm(lowering, &arms[1], stmt->other, NULL, branch);
    }
    end_unless_left(lowering, branch);
    return rest;
}

/* A long chain is cut into groups that follow each other, each run if the one before found no match. Leaving
 * a block from each link would be as flat in the IR, but drivers turn that back into nesting, and some then
 * pass their own limits. */
static void lower_if(Lowering *lowering, const Stmt *stmt)
{
    Builder *builder = &lowering->builder;
    uint32_t group = lowering->depth < DEEPEST_NESTED_LINK ? MOST_NESTED_LINKS : 1, links = 1;
    for (const Stmt *link = stmt; has_else_if(link) && links <= group; link = link->other)
        links++;
    Inst *pending = links > group ? ir_local(builder, TYPE_OF_BOOL, NULL) : NULL;
    if (pending)
        store_boolean(lowering, pending, false);

    stmt = lower_links(lowering, stmt, group, pending);
    for (Body *outer = builder->body; stmt; builder->body = outer) {
        Inst *branch = ir_if(builder, lvalue_load(lowering, (LValue){pending}));
        lower_arm(lowering, &branch->region->arms[1], NULL, NULL, branch);
        builder->body = &branch->region->arms[0];
        lowering->depth++;
        store_boolean(lowering, pending, false);
        stmt = lower_links(lowering, stmt, group, pending);
        ir_leave(builder, branch);
        lowering->depth--;
    }
}

static void leave_loop_unless(Lowering *lowering, Inst *loop, const Expr *condition)
{
    if (!condition || (expr_known(condition) && condition->value->bits[0]))
        return;
    Inst *test = ir_if(&lowering->builder, lower_value(lowering, condition));
    lower_arm(lowering, &test->region->arms[0], NULL, NULL, test);
    lower_arm(lowering, &test->region->arms[1], NULL, NULL, loop);
}

/* `continue` leaves a block around the loop's statements. */
static void lower_loop(Lowering *lowering, const Stmt *stmt)
{
    Builder *builder = &lowering->builder;
    Body *outer = builder->body;
    Inst *outer_break = lowering->break_target, *outer_continue = lowering->continue_target;
    Inst *loop = ir_emit(builder, ir_new_region(lowering->module, OP_LOOP, 1));
    loop->region->hint = stmt->hint;
    lowering->break_target = loop;
    builder->body = loop->region->arms;
    lowering->depth++;

    lower_statements(lowering, stmt->other);
    if (stmt->kind == STMT_LOOP)
        leave_loop_unless(lowering, loop, stmt->expr);
    if (stmt->has_continue) {
        Inst *round = lowering->continue_target = ir_block(builder);
        lower_arm(lowering, round->region->arms, stmt->body, NULL, round);
        end_unless_left(lowering, round);
    } else {
        lower_statements(lowering, stmt->body);
    }
    if (!ir_has_ended(builder->body)) {
        if (stmt->kind == STMT_DO)
            leave_loop_unless(lowering, loop, stmt->expr);
        else if (stmt->step)
            lower_value(lowering, stmt->step);
        ir_jump(builder, OP_REPEAT, loop, NULL, 0);
    }

    lowering->depth--;
    builder->body = outer;
    lowering->break_target = outer_break;
    lowering->continue_target = outer_continue;
    end_unless_left(lowering, loop);
}

/* A switch's labels, and the statements up to the next label. */
typedef struct Section {
    const Stmt *labels, *body, *end;
    bool is_default, falls_through;
    Inst *runs; /* Where several sections share an arm: whether this one runs. */
} Section;

typedef VEC(Section) Sections;

static bool is_jump(const Stmt *stmt)
{
    return stmt->kind >= STMT_BREAK || (stmt->kind == STMT_EXPRESSION && stmt->expr->kind == EXPR_OPERATION &&
                                        op_is(stmt->expr->op, OP_ENDS));
}

/* Also gives the variables their places, since a later section may use them. */
static Sections split_sections(Lowering *lowering, const Stmt *stmt)
{
    Sections sections = {0};
    while (stmt) {
        Section section = {.labels = stmt, .falls_through = true};
        for (; stmt && stmt->kind == STMT_CASE; stmt = stmt->next)
            section.is_default |= !stmt->expr;
        for (section.body = stmt; stmt && stmt->kind != STMT_CASE; stmt = stmt->next) {
            section.falls_through &= !is_jump(stmt);
            if (stmt->kind == STMT_DECLARE)
                lower_local(lowering, stmt->variable);
        }
        section.end = stmt;
        section.falls_through &= stmt != NULL;
        vec_push(lowering->arena, &sections, section);
    }
    return sections;
}

/* Joins to `so_far`, which may be NULL, that the selector is one of the section's labels, or is none. */
static Inst *test_labels(Lowering *lowering, Inst *so_far, Inst *selector, const Section *section,
                         bool is_one)
{
    Builder *builder = &lowering->builder;
    builder->flags = 0;
    for (const Stmt *label = section->labels; label != section->body; label = label->next) {
        Inst *value = ir_constant(lowering->module, label->expr->value);
        Inst *test = ir_binary(builder, is_one ? OP_EQ : OP_NE, TYPE_OF_BOOL, selector, value);
        so_far = so_far ? ir_binary(builder, is_one ? OP_OR : OP_AND, TYPE_OF_BOOL, so_far, test) : test;
    }
    return so_far;
}

/* Nothing falls through in the IR, so sections that do share one arm. Each runs if the switch was entered
 * at or before it: at one of the labels so far or, from the default on, at none of the later ones. */
static void lower_shared_arm(Lowering *lowering, Inst *region, Body *arm, Section *first, Section *last)
{
    Body *outer = lowering->builder.body;
    lowering->builder.body = arm;
    Section *section = first;
    for (Inst *runs = NULL; section < last && !section->is_default; section++)
        section->runs = runs = test_labels(lowering, runs, region->args[0], section, true);
    for (Section *later = last; later > section; later--)
        later[-1].runs = test_labels(lowering, later->runs, region->args[0], later, false);

    for (section = first; section < last; section++) {
        Inst *branch = ir_if(&lowering->builder, section->runs);
        lower_arm(lowering, &branch->region->arms[0], section->body, section->end, branch);
        lower_arm(lowering, &branch->region->arms[1], NULL, NULL, branch);
    }
    lowering->builder.body = outer;
    lower_arm(lowering, arm, last->body, last->end, region);
}

static void lower_switch(Lowering *lowering, const Stmt *stmt)
{
    Inst *selector = lower_value(lowering, stmt->expr);
    Sections sections = split_sections(lowering, stmt->body);
    uint32_t arm_count = 1;
    vec_each (i, &sections)
        arm_count += (uint32_t)!sections.items[i].falls_through - sections.items[i].is_default;

    lowering->builder.loc = stmt->loc;
    lowering->builder.flags = 0;
    Inst *inst = ir_emit(&lowering->builder, ir_new_region(lowering->module, OP_SWITCH, arm_count));
    Region *region = inst->region;
    inst->args[0] = selector;
    region->hint = stmt->hint;
    Inst *outer_break = lowering->break_target;
    lowering->break_target = inst;

    for (uint32_t first = 0, last = 0, next_arm = 0; first < sections.count; first = ++last) {
        bool is_default = sections.items[first].is_default;
        while (sections.items[last].falls_through)
            is_default |= sections.items[++last].is_default;
        uint32_t arm = is_default ? arm_count - 1 : next_arm++;
        for (const Stmt *label = sections.items[first].labels; label != sections.items[last].body;
             label = label->next)
            if (label->kind == STMT_CASE && !is_default)
                vec_push(lowering->arena, &region->cases, (Case){label->expr->value, arm});
        lower_shared_arm(lowering, inst, &region->arms[arm], &sections.items[first], &sections.items[last]);
    }
    lower_arm(lowering, &region->arms[arm_count - 1], NULL, NULL, inst);
    lowering->break_target = outer_break;
    end_unless_left(lowering, inst);
}

static void lower_declaration(Lowering *lowering, const Stmt *stmt)
{
    const Variable *variable = stmt->variable;
    if (variable->storage == STORAGE_LOCAL && !lowering->variables[variable->id])
        lower_local(lowering, variable);
    if (!stmt->expr)
        return;
    LValue target = {lower_variable(lowering, variable),
                     .flags = variable->decorations.flags & IS_PRECISE ? INST_PRECISE : 0};
    lvalue_store(lowering, target, lower_kept_value(lowering, stmt->expr));
}

/* A return, or an operation that ends the invocation. */
static void lower_exit(Lowering *lowering, const Stmt *stmt, Op op, Expr *const *operands, uint32_t count)
{
    Inst *args[3];
    for (uint32_t i = 0; i < count; i++)
        args[i] = lower_kept_value(lowering, operands[i]);
    lowering->builder.loc = stmt->loc;
    lowering->builder.flags = lowering->routine->is_precise ? INST_PRECISE : 0;
    ir_build(&lowering->builder, op, TYPE_OF_VOID, args, count, 0);
}

static void lower_until(Lowering *lowering, const Stmt *stmt, const Stmt *end)
{
    Builder *builder = &lowering->builder;
    for (; stmt != end && !ir_has_ended(builder->body); stmt = stmt->next) {
        builder->loc = stmt->loc;
        builder->flags = 0;
        switch (stmt->kind) {
        case STMT_DECLARE: lower_declaration(lowering, stmt); break;
        case STMT_IF: lower_if(lowering, stmt); break;
        case STMT_LOOP:
        case STMT_DO: lower_loop(lowering, stmt); break;
        case STMT_SWITCH: lower_switch(lowering, stmt); break;
        case STMT_BREAK: ir_leave(builder, lowering->break_target); break;
        case STMT_CONTINUE: ir_leave(builder, lowering->continue_target); break;
        case STMT_RETURN: lower_exit(lowering, stmt, OP_RETURN, &stmt->expr, stmt->expr != NULL); break;
        default:
            if (is_jump(stmt))
                lower_exit(lowering, stmt, stmt->expr->op, stmt->expr->args, stmt->expr->count);
            else
                lower_value(lowering, stmt->expr);
        }
    }
}

void lower_statements(Lowering *lowering, const Stmt *list)
{
    lower_until(lowering, list, NULL);
}
