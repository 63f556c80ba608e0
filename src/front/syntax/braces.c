/* Mends a file whose braces do not pair up, before it is parsed.
 *
 * The grammar notices a lost brace late, and by then the scopes are wrong and every line seems a mistake.
 * Indentation shows where the author meant each block to start and end, so the brace goes where it makes the
 * most lines as deep as they are indented. */
#include "front/syntax/parser.h"

/* Each repair is a pass over the file. The parser reports whatever is left. */
enum { MOST_REPAIRS = 16, TAB_WIDTH = 4, NO_LEVEL = -1 };

static uint32_t indentation(Parser *p, const Token *token)
{
    const SourceMap *sources = &p->context->sources;
    uint32_t width = 0;
    const char *text = source_position(p->arena, sources, source_use_site(sources, token->loc)).line_start;
    for (; *text == ' ' || *text == '\t'; text++)
        width += *text == ' ' ? 1 : TAB_WIDTH - width % TAB_WIDTH;
    return width;
}

/* Lines that go on with an expression, and labels, are indented by rules of their own. */
static bool shows_depth(Parser *p, const Token *token)
{
    TokenKind before = token[-1].kind;
    Keyword keyword = parser_keyword_of(p, token);
    if (!(token->flags & TOKEN_STARTS_LINE))
        return false;
    if (keyword == KW_CASE || keyword == KW_DEFAULT)
        return token[keyword == KW_CASE ? 3 : 2].kind == TOKEN_LEFT_BRACE;
    return brace_step(token) || brace_step(token - 1) || before == TOKEN_SEMICOLON || before == TOKEN_COLON ||
           (token->kind == TOKEN_NAME && (before == TOKEN_RIGHT_PAREN || before == TOKEN_NAME));
}

static bool starts_function_head(Parser *p, const Token *token)
{
    return token->kind == TOKEN_NAME && parser_keyword_of(p, token) <= KW_TYPE &&
           token[1].kind == TOKEN_NAME && !parser_keyword_of(p, token + 1) &&
           token[2].kind == TOKEN_LEFT_PAREN;
}

/* In HLSL a semantic or `const` may follow the parameters. */
static const Token *after_head(const Token *head)
{
    const Token *token = after_brackets(head + 2);
    token += token_is_word(token, "const") && token[1].kind != TOKEN_NAME;
    return token->kind == TOKEN_COLON && token[1].kind == TOKEN_NAME ? token + 2 : token;
}

static bool looks_global(Parser *p, const Token *token)
{
    Keyword keyword = parser_keyword_of(p, token);
    return keyword == KW_LAYOUT || keyword == KW_UNIFORM || keyword == KW_STRUCT ||
           starts_function_head(p, token);
}

/* What is left of `} instance;` or `};` without the brace. */
static bool ends_definition(Parser *p, const Token *token)
{
    if (token[-1].kind != TOKEN_SEMICOLON)
        return false;
    if (token->kind == TOKEN_NAME && !parser_keyword_of(p, token))
        token += token[1].kind != TOKEN_LEFT_BRACKET ? 1 : token[2].kind == TOKEN_RIGHT_BRACKET ? 3 : 4;
    return token->kind == TOKEN_SEMICOLON && token[1].flags & TOKEN_STARTS_LINE;
}

/* For each token, the depth that its line's indentation claims, or NO_LEVEL. */
static int *claimed_depths(Parser *p, const Token *tokens, uint32_t count)
{
    int *levels = NEW_ARRAY(p->arena, int, count + 1);
    VEC(uint32_t) widths = {0};
    vec_push(p->arena, &widths, 0);
    for (uint32_t i = 0; i <= count; i++) {
        levels[i] = NO_LEVEL;
        if (!i || i == count)
            continue;
        if (ends_definition(p, &tokens[i])) {
            widths.count -= widths.count > 1 && tokens[i].flags & TOKEN_STARTS_LINE;
            levels[i] = (int)widths.count - 1;
            continue;
        }
        if (!shows_depth(p, &tokens[i]))
            continue;
        /* One column more or less is an accident. */
        uint32_t width = indentation(p, &tokens[i]);
        bool was_indented = widths.count > 1;
        while (width + 1 < vec_last(&widths))
            widths.count--;
        if (width > vec_last(&widths) + 1)
            vec_push(p->arena, &widths, width);
        /* Code that is not indented at all claims nothing. */
        if (widths.count > 1 || was_indented || looks_global(p, &tokens[i]))
            levels[i] = (int)widths.count - 1;
    }
    return levels;
}

