/* Where outputs go in transform feedback buffers (GLSL 4.60, 4.4.2.1). */
#include "front/glsl/checker.h"

static uint32_t buffer_count(Checker *c)
{
    int64_t limit = implementation_limit(c, "gl_MaxTransformFeedbackBuffers", 0);
    return (uint32_t)MIN(MAX(limit, 0), (int64_t)COUNT_OF(c->xfb_strides));
}

bool check_xfb_buffer(Checker *c, uint32_t buffer, Loc loc)
{
    uint32_t count = buffer_count(c);
    c->unit->execution.modes |= (uint64_t)1 << MODE_XFB;
    if (buffer >= count)
        error_at(c, loc, DIAG_LAYOUT, "'xfb_buffer' must be less than %u", count);
    return buffer < count;
}

static int64_t greatest_stride(Checker *c)
{
    return 4 * implementation_limit(c, "gl_MaxTransformFeedbackInterleavedComponents", 0);
}

void set_xfb_stride(Checker *c, uint32_t buffer, uint32_t stride, Loc loc)
{
    if (!check_xfb_buffer(c, buffer, loc))
        return;
    if (c->xfb_strides[buffer] && c->xfb_strides[buffer] != stride) {
        error_at(c, loc, DIAG_LAYOUT, "the stride of buffer %u was already set to %u", buffer,
                 c->xfb_strides[buffer]);
        note_at(c, c->xfb_stride_locs[buffer], "it is set here");
    } else if (stride % 4) {
        error_at(c, loc, DIAG_LAYOUT, "'xfb_stride' must be a multiple of 4");
    } else if (stride > greatest_stride(c)) {
        error_at(c, loc, DIAG_LAYOUT, "'xfb_stride' must be at most %lld", (long long)greatest_stride(c));
    } else {
        c->xfb_strides[buffer] = stride;
        c->xfb_stride_locs[buffer] = loc;
    }
}

static void add_range(Checker *c, XfbRange range)
{
    vec_each (i, &c->xfb_ranges) {
        const XfbRange *other = &c->xfb_ranges.items[i];
        if (other->buffer == range.buffer && other->start < range.end && range.start < other->end) {
            error_at(c, range.loc, DIAG_OVERLAP, "'%s' overlaps '%s' in transform feedback buffer %u",
                     range.name, other->name, range.buffer);
            note_at(c, other->loc, "it is declared here");
            return;
        }
    }
    vec_push(c->arena, &c->xfb_ranges, range);
}

static void claim_xfb_range(Checker *c, uint32_t buffer, const Type *type, const Decorations *decorations,
                            const char *name, Loc loc)
{
    if (has_decoration(decorations, DECO_XFB_STRIDE))
        set_xfb_stride(c, buffer, decorations->values[DECO_XFB_STRIDE], loc);
    if (!has_decoration(decorations, DECO_XFB_OFFSET) || is_error_type(type) ||
        !check_xfb_buffer(c, buffer, loc))
        return;
    Extent extent = layout_extent(type, (Layout){PACKING_SCALAR});
    uint32_t start = decorations->values[DECO_XFB_OFFSET];
    XfbRange range = {buffer, start, start + extent.size, extent.alignment == 8, name, loc};
    if (start % extent.alignment || type->holds & HOLDS_UNSIZED)
        error_at(c, loc, DIAG_LAYOUT, "'%s' needs a size, and an 'xfb_offset' that is a multiple of %u", name,
                 extent.alignment);
    else if ((int64_t)start + extent.size > greatest_stride(c))
        error_at(c, loc, DIAG_LAYOUT, "'%s' ends past the greatest 'xfb_stride', %lld", name,
                 (long long)greatest_stride(c));
    add_range(c, range);
}

/* Each further element of an array of blocks has the first one's ranges, in the next buffer. */
static void claim_further_elements(Checker *c, const Variable *array, uint32_t first_range)
{
    uint32_t end = c->xfb_ranges.count, elements = type_element_count(array->type);
    for (uint32_t element = 1; first_range < end && element < elements; element++) {
        uint32_t buffer = c->xfb_ranges.items[first_range].buffer + element;
        if (buffer >= buffer_count(c)) {
            error_at(c, array->loc, DIAG_LAYOUT, "each element of '%s' takes a buffer, and there are only %u",
                     array->name, buffer_count(c));
            return;
        }
        for (uint32_t i = first_range; i < end; i++) {
            XfbRange range = c->xfb_ranges.items[i];
            range.buffer = buffer;
            add_range(c, range);
        }
    }
}

