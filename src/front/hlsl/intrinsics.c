/* Settles the types of a call of an intrinsic function, converts its arguments and hands it to its recipe. */
#include "front/hlsl/intrinsic_site.h"

Value *hlsl_refuse_argument(Hlsl *h, const Call *call, uint32_t index, const char *wanted)
{
    return hlsl_fail(h, call->args[index]->loc, DIAG_NO_OVERLOAD, "'%s' takes %s here, not '%s'", call->name,
                     wanted, hlsl_type_name(h, call->args[index]->type));
}

/* A signature, taken apart. The result comes after the parameters. */
typedef struct Signature {
    char letters[MOST_PARAMETERS + 1];
    uint32_t count, input_count;
} Signature;

static Signature read_signature(const Intrinsic *row)
{
    Signature signature = {0};
    for (const char *letter = row->signature + 1; *letter; letter++)
        if (*letter != '>')
            signature.letters[signature.count++] = *letter;
    signature.input_count = (uint32_t)strcspn(row->signature + 1, ">");
    signature.letters[signature.count] = row->signature[0];
    return signature;
}

static bool is_shaped(char letter)
{
    return letter < 'a';
}

/* `generic` may be the error type. */
static const HlslType *type_of_letter(Hlsl *h, char letter, const HlslType *generic)
{
    static const char letters[] = "biufdhswlmnp";
    static const uint8_t elements[] = {ELEMENT_BOOL,   ELEMENT_INT,  ELEMENT_UINT,  ELEMENT_FLOAT,
                                       ELEMENT_DOUBLE, ELEMENT_HALF, ELEMENT_INT16, ELEMENT_UINT16,
                                       ELEMENT_UINT64, ELEMENT_UINT, ELEMENT_UINT,  ELEMENT_FLOAT};
    if (letter == 'v')
        return &hlsl_void_type;
    const char *found = strchr(letters, letter | ('a' - 'A'));
    if ((!found || is_shaped(letter)) && generic->form == FORM_ERROR)
        return generic;
    Element element = found ? elements[found - letters] : generic->element;
    return is_shaped(letter) ? hlsl_with_element(h, generic, element)
                             : hlsl_vector(h, element,
                                           letter == 'm'                    ? 4
                                           : letter == 'n' || letter == 'p' ? 2
                                                                            : 1);
}

/* What an argument lacks that has the generic shape, or NULL. `so_far` is that of the arguments before it. */
static const char *wanted_shape(Shapes shapes, const HlslType *type, const HlslType *so_far)
{
    static const char sizes[][18] = {"a scalar", "a vector of two", "a vector of three", "a vector of four"};
    if (type->form == FORM_SCALAR)
        return NULL;
    if (shapes >= ONE)
        return type->form == FORM_VECTOR && type->count > shapes - ONE ? NULL : sizes[shapes - ONE];
    Form form = shapes == ANY_VECTOR ? FORM_VECTOR : shapes == ANY_MATRIX ? FORM_MATRIX : so_far->form;
    return form == FORM_SCALAR || form == type->form ? NULL : form == FORM_VECTOR ? "a vector" : "a matrix";
}

static const char *wanted_element(Hlsl *h, Elements elements, Element element)
{
    uint32_t bits = element == ELEMENT_BOOL ? 1 : scalar_bits(hlsl_scalar(h, element)->core->scalar);
    if (elements == DOUBLES)
        return element == ELEMENT_DOUBLE || is_literal(element) ? NULL : "doubles";
    if (elements < OF_16_BITS || is_literal(element))
        return NULL;
    return elements == OF_16_BITS ? (bits == 16 ? NULL : "numbers of 16 bits")
                                  : (bits == 32 ? NULL : "numbers of 32 bits");
}

