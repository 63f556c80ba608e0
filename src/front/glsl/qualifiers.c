/* Reads the qualifiers in front of a declaration (GLSL 4.60, 4.3 to 4.12). */
#include "front/glsl/checker.h"

bool starts_qualifier(Checker *c, const Token *token)
{
    Keyword keyword = keyword_of(c, token);
    return keyword && keyword < KW_TYPE && (keyword != KW_NONUNIFORM || token[1].kind != TOKEN_LEFT_PAREN);
}

/* Whether this is a safe place to go on from, after an error in a layout. */
static bool resumes_qualifiers(Checker *c, const Token *token)
{
    return starts_qualifier(c, token) && keyword_of(c, token) != KW_LAYOUT &&
           (token[1].kind == TOKEN_NAME || token[1].kind == TOKEN_SEMICOLON);
}

static void parse_layout(Checker *c, Qualifiers *qualifiers)
{
    expect(c, TOKEN_LEFT_PAREN);
    do {
        LayoutItem item = {c->token};
        if (!accept(c, TOKEN_NAME)) {
            syntax_error(c, "a layout qualifier");
            break;
        }
        item.is_automatic = c->module && at(c, TOKEN_EQUAL) && token_is_word(c->token + 1, "auto") &&
                            !c->token[1].name->symbol;
        if (item.is_automatic) {
            c->token += 2;
        } else if (accept(c, TOKEN_EQUAL)) {
            item.value = as_value(c, parse_conditional(c));
            item.is_literal = c->token == item.name + 3 && item.name[2].kind == TOKEN_NUMBER;
        }
        if (at(c, TOKEN_COMMA) || at(c, TOKEN_RIGHT_PAREN))
            vec_push(c->arena, &qualifiers->layout, item);
    } while (accept(c, TOKEN_COMMA));

    if (!c->is_lost && expect(c, TOKEN_RIGHT_PAREN))
        return;
    qualifiers->has_error = true;
    const Token *next = c->token;
    while (!resumes_qualifiers(c, next) && next->kind != TOKEN_END && next->kind != TOKEN_LEFT_BRACE &&
           next->kind != TOKEN_RIGHT_BRACE &&
           !(next->kind == TOKEN_SEMICOLON && next[1].flags & TOKEN_STARTS_LINE))
        next++;
    c->is_lost = !resumes_qualifiers(c, next);
    if (!c->is_lost)
        c->token = next;
}

static bool add_storage(Checker *c, Qualifiers *qualifiers, const Token *token, const KeywordRow *row)
{
    uint32_t passing = (row->keyword == KW_IN || row->keyword == KW_INOUT ? PASSES_IN : 0) |
                       (row->keyword == KW_OUT || row->keyword == KW_INOUT ? PASSES_OUT : 0);
    /* Shaders in use write `in out` for `inout`. */
    bool makes_inout = passing && qualifiers->passing && !(passing & qualifiers->passing) && is_vulkan(c);
    /* GL_EXT_gpu_shader4 writes `varying out` for a fragment output. */
    if (qualifiers->is_legacy && row->keyword == KW_OUT && qualifiers->storage == STORAGE_INPUT &&
        c->stage == SHALE_STAGE_FRAGMENT && c->has[F_EXT_gpu_shader4]) {
        qualifiers->storage = STORAGE_OUTPUT;
        return true;
    }
    if (qualifiers->storage_token && !makes_inout)
        return false;
    qualifiers->storage_token = token;
    qualifiers->storage = makes_inout ? STORAGE_LOCAL : row->value;
    qualifiers->passing |= (uint8_t)passing;
    uint32_t stages = stage_sets[row->stages];
    if (row->keyword == KW_ATTRIBUTE || row->keyword == KW_VARYING) {
        bool is_varying = row->keyword == KW_VARYING;
        qualifiers->is_legacy = true;
        qualifiers->storage = is_varying && c->stage == SHALE_STAGE_VERTEX ? STORAGE_OUTPUT : STORAGE_INPUT;
        stages = IN_VERTEX | (is_varying ? IN_FRAGMENT : 0);
    }
    if (stages && !stage_in(c->stage, stages))
        qualifiers->has_error |= !require_stage(c, stages, token->loc, quote(c, row->name));
    return true;
}

