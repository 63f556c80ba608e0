/* Parses `register` and `packoffset`, and chooses among a declaration's registers. */
#include "front/hlsl/bindings.h"
#include "front/hlsl/grammar.h"

/* False unless all of the text is digits. */
static bool read_digits(const char *text, uint32_t *number)
{
    size_t length = strspn(text, "0123456789");
    *number = 0;
    for (size_t i = 0; i < length; i++)
        *number = *number * 10 + (uint32_t)(text[i] - '0');
    return length && length < 10 && !text[length];
}

static bool is_space(const char *text)
{
    return strncmp(text, "space", strlen("space")) == 0;
}

static uint32_t parse_register_offset(Hlsl *h)
{
    int64_t offset = 0;
    if (!accept(h, TOKEN_LEFT_BRACKET))
        return 0;
    Value *value = hlsl_coerce(h, hlsl_parse_expression(h), hlsl_scalar(h, ELEMENT_INT), "a register");
    if (hlsl_constant_integer(h, value, "a register's offset", &offset) && offset < 0 && !h->is_fxc)
        error_at(h, value->loc, DIAG_REGISTER, "a register's offset cannot be negative");
    expect_closing(h, TOKEN_RIGHT_BRACKET);
    /* DXC reads it and no more. */
    return h->is_fxc ? (uint32_t)offset : 0;
}

static void parse_register_part(Hlsl *h, Register *place, bool is_constant)
{
    const Token *word = h->token;
    if (!accept(h, TOKEN_NAME)) {
        syntax_error(h, "a register");
        return;
    }
    const char *text = word->name->text;
    uint32_t offset = parse_register_offset(h), number;
    bool is_valid = true, is_numbered = read_digits(text + 1, &number);
    if (is_space(text) && !place->has_space) {
        is_valid = place->has_space = read_digits(text + strlen("space"), &place->space);
    } else if (!place->letter && !place->profile && at(h, TOKEN_COMMA) && !is_numbered && text[1]) {
        /* FXC drops the register if its profile has a subscript, and DXC refuses that. */
        bool has_subscript = h->token > word + 1;
        place->profile = text;
        place->is_ignored = has_subscript;
        is_valid = h->is_fxc || !has_subscript;
    } else {
        /* FXC ignores what follows the number, but for a buffer's. */
        is_valid = !place->letter && !place->has_space &&
                   (is_numbered || !text[1] ||
                    (h->is_fxc && (*text == 'b' ? is_constant && h->model >= 40 : number)));
        place->letter = (char)(*text | 0x20);
        place->number = number + offset;
    }
    if (!is_valid)
        error_at(h, word->loc, DIAG_REGISTER, "'%s' is no register; write one such as 't0' or 't0, space1'",
                 text);
}

void hlsl_parse_register(Hlsl *h, Declarator *declarator)
{
    Register place = {h->token++->loc};
    uint32_t errors = h->context->error_count;
    expect(h, TOKEN_LEFT_PAREN);
    do
        parse_register_part(h, &place, is_numeric(without_arrays(declarator->type)));
    while (accept(h, TOKEN_COMMA));
    expect_closing(h, TOKEN_RIGHT_PAREN);
    if (errors == h->context->error_count && !place.is_ignored)
        vec_push(h->arena, &declarator->registers, place);
}

/* packoffset(c3.y) */
void hlsl_parse_packoffset(Hlsl *h, Declarator *declarator)
{
    Loc loc = h->token++->loc;
    expect(h, TOKEN_LEFT_PAREN);
    const Token *row = expect_name(h, "a register such as 'c0'");
    const Token *component = row && accept(h, TOKEN_DOT) ? expect_name(h, "a component") : NULL;
    expect_closing(h, TOKEN_RIGHT_PAREN);
    static const char letters[] = "xyzwrgba";
    const char *letter = component ? strchr(letters, *component->name->text) : letters;
    uint32_t number;
    if (row && ((*row->name->text | 0x20) != 'c' || !read_digits(row->name->text + 1, &number) ||
                number > UINT16_MAX || !letter || (component && component->name->length > 1))) {
        error_at(h, row->loc, DIAG_REGISTER, "'packoffset' takes a place such as 'c3' or 'c3.y'");
    } else if (row && (!hlsl_is_in_buffer(h) || h->scope->record)) {
        error_at(h, loc, DIAG_REGISTER, "'packoffset' is only for the members of a cbuffer");
    } else if (row) {
        declarator->packoffset_loc = loc;
        declarator->packoffset = 16 * number + 4 * ((uint32_t)(letter - letters) % 4);
    }
}

