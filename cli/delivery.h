/* The files of one compile, which are written all together or not at all. */
#ifndef SHALE_CLI_DELIVERY_H
#define SHALE_CLI_DELIVERY_H

#include "buffer.h"

/* All zeros is an empty one. */
typedef struct Delivery {
    Buffer files;    /* Of delivery.c. */
    Buffer contents; /* One file's after the other's. */
} Delivery;

bool delivery_has(const Delivery *delivery, const char *path);
/* Copies the bytes, but keeps the pointer to the path. */
void delivery_add(Delivery *delivery, const char *path, shale_bytes bytes, bool was_regular);
/* Returns 0, or an errno with the path to blame. */
int delivery_write(Delivery *delivery, const char **failed_path);
void delivery_clear(Delivery *delivery);
void delivery_free(Delivery *delivery);

#endif
