/* [[attributes]], of GL_EXT_control_flow_attributes and the extensions that build on it. */
#include "front/glsl/checker.h"

static const struct Attribute {
    const char *name;
    Feature feature;
    Hint hint;
    uint64_t modes; /* Those of a function. */
} attributes[] = {
    {"unroll", F_EXT_control_flow_attributes, HINT_UNROLL},
    {"dont_unroll", F_EXT_control_flow_attributes, HINT_DONT_UNROLL},
    {"loop", F_EXT_control_flow_attributes, HINT_DONT_UNROLL},
    {"flatten", F_EXT_control_flow_attributes, HINT_FLATTEN},
    {"dont_flatten", F_EXT_control_flow_attributes, HINT_DONT_FLATTEN},
    {"branch", F_EXT_control_flow_attributes, HINT_DONT_FLATTEN},
    /* These only permit what shale does not do. */
    {"min_iterations", F_EXT_control_flow_attributes2},
    {"max_iterations", F_EXT_control_flow_attributes2},
    {"iteration_multiple", F_EXT_control_flow_attributes2},
    {"peel_count", F_EXT_control_flow_attributes2},
    {"partial_count", F_EXT_control_flow_attributes2},
    {"dependency_infinite", F_EXT_control_flow_attributes},
    {"dependency_length", F_EXT_control_flow_attributes},
    {"subgroup_uniform_control_flow", F_EXT_subgroup_uniform_control_flow, HINT_NONE,
     (uint64_t)1 << MODE_UNIFORM_CONTROL_FLOW},
    {"maximally_reconverges", F_EXT_maximal_reconvergence, HINT_NONE,
     (uint64_t)1 << MODE_MAXIMAL_RECONVERGENCE},
};

static Hint parse_attribute(Checker *c, bool of_function)
{
    const Token *name = expect_name(c, "an attribute");
    if (!name)
        return HINT_NONE;
    if (accept(c, TOKEN_LEFT_PAREN)) {
        int64_t value;
        constant_integer_value(c, parse_conditional(c), "an attribute's value", &value);
        expect_closing(c, TOKEN_RIGHT_PAREN);
    }
    Suggestion suggestion = {name->name->text};
    for (const struct Attribute *row = attributes; row < attributes + COUNT_OF(attributes); row++) {
        if (of_function != (row->modes != 0))
            continue;
        suggestion_consider(&suggestion, row->name);
        if (name_is(name->name, row->name)) {
            require(c, row->feature, name->loc, "this attribute");
            apply_modes(c, row->modes, name->loc);
            return row->hint;
        }
    }
    warn_at(c, name->loc, DIAG_ATTRIBUTE, "attribute '%s' is not known here, and is ignored%s",
            name->name->text, suggestion_text(c->arena, &suggestion));
    return HINT_NONE;
}

Hint parse_attributes(Checker *c, bool of_function)
{
    Hint hint = HINT_NONE;
    while (at(c, TOKEN_LEFT_BRACKET) && c->token[1].kind == TOKEN_LEFT_BRACKET) {
        c->token += 2;
        do {
            Hint next = parse_attribute(c, of_function);
            hint = next ? next : hint;
        } while (accept(c, TOKEN_COMMA));
        expect_closing(c, TOKEN_RIGHT_BRACKET);
        expect_closing(c, TOKEN_RIGHT_BRACKET);
    }
    return hint;
}
