/* The inputs and outputs that a module leaves to the compiler: inputs by use, outputs in place, and
 * `passthrough`. Stages are checked in the order in which they run; a later one looks at the earlier ones,
 * and once it is finished adds to their `passthrough` statements the copies that it needs. */
#include "front/glsl/builtins.h"
#include "front/glsl/module.h"

/* Of a block without an instance name. -1 if it has no such member. */
static int loose_member(const Variable *variable, const char *name)
{
    for (uint32_t i = 0;
         !*variable->name && variable->type->kind == TYPE_STRUCT && i < variable->type->length; i++)
        if (strcmp(variable->type->record->members[i].name, name) == 0)
            return (int)i;
    return -1;
}

/* A block also answers to the name of its type, and without an instance name to those of its members. */
static Variable *find_varying(const Checker *c, Storage storage, const char *name)
{
    vec_each (i, &c->unit->interface) {
        Variable *variable = c->unit->interface.items[i];
        spend_steps(c->context, variable->loc, 2 + (*variable->name ? 0 : variable->type->length));
        if (variable->storage == storage && !variable->decorations.builtin &&
            (strcmp(variable->name, name) == 0 || strcmp(visible_name(variable), name) == 0 ||
             loose_member(variable, name) >= 0))
            return variable;
    }
    return NULL;
}

static bool passes_through(const Checker *c)
{
    vec_each (i, &c->module->passthroughs)
        if (c->module->top_levels.items[c->module->passthroughs.items[i].top_level].is_used)
            return true;
    return false;
}

/* What an output of this finished stage is, or would be a copy of. NULL if it can have none of the name. */
static Variable *find_source(const Checker *c, const char *name)
{
    for (; c; c = c->module->before) {
        Variable *variable = find_varying(c, STORAGE_OUTPUT, name);
        if (variable || !passes_through(c))
            return variable;
        variable = find_varying(c, STORAGE_INPUT, name);
        if (variable)
            return variable;
    }
    return NULL;
}

/* Each variable has a block type of its own, as its members carry their locations. */
static const Type *copy_block(Checker *c, const Type *type, bool is_fragment_input)
{
    if (type->kind == TYPE_ARRAY)
        return type_array(c->pool, copy_block(c, type->element, is_fragment_input), type->length);
    Member *members = arena_copy(c->arena, type->record->members, type->length * sizeof(Member));
    for (uint32_t i = 0; i < type->length; i++) {
        members[i].decorations = (Decorations){members[i].decorations.flags};
        if (is_fragment_input && members[i].type->holds & (SCALARS_INTEGER | SCALARS_64_BIT))
            members[i].decorations.flags |= IS_FLAT;
    }
    Type *block = new_block_type(c, type->record->name);
    type_set_members(block, members, type->length);
    return block;
}

/* `variable` has the type for one vertex, and its decorations. */
static Variable *add_plumbing(Checker *c, Variable *variable, const Settings *settings)
{
    if (is_arrayed(c, variable))
        variable->type = open_array(c, type_array(c->pool, variable->type, 0));
    add_to_interface(c, variable, settings);
    vec_push(c->arena, &c->module->implicit, variable);
    return variable;
}

/* An input or output like `source`, which may be of any stage. */
static Variable *add_like(Checker *c, const Variable *source, Storage storage, Loc loc)
{
    const Type *type = type_per_vertex(source);
    bool is_block = type_is_block(type_without_arrays(type));
    if (is_block)
        type = copy_block(c, type, c->stage == SHALE_STAGE_FRAGMENT);
    Variable *variable = new_variable(c, source->name, type, storage, loc);
    variable->precision = source->precision;
    uint32_t flags = source->decorations.flags & (INTERPOLATION_FLAGS | IS_PATCH | IS_INVARIANT);
    if (!is_block && !(flags & IS_PATCH) &&
        type->holds & (SCALARS_INTEGER | SCALARS_64_BIT | HOLDS_REFERENCE))
        flags = (flags & ~(uint32_t)IS_NOPERSPECTIVE) | IS_FLAT;
    variable->decorations.flags = flags & allowed_flags(c, storage, type);
    return add_plumbing(c, variable, &(Settings){0});
}

