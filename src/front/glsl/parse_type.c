/* Type specifiers: names, structs and arrays (GLSL 4.60, 4.1.8 and 4.1.9). */
#include "front/glsl/checker.h"

/* SPIR-V's limits. */
enum { MOST_MEMBERS = 16383, DEEPEST_TYPE = 255 };

bool starts_type(Checker *c, const Token *token)
{
    Keyword keyword = keyword_of(c, token);
    if (keyword)
        return keyword >= KW_TYPE && keyword <= KW_STRUCT;
    return token->kind == TOKEN_NAME && token->name->symbol && token->name->symbol->kind == SYMBOL_TYPE;
}

const Token *after_sizes(const Token *token)
{
    while (token->kind == TOKEN_LEFT_BRACKET)
        token = after_brackets(token);
    return token;
}

static const Type *within_limits(Checker *c, const Type *type, Loc loc)
{
    if (type->depth > DEEPEST_TYPE)
        diag_fatal(c->context, loc, DIAG_LIMIT, "types nest more than %d levels deep", DEEPEST_TYPE);
    if (type->kind == TYPE_STRUCT && type->record->member_total > MOST_MEMBERS_IN_ALL)
        diag_fatal(c->context, loc, DIAG_LIMIT, "with those of its structs, this has more than %d members",
                   MOST_MEMBERS_IN_ALL);
    if (type->scalar_count <= MOST_SCALARS)
        return type;
    error_at(c, loc, DIAG_LIMIT, "this type has more than %d components", MOST_SCALARS);
    return TYPE_OF_ERROR;
}

/* NULL after an error. */
static const Constant *check_array_size(Checker *c, Expr *size)
{
    int64_t length;
    /* Desktop drivers refuse it here even where it is constant. */
    if (size->kind == EXPR_SEQUENCE && size->value && !c->is_es)
        size = fail_at(c, size->loc, DIAG_NOT_CONSTANT, "an array's size cannot be a sequence");
    /* A specialization constant is checked by its default. */
    if (!constant_integer_value(
            c, size->value ? expr_value(c->arena, constant_default(size->value), size->loc) : size,
            "an array's size", &length))
        return NULL;
    if (length > MOST_SCALARS)
        error_at(c, size->loc, DIAG_LIMIT, "an array may have at most %d elements", MOST_SCALARS);
    else if (length <= 0)
        error_at(c, size->loc, DIAG_ARRAY_SIZE, "an array's size must be positive, not %lld",
                 (long long)length);
    return length > 0 && length <= MOST_SCALARS ? size->value : NULL;
}

const Type *parse_array_suffix(Checker *c, const Type *element)
{
    if (!at(c, TOKEN_LEFT_BRACKET) || c->token[1].kind == TOKEN_LEFT_BRACKET)
        return element;
    Loc loc = c->token++->loc;
    bool is_sized = !at(c, TOKEN_RIGHT_BRACKET);
    c->constant_depth++;
    const Constant *length = is_sized ? check_array_size(c, as_value(c, parse_conditional(c))) : NULL;
    c->constant_depth--;
    expect_closing(c, TOKEN_RIGHT_BRACKET);
    enter_nesting(c);
    element = parse_array_suffix(c, element);
    leave_nesting(c);

    if (element == TYPE_OF_VOID)
        error_at(c, loc, DIAG_TYPE, "there is no array of 'void'");
    if (element->kind >= TYPE_VOID || (is_sized && !length))
        return TYPE_OF_ERROR;
    if (element->kind == TYPE_ARRAY && !(is_vulkan(c) && type_is_block(type_without_arrays(element))))
        require(c, F_ARRAYS_OF_ARRAYS, loc, "an array of arrays");
    return within_limits(
        c, length ? type_array_of_constant(c->pool, element, length, 0) : type_array(c->pool, element, 0),
        loc);
}

/* Names are interned, so their texts compare by identity. Large structs get an index. */
enum { FEW_MEMBERS = 32 };

typedef struct MemberKey {
    const Type *type;
    const char *name;
    uint32_t index;
} MemberKey;