void claim_xfb(Checker *c, Variable *variable)
{
    Decorations *decorations = &variable->decorations;
    const Decorations *defaults = &c->output_defaults;
    if (!has_decoration(decorations, DECO_STREAM) && defaults->values[DECO_STREAM] && !decorations->builtin)
        set_decoration(decorations, DECO_STREAM, defaults->values[DECO_STREAM]);
    uint32_t buffer =
        (has_decoration(decorations, DECO_XFB_BUFFER) ? decorations : defaults)->values[DECO_XFB_BUFFER];
    uint32_t claimed = c->xfb_ranges.count;
    if (has_decoration(decorations, DECO_XFB_BUFFER) && !check_xfb_buffer(c, buffer, variable->loc))
        return;

    const Type *element = type_without_arrays(variable->type);
    claim_xfb_range(c, buffer, variable->type, decorations, variable->name, variable->loc);
    for (uint32_t i = 0; type_is_block(element) && i < element->length; i++) {
        Member *member = &element->record->members[i];
        Decorations *own = &member->decorations;
        if ((has_decoration(own, DECO_XFB_BUFFER) && own->values[DECO_XFB_BUFFER] != buffer) ||
            (has_decoration(own, DECO_STREAM) &&
             own->values[DECO_STREAM] != decorations->values[DECO_STREAM]))
            error_at(c, member->loc, DIAG_LAYOUT,
                     "a member's 'xfb_buffer' and 'stream' must be those of its block");
        claim_xfb_range(c, buffer, member->type, own, member->name, member->loc);
        own->given &= (uint16_t) ~(1u << DECO_XFB_BUFFER | 1u << DECO_XFB_STRIDE | 1u << DECO_STREAM);
    }
    decorations->given &= (uint16_t) ~(1u << DECO_XFB_BUFFER | 1u << DECO_XFB_STRIDE);
    if (type_is_block(element) && c->unit->execution.stage != SHALE_STAGE_TESS_CONTROL)
        claim_further_elements(c, variable, claimed);
    if (c->xfb_ranges.count > claimed)
        set_decoration(decorations, DECO_XFB_BUFFER, buffer);
}

void merge_xfb(Checker *c, const Checker *file)
{
    for (uint32_t i = 0; i < COUNT_OF(c->xfb_strides); i++)
        if (file->xfb_strides[i])
            set_xfb_stride(c, i, file->xfb_strides[i], file->xfb_stride_locs[i]);
    vec_each (i, &file->xfb_ranges) {
        XfbRange range = file->xfb_ranges.items[i];
        bool is_known = false;
        vec_each (k, &c->xfb_ranges) {
            const XfbRange *other = &c->xfb_ranges.items[k];
            is_known |= other->buffer == range.buffer && other->start == range.start &&
                        strcmp(other->name, range.name) == 0;
        }
        if (!is_known)
            add_range(c, range);
    }
}

void finish_xfb(Checker *c)
{
    uint32_t needed[COUNT_OF(c->xfb_strides)] = {0}, alignment[COUNT_OF(c->xfb_strides)] = {0};
    vec_each (i, &c->xfb_ranges) {
        const XfbRange *range = &c->xfb_ranges.items[i];
        uint32_t buffer = range->buffer, stride = c->xfb_strides[buffer];
        needed[buffer] = MAX(needed[buffer], range->end);
        alignment[buffer] = MAX(alignment[buffer], range->has_doubles ? 8 : 4);
        if (stride && (range->end > stride || (range->has_doubles && stride % 8)))
            error_at(c, range->loc, DIAG_LAYOUT, "'%s' does not fit the 'xfb_stride' of %u", range->name,
                     stride);
    }
    for (uint32_t i = 0; c->xfb_ranges.count && i < c->unit->interface.count; i++) {
        Decorations *decorations = &c->unit->interface.items[i]->decorations;
        uint32_t buffer = decorations->values[DECO_XFB_BUFFER];
        if (has_decoration(decorations, DECO_XFB_BUFFER) && buffer < COUNT_OF(needed))
            set_decoration(decorations, DECO_XFB_STRIDE,
                           c->xfb_strides[buffer]
                               ? c->xfb_strides[buffer]
                               : (uint32_t)round_up(needed[buffer], MAX(alignment[buffer], 4)));
    }
}