static void mention(Checker *c, Variable *variable)
{
    vec_push(c->arena, &c->module->mentions, (Mention){variable, c->module->top_levels.count});
}

/* NULL unless only shared text has declared this output, which may well be meant for an earlier stage. */
static Variable **find_shared_output(const Checker *c, const Variable *variable)
{
    vec_each (i, &c->module->shared_outputs)
        if (c->module->shared_outputs.items[i] == variable)
            return &c->module->shared_outputs.items[i];
    return NULL;
}

Symbol *varying_symbol(Checker *c, const Token *name)
{
    const char *text = name->name->text;
    Variable *variable = find_varying(c, STORAGE_OUTPUT, text);
    if (variable && find_shared_output(c, variable) && find_source(c->module->before, text))
        variable = NULL;
    if (!variable)
        variable = find_varying(c, STORAGE_INPUT, text);
    if (!variable) {
        const Variable *source = find_source(c->module->before, text);
        if (!source || (strcmp(source->name, text) != 0 && loose_member(source, text) < 0))
            return NULL;
        if (is_error_type(source->type))
            return declare_error(c, name);
        if (!*source->name && stage_in(c->stage, IN_TESSELLATION | IN_GEOMETRY) &&
            !(source->decorations.flags & IS_PATCH)) {
            error_at(c, name->loc, DIAG_INTERFACE,
                     "'%s' is in the block '%s', which needs an instance name to be an array of inputs", text,
                     visible_name(source));
            return declare_error(c, name);
        }
        variable = add_like(c, source, STORAGE_INPUT, name->loc);
    }
    int member = loose_member(variable, text);
    if (member < 0 && strcmp(variable->name, text) != 0)
        return NULL;
    mention(c, variable);
    /* The name stays undeclared, so that the stage's own text may still declare it. */
    Symbol symbol = {name->name, .kind = member < 0 ? SYMBOL_VARIABLE : SYMBOL_MEMBER,
                     .number = (uint32_t)member, .variable = variable};
    return arena_copy(c->arena, &symbol, sizeof symbol);
}

Expr *output_in_place(Checker *c, const Token *name, const Variable *declared, const Settings *settings)
{
    const Type *type = declared->type;
    Variable *variable = find_varying(c, STORAGE_OUTPUT, declared->name);
    if (is_error_type(type)) {
        declare_error(c, name);
        return NULL;
    }
    if (!variable) {
        variable = new_variable(c, declared->name, type, STORAGE_OUTPUT, name->loc);
        variable->precision = declared->precision;
        variable->decorations = declared->decorations;
        if (c->stage != SHALE_STAGE_FRAGMENT && type->holds & (SCALARS_INTEGER | SCALARS_64_BIT) &&
            !(variable->decorations.flags & (IS_PATCH | IS_NOPERSPECTIVE)))
            variable->decorations.flags |= IS_FLAT;
        add_plumbing(c, variable, settings);
        vec_push(c->arena, &c->module->shared_outputs, variable);
    } else if (type_per_vertex(variable) != type ||
               declared->decorations.flags & ~variable->decorations.flags ||
               (declared->decorations.given &&
                declared->decorations.values[DECO_LOCATION] != variable->decorations.values[DECO_LOCATION])) {
        error_at(c, name->loc, DIAG_REDEFINITION, "output '%s' was declared with another type or qualifier",
                 declared->name);
        note_at(c, variable->loc, "the earlier declaration is here");
        declare_error(c, name);
        return NULL;
    }
    Variable **shared = find_shared_output(c, variable);
    if (shared && !c->in_shared_text)
        *shared = NULL;
    mention(c, variable);
    const Symbol *earlier = name->name->symbol;
    if (!earlier || earlier->kind != SYMBOL_VARIABLE || earlier->variable != variable)
        declare(c, name, SYMBOL_VARIABLE)->variable = variable;
    Expr *expr = expr_variable(c->arena, variable, name->loc);
    if (variable->decorations.flags & IS_ARRAYED && c->stage == SHALE_STAGE_TESS_CONTROL)
        return check_subscript(c, name->loc, expr, builtin_expr(c, "gl_InvocationID", name->loc));
    return expr;
}