static bool is_same_member(const void *item, const void *key)
{
    const MemberKey *a = item, *b = key;
    return a->type == b->type && a->name == b->name;
}

static int search_members(Checker *c, const Type *type, const Member *members, uint32_t count,
                          const Name *name)
{
    for (uint32_t i = 0; i < MIN(count, FEW_MEMBERS); i++)
        if (members[i].name == name->text)
            return (int)i;
    const MemberKey *found = table_find(&c->members, hash_mix(name->hash, type->id), is_same_member,
                                        &(MemberKey){type, name->text});
    return found ? (int)found->index : -1;
}

int find_member(Checker *c, const Type *type, const Name *name)
{
    return search_members(c, type, type->record->members, type->length, name);
}

typedef VEC(Member) Members;

/* A block without a name has been reported, and may have been meant as gl_PerVertex. */
static bool may_hold_builtins(const Type *owner)
{
    const char *name = owner->record->name;
    return owner->record->is_block && (!*name || has_gl_prefix(name));
}

static void add_member(Checker *c, const Type *owner, Members *members, const Token *name, const Type *type,
                       Precision precision)
{
    int earlier = search_members(c, owner, members->items, members->count, name->name);
    if (earlier >= 0) {
        error_at(c, name->loc, DIAG_REDEFINITION, "duplicate member '%s'", name->name->text);
        note_at(c, members->items[earlier].loc, "the earlier one is here");
    } else if (members->count >= FEW_MEMBERS) {
        MemberKey key = {owner, name->name->text, members->count};
        table_add(c->arena, &c->members, hash_mix(name->name->hash, owner->id),
                  arena_copy(c->arena, &key, sizeof key));
    }
    if (members->count == MOST_MEMBERS)
        diag_fatal(c->context, name->loc, DIAG_LIMIT, "a struct or block may have at most %d members",
                   MOST_MEMBERS);
    if (!may_hold_builtins(owner))
        check_name(c, name);

    const Type *sized_part = owner->record->is_block && type->kind == TYPE_ARRAY ? type->element : type;
    if (type == TYPE_OF_VOID || sized_part->holds & HOLDS_UNSIZED) {
        error_at(c, name->loc, type == TYPE_OF_VOID ? DIAG_TYPE : DIAG_ARRAY_SIZE, "member '%s' %s",
                 name->name->text, type == TYPE_OF_VOID ? "cannot be 'void'" : "must have a size");
        type = TYPE_OF_ERROR;
    }
    if (type_without_arrays(type) == TYPE_OF_COUNTER && !owner->record->is_block) {
        error_at(c, name->loc, DIAG_TYPE, "a struct cannot hold an atomic counter");
        type = TYPE_OF_ERROR;
    }
    Decorations decorations = {.flags = precision_decorations(precision)};
    vec_push(c->arena, members, (Member){name->name->text, type, name->loc, (uint8_t)precision, decorations});
}

static void parse_member_declaration(Checker *c, const Type *owner, Members *members, QualifierList *list)
{
    begin_statement(c);
    Qualifiers qualifiers = parse_qualifiers(c);
    Loc loc = c->token->loc;
    if (!list)
        restrict_qualifiers(c, &qualifiers, 0, "a member of a struct");
    if (keyword_of(c, c->token) == KW_STRUCT && (list || !c->has[F_GLSL_110]))
        error_at(c, loc, DIAG_TYPE, "a struct cannot be defined inside another or inside a block");
    const Type *type = parse_type(c);
    Precision precision = resolve_precision(c, type, qualifiers.precision, loc);
    do {
        const Token *name = expect_name(c, "a member's name");
        if (!name)
            break;
        const Type *own = parse_array_suffix(c, type);
        add_member(c, owner, members, name, may_end_declarator(c) ? own : TYPE_OF_ERROR, precision);
        if (list)
            vec_push(c->arena, list, qualifiers);
    } while (accept(c, TOKEN_COMMA));
}

