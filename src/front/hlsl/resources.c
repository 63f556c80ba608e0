#include "front/hlsl/resources.h"

const WordTable hlsl_resource_type_table = {0}, hlsl_resource_function_table = {0};

void hlsl_begin_resources(Hlsl *h)
{
    (void)h;
}
void hlsl_begin_buffer(Hlsl *h, const Declarator *buffer, bool is_tbuffer)
{
    (void)h;
    (void)buffer;
    (void)is_tbuffer;
}
void hlsl_end_buffer(Hlsl *h)
{
    (void)h;
}
Value hlsl_declare_uniform(Hlsl *h, const Declarator *declarator, bool is_parameter)
{
    (void)is_parameter;
    return hlsl_fail(h, declarator->loc, DIAG_UNSUPPORTED, "uniforms are not supported");
}
void hlsl_finish_resources(Hlsl *h)
{
    (void)h;
}
Value hlsl_call_resource_function(Hlsl *h, const void *row, const Call *call)
{
    (void)row;
    return hlsl_fail(h, call->loc, DIAG_UNSUPPORTED, "this is not supported");
}
Value hlsl_stored_field(Hlsl *h, Value base, const Field *field)
{
    return hlsl_error(h, field->declarator.type, base.loc);
}
Value hlsl_stored_element(Hlsl *h, Value base, Expr *index)
{
    return hlsl_error(h, hlsl_indexed_type(h, base.type), index->loc);
}
Expr *hlsl_load_stored(Hlsl *h, Value source)
{
    return hlsl_error(h, source.type, source.loc).expr;
}
Expr *hlsl_store_stored(Hlsl *h, Value target, Expr *value)
{
    return hlsl_error(h, target.type, value->loc).expr;
}
