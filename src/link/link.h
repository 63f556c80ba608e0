/* The stages of one program, against each other. Lists of stages are in the order of link_order. */
#ifndef SHALE_LINK_LINK_H
#define SHALE_LINK_LINK_H

#include "core/target.h"
#include "tree/tree.h"

/* The order in which stages run; the last is SHALE_STAGE_DEFAULT. */
extern const uint8_t link_order[STAGE_COUNT];

/* Reports the link errors of units that have no errors of their own. */
void link_check(Pool *pool, const Unit *const *units, uint32_t count);

typedef struct Program {
    Module *stages[STAGE_COUNT];
    uint32_t count;
} Program;

/* Whether the outputs of this stage are the inputs of one that follows. */
bool link_feeds_next(const Program *program, uint32_t index);

/* Makes each uniform the same in all the stages that have it. With `gives_all`, every stage gets all the
 * loose ones, in one order, so that they gather into equal blocks. */
void link_share_uniforms(const Program *program, bool gives_all);
/* For GLSL output of Vulkan's stages: gives different resources different names. */
void link_separate_names(const Program *program, const Target *target);
/* Before any pass: makes the varyings of HLSL stages meet, or for GLSL output fit to meet. */
void link_match_semantics(const Program *program, const Target *target);
/* Before any pass: a varying whose length is only implied becomes as long as its partner. */
void link_lengthen_varyings(const Program *program);
/* Makes each input and the output that feeds it agree as the target demands. */
void link_join_varyings(const Program *program, const Target *target);

/* These return whether there is more to optimize: in the consumer, which now has the producer's constant
 * outputs; */
bool link_move_constants(Module *producer, Module *consumer);
/* and in the producer, which has lost the outputs that are not read. Without one, only inputs go. */
bool link_trim_varyings(Module *producer, Module *consumer);

/* A bit for the index of each stage that has this specialization constant. To find none is an error. */
uint32_t link_stages_with_parameter(const Program *program, const char *name);

/* These give what has none the lowest number that is free in all the stages, in order of declaration. */
void link_assign_outer_locations(const Program *program); /* The first stage's inputs, the last's outputs. */
void link_assign_inner_locations(const Program *program);
void link_assign_uniform_locations(const Program *program);
void link_assign_bindings(const Program *program, const Target *target, const shale_options *options);
/* Before any pass: as glslc does, adds the bases to the bindings that GLSL states. HLSL's have them. */
void link_add_binding_bases(const Module *module, const shale_options *options);
/* Vulkan has one space of bindings for all of Direct3D's letters. */
void link_warn_of_registers(const Program *program);
/* Before any pass: makes the bindings that each HLSL stage has chosen alone fit together. */
void link_join_bindings(const Program *program);
/* Reports a stage that has more locations than a limit allows. */
void link_check_locations(const Program *program, const shale_options *options);

#endif