static bool may_close_before(const Token *token)
{
    return token[-1].kind == TOKEN_SEMICOLON || brace_step(token - 1);
}

/* After `switch (x)`, `struct Name` or `uniform Name`, where what follows can only be inside the braces. */
static bool must_open_before(Parser *p, const Token *token)
{
    const Token *previous = token - 1;
    Keyword keyword = parser_keyword_of(p, token);
    if (previous->kind == TOKEN_RIGHT_PAREN)
        return keyword == KW_CASE || keyword == KW_DEFAULT;
    if (previous->kind != TOKEN_NAME || previous == p->source->tokens.items ||
        parser_word_row(p, previous->name, KEYWORD_KIND))
        return false;
    Keyword before = parser_keyword_of(p, previous - 1);
    return (before == KW_STRUCT || (before >= KW_IN && before <= KW_STORAGE)) && token->kind == TOKEN_NAME &&
           (token[1].kind == TOKEN_NAME || keyword == KW_LAYOUT);
}

/* After a '}', the same is achieved by taking that out. */
static bool may_open_before(Parser *p, const Token *token)
{
    TokenKind before = token[-1].kind;
    Keyword keyword = parser_keyword_of(p, token - 1);
    if (before == TOKEN_RIGHT_BRACE || keyword == KW_ELSE || keyword == KW_DO)
        return true;
    Keyword next = parser_keyword_of(p, token);
    bool follows_layout = next > KW_CONST && next < KW_NONUNIFORM && !(token->flags & TOKEN_STARTS_LINE);
    return (before == TOKEN_RIGHT_PAREN || before == TOKEN_COLON) && !follows_layout &&
           (token->kind == TOKEN_NAME || brace_step(token));
}

/* The token from which on everything should be one level deeper (`step` is 1) or less deep (-1); 0 if there
 * is none. Of equally good places it takes the last, which leaves the least in doubt. */
static uint32_t best_place(Parser *p, const Token *tokens, uint32_t count, int step)
{
    const int *levels = claimed_depths(p, tokens, count);
    const Token *body = tokens; /* After the latest head of a function. */
    uint32_t best = 0;
    int depth = 0, gain = 0, best_gain = 0; /* What is gained by leaving the lines so far as they are. */
    for (uint32_t i = 0; i <= count && depth >= 0; i++) {
        const Token *token = &tokens[i];
        bool is_best = !best || gain >= best_gain;
        if (token >= body && starts_function_head(p, token))
            body = after_head(token);
        if (step > 0 && i && (token == body ? token->kind == TOKEN_NAME : must_open_before(p, token)))
            return i;
        if (step > 0 && !depth && token->kind == TOKEN_RIGHT_BRACE && is_best)
            return i + 1;
        bool is_place = i && (step > 0 ? may_open_before(p, token) : i == count || may_close_before(token));
        if (step < 0 && !depth) {
            best = 0; /* The block that stays open is a later one. */
        } else if (is_place && is_best) {
            best = i;
            best_gain = gain;
        }

        int line_depth = depth - (token->kind == TOKEN_RIGHT_BRACE), weight = brace_step(token) ? 2 : 1;
        if (levels[i] != NO_LEVEL)
            gain += (levels[i] - line_depth) * step > 0 ? -weight : weight;
        depth += brace_step(token);
    }
    return best;
}

