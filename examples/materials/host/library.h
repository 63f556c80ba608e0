/* Reads materials, and the modules that they import, from a folder. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include <shale.h>

/* Checks FOLDER/MATERIAL.glsl, for use as shale_options.checked. Prints any messages; NULL if it fails. */
shale_result *library_check(shale_compiler *compiler, const char *folder, const char *material);

/* shale_compile, which also prints any messages; NULL if it fails. */
shale_result *library_compile(const shale_options *options);

#endif