/* The types in `subroutine(A, B)` are looked up once the function is known. */
static void skip_subroutine_types(Checker *c)
{
    if (!accept(c, TOKEN_LEFT_PAREN))
        return;
    while (expect_name(c, "a subroutine type") && accept(c, TOKEN_COMMA))
        ;
    expect_closing(c, TOKEN_RIGHT_PAREN);
}

typedef enum Rank {
    RANK_ANY,
    RANK_PRECISE,
    RANK_INVARIANT,
    RANK_INTERPOLATION, /* A layout may stand anywhere up to here. */
    RANK_AUXILIARY,
    RANK_CONST,
    RANK_STORAGE,
    RANK_PRECISION,
} Rank;

static Rank rank_of(const KeywordRow *row)
{
    switch (row->keyword) {
    case KW_CONST: return RANK_CONST;
    case KW_PRECISION_LEVEL: return RANK_PRECISION;
    case KW_LAYOUT:
    case KW_SMOOTH: return RANK_INTERPOLATION;
    case KW_FLAG:
        return row->value == IS_PRECISE                    ? RANK_PRECISE
               : row->value == IS_INVARIANT                ? RANK_INVARIANT
               : row->value & (IS_FLAT | IS_NOPERSPECTIVE) ? RANK_INTERPOLATION
               : row->value & MEMORY_FLAGS                 ? RANK_ANY
                                                           : RANK_AUXILIARY;
    default: return row->keyword <= KW_STORAGE ? RANK_STORAGE : RANK_ANY;
    }
}

/* GLSL 4.00, 4.8 and GLSL ES 3.00, 4.7 */
static void check_order(Checker *c, Qualifiers *qualifiers, const Token *token, const KeywordRow *row)
{
    Rank rank = rank_of(row);
    bool is_layout = row->keyword == KW_LAYOUT, repeats = is_layout && qualifiers->layout.count;
    if (((rank && rank < qualifiers->rank) || repeats) && !qualifiers->has_error)
        qualifiers->has_error = !require_in_opengl(
            c, F_ANY_ORDER, token->loc,
            repeats ? "a second 'layout'"
                    : format_string(c->arena, "'%s' this late among qualifiers", row->name));
    if (!is_layout)
        qualifiers->rank = (uint8_t)MAX(qualifiers->rank, rank);
}

/* False if it clashes with one that came before. */
static bool add_qualifier(Checker *c, Qualifiers *qualifiers, const Token *token)
{
    const KeywordRow *row = word_row(c, token->name, WORD_KEYWORD);
    const uint32_t interpolation = IS_FLAT | IS_NOPERSPECTIVE | IS_PER_VERTEX,
                   auxiliary = IS_CENTROID | IS_SAMPLE | IS_PATCH;
    if (!is_vulkan(c) && !c->has[F_ANY_ORDER] && !c->has[F_EXT_gpu_shader4])
        check_order(c, qualifiers, token, row);
    Qualifiers before = *qualifiers;
    switch (row->keyword) {
    case KW_SUBROUTINE:
        qualifiers->subroutine = token;
        skip_subroutine_types(c);
        return !before.subroutine;
    case KW_LAYOUT: parse_layout(c, qualifiers); return true;
    case KW_CONST: qualifiers->is_const = true; return !before.is_const;
    case KW_NONUNIFORM: qualifiers->is_nonuniform = true; return !before.is_nonuniform;
    case KW_PRECISION_LEVEL: qualifiers->precision = (uint8_t)row->value; return !before.precision;
    case KW_SMOOTH: qualifiers->is_smooth = true; return !before.is_smooth && !(before.flags & interpolation);
    case KW_FLAG:
        if (!c->has[row->feature])
            require(c, row->feature, token->loc, quote(c, row->name));
        if (row->value & interpolation ? before.is_smooth || before.flags & interpolation
                                       : before.flags & (row->value & auxiliary ? auxiliary : row->value))
            return false;
        qualifiers->flags |= row->value;
        return true;
    default: return add_storage(c, qualifiers, token, row);
    }
}