bool merge_with_declared(Checker *c, Variable *variable)
{
    for (uint32_t i = c->unit->interface.count; i-- && c->unit->interface.items[i] != variable;) {
        Variable *declared = c->unit->interface.items[i];
        if (declared->storage != variable->storage ||
            strcmp(visible_name(declared), visible_name(variable)) != 0)
            continue;
        if (type_per_vertex(declared) != type_per_vertex(variable)) {
            error_at(c, declared->loc, DIAG_REDEFINITION,
                     "'%s' was used as another type before this declaration", visible_name(declared));
            note_at(c, variable->loc, "it is used here");
        }
        declared->is_used = true;
        declared->is_written |= variable->is_written;
        declared->is_indexed |= variable->is_indexed;
        variable->id = declared->id;
        return true;
    }
    return false;
}

static Expr *part_expr(Checker *c, Expr *whole, uint32_t index, Loc loc)
{
    if (whole->type->kind == TYPE_STRUCT)
        return member_expr(c, whole, index, loc);
    return check_subscript(c, loc, whole, int_expr(c, index, loc));
}

static void add_copy(Checker *c, Expr *target, Expr *value)
{
    const Type *type = target->type;
    Loc loc = target->loc;
    if (!type_is_block(type_without_arrays(type))) {
        Expr *copy = check_assignment(c, &(Token){TOKEN_EQUAL, .loc = loc}, target, value);
        add_statement(c, STMT_EXPRESSION, loc)->expr = copy;
        return;
    }
    for (uint32_t i = 0; i < type->length; i++) {
        Expr *part = part_expr(c, target, i, loc);
        add_copy(c, part, part_expr(c, value, i, loc));
    }
}

static Expr *position_of(Checker *c, const char *array, Expr *vertex)
{
    Loc loc = vertex->loc;
    Token member = {TOKEN_NAME, .loc = loc, .name = name_of(c, "gl_Position")};
    return check_field(c, check_subscript(c, loc, builtin_expr(c, array, loc), vertex), &member);
}

/* The vertex that `passthrough` takes, as an int; NULL if it takes none. */
static Expr *parse_vertex(Checker *c, Loc loc)
{
    Expr *vertex = NULL;
    if (accept(c, TOKEN_LEFT_BRACKET)) {
        vertex = as_value(c, parse_expression(c));
        expect_closing(c, TOKEN_RIGHT_BRACKET);
    }
    if (!require_stage(c, IN_VERTEX_PIPELINE, loc, "'passthrough'") || (vertex && expr_is_error(vertex)))
        return NULL;
    if (c->stage == SHALE_STAGE_VERTEX) {
        if (vertex)
            error_at(c, vertex->loc, DIAG_WRONG_STAGE,
                     "the vertex stage has one vertex; write 'passthrough;'");
    } else if (!vertex && c->stage == SHALE_STAGE_TESS_CONTROL) {
        return builtin_expr(c, "gl_InvocationID", loc);
    } else if (!vertex) {
        error_at(c, loc, DIAG_WRONG_STAGE,
                 "a %s stage has several vertices; pick one, as in 'passthrough[0];'",
                 stage_info[c->stage].description);
    } else if (!is_integer_scalar(vertex->type)) {
        error_at(c, vertex->loc, DIAG_SUBSCRIPT, "a subscript must be an integer, not '%s'",
                 type_name(c, vertex->type));
    } else {
        return convert_scalars(c, vertex, SCALAR_I32);
    }
    return NULL;
}

static Expr *vertex_expr(Checker *c, Variable *vertex)
{
    return expr_variable(c->arena, vertex, vertex->loc);
}

