/* Lists of words that need no pointers. */
#ifndef SHALE_BASE_SPELLINGS_H
#define SHALE_BASE_SPELLINGS_H

#include "base/common.h"

/* Each word is ended by a zero byte, and an empty one ends the list. */
typedef const char *Spellings;
#define SPELLING(id, text) text "\0"

const char *spelling_at(Spellings list, uint32_t index);
/* -1 if it is not there. */
int spelling_index(Spellings list, const char *text);
uint32_t spelling_count(Spellings list);

#endif
