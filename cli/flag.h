/* A row of the table of flags, and the ways in which one takes its value. */
#ifndef SHALE_CLI_FLAG_H
#define SHALE_CLI_FLAG_H

#include "command.h"

typedef enum Form {
    ALONE,  /* -c */
    JOINED, /* -Ifolder or -I folder */
    EQUALS, /* --emit=ir or --emit ir; --help shows the first. */
    SPACED, /* The same, shown the second way. */
} Form;

typedef struct Choice {
    const char *name;
    int value;
} Choice;

typedef struct Parser {
    Command *command;
    char **next; /* NULL ends them. */
    const struct Flag *flag;
    const char *value;
} Parser;

typedef struct Flag {
    const char *name;
    Form form;
    const char *placeholder; /* For the value, in --help. */
    const char *help;        /* NULL for another spelling of a flag that has some. */
    bool (*apply)(Parser *parser);
    size_t field; /* What it sets in the Command. */
    int constant;
    const Choice *choices;
} Flag;

/* All these print what is wrong, and return false. The first makes the next argument the value. */
bool take_value(Parser *p);
bool set_true(Parser *p);
bool set_constant(Parser *p);
bool set_string(Parser *p);
bool set_count(Parser *p);
bool set_size(Parser *p);
bool set_stage(Parser *p);
bool set_choice(Parser *p);
bool add_string(Parser *p);
bool add_header_targets(Parser *p);
bool add_macro(Parser *p);
bool add_definition(Parser *p);
bool add_glslc_limits(Parser *p);
bool add_limit_file(Parser *p);
bool add_binding_base(Parser *p);
bool set_false(Parser *p);
bool add_register_shift(Parser *p);
bool add_register_bindings(Parser *p);

#endif
