/* What the program tells its user: messages, as text or as JSON, and the exit status. */
#ifndef SHALE_CLI_MESSAGES_H
#define SHALE_CLI_MESSAGES_H

#include "buffer.h"

/* The highest of a run's is its exit status. */
typedef enum Status { STATUS_OK, STATUS_REFUSED, STATUS_TROUBLE } Status;

typedef enum MessageFormat { MESSAGES_TEXT, MESSAGES_JSON } MessageFormat;

/* Prints a mistake in the command line at once, always as text. Returns false, for the caller to return. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
bool usage_error(const char *format, ...);

/* These gather messages for a MessagePrinter. */
void messages_add_result(Buffer *messages, MessageFormat format, const shale_result *result);
/* "cannot VERB 'PATH': REASON" */
void messages_add_file_error(Buffer *messages, MessageFormat format, const char *verb, const char *path,
                             const char *reason);

/* In JSON, all the messages of a run make one array. */
typedef struct MessagePrinter {
    MessageFormat format;
    bool has_printed;
} MessagePrinter;

void messages_print(MessagePrinter *printer, Buffer *messages);
void messages_finish(const MessagePrinter *printer);

#endif
