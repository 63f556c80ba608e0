/* Which functions the entry point reaches, and the errors that only the whole graph of calls shows. */
#include "front/glsl/checker.h"

typedef enum Visit { UNSEEN, IN_PROGRESS, DONE } Visit;

typedef struct Frame {
    Routine *routine;
    uint32_t next_call;
} Frame;

/* Depth first and without recursion, as a chain of calls may be long. */
static void visit_calls(Checker *c, uint8_t *visits, Routine *root, bool is_reachable)
{
    VEC(Frame) stack = {0};
    if (visits[root->id] == UNSEEN)
        vec_push(c->arena, &stack, (Frame){root});
    while (stack.count) {
        Frame *frame = &vec_last(&stack);
        Routine *routine = frame->routine;
        visits[routine->id] = IN_PROGRESS;
        if (frame->next_call == routine->calls.count) {
            visits[routine->id] = DONE;
            stack.count--;
            if (is_reachable)
                vec_push(c->arena, &c->unit->routines, routine);
            continue;
        }
        const CallSite *call = &routine->calls.items[frame->next_call++];
        if (visits[call->callee->id] == IN_PROGRESS)
            error_at(c, call->loc, DIAG_RECURSION,
                     "this call makes '%s' recursive, which GLSL does not allow", call->callee->name);
        if (visits[call->callee->id] != UNSEEN)
            continue;
        /* A WebGL shader is a whole stage, and browsers look at all of it. */
        if ((is_reachable || c->has[F_WEBGL]) && !call->callee->is_defined && !c->has_syntax_error) {
            error_at(c, call->loc, DIAG_UNDEFINED_FUNCTION, "'%s' is called but never defined",
                     call->callee->name);
            note_at(c, call->callee->loc, "it is declared here");
        }
        vec_push(c->arena, &stack, (Frame){call->callee});
    }
}

void finish_functions(Checker *c)
{
    Routine *entry = c->entry;
    uint8_t *visits = NEW_ARRAY(c->arena, uint8_t, c->unit->routine_count);
    if (entry && entry->is_defined) {
        vec_each (i, &c->startup->calls)
            vec_push(c->arena, &entry->calls, c->startup->calls.items[i]);
        if (c->needs_entry_point)
            visit_calls(c, visits, entry, true);
    } else if (c->needs_entry_point && !c->has_syntax_error && !c->may_hide_entry) {
        error_at(c, c->token->loc, DIAG_ENTRY_POINT, "the shader does not define 'void main()'");
    }
    vec_each (i, &c->routines)
        if (c->routines.items[i]->calls.count)
            visit_calls(c, visits, c->routines.items[i], false);
}