void parse_members(Checker *c, Type *type, QualifierList *qualifiers)
{
    Members members = {0};
    Loc loc = c->token++->loc;
    bool is_damaged = false;
    c->is_lost = false;
    enter_nesting(c);
    while (!at(c, TOKEN_RIGHT_BRACE) && !at(c, TOKEN_END)) {
        const Token *start = c->token;
        parse_member_declaration(c, type, &members, qualifiers);
        is_damaged |= !may_end_declarator(c);
        expect_semicolon(c);
        if (c->token == start)
            skip_token(c);
    }
    leave_nesting(c);
    begin_statement(c);
    expect(c, TOKEN_RIGHT_BRACE);
    if (!members.count && !is_damaged)
        error_at(c, loc, DIAG_TYPE, "a struct or block must have at least one member");
    /* A member of the error type stands for those that may have been lost. */
    if (is_damaged || !members.count) {
        vec_push(c->arena, &members, (Member){"", TYPE_OF_ERROR, loc});
        if (qualifiers)
            vec_push(c->arena, qualifiers, (Qualifiers){loc});
    }
    type_set_members(type, members.items, members.count);
    within_limits(c, type, loc);
    if (c->has[F_WEBGL])
        check_webgl_nesting(c, type);
}

static const Type *parse_struct(Checker *c)
{
    c->token++;
    const Token *name = at(c, TOKEN_LEFT_BRACE) ? NULL : expect_name(c, "a name or '{'");
    if (name && at(c, TOKEN_NAME) && starts_type(c, name) && !keyword_of(c, name)) {
        error_at(c, name[-1].loc, DIAG_SYNTAX, "a struct is named without 'struct'");
        return name->name->symbol->type;
    }
    if (!at(c, TOKEN_LEFT_BRACE)) {
        syntax_error(c, "'{'");
        if (name)
            declare_unchecked(c, name->name, SYMBOL_TYPE, name->loc)->type = TYPE_OF_ERROR;
        return TYPE_OF_ERROR;
    }
    Type *defined = type_struct(c->pool, name ? name->name->text : "");
    parse_members(c, defined, NULL);
    const Type *type = c->shared_structs && !c->depth ? share_struct(c, defined) : defined;
    if (name)
        declare(c, name, SYMBOL_TYPE)->type = type;
    else if (!at(c, TOKEN_NAME))
        declare_nameless(c, true);
    return type;
}

/* Before there were array types, a parameter without a name had its size there. Drivers for OpenGL ES 2.0
 * take it before any name, and their tests rely on that; browsers before that of a parameter. */
static bool is_early_array_type(const Checker *c)
{
    TokenKind next = after_sizes(c->token)->kind;
    bool is_parameter = c->depth && c->routine == c->startup;
    return next == TOKEN_NAME ? c->is_es && (is_parameter || !c->has[F_WEBGL])
                              : next == TOKEN_COMMA || next == TOKEN_RIGHT_PAREN;
}

const Type *parse_type(Checker *c)
{
    const Token *token = c->token;
    Keyword keyword = keyword_of(c, token);
    const Type *type = TYPE_OF_ERROR;
    if (keyword == KW_STRUCT) {
        type = parse_struct(c);
    } else if (starts_type(c, token)) {
        c->token++;
        type = keyword ? keyword_type(c, word_row(c, token->name, WORD_KEYWORD), token->loc)
                       : token->name->symbol->type;
    } else if (token->kind == TOKEN_NAME && (!keyword || keyword == KW_RESERVED) &&
               after_sizes(token + 1)->kind == TOKEN_NAME) {
        c->token++;
        if (!token->name->symbol)
            report_undeclared(c, token, "type");
        else if (token->name->symbol->kind != SYMBOL_ERROR)
            error_at(c, token->loc, DIAG_TYPE, "'%s' is not a type", token->name->text);
    } else {
        syntax_error(c, "a type");
    }
    if (at(c, TOKEN_LEFT_BRACKET) && !is_error_type(type) && !is_early_array_type(c) &&
        !require(c, F_ARRAY_VALUES, c->token->loc, "an array's size after its type"))
        type = TYPE_OF_ERROR;
    return parse_array_suffix(c, type);
}