/* Whether it is such as "ps", or "ps_5_0", and names the current profile. */
static bool is_current(const Hlsl *h, const char *profile)
{
    const char *current = h->options->hlsl_profile;
    return current && strncmp(profile, current, strlen(profile)) == 0;
}

static bool is_profile(const Hlsl *h, const char *text)
{
    if (!strchr("vpghdc", text[0]) || text[1] != 's')
        return false;
    return !text[2] || !h->is_fxc ||
           (text[2] == '_' && text[3] >= '1' && text[3] <= '5' && text[4] == '_' && text[5]);
}

static bool contradict(const Hlsl *h, const Register *a, const Register *b)
{
    if (a->letter != b->letter || (a->number == b->number && a->space == b->space))
        return false;
    if (!a->profile || !b->profile)
        return a->profile == b->profile || !h->is_fxc;
    return a->profile == b->profile ||
           (h->model < 51 && is_current(h, a->profile) && is_current(h, b->profile));
}

static const char *register_problem(const Hlsl *h, const Declarator *declarator, const Register *place)
{
    const HlslType *type = declarator->type;
    bool is_numbers = holds_numbers(type) && !holds_form(type, FORM_OBJECT);
    if (place->profile && !is_profile(h, place->profile))
        return "there is no such profile";
    if (h->is_fxc && !place->letter)
        return "FXC needs a register beside the space";
    if (place->has_space && place->space && h->model < 51)
        return "register spaces need shader model 5.1";
    if (place->letter && !strchr(is_numbers ? "bci" : "bcistu", place->letter) &&
        (h->model >= 51 || h->model < 40 || !is_numbers))
        return "this cannot have a register with that letter";
    if (h->model >= 51 && place->letter && place->letter != 's' &&
        is_resource(without_arrays(type), RESOURCE_SAMPLER) && h->options->hlsl_profile)
        return "a sampler needs a register with the letter 's'";
    for (const Register *earlier = declarator->registers.items; earlier < place; earlier++)
        if (contradict(h, earlier, place))
            return "this contradicts an earlier register";
    return NULL;
}

void hlsl_check_registers(Hlsl *h, const Declarator *declarator)
{
    vec_each (i, &declarator->registers) {
        const char *problem = register_problem(h, declarator, &declarator->registers.items[i]);
        if (problem)
            error_at(h, declarator->registers.items[i].loc, DIAG_REGISTER, "%s", problem);
    }
}

/* How well its profile fits: 0 for not at all. One of shader model 4.0 holds for the later models too. */
static int rank_of(const Hlsl *h, const Register *place)
{
    const char *profile = place->profile;
    if (!profile || is_current(h, profile))
        return !profile ? 1 : !profile[2] ? 2 : 3;
    return h->model > 40 && *profile == *h->options->hlsl_profile && strcmp(profile + 1, "s_4_0") == 0 ? 2
                                                                                                       : 0;
}

/* From 5.1 on profiles are ignored: FXC takes the first register and DXC the last. */
const Register *hlsl_register_of(const Hlsl *h, const Declarator *declarator, char letter)
{
    const Register *chosen = NULL;
    vec_each (i, &declarator->registers) {
        const Register *place = &declarator->registers.items[i];
        if (place->letter == letter &&
            (h->model < 51 ? rank_of(h, place) >= (chosen ? rank_of(h, chosen) : 1) : !chosen || !h->is_fxc))
            chosen = place;
    }
    return chosen;
}
