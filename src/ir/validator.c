/* Words the validator's faults. */
#include "ir/validator.h"

#include "ir/printer.h"

void validator_fail(const Site *site, const char *format, ...)
{
    Arena *arena = site->module->arena;
    Text message = {0};
    if (site->after)
        text_printf(arena, &message, "invalid IR after %s: ", site->after);
    if (site->inst)
        text_printf(arena, &message, "in '%s', ", op_text(site->inst->op));
    va_list args;
    va_start(args, format);
    text_vprintf(arena, &message, format, args);
    va_end(args);
    diag_fatal(site->module->context, site->loc, site->after ? DIAG_INTERNAL : DIAG_IR, "%s",
               text_string(arena, &message));
}

void validator_require(const Site *site, int position, bool holds, const char *wanted)
{
    if (holds)
        return;
    const char *actual = ir_type_text(site->module, site_type(site, position));
    if (position == THE_RESULT)
        validator_fail(site, "the result is %s, but must be %s", actual, wanted);
    validator_fail(site, "operand %d is %s, but must be %s", position + 1, actual, wanted);
}

void validator_require_type(const Site *site, int position, const Type *type)
{
    if (site_type(site, position) != type)
        validator_require(site, position, false, ir_type_text(site->module, type));
}

void validator_require_count(const Site *site, uint32_t least, uint32_t most)
{
    uint32_t count = site->inst->arg_count;
    if (count >= least && count <= most)
        return;
    const char *bound = least == most ? "" : count < least ? "at least " : "at most ";
    validator_fail(site, "the number of operands is %u, but must be %s%u", count, bound,
                   count < least ? least : most);
}

/* An operand that is left out passes. */
void validator_require_constant(const Site *site, int position)
{
    if ((uint32_t)position < site->inst->arg_count && site->inst->args[position]->op != OP_CONSTANT)
        validator_fail(site, "operand %d must be a constant", position + 1);
}
