/* Every stage of a module checks the shared text, but only answers for what it uses of it. The errors of each
 * shared declaration are held until that is known. Functions are used if calls reach them; anything else is
 * used if its name is a token of a used declaration. */
#include "front/glsl/module.h"

/* Moves the messages from `first` on into `held`, unless the text could not be parsed. */
static bool hold_messages(Checker *c, uint32_t first, Diagnostics *held)
{
    Context *context = c->context;
    for (uint32_t i = first; i < context->diagnostics.count; i++)
        if (context->diagnostics.items[i].name == DIAG_SYNTAX)
            return false;
    for (uint32_t i = first; i < context->diagnostics.count; i++)
        vec_push(c->arena, held, context->diagnostics.items[i]);
    context->diagnostics.count = first;
    return true;
}

static void parse_shared_declaration(Checker *c, TopLevel *top)
{
    Context *context = c->context;
    const Context before = *context;
    uint32_t interface = c->unit->interface.count, unlocated = c->unlocated.count, arrayed = c->arrayed.count;
    uint32_t lacks_precision = c->lacks_precision.count;
    bool has_layout_error = c->stage_settings.has_error;
    Stmt **tail = c->tail;
    context->limits.errors += MIN(UINT32_MAX - context->limits.errors, 1000);
    parse_declaration(c);
    context->limits = before.limits;
    if (context->error_count > before.error_count && hold_messages(c, before.diagnostics.count, &top->held)) {
        context->error_count = before.error_count;
        top->is_optional = true;
        c->unit->interface.count = interface;
        c->unlocated.count = unlocated;
        c->arrayed.count = MIN(arrayed, c->arrayed.count);
        c->stage_settings.has_error = has_layout_error;
        *(c->tail = tail) = NULL;
        /* What is said only once has not been said yet. */
        c->lacks_precision.count = lacks_precision;
        vec_each (i, &c->refused_builtins)
            c->refused_builtins.items[i]->symbol = NULL;
    }
    c->refused_builtins.count = 0;
    for (uint32_t i = interface; i < c->unit->interface.count && !c->module->is_alone && !c->defined; i++) {
        Variable *variable = c->unit->interface.items[i];
        if (variable->storage <= STORAGE_OUTPUT && !variable->decorations.builtin && *variable->name) {
            vec_push(c->arena, &c->module->optional, variable);
            top->is_optional = true;
        }
    }
}

void parse_module_declaration(Checker *c)
{
    ModuleStage *module = c->module;
    TopLevel top = {c->token, .first_symbol = c->symbols.count};
    const Symbol *symbol = c->token->name->symbol;
    c->declares_virtual = name_is(c->token->name, "virtual") && c->token[1].kind == TOKEN_NAME &&
                          !(symbol && symbol->kind == SYMBOL_TYPE);
    c->token += c->declares_virtual;
    c->defined = NULL;
    c->in_shared_text = top.start->flags & TOKEN_IS_SHARED;
    if (c->in_shared_text)
        parse_shared_declaration(c, &top);
    else
        parse_declaration(c);
    if (c->declares_virtual)
        error_at(c, top.start->loc, DIAG_OVERRIDE, "only a function can be 'virtual'");
    c->declares_virtual = c->in_shared_text = false;
    top.end = c->token;
    top.routine = c->defined;
    top.symbol_end = c->symbols.count;
    vec_push(c->arena, &module->top_levels, top);
}

static bool is_same_pointer(const void *item, const void *key)
{
    return item == key;
}

/* `text` is that of an interned name. */
static bool is_named(const Checker *c, const char *text)
{
    return table_find(&c->module->used_names, hash_pointer(0, text), is_same_pointer, text);
}

static void use(Checker *c, TopLevel *top, bool lists_names)
{
    top->is_used = true;
    for (const Token *token = top->start; lists_names && token < top->end; token++)
        if (token->kind == TOKEN_NAME && !is_named(c, token->name->text))
            table_add(c->arena, &c->module->used_names, hash_pointer(0, token->name->text),
                      token->name->text);
}

/* Calls of such a function are errors that leave no trace in the graph. */
static bool has_damaged_signature(const Routine *routine)
{
    bool is_damaged = is_error_type(routine->result);
    vec_each (i, &routine->params)
        is_damaged |= is_error_type(routine->params.items[i]->type);
    return is_damaged;
}

/* By Routine.id. Without an entry point, all that the stage's own parts define counts. */
static const bool *find_reached(Checker *c)
{
    bool *reached = NEW_ARRAY(c->arena, bool, c->unit->routine_count);
    VEC(const Routine *) stack = {0};
    vec_push(c->arena, &stack, c->startup);
    vec_each (i, &c->module->top_levels) {
        const TopLevel *top = &c->module->top_levels.items[i];
        bool is_root = c->entry ? top->routine == c->entry : !(top->start->flags & TOKEN_IS_SHARED);
        if (top->routine && (is_root || is_exported(c, top->routine))) {
            reached[top->routine->id] = true;
            vec_push(c->arena, &stack, top->routine);
        }
    }
    while (stack.count) {
        const Routine *routine = vec_pop(&stack);
        vec_each (i, &routine->calls) {
            const Routine *callee = routine->calls.items[i].callee;
            if (!reached[callee->id])
                vec_push(c->arena, &stack, callee);
            reached[callee->id] = true;
        }
    }
    return reached;
}

