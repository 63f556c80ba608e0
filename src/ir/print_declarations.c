/* Finds the types and constants that a module uses, and declares those that need a name, each after what it
 * is made of. The order follows use, not ids, so that it is the same when the text is read back. */
#include "ir/printer.h"

/* A type or a constant. */
typedef struct Item {
    const Type *type;
    const Constant *constant;
    uint32_t next_part;
} Item;

typedef struct Survey {
    Printer *printer;
    VEC(Item) stack; /* Chains of constants and of references are too long for recursion. */
    VEC(Item) ordered;
    VEC(const Type *) referenced;
} Survey;

/* Empty after the last. */
static Item part_of(const Item *item, uint32_t index)
{
    const Constant *constant = item->constant;
    if (constant) {
        bool has_parts = constant->kind == CONSTANT_AGGREGATE || constant->kind == CONSTANT_OPERATION;
        if (!index)
            return (Item){constant->type};
        return (Item){.constant = has_parts && index <= constant->count ? constant->parts[index - 1] : NULL};
    }
    if (item->type->kind == TYPE_STRUCT && index < item->type->length) {
        /* A constant's first part is its type. */
        const Member *member = &item->type->record->members[index];
        return member->initializer && member->initializer->kind != CONSTANT_NUMERIC
                   ? (Item){.constant = member->initializer}
                   : (Item){member->type};
    }
    if (item->type->kind == TYPE_ARRAY && index < 2)
        return index ? (Item){.constant = item->type->specialized_length} : (Item){item->type->element};
    return (Item){0};
}

static void meet(Survey *survey, Item item)
{
    Arena *arena = survey->printer->arena;
    assert(item.type || item.constant);
    if (item.constant ? item.constant->kind == CONSTANT_NUMERIC : type_is_numeric(item.type))
        return;
    if (printer_entry(survey->printer, item.type ? (const void *)item.type : item.constant)->count++)
        return;
    if (item.type && item.type->kind == TYPE_REFERENCE)
        vec_push(arena, &survey->referenced, item.type->element);
    vec_push(arena, &survey->stack, item);
}

static void use(Survey *survey, const Type *type, const Constant *constant)
{
    if (type || constant)
        meet(survey, (Item){type, constant});
    while (survey->stack.count) {
        Item *top = &vec_last(&survey->stack);
        Item part = part_of(top, top->next_part++);
        if (part.type || part.constant)
            meet(survey, part);
        else
            vec_push(survey->printer->arena, &survey->ordered, vec_pop(&survey->stack));
    }
}

static void use_types_of(Survey *survey, const InstList *values)
{
    vec_each (i, values)
        use(survey, values->items[i]->type, NULL);
}

static void survey_instruction(void *user, Inst *inst)
{
    use(user, inst->type, NULL);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        if (inst->args[i]->op == OP_CONSTANT)
            use(user, NULL, inst->args[i]->constant);
    if (op_is(inst->op, OP_REGION)) {
        use_types_of(user, &inst->region->params);
        use_types_of(user, &inst->region->results);
    }
}

static void survey_module(Survey *survey, Module *module)
{
    vec_each (i, &module->parameters)
        use(survey, NULL, module->parameters.items[i]);
    use(survey, NULL, module->execution.workgroup_size);
    use_types_of(survey, &module->globals);
    vec_each (i, &module->globals)
        use(survey, NULL, module->globals.items[i]->global->initializer);
    vec_each (i, &module->functions) {
        Function *function = module->functions.items[i];
        use_types_of(survey, &function->params);
        use(survey, function->result, NULL);
        ir_visit(&function->body, survey_instruction, survey);
    }
    vec_each (i, &survey->referenced)
        use(survey, survey->referenced.items[i], NULL);
}

static bool is_declared_struct(const Type *type)
{
    return type && type->kind == TYPE_STRUCT && !type->record->is_pair;
}

/* A reference may name a block before its declaration. */
static void name_structs(Printer *printer, const Survey *survey)
{
    Namespace structs = {'#'};
    uint32_t start = printer->out->count;
    vec_each (i, &survey->ordered) {
        const Type *type = survey->ordered.items[i].type;
        if (is_declared_struct(type))
            printer_define(printer, &structs, type, type->record->name);
    }
    printer->out->count = start;
}

static void declare_struct(Printer *printer, const Type *type)
{
    const Struct *record = type->record;
    printer_add(printer, record->is_block ? "block " : "struct ");
    printer_label(printer, type);
    if (record->packing)
        printer_add(printer, " %s", spelling_at(packing_spellings, record->packing));
    if (record->loose_layout)
        printer_add(printer, " layout=%s", spelling_at(loose_layout_spellings, record->loose_layout));
    if (record->reference_alignment)
        printer_add(printer, " alignment=%u", record->reference_alignment);
    printer_add(printer, " {\n");
    for (const Member *member = record->members; member && member < record->members + type->length;
         member++) {
        printer_add(printer, "    ");
        printer_name(printer, member->name ? member->name : "");
        printer_add(printer, ": ");
        printer_type(printer, member->type);
        printer_decorations(printer, &member->decorations);
        if (member->initializer) {
            printer_add(printer, " = ");
            printer_constant(printer, member->initializer);
        }
        printer_add(printer, "\n");
    }
    printer_add(printer, "}\n");
}

static void declare_parameter(Printer *printer, Namespace *constants, const Constant *parameter)
{
    printer_add(printer, "parameter ");
    printer_define(printer, constants, parameter, parameter->name);
    printer_add(printer, " id=%u = ", parameter->immediate);
    printer_literal(printer, parameter->fallback);
    printer_add(printer, "\n");
}

static void print_operation(Printer *printer, const Constant *constant)
{
    printer_add(printer, "%s ", op_text(constant->op));
    printer_type(printer, constant->type);
    for (uint32_t i = 0; i < constant->count; i++) {
        printer_add(printer, i ? ", " : " ");
        printer_constant(printer, constant->parts[i]);
    }
    printer_immediate(printer, constant->op, constant->type, constant->immediate);
}

static void declare_constant(Printer *printer, Namespace *constants, const Constant *constant)
{
    /* Spelling out an aggregate at each use could take exponential room. */
    bool is_shared = constant->kind == CONSTANT_AGGREGATE && printer_entry(printer, constant)->count > 1;
    if (!is_shared && constant->kind != CONSTANT_OPERATION)
        return;
    printer_add(printer, "constant ");
    printer_define(printer, constants, constant, NULL);
    printer_add(printer, " = ");
    (is_shared ? printer_literal : print_operation)(printer, constant);
    printer_add(printer, "\n");
}

void printer_declarations(Printer *printer)
{
    Survey survey = {printer};
    Namespace constants = {'$'};
    survey_module(&survey, printer->module);
    name_structs(printer, &survey);
    vec_each (i, &survey.ordered) {
        const Constant *constant = survey.ordered.items[i].constant;
        if (constant && constant->kind == CONSTANT_PARAMETER)
            declare_parameter(printer, &constants, constant);
    }
    vec_each (i, &survey.ordered) {
        const Item *item = &survey.ordered.items[i];
        if (item->constant)
            declare_constant(printer, &constants, item->constant);
        else if (is_declared_struct(item->type))
            declare_struct(printer, item->type);
    }
}
