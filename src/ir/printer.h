/* What the files of the text printer share. It writes nothing in the module, so it can run inside a pass. */
#ifndef SHALE_IR_PRINTER_H
#define SHALE_IR_PRINTER_H

#include "ir/map.h"
#include "ir/syntax.h"

/* The names in use after one sigil. */
typedef struct Namespace {
    char sigil;
    Table taken;
    uint32_t unnamed;
} Namespace;

typedef struct Printer {
    Module *module;
    Arena *arena;
    Text *out;
    Table labels; /* By object: what it is called in the text, and how often a type or constant is used. */
    Namespace globals, values, regions;
} Printer;

static inline MapEntry *printer_entry(Printer *printer, const void *object)
{
    return map_at(printer->arena, &printer->labels, object);
}

PRINTF_LIKE(2, 3) void printer_add(Printer *printer, const char *format, ...);
/* Quoted unless it is an identifier. */
void printer_name(Printer *printer, const char *name);
/* Prints a new label for the object: its name made unique, or a number if it has no name. */
void printer_define(Printer *printer, Namespace *space, const void *object, const char *name);
void printer_label(Printer *printer, const void *object);
/* A space and a word for each bit that is set. */
void printer_flags(Printer *printer, Spellings words, uint64_t bits);
void printer_immediate(Printer *printer, Op op, const Type *type, uint32_t immediate);
void printer_decorations(Printer *printer, const Decorations *decorations);

void printer_type(Printer *printer, const Type *type);
void printer_constant(Printer *printer, const Constant *constant);
/* Written out, even if it has a label. */
void printer_literal(Printer *printer, const Constant *constant);
/* The specialization constants, structs and shared constants that the module uses. */
void printer_declarations(Printer *printer);

/* For messages. */
const char *ir_type_text(Module *module, const Type *type);

#endif
