/* glslc's `#pragma shader_stage(...)`, which both languages take. */
#include "front/syntax/parser.h"

Stage stage_of_pragmas(const Parser *p)
{
    Stage found = SHALE_STAGE_DEFAULT;
    vec_each (i, &p->source->directives) {
        const Directive *directive = &p->source->directives.items[i];
        const Token *word = directive->tokens;
        if (directive->kind != DIRECTIVE_PRAGMA || !token_is_word(word, "shader_stage"))
            continue;
        bool is_well_formed = word[1].kind == TOKEN_LEFT_PAREN && word[2].kind == TOKEN_NAME &&
                              word[3].kind == TOKEN_RIGHT_PAREN;
        Stage stage = is_well_formed ? stage_from_name(word[2].name->text) : SHALE_STAGE_DEFAULT;
        if (!stage)
            diag_fatal(p->context, word->loc, DIAG_STAGE,
                       "expected a stage, as in '#pragma shader_stage(fragment)'");
        if (found && stage != found)
            diag_fatal(p->context, word[2].loc, DIAG_STAGE, "an earlier pragma made this a %s shader",
                       stage_info[found].description);
        found = stage;
    }
    return found;
}
