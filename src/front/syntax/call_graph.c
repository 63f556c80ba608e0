/* Which functions an entry point reaches, and the errors that only the whole graph of calls shows. */
#include "front/syntax/parser.h"

typedef enum Visit { UNSEEN, IN_PROGRESS, DONE } Visit;

typedef struct Frame {
    Routine *routine;
    uint32_t next_call;
} Frame;

/* Depth first and without recursion, as a chain of calls may be long. */
void parser_visit_calls(Parser *p, uint8_t *visits, Routine *root, bool is_reachable, bool needs_definitions)
{
    VEC(Frame) stack = {0};
    if (visits[root->id] == UNSEEN)
        vec_push(p->arena, &stack, (Frame){root});
    while (stack.count) {
        Frame *frame = &vec_last(&stack);
        Routine *routine = frame->routine;
        visits[routine->id] = IN_PROGRESS;
        if (frame->next_call == routine->calls.count) {
            visits[routine->id] = DONE;
            stack.count--;
            if (is_reachable)
                vec_push(p->arena, &p->unit->routines, routine);
            continue;
        }
        const CallSite *call = &routine->calls.items[frame->next_call++];
        if (visits[call->callee->id] == IN_PROGRESS)
            parser_error_at(p, call->loc, DIAG_RECURSION,
                            "this call makes '%s' recursive, which shaders do not allow", call->callee->name);
        if (visits[call->callee->id] != UNSEEN)
            continue;
        if (needs_definitions && !call->callee->is_defined && !p->has_syntax_error) {
            parser_error_at(p, call->loc, DIAG_UNDEFINED_FUNCTION, "'%s' is called but never defined",
                            call->callee->name);
            parser_note_at(p, call->callee->loc, "it is declared here");
        }
        vec_push(p->arena, &stack, (Frame){call->callee});
    }
}
