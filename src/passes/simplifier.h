/* What the files of `simplify` share. An instruction's `number` says when the walk placed it. */
#ifndef SHALE_PASSES_SIMPLIFIER_H
#define SHALE_PASSES_SIMPLIFIER_H

#include "passes/passes.h"

typedef struct Available {
    Inst *inst;
    uint32_t hash, next; /* The next in its bucket, counted from 1. */
} Available;

typedef struct Simplifier {
    Module *module;
    const Job *job;
    Body *body;               /* Being filled. */
    VEC(Available) available; /* A stack: the values that are visible here. */
    VEC(uint32_t) buckets;
    uint32_t clock;
    uint32_t rewrite_depth;       /* Of rewrites of what a rewrite has built. */
    uint8_t first_rule[OP_COUNT]; /* Counted from 1. */
    bool changed;
} Simplifier;

/* Gives a simpler or an earlier value, or else appends the instruction and gives that. */
Inst *simplify_value(Simplifier *s, Inst *inst);
/* The same for a new instruction, with the place and precision of `model`. */
Inst *simplify_new(Simplifier *s, const Inst *model, Op op, const Type *type, Inst *const *args,
                   uint32_t count, uint32_t immediate);
/* Appends a list, up to a branch to `dissolved`, whose values become that region's results. */
void simplify_list(Simplifier *s, Inst *first, Inst *dissolved);
/* Forgets the values that have become available since there were `count`. */
void simplify_forget(Simplifier *s, uint32_t count);

/* simplify_regions.c */
void simplify_region(Simplifier *s, Inst *inst);
void simplify_branch(Simplifier *s, Inst *branch);

/* simplify_algebra.c and simplify_composites.c: these give NULL if there is nothing simpler. */
void index_rules(Simplifier *s);
Inst *simplify_algebra(Simplifier *s, Inst *inst);
Inst *simplify_composite(Simplifier *s, Inst *inst);

#endif
