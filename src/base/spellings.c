#include "base/spellings.h"

const char *spelling_at(Spellings list, uint32_t index)
{
    while (index--)
        list += strlen(list) + 1;
    return list;
}

int spelling_index(Spellings list, const char *text)
{
    for (int index = 0; *list; index++, list += strlen(list) + 1)
        if (strcmp(list, text) == 0)
            return index;
    return -1;
}

uint32_t spelling_count(Spellings list)
{
    uint32_t count = 0;
    for (; *list; list += strlen(list) + 1)
        count++;
    return count;
}