static void add_repair(Parser *p, uint32_t position, Loc loc, const char *message, Loc partner)
{
    vec_push(p->arena, &p->repairs, (Repair){position, loc, partner, message});
}

/* An initializer list ends at its semicolon, whatever the indentation. The parser passes over the invalid
 * tokens that are left in such a list, and the rest of the declaration, in silence. */
static bool repair_list(Parser *p, Token *tokens, int step)
{
    Token *first = NULL, *excess = NULL; /* After the latest '='; a '}' that closes nothing since. */
    int depth = 0;
    bool has_comma = false, is_in_enum = false;
    for (Token *token = tokens; token->kind != TOKEN_END; token++) {
        is_in_enum = token_is_word(token, "enum") || (is_in_enum && token->kind != TOKEN_SEMICOLON);
        bool ends = token->kind == TOKEN_SEMICOLON && first;
        if (ends && step < 0 && depth > 0 && first->kind == TOKEN_LEFT_BRACE) {
            add_repair(p, (uint32_t)(token - tokens), token_end(token - 1), "expected '}'", first->loc);
            first->kind = TOKEN_INVALID;
            return true;
        }
        if (ends && step > 0 && excess == token - 1 && first != excess && has_comma) {
            add_repair(p, (uint32_t)(token - tokens), excess->loc, "this '}' has no matching '{'", 0);
            first[-1].kind = excess->kind = TOKEN_INVALID;
            return true;
        }
        depth += brace_step(token);
        has_comma |= token->kind == TOKEN_COMMA;
        if (depth < 0 && !excess)
            excess = token;
        if (ends || (token->kind == TOKEN_EQUAL && !is_in_enum)) {
            first = ends ? NULL : token + 1;
            excess = NULL;
            has_comma = false;
            depth = 0;
        }
    }
    return false;
}

static void shift_positions(Parser *p, Preprocessed *source, uint32_t first, int step)
{
    Token *tokens = source->tokens.items;
    memmove(tokens + first + step, tokens + first,
            (source->tokens.count - first + PP_END_TOKENS) * sizeof(Token));
    source->tokens.count += (uint32_t)step;
    vec_each (i, &source->directives)
        if (source->directives.items[i].position >= first)
            source->directives.items[i].position += (uint32_t)step;
    vec_each (i, &p->repairs)
        if (p->repairs.items[i].position >= first)
            p->repairs.items[i].position += (uint32_t)step;
}

static void insert_brace(Parser *p, Preprocessed *source, uint32_t position, TokenKind kind)
{
    shift_positions(p, source, position, 1);
    Token *place = source->tokens.items + position;
    *place = (Token){(uint8_t)kind, .loc = token_end(place - 1)};
}

static void remove_brace(Parser *p, Preprocessed *source, uint32_t position)
{
    Token *brace = source->tokens.items + position;
    add_repair(p, position, brace->loc,
               brace_step(brace) > 0 ? "this '{' has no matching '}'" : "this '}' has no matching '{'", 0);
    brace[1].flags |= brace->flags & TOKEN_STARTS_LINE;
    shift_positions(p, source, position + 1, -1);
}

/* Whether the grammar has no place for this brace, which is in no initializer list. */
static bool is_misplaced(Parser *p, const Token *brace, int parentheses)
{
    TokenKind before = brace[-1].kind, after = brace[1].kind;
    bool ends_line = brace[1].flags & TOKEN_STARTS_LINE || after == TOKEN_END;
    if (ends_line || before == TOKEN_INVALID)
        return false;
    if (brace->kind == TOKEN_RIGHT_BRACE)
        return !may_close_before(brace) && before != TOKEN_COLON && !(brace->flags & TOKEN_STARTS_LINE);
    bool is_after_word = before == TOKEN_NAME && parser_keyword_of(p, brace - 1) != KW_TYPE;
    bool may_open = is_after_word || may_close_before(brace) || before == TOKEN_COLON ||
                    before == TOKEN_RIGHT_PAREN || before == TOKEN_RIGHT_BRACKET || before == TOKEN_GREATER;
    return !may_open || parentheses > 0 || (after != TOKEN_NAME && !brace_step(brace + 1));
}