static Element settle_element(Hlsl *h, const Intrinsic *row, const Call *call, Element element)
{
    switch (row->elements) {
    case ANYTHING:
    case OF_32_BITS: return element;
    case NUMBERS: return element == ELEMENT_BOOL ? ELEMENT_INT : element;
    case INTEGERS: return element == ELEMENT_BOOL || is_floating(element) ? ELEMENT_UINT : element;
    case OF_16_BITS:
        return !is_literal(element) ? element : is_floating(element) ? ELEMENT_HALF : ELEMENT_INT16;
    case DOUBLES: return ELEMENT_DOUBLE;
    default: break;
    }
    if (element == ELEMENT_DOUBLE && row->elements == FLOATS) {
        warn_at(h, call->loc, DIAG_TRUNCATION, "'%s' works on floats, so a double loses its precision",
                call->name);
        return ELEMENT_FLOAT;
    }
    return element == ELEMENT_LITERAL_INT ? ELEMENT_LITERAL_FLOAT
           : is_floating(element)         ? element
                                          : ELEMENT_FLOAT;
}

/* A function of floating literals alone is a literal, and so takes the precision of where it is used. */
static bool keeps_literal(const Intrinsic *row, const Signature *signature, Element element)
{
    return element == ELEMENT_LITERAL_FLOAT && row->shapes == EACH_ROW && row->recipe <= DO_LDEXP &&
           (row->op == OP_NONE || op_is(row->op, OP_PURE)) && signature->count == signature->input_count;
}

/* What the arguments have in common: the smallest of their shapes, and the widest of their elements. */
typedef struct Fit {
    const HlslType *shape;
    Element element, concrete; /* The second without literals. */
    const char *wanted;        /* If set, what argument `index` should have been. */
    uint32_t index;
} Fit;

static Fit fit_arguments(Hlsl *h, const Intrinsic *row, const Signature *signature, const Call *call)
{
    Fit fit = {hlsl_scalar(h, ELEMENT_BOOL)};
    for (; fit.index < signature->input_count; fit.index++) {
        const HlslType *type = call->args[fit.index]->type, *shape = fit.shape;
        char letter = signature->letters[fit.index];
        bool may_truncate = h->is_fxc && row->op == OP_REFRACT && type->form == FORM_VECTOR;
        if (!is_numeric(type))
            fit.wanted = "a number";
        else if (is_shaped(letter))
            fit.wanted = wanted_shape(row->shapes, type, shape);
        else if (letter == 't' && type->count > 1 && !may_truncate)
            fit.wanted = "a scalar";
        if (!fit.wanted && (letter == 'T' || letter == 't')) {
            fit.wanted = wanted_element(h, row->elements, type->element);
            fit.element = MAX(fit.element, type->element);
            fit.concrete = MAX(fit.concrete, hlsl_concrete(h, call->args[fit.index])->type->element);
        }
        if (fit.wanted)
            break;
        if (is_shaped(letter) && type->form != FORM_SCALAR)
            fit.shape = shape->form == FORM_SCALAR
                            ? type
                            : hlsl_numeric(h, type->form, ELEMENT_BOOL, MIN(type->rows, shape->rows),
                                           MIN(type->columns, shape->columns));
    }
    return fit;
}

static const HlslType *settle_generic(Hlsl *h, const Intrinsic *row, const Signature *signature,
                                      const Call *call)
{
    if (hlsl_has_error_argument(call))
        return &hlsl_error_type;
    Fit fit = fit_arguments(h, row, signature, call);
    if (fit.wanted)
        return hlsl_refuse_argument(h, call, fit.index, fit.wanted)->type;
    const HlslType *shape = fit.shape;
    Element element = settle_element(h, row, call, fit.element);
    for (uint32_t i = 0; is_literal(element) && i < signature->input_count; i++)
        if (!is_literal(call->args[i]->type->element) || !keeps_literal(row, signature, element))
            element = is_floating(element) ? ELEMENT_FLOAT : fit.concrete;
    if (row->shapes >= ONE)
        shape = hlsl_numeric(h, row->shapes == ONE && !h->is_fxc ? FORM_SCALAR : FORM_VECTOR, element, 1,
                             row->shapes - ONE + 1u);
    if (row->recipe == DO_DETERMINANT)
        shape = hlsl_numeric(h, shape->form, element, MIN(shape->rows, shape->columns),
                             MIN(shape->rows, shape->columns));
    return hlsl_with_element(h, shape, element);
}

