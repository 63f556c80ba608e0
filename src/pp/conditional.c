/* #if and its relatives. They are also handled in skipped groups, to keep count, but test nothing there. */
#include "pp/preprocessor.h"

static bool test_expression(Preprocessor *pp)
{
    Macro *hidden = pp->defined->macro;
    pp->defined->macro = &pp->built_ins[MACRO_DEFINED];
    const Token *at = pp_expand_line(pp);
    pp->defined->macro = hidden;

    int64_t value;
    if (!pp_evaluate(pp, &at, &value))
        return false;
    if (at->kind != TOKEN_END)
        pp_expected(pp, DIAG_CONDITIONAL, "an operator or the end of the condition", at);
    return value != 0;
}

static void open_conditional(Preprocessor *pp, const Token *directive, bool is_taken)
{
    vec_push(pp->arena, &pp->conditionals,
             (Conditional){directive->name->text, directive->loc, .is_skipped = pp->is_skipping,
                           .is_settled = is_taken || pp->is_skipping});
    pp->is_skipping = !is_taken;
}

void pp_if(Preprocessor *pp, const Token *directive)
{
    open_conditional(pp, directive, !pp->is_skipping && test_expression(pp));
}

/* NULL in a skipped group and after an error. */
static const Name *read_tested_name(Preprocessor *pp, const Token *directive)
{
    Token name;
    if (pp->is_skipping || !pp_read_macro_name(pp, &name))
        return NULL;
    pp_expect_line_end(pp, directive);
    return name.name;
}

void pp_ifdef(Preprocessor *pp, const Token *directive)
{
    const Name *name = read_tested_name(pp, directive);
    open_conditional(pp, directive, name && pp_is_defined(pp, name));
}

void pp_ifndef(Preprocessor *pp, const Token *directive)
{
    const Name *name = read_tested_name(pp, directive);
    open_conditional(pp, directive, name && !pp_is_defined(pp, name));
    if (directive->loc == pp->input->second_token)
        vec_last(&pp->conditionals).guard = name;
}

static Conditional *innermost_conditional(Preprocessor *pp, const Token *directive)
{
    if (pp->conditionals.count > pp->input->outer_conditionals)
        return &vec_last(&pp->conditionals);
    diag_error(pp->context, directive->loc, DIAG_CONDITIONAL, "#%s without #if", directive->name->text);
    return NULL;
}

/* The conditional that an #elif or #else adds a group to. */
static Conditional *continue_conditional(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = innermost_conditional(pp, directive);
    if (!conditional) {
        /* Stands in for the missing #if, so that its #endif is no second error. */
        vec_push(pp->arena, &pp->conditionals, (Conditional){0});
        return &vec_last(&pp->conditionals);
    }
    conditional->guard = NULL;
    if (conditional->else_loc) {
        diag_error(pp->context, directive->loc, DIAG_CONDITIONAL, "#%s after #else", directive->name->text);
        diag_note(pp->context, conditional->else_loc, "the #else is here");
    }
    return conditional;
}

void pp_elif(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = continue_conditional(pp, directive);
    pp->is_skipping = conditional->is_settled || !test_expression(pp);
    conditional->is_settled |= !pp->is_skipping;
}

void pp_else(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = continue_conditional(pp, directive);
    if (!conditional->is_skipped)
        pp_expect_line_end(pp, directive);
    pp->is_skipping = conditional->is_settled;
    conditional->is_settled = true;
    conditional->else_loc = directive->loc;
}

void pp_endif(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = innermost_conditional(pp, directive);
    if (!conditional)
        return;
    if (!conditional->is_skipped || pp->out->rules.is_for_web)
        pp_expect_line_end(pp, directive);
    if (conditional->guard) {
        Lexer rest = pp->input->lexer;
        rest.in_directive = false;
        if (lex_next(&rest).kind == TOKEN_END)
            pp->input->header->guard = conditional->guard;
    }
    pp->is_skipping = conditional->is_skipped;
    pp->conditionals.count--;
}

void pp_close_conditionals(Preprocessor *pp)
{
    /* A comment that never ends may have swallowed the #endif. */
    for (uint32_t i = pp->input->outer_conditionals; i < pp->conditionals.count; i++)
        if (!pp->input->lexer.open_comment && pp->conditionals.items[i].directive)
            diag_error(pp->context, pp->conditionals.items[i].loc, DIAG_UNTERMINATED, "#%s without #endif",
                       pp->conditionals.items[i].directive);
    pp->conditionals.count = pp->input->outer_conditionals;
    pp->is_skipping = false;
}
