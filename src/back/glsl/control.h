/* What control.c and loops.c share. */
#ifndef SHALE_BACK_GLSL_CONTROL_H
#define SHALE_BACK_GLSL_CONTROL_H

#include "back/glsl/writer.h"

/* A region that is being printed. */
typedef struct Frame {
    const Inst *region;
    struct Frame *outer;
    bool takes_break, takes_continue;
    const Inst *round; /* Of a loop: the block that `continue` leaves, */
    const Inst *stop;  /* the first of the last statements that its own syntax holds, */
    const Inst *index; /* and the parameter that its header steps. */
    const char *flag;
    VEC(struct Frame *) passing; /* The targets of the branches that stop over here. */
} Frame;

/* The statements from `first` up to `stop`, or to the end of their body. */
void put_statements(Writer *w, const Inst *first, const Inst *stop, Frame *frame);
/* Returns what close_braces needs. */
uint32_t open_braces(Writer *w);
void close_braces(Writer *w, uint32_t names);

void put_loop(Writer *w, Frame *frame);
/* Whether the header of the loop that follows holds this store. */
bool is_loop_start(const Writer *w, const Inst *inst);
/* Appendix A has only loops that count: this one runs once, or with a step of 0 until it is left. */
void put_idle_header(Writer *w, const char *wanted, const char *step);

#endif
