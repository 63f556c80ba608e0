#ifndef SHALE_DRIVER_PIPELINE_H
#define SHALE_DRIVER_PIPELINE_H

#include "passes/passes.h"

/* Refuses the names of passes that do not exist. */
void pipeline_check_names(Context *context, const shale_options *options);
/* These take the IR from lowered to ready for the writer. After the first the interface has its variables,
 * but not yet their locations and bindings. The second may be repeated. `printed` receives what print_after
 * asks for. */
void pipeline_prepare(Module *module, Job *job, Text *printed);
void pipeline_optimize(Module *module, Job *job, Text *printed);
void pipeline_finish(Module *module, Job *job, Text *printed);

#endif
