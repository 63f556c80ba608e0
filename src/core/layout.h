/* Where things lie in buffer memory, and how many locations they take between stages. */
#ifndef SHALE_CORE_LAYOUT_H
#define SHALE_CORE_LAYOUT_H

#include "core/type.h"

/* How the contents of a block's member are laid out. */
typedef struct Layout {
    Packing packing;
    bool row_major;
} Layout;

/* Sizes stop at UINT32_MAX. An array without a size takes none. */
Extent layout_extent(const Type *type, Layout layout);
uint32_t layout_array_stride(const Type *array, Layout layout);
uint32_t layout_matrix_stride(const Type *matrix, Layout layout);

/* The layout inside member `index`: a block's own, or what a plain struct inherits from `outer`. */
Layout layout_of_member(const Type *type, uint32_t index, Layout outer);
/* The offset of member `index`. `*end` is where the member before it ends, 0 at first, and is advanced. */
uint32_t layout_next_offset(const Type *type, uint32_t index, Layout outer, uint32_t *end);
/* The first offset from `end` on where the vector crosses no more multiples of 16 than it must. */
uint64_t layout_unstraddled(const Type *vector, uint32_t end);
/* Fills the extents and the location count of a plain struct. */
void layout_measure_struct(Type *type);

uint32_t layout_location_count(const Type *type);
/* Of a uniform of OpenGL that is in no block: one for each part that is neither array nor struct. */
uint32_t layout_uniform_location_count(const Type *type);

#endif
