/* A program's interface, as the records of shale.h and as JSON. docs/reflection.md describes both. */
#ifndef SHALE_LINK_REFLECT_H
#define SHALE_LINK_REFLECT_H

#include "link/link.h"

typedef struct Reflection Reflection;

/* Comes before the writers, which use up the modules, and asks them for Module.written. */
Reflection *reflect_program(const Program *program, const char *const *entry_points);
/* Comes after them, and takes over the names that they gave. */
const shale_interface *reflect_finish(Reflection *reflection);
/* The record of a global, or NULL if it is no resource. */
const shale_resource *reflect_resource_of(Reflection *reflection, const Inst *global);

Text reflect_as_json(Arena *arena, const shale_interface *records);
/* What the exported function with this selector names, or with 0 the source's entry point. */
InstList globals_of_selection(const Module *module, uint32_t selector);

#endif
