/* Writes JSON. Each call adds one value, under `key` in an object and with NULL in an array. */
#ifndef SHALE_LINK_JSON_H
#define SHALE_LINK_JSON_H

#include "base/text.h"

/* All zeros but the arena is an empty one. */
typedef struct Json {
    Arena *arena;
    Text text;
    uint32_t depth;
    bool follows_value;
} Json;

void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
/* Safe inside a web page too. A byte outside ASCII is written as that code point. */
void json_string(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, uint64_t number);
void json_signed(Json *json, const char *key, int64_t number);
/* The strings "inf", "-inf" and "nan" stand for what JSON has no number for. */
void json_float(Json *json, const char *key, double number, bool is_single);
void json_boolean(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);

#endif