static const HlslType *result_type(Hlsl *h, const Intrinsic *row, const HlslType *generic)
{
    if (row->recipe == DO_TRANSPOSE && generic->form == FORM_MATRIX)
        return hlsl_numeric(h, FORM_MATRIX, generic->element, generic->columns, generic->rows);
    /* FXC gives a bit's position in the type of the argument. */
    if (row->recipe == DO_SCAN_BITS && row->op != OP_BIT_COUNT && h->is_fxc)
        return generic;
    return type_of_letter(h, row->signature[0], generic);
}

static Expr *follow_recipe(Site *s)
{
    Recipe recipe = s->row->recipe;
    return recipe == DO_OPERATION     ? hlsl_site_operation(s, s->result, s->args, s->count)
           : recipe < DO_BITCAST      ? hlsl_math_recipe(s)
           : recipe < DO_BUILTIN      ? hlsl_bits_recipe(s)
           : recipe < DO_CLIP         ? hlsl_wave_recipe(s)
           : recipe < DO_SAMPLE_COUNT ? hlsl_effect_recipe(s)
                                      : hlsl_state_recipe(s);
}

/* Follows the recipe for each row or component. `types` are those of the parameters, and then the result's.
 */
static Expr *follow_in_pieces(Site *s, const Signature *signature, Value *const *inputs,
                              const HlslType *const *types)
{
    Expr *pieces[MOST_PARAMETERS + 1][MOST_COMPONENTS];
    bool by_rows = s->row->shapes == EACH_ROW;
    uint32_t count = by_rows ? s->generic->rows : s->generic->count;
    if (s->result != TYPE_OF_VOID)
        s->result = by_rows ? type_part(s->result, 0) : type_scalar(type_part(s->result, 0)->scalar);
    for (uint32_t piece = 0; piece < count; piece++) {
        for (uint32_t i = 0; i < signature->input_count; i++)
            s->args[i] = !is_shaped(signature->letters[i])
                             ? inputs[i]->expr
                             : hlsl_site_share(s, by_rows ? hlsl_site_part(s, inputs[i]->expr, piece)
                                                          : hlsl_component(s->h, inputs[i], piece));
        pieces[s->count][piece] = follow_recipe(s);
        for (uint32_t i = signature->input_count; i < s->count; i++)
            pieces[i][piece] = s->args[i];
    }
    Expr *result = NULL;
    for (uint32_t i = signature->input_count; i <= s->count && pieces[i][0]; i++) {
        Expr **whole = i < s->count ? &s->args[i] : &result;
        *whole = by_rows ? hlsl_operation(s->h, OP_CONSTRUCT, types[i]->core, s->loc, pieces[i], count)
                         : hlsl_compose(s->h, types[i], s->loc, pieces[i])->expr;
    }
    return result;
}

static Value *call_generic(Hlsl *h, const Intrinsic *row, const Signature *signature, const Call *call)
{
    const HlslType *generic = settle_generic(h, row, signature, call), *result = result_type(h, row, generic);
    bool is_sound = generic->form != FORM_ERROR;
    for (uint32_t i = signature->input_count; i < call->count; i++)
        is_sound &= hlsl_check_writable(h, call->args[i], "pass as 'out'");
    if (!is_sound)
        return hlsl_error(h, result, call->loc);

    Site site = {h, row, call->loc, generic, result->core, .count = call->count};
    bool is_split =
        row->shapes == EACH_ROW ? is_grid(generic) : row->shapes == EACH_COMPONENT && generic->count > 1;
    const HlslType *types[MOST_PARAMETERS + 1];
    Value *args[MOST_PARAMETERS];
    for (uint32_t i = 0; i < call->count; i++) {
        bool is_out = i >= signature->input_count, is_interpolant = row->recipe == DO_INTERPOLATE && !i;
        types[i] = type_of_letter(h, signature->letters[i], generic);
        args[i] = is_out || is_interpolant ? hlsl_pin(h, &site.setup, call->args[i]) : call->args[i];
        if (is_out)
            continue;
        args[i] = hlsl_argument(h, args[i], types[i]);
        if (is_split || row->recipe != DO_OPERATION)
            args[i] = hlsl_share(h, &site.setup, args[i]);
        site.args[i] = args[i]->expr;
    }
    types[call->count] = result;
    Expr *expr = is_split ? follow_in_pieces(&site, signature, args, types) : follow_recipe(&site);
    for (uint32_t i = signature->input_count; i < call->count; i++)
        hlsl_give_back(h, &site.setup, args[i], hlsl_value_at(h, site.args[i], types[i], args[i]->loc));
    if (!expr)
        expr = hlsl_void_expr(h, OP_HINT, call->loc);
    return hlsl_after(h, site.setup, hlsl_value_at(h, expr, result, call->loc));
}

