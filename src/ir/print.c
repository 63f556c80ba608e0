/* Prints a module as text. */
#include "ir/printer.h"
#include "ir/text.h"

enum { INDENT = 4 };

static void print_body(Printer *printer, const Body *body, int indent);

static void print_operand(Printer *printer, const Inst *value)
{
    if (value->op == OP_CONSTANT)
        printer_constant(printer, value->constant);
    else
        printer_label(printer, value);
}

static void print_operands(Printer *printer, const Inst *inst, const char *before)
{
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        printer_add(printer, "%s", i ? ", " : before);
        print_operand(printer, inst->args[i]);
    }
}

static void print_type_and_flags(Printer *printer, const Inst *value)
{
    printer_type(printer, value->type);
    printer_flags(printer, inst_flag_spellings, value->flags);
}

/* `loop` gives the first values, if they are a loop's. */
static void print_params(Printer *printer, const InstList *params, const Inst *loop)
{
    printer_add(printer, "(");
    vec_each (i, params) {
        const Inst *param = params->items[i];
        printer_add(printer, "%s%s", i ? ", " : "", param->op == OP_PLACE_PARAM ? "place " : "");
        printer_define(printer, &printer->values, param, param->name);
        printer_add(printer, ": ");
        print_type_and_flags(printer, param);
        if (loop && i < loop->arg_count) {
            printer_add(printer, " = ");
            print_operand(printer, loop->args[i]);
        }
    }
    printer_add(printer, ")");
}

static void print_cases(Printer *printer, const Region *region, int indent)
{
    Arena *arena = printer->arena;
    Text *out = printer->out, *values = NEW_ARRAY(arena, Text, region->arm_count);
    vec_each (i, &region->cases) {
        printer->out = &values[MIN(region->cases.items[i].arm, region->arm_count - 1)];
        printer_add(printer, printer->out->count ? ", " : " ");
        printer_constant(printer, region->cases.items[i].value);
    }
    printer->out = out;
    printer_add(printer, " {\n");
    for (uint32_t arm = 0; arm < region->arm_count; arm++) {
        printer_add(printer, "%*s%s%s", indent + INDENT, "", arm + 1 < region->arm_count ? "case" : "default",
                    text_string(arena, &values[arm]));
        print_body(printer, &region->arms[arm], indent + INDENT);
        printer_add(printer, "\n");
    }
    printer_add(printer, "%*s}", indent, "");
}

static void print_region_header(Printer *printer, const Inst *inst)
{
    const Region *region = inst->region;
    vec_each (i, &region->results) {
        printer_define(printer, &printer->values, region->results.items[i], region->results.items[i]->name);
        printer_add(printer, i + 1 < region->results.count ? ", " : " = ");
    }
    printer_add(printer, "%s ", op_text(inst->op));
    printer_define(printer, &printer->regions, inst, NULL);
    if (region->params.count) {
        printer_add(printer, " ");
        print_params(printer, &region->params, inst);
    } else {
        print_operands(printer, inst, " ");
    }
    printer_flags(printer, inst_flag_spellings, inst->flags);
    printer_immediate(printer, inst->op, inst->type, inst->immediate);
    if (region->hint)
        printer_add(printer, " %s", spelling_at(hint_spellings, region->hint));
    vec_each (i, &region->results) {
        printer_add(printer, i ? ", " : " -> ");
        print_type_and_flags(printer, region->results.items[i]);
    }
}

static void print_region(Printer *printer, const Inst *inst, int indent)
{
    print_region_header(printer, inst);
    if (inst->op == OP_SWITCH) {
        print_cases(printer, inst->region, indent);
        return;
    }
    ir_each_arm (arm, inst) {
        if (arm != inst->region->arms)
            printer_add(printer, " else");
        print_body(printer, arm, indent);
    }
}

static void print_instruction(Printer *printer, const Inst *inst)
{
    if (inst->type != TYPE_OF_VOID) {
        printer_define(printer, &printer->values, inst, inst->op == OP_LOCAL ? inst->name : NULL);
        printer_add(printer, " = %s ", op_text(inst->op));
        printer_type(printer, inst->type);
    } else {
        printer_add(printer, "%s", op_text(inst->op));
    }
    if (inst->op == OP_CALL) {
        printer_add(printer, " ");
        printer_label(printer, inst->callee);
        printer_add(printer, "(");
        print_operands(printer, inst, "");
        printer_add(printer, ")");
    } else {
        if (inst->op == OP_BR || inst->op == OP_REPEAT) {
            printer_add(printer, " ");
            printer_label(printer, inst->target);
        }
        print_operands(printer, inst, " ");
    }
    printer_immediate(printer, inst->op, inst->type, inst->immediate);
    printer_flags(printer, inst_flag_spellings, inst->flags);
}