/* Takes out a brace that was typed into the middle of a statement. */
static bool repair_stray(Parser *p, Preprocessed *source, int step)
{
    const Token *tokens = source->tokens.items;
    int parentheses = 0;
    bool is_in_list = false;
    for (uint32_t i = 1; i < source->tokens.count; i++) {
        TokenKind kind = tokens[i].kind;
        is_in_list |= kind == TOKEN_LEFT_BRACE && tokens[i - 1].kind == TOKEN_EQUAL;
        is_in_list |= token_is_word(&tokens[i - 1], "enum");
        if (brace_step(&tokens[i]) == -step && !is_in_list && is_misplaced(p, &tokens[i], parentheses)) {
            remove_brace(p, source, i);
            return true;
        }
        parentheses += (kind == TOKEN_LEFT_PAREN) - (kind == TOKEN_RIGHT_PAREN);
        if (kind == TOKEN_SEMICOLON) {
            parentheses = 0;
            is_in_list = false;
        }
    }
    return false;
}

static bool repair_block(Parser *p, Preprocessed *source, int step)
{
    uint32_t position = best_place(p, source->tokens.items, source->tokens.count, step);
    if (!position)
        return false;
    Token *place = source->tokens.items + position;
    if (step > 0 && place[-1].kind == TOKEN_RIGHT_BRACE) {
        remove_brace(p, source, position - 1);
    } else if (step > 0) {
        insert_brace(p, source, position, TOKEN_LEFT_BRACE);
        add_repair(p, position, place->loc, "expected '{'", 0);
    } else {
        insert_brace(p, source, position, TOKEN_RIGHT_BRACE);
        const Token *open = place;
        for (int depth = -1; depth;)
            depth += brace_step(--open);
        add_repair(p, position, place->loc, "expected '}'", open->loc);
    }
    return true;
}

static Preprocessed *copy_with_room(Parser *p, const Preprocessed *source)
{
    Preprocessed *copy = arena_copy(p->arena, source, sizeof *source);
    size_t count = (size_t)source->tokens.count + PP_END_TOKENS;
    copy->tokens.items = NEW_ARRAY(p->arena, Token, count + MOST_REPAIRS);
    memcpy(copy->tokens.items, source->tokens.items, count * sizeof(Token));
    if (source->directives.count)
        copy->directives.items =
            arena_copy(p->arena, source->directives.items, source->directives.count * sizeof(Directive));
    return copy;
}

void parser_repair_braces(Parser *p)
{
    Preprocessed *source = NULL;
    for (uint32_t i = 0; i < MOST_REPAIRS; i++) {
        BraceBalance balance = brace_balance(p->source->tokens.items);
        if (!balance.least && !balance.last)
            return;
        /* What cut the file short, such as a comment without an end, has been reported. */
        if (!balance.least && vec_last(&p->source->tokens).kind == TOKEN_INVALID)
            return;
        if (!source)
            p->source = source = copy_with_room(p, p->source);
        int step = balance.least < 0 ? 1 : -1;
        if (!repair_list(p, source->tokens.items, step) && !repair_stray(p, source, step) &&
            !repair_block(p, source, step))
            return;
    }
}

void parser_report_repairs(Parser *p)
{
    uint32_t waiting = 0;
    vec_each (i, &p->repairs) {
        Repair repair = p->repairs.items[i];
        if (p->source->tokens.items + repair.position > p->token) {
            p->repairs.items[waiting++] = repair;
            continue;
        }
        diag_error(p->context, repair.loc, DIAG_SYNTAX, "%s", repair.message);
        if (repair.partner)
            diag_note(p->context, repair.partner, "to match this '{'");
        p->has_syntax_error = true;
    }
    p->repairs.count = waiting;
}