bool parse_passthrough(Checker *c)
{
    const Token *word = c->token;
    if (!token_is_word(word, "passthrough") || word->name->symbol ||
        (word[1].kind != TOKEN_SEMICOLON && word[1].kind != TOKEN_LEFT_BRACKET))
        return false;
    Loc loc = c->token++->loc;
    Expr *vertex = parse_vertex(c, loc);
    expect_semicolon(c);
    Passthrough site = {add_statement(c, STMT_EXPRESSION, loc), .top_level = c->module->top_levels.count};
    site.last->expr = int_expr(c, 0, loc);
    if (vertex) {
        site.vertex = new_variable(c, "vertex", TYPE_OF_INT, STORAGE_LOCAL, loc);
        site.vertex->precision = PRECISION_HIGH;
        if (expr_known(vertex)) {
            site.vertex->value = vertex->value;
            site.vertex->expr_flags = EXPR_IS_CONSTANT;
        } else {
            *site.last = (Stmt){STMT_DECLARE, .loc = loc, .expr = vertex, .variable = site.vertex};
        }
        Expr *target =
            builtin_expr(c, c->stage == SHALE_STAGE_TESS_CONTROL ? "gl_InvocationID" : "gl_Position", loc);
        if (c->stage == SHALE_STAGE_TESS_CONTROL) {
            c->module->invocation = target->variable;
            target = position_of(c, "gl_out", target);
        }
        add_copy(c, target, position_of(c, "gl_in", vertex_expr(c, site.vertex)));
    }
    if (vertex || c->stage == SHALE_STAGE_VERTEX)
        vec_push(c->arena, &c->module->passthroughs, site);
    return true;
}

static void copy_at(Checker *c, Passthrough *site, Variable *input, Variable *output)
{
    Stmt *rest = site->last->next;
    Loc loc = site->last->loc;
    Expr *value = expr_variable(c->arena, input, loc), *target = expr_variable(c->arena, output, loc);
    if (input->decorations.flags & IS_ARRAYED)
        value = check_subscript(c, loc, value, vertex_expr(c, site->vertex));
    if (output->decorations.flags & IS_ARRAYED)
        target = check_subscript(c, loc, target, expr_variable(c->arena, c->module->invocation, loc));
    c->tail = &site->last->next;
    add_copy(c, target, value);
    while (site->last->next)
        site->last = site->last->next;
    site->last->next = rest;
}

static bool has_output_at(const Checker *c, const Decorations *wanted)
{
    for (uint32_t i = 0; i < c->unit->interface.count && has_decoration(wanted, DECO_LOCATION); i++) {
        const Variable *output = c->unit->interface.items[i];
        const Decorations *own = &output->decorations;
        if (output->storage == STORAGE_OUTPUT && has_decoration(own, DECO_LOCATION) &&
            own->values[DECO_LOCATION] == wanted->values[DECO_LOCATION] &&
            own->values[DECO_COMPONENT] == wanted->values[DECO_COMPONENT])
            return true;
    }
    return false;
}

/* Makes the stages from `c` backwards give what the next one reads as `wanted`, if they can. */
static void request(Checker *c, const Variable *wanted)
{
    for (; c && !has_output_at(c, &wanted->decorations); c = c->module->before) {
        const char *name = visible_name(wanted);
        const Variable *source = find_source(c, name);
        if (!source || find_varying(c, STORAGE_OUTPUT, name) || strcmp(visible_name(source), name) != 0)
            return;
        Variable *input = find_varying(c, STORAGE_INPUT, name);
        if (!input)
            input = add_like(c, source, STORAGE_INPUT, source->loc);
        Variable *output = add_like(c, input, STORAGE_OUTPUT, input->loc);
        /* An attribute says nothing of interpolation; its reader may. */
        if (c->stage == SHALE_STAGE_VERTEX)
            output->decorations.flags |=
                wanted->decorations.flags & INTERPOLATION_FLAGS & ~(uint32_t)IS_PER_VERTEX;
        vec_each (i, &c->module->passthroughs)
            copy_at(c, &c->module->passthroughs.items[i], input, output);
        wanted = input;
    }
}

void request_inputs(Checker *c)
{
    for (uint32_t i = 0; i < c->unit->interface.count && !c->context->error_count; i++) {
        const Variable *input = c->unit->interface.items[i];
        if (input->storage == STORAGE_INPUT && input->is_used && !input->decorations.builtin)
            request(c->module->before, input);
    }
}