/* A line with a storage qualifier of its own, after a `layout(...) in` that lacks its semicolon. */
static bool starts_next_declaration(Checker *c, const Token *token)
{
    if (!(token->flags & TOKEN_STARTS_LINE))
        return false;
    while (starts_qualifier(c, token) && keyword_of(c, token) > KW_STORAGE)
        token = keyword_of(c, token) == KW_LAYOUT ? after_brackets(token + 1) : token + 1;
    return starts_qualifier(c, token);
}

Qualifiers parse_qualifiers(Checker *c)
{
    Qualifiers qualifiers = {c->token->loc};
    for (;;) {
        const Token *token = c->token;
        const KeywordRow *row = token->kind == TOKEN_NAME ? word_row(c, token->name, WORD_KEYWORD) : NULL;
        if (qualifiers.layout.count && token - 1 == qualifiers.storage_token &&
            starts_next_declaration(c, token))
            return qualifiers;
        if (starts_qualifier(c, token)) {
            if (!add_qualifier(c, &qualifiers, c->token++)) {
                error_at(c, token->loc, DIAG_QUALIFIER, "'%s' repeats or contradicts an earlier qualifier",
                         token->name->text);
                qualifiers.has_error = true;
            }
        } else if (row && row->keyword == KW_LAYOUT && !token->name->symbol &&
                   token[1].kind == TOKEN_LEFT_PAREN && after_brackets(token + 1)->kind == TOKEN_NAME) {
            /* In a version without layouts. */
            report_undeclared(c, token, "qualifier");
            c->token = after_brackets(token + 1);
            qualifiers.has_error = true;
        } else if (row && !token->name->symbol && (row->keyword < KW_TYPE || row->keyword == KW_RESERVED) &&
                   !starts_type(c, token) && token[1].kind == TOKEN_NAME &&
                   (keyword_of(c, token + 1) || token[2].kind == TOKEN_NAME ||
                    token[2].kind == TOKEN_LEFT_BRACE)) {
            /* A qualifier of another language, or one that is not enabled. */
            report_undeclared(c, c->token++, "qualifier");
            qualifiers.has_error = true;
        } else {
            return qualifiers;
        }
    }
}

void ignore_memory_qualifiers(Qualifiers *qualifiers, const Type *type)
{
    if (type_without_arrays(type)->kind == TYPE_REFERENCE)
        qualifiers->flags &= ~(uint32_t)(IS_RESTRICT | IS_READONLY | IS_WRITEONLY);
}

void restrict_qualifiers(Checker *c, Qualifiers *qualifiers, uint32_t allowed, const char *where)
{
    const char *word = NULL;
    if (qualifiers->storage_token && !(allowed & ALLOW_STORAGE))
        word = qualifiers->storage_token->name->text;
    else if (qualifiers->is_const && !(allowed & ALLOW_CONST))
        word = "const";
    else if (qualifiers->flags & ~allowed)
        word = flag_keyword(qualifiers->flags & ~allowed);
    else if (qualifiers->is_smooth && !(allowed & IS_NOPERSPECTIVE))
        word = "smooth";
    else if (qualifiers->layout.count && !(allowed & ALLOW_LAYOUT))
        word = "layout";
    else if (qualifiers->subroutine && !(allowed & ALLOW_SUBROUTINE))
        word = "subroutine";
    if (word && !qualifiers->has_error)
        error_at(c, qualifiers->loc, DIAG_QUALIFIER, "'%s' is not allowed on %s", word, where);
    qualifiers->has_error |= word != NULL;
    qualifiers->flags &= allowed;
}