static void print_body(Printer *printer, const Body *body, int indent)
{
    printer_add(printer, " {\n");
    ir_each (inst, body) {
        printer_add(printer, "%*s", indent + INDENT, "");
        if (op_is(inst->op, OP_REGION))
            print_region(printer, inst, indent + INDENT);
        else
            print_instruction(printer, inst);
        printer_add(printer, "\n");
    }
    printer_add(printer, "%*s}", indent, "");
}

static void print_function(Printer *printer, const Function *function)
{
    printer->values = (Namespace){'%'};
    printer->regions = (Namespace){'^'};
    printer_add(printer, "\nfunction ");
    printer_define(printer, &printer->globals, function, function->name);
    print_params(printer, &function->params, NULL);
    if (function->result != TYPE_OF_VOID) {
        printer_add(printer, " -> ");
        printer_type(printer, function->result);
    }
    if (function->is_relaxed)
        printer_add(printer, " relaxed");
    if (function->is_low)
        printer_add(printer, " low");
    print_body(printer, &function->body, 0);
    printer_add(printer, "\n");
}

static void print_global(Printer *printer, const Inst *inst)
{
    const Global *global = inst->global;
    printer_add(printer, "%s ", spelling_at(storage_spellings, global->storage));
    printer_define(printer, &printer->globals, inst, global->name);
    printer_add(printer, ": ");
    printer_type(printer, inst->type);
    printer_decorations(printer, &global->decorations);
    if (global->initializer) {
        printer_add(printer, " = ");
        printer_constant(printer, global->initializer);
    }
    printer_add(printer, "\n");
}

static void print_count(Printer *printer, const char *key, uint32_t count)
{
    if (count)
        printer_add(printer, " %s=%u", key, count);
}

static void print_stage(Printer *printer, const Module *module)
{
    const Execution *execution = &module->execution;
    printer_add(printer, "stage %s", stage_info[execution->stage].name);
    print_count(printer, "version", module->source.version);
    if (module->source.is_es)
        printer_add(printer, " es");
    if (module->source.is_compatibility)
        printer_add(printer, " compatibility");
    if (dialect_is_opengl(module->source.dialect))
        printer_add(printer, " dialect=%s", spelling_at(dialect_spellings, module->source.dialect));
    printer_flags(printer, mode_spellings, execution->modes);
    print_count(printer, "vertices", execution->vertices);
    print_count(printer, "primitives", execution->primitives);
    print_count(printer, "invocations", execution->invocations);
    print_count(printer, "views", execution->views);
    for (uint32_t i = 0; execution->blend_equations >> i; i++)
        if (execution->blend_equations >> i & 1)
            printer_add(printer, " blend=%s", spelling_at(blend_spellings, i));
    printer_add(printer, "\n");
}

static void print_subroutines(Printer *printer, const Subroutines *subroutines)
{
    vec_each (i, &subroutines->functions) {
        const Subroutine *function = &subroutines->functions.items[i];
        printer_add(printer, "subroutine ");
        printer_name(printer, function->name);
        printer_add(printer, " index=%u%s", function->index, function->has_stated_index ? " stated" : "");
        vec_each (j, &function->types) {
            printer_add(printer, j ? ", " : ": ");
            printer_name(printer, function->types.items[j]);
        }
        printer_add(printer, "\n");
    }
    vec_each (i, &subroutines->uniforms) {
        printer_add(printer, "subroutine_uniform ");
        printer_name(printer, subroutines->uniforms.items[i].name);
        printer_add(printer, ": ");
        printer_name(printer, subroutines->uniforms.items[i].type);
        printer_add(printer, "\n");
    }
}

void ir_print(Module *module, Text *out)
{
    Printer printer = {module, module->arena, out, .globals = {'@'}};
    print_stage(&printer, module);
    printer_declarations(&printer);
    if (module->execution.workgroup_size) {
        printer_add(&printer, "workgroup_size ");
        printer_constant(&printer, module->execution.workgroup_size);
        printer_add(&printer, "\n");
    }
    if (module->execution.subroutines)
        print_subroutines(&printer, module->execution.subroutines);
    vec_each (i, &module->globals)
        print_global(&printer, module->globals.items[i]);
    vec_each (i, &module->functions)
        print_function(&printer, module->functions.items[i]);
}
