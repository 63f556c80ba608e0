/* Carries out #pragma and #extension lines as the parser reaches them. */
#include "front/glsl/checker.h"

/* GLSL 4.60, 4.8.1 */
static void apply_standard_pragma(Checker *c, const Token *word)
{
    if (!token_is_word(word, "invariant") || word[1].kind != TOKEN_LEFT_PAREN ||
        !token_is_word(word + 2, "all"))
        return;
    if (c->has[F_ES_300] && c->stage == SHALE_STAGE_FRAGMENT)
        diag_error(c->context, word->loc, DIAG_QUALIFIER,
                   "GLSL ES has no 'invariant(all)' in fragment shaders");
    c->all_invariant = true;
}

/* GLSL 4.60, 3.3. The conformance tests of ES have them inside functions. */
static void check_compiler_pragma(Checker *c, const Token *word)
{
    if (word[1].kind != TOKEN_LEFT_PAREN || word[2].kind != TOKEN_NAME || word[3].kind != TOKEN_RIGHT_PAREN)
        return;
    if (c->depth && c->has[F_DESKTOP_OPENGL])
        diag_error(c->context, word->loc, DIAG_DIRECTIVE, "'#pragma %s' must be outside all functions",
                   word->name->text);
    else if (c->has[F_WEBGL] && !token_is_word(word + 2, "on") && !token_is_word(word + 2, "off"))
        diag_error(c->context, word[2].loc, DIAG_DIRECTIVE, "'#pragma %s' takes 'on' or 'off'",
                   word->name->text);
}

void apply_directives(Checker *c)
{
    for (; c->next_directive < c->source->directives.count; c->next_directive++) {
        const Directive *directive = &c->source->directives.items[c->next_directive];
        const Token *word = directive->tokens;
        if (c->source->tokens.items + directive->position > c->token)
            return;
        if (directive->kind == DIRECTIVE_EXTENSION)
            apply_extension(c, directive);
        else if (directive->kind == DIRECTIVE_PRAGMA && token_is_word(word, "STDGL"))
            apply_standard_pragma(c, word + 1);
        else if (directive->kind == DIRECTIVE_PRAGMA &&
                 (token_is_word(word, "debug") || token_is_word(word, "optimize")))
            check_compiler_pragma(c, word);
        else if (directive->kind == DIRECTIVE_PRAGMA && token_is_word(word, "use_vulkan_memory_model"))
            apply_modes(c, (uint64_t)1 << MODE_VULKAN_MEMORY_MODEL, word->loc);
    }
}