static bool is_available(Hlsl *h, const Intrinsic *row, const Call *call)
{
    static const uint16_t stages[] = {[IN_PIXELS] = IN_FRAGMENT,
                                      [WITH_DERIVATIVES] = IN_FRAGMENT | IN_WORKGROUP,
                                      [IN_GROUPS] = IN_WORKGROUP,
                                      [IN_HULLS] = IN_TESS_CONTROL};
    bool needs_16_bits = row->elements == OF_16_BITS || row->signature[0] == 'S' || row->signature[0] == 'W';
    if (!row->where && h->model >= row->model && !needs_16_bits)
        return true;
    const char *what = format_string(h->arena, "'%s'", call->name);
    if (!hlsl_require_model(h, row->model, call->loc, what))
        return false;
    if (row->where)
        hlsl_require_stage(h,
                           row->where == WITH_DERIVATIVES && h->model < 66 ? IN_FRAGMENT : stages[row->where],
                           call->loc, what);
    if (needs_16_bits && !h->options->hlsl_16bit_types)
        error_at(h, call->loc, DIAG_UNAVAILABLE, "%s needs -enable-16bit-types", what);
    return !needs_16_bits || h->options->hlsl_16bit_types;
}

static const Intrinsic *row_for(const Intrinsic *first, const Call *call)
{
    const Intrinsic *end = (const Intrinsic *)hlsl_intrinsic_table.rows + hlsl_intrinsic_table.count;
    bool has_longer = first + 1 < end && strcmp(first->name, first[1].name) == 0;
    return has_longer && call->count > read_signature(first).count ? first + 1 : first;
}

bool hlsl_intrinsic_takes(Hlsl *h, const void *named, const Call *call)
{
    const Intrinsic *row = row_for(named, call);
    Signature signature = read_signature(row);
    if (h->model < row->model || row->recipe == DO_NOISE || call->count != signature.count)
        return false;
    if (row->shapes != AS_WRITTEN)
        return !fit_arguments(h, row, &signature, call).wanted;
    for (uint32_t i = 0; i < call->count; i++)
        if (!is_numeric(call->args[i]->type))
            return false;
    return true;
}

Value *hlsl_call_intrinsic(Hlsl *h, const void *named, const Call *call)
{
    const Intrinsic *row = row_for(named, call);
    Signature signature = read_signature(row);
    if (!is_available(h, row, call) ||
        (row->recipe != DO_PRINT && !hlsl_check_count(h, call, signature.count, signature.count)))
        return hlsl_error(h, result_type(h, row, &hlsl_error_type), call->loc);
    if (row->shapes != AS_WRITTEN)
        return call_generic(h, row, &signature, call);
    if (hlsl_has_error_argument(call))
        return hlsl_error(h, result_type(h, row, &hlsl_error_type), call->loc);
    switch (row->recipe) {
    case DO_MUL: return hlsl_call_mul(h, call);
    case DO_SELECT: return hlsl_select(h, call->loc, call->args[0], call->args[1], call->args[2]);
    case DO_INTERLOCKED: return hlsl_call_atomic(h, row, call);
    default: return hlsl_call_print(h, call);
    }
}
