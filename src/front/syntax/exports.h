/* Functions that a host calls by name (docs/exports.md). */
#ifndef SHALE_FRONT_SYNTAX_EXPORTS_H
#define SHALE_FRONT_SYNTAX_EXPORTS_H

#include "front/syntax/parser.h"

typedef struct ExportedRoutine {
    Routine *routine;
    const char *name;
    const char *const *type_names; /* Of its parameters, as the language spells them. */
    Expr *const *resources;        /* For each parameter, the global that it is given, or NULL. */
} ExportedRoutine;

typedef VEC(ExportedRoutine) ExportedRoutines;

/* Whether the option's name at this index is not also at an earlier one. */
bool parser_is_new_export(const Parser *p, size_t index);
/* Notes that the stage has no function for the option's name at this index. Another stage may. */
void parser_miss_export(Parser *p, size_t index, const char *hint);
/* The name of the global that stands for a resource parameter of the function that is exported next. */
const char *parser_name_export_resource(Parser *p, const ExportedRoutines *earlier, const char *function,
                                        const Variable *parameter);
/* Makes `dispatcher` the stage's new entry point, which calls `entry` or whichever function the host has
 * chosen. `entry` may be NULL. */
void parser_build_dispatcher(Parser *p, Routine *dispatcher, Routine *entry,
                             const ExportedRoutines *exported);

#endif