static bool is_wanted(const Checker *c, const TopLevel *top, const bool *reached)
{
    if (top->routine)
        return !top->is_overridden && (reached[top->routine->id] || (has_damaged_signature(top->routine) &&
                                                                     is_named(c, top->routine->name)));
    for (uint32_t i = top->first_symbol; i < top->symbol_end && top->is_optional; i++)
        if (is_named(c, c->symbols.items[i]->name->text))
            return true;
    return !top->is_optional;
}

static void report(Context *context, const Diagnostic *message)
{
    if (message->severity == SHALE_SEVERITY_NOTE)
        diag_note(context, message->loc, "%s", message->message);
    else
        (message->severity == SHALE_SEVERITY_ERROR ? diag_error : diag_warning)(
            context, message->loc, message->name, "%s", message->message);
}

static void drop_from(Variable **list, uint32_t *count, const Table *dropped)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++)
        if (!table_find(dropped, hash_pointer(0, list[i]), is_same_pointer, list[i]))
            list[kept++] = list[i];
    *count = kept;
}

static void drop_unused_varyings(Checker *c)
{
    const ModuleStage *module = c->module;
    Table dropped = {0};
    bool *is_mentioned = NEW_ARRAY(c->arena, bool, c->unit->variable_count);
    vec_each (i, &module->mentions) {
        const Mention *mention = &module->mentions.items[i];
        is_mentioned[mention->variable->id] |= module->top_levels.items[mention->top_level].is_used;
    }
    vec_each (i, &module->implicit) {
        Variable *variable = module->implicit.items[i];
        if (!is_mentioned[variable->id] || merge_with_declared(c, variable))
            table_add(c->arena, &dropped, hash_pointer(0, variable), variable);
    }
    vec_each (i, &module->optional) {
        Variable *variable = module->optional.items[i];
        if (!is_named(c, variable->name))
            table_add(c->arena, &dropped, hash_pointer(0, variable), variable);
    }
    drop_from(c->unit->interface.items, &c->unit->interface.count, &dropped);
    drop_from(c->unlocated.items, &c->unlocated.count, &dropped);
}

void settle_shared_text(Checker *c)
{
    ModuleStage *module = c->module;
    bool lists_names = module->optional.count;
    vec_each (i, &module->top_levels) {
        const TopLevel *top = &module->top_levels.items[i];
        lists_names |= top->is_optional && (!top->routine || has_damaged_signature(top->routine));
    }
    const bool *reached = find_reached(c);
    /* Backwards, as a name is used after it is declared. */
    for (uint32_t i = module->top_levels.count; i--;)
        if (is_wanted(c, &module->top_levels.items[i], reached))
            use(c, &module->top_levels.items[i], lists_names);
    vec_each (i, &module->top_levels) {
        TopLevel *top = &module->top_levels.items[i];
        for (uint32_t j = 0; j < top->held.count && top->is_used; j++)
            report(c->context, &top->held.items[j]);
    }
    drop_unused_varyings(c);
}

static bool is_same_message(const void *a, const void *b)
{
    const Diagnostic *left = a, *right = b;
    return left->loc == right->loc && strcmp(left->message, right->message) == 0;
}

/* A suggestion may differ from stage to stage. */
static bool is_same_mistake(const void *a, const void *b)
{
    const Diagnostic *left = a, *right = b;
    return left->name == DIAG_UNDECLARED ? left->loc == right->loc && left->name == right->name
                                         : is_same_message(a, b);
}

static bool is_held_by_all(const Table *held, uint32_t count, const Diagnostic *message)
{
    for (uint32_t i = 0; i < count; i++)
        if (!table_find(&held[i], hash_mix(0, message->loc), is_same_mistake, message))
            return false;
    return message->name != DIAG_WRONG_STAGE;
}

static void remove_repetitions(Context *context, uint32_t first)
{
    Diagnostic *messages = context->diagnostics.items;
    Table said = {0};
    uint32_t kept = first;
    bool is_repeated = false;
    for (uint32_t i = first; i < context->diagnostics.count; i++) {
        Diagnostic message = messages[i];
        uint32_t hash = hash_mix(0, message.loc);
        if (message.severity != SHALE_SEVERITY_NOTE)
            is_repeated = table_find(&said, hash, is_same_mistake, &message);
        if (is_repeated) {
            context->error_count -= message.severity == SHALE_SEVERITY_ERROR;
            continue;
        }
        messages[kept] = message;
        if (message.severity != SHALE_SEVERITY_NOTE)
            table_add(context->arena, &said, hash, &messages[kept]);
        kept++;
    }
    context->diagnostics.count = kept;
}

void finish_shared_text(Checker *const *stages, uint32_t count, uint32_t first_message)
{
    Context *context = stages[0]->context;
    Table held[STAGE_COUNT] = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        vec_each (j, &stages[i]->module->top_levels) {
            const Diagnostics *list = &stages[i]->module->top_levels.items[j].held;
            vec_each (k, list)
                table_add(context->arena, &held[i], hash_mix(0, list->items[k].loc), &list->items[k]);
        }
    }
    vec_each (i, &stages[0]->module->top_levels) {
        const TopLevel *top = &stages[0]->module->top_levels.items[i];
        bool stands = false;
        for (uint32_t j = 0; j < top->held.count && !top->is_used; j++) {
            if (top->held.items[j].severity != SHALE_SEVERITY_NOTE)
                stands = is_held_by_all(held, count, &top->held.items[j]);
            if (stands)
                report(context, &top->held.items[j]);
        }
    }
    remove_repetitions(context, first_message);
}
