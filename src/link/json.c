/* An object in an array starts a line, and so does each value of the outermost object. */
#include "link/json.h"

#include <inttypes.h>
#include <math.h>

static void add(Json *json, const char *text)
{
    text_add(json->arena, &json->text, text);
}

static void add_quoted(Json *json, const char *text)
{
    add(json, "\"");
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte > '~' || strchr("\"\\<>&", byte))
            text_printf(json->arena, &json->text, "\\u%04x", byte);
        else
            text_append(json->arena, &json->text, text, 1);
    }
    add(json, "\"");
}

static void start_line(Json *json)
{
    text_printf(json->arena, &json->text, "\n%*s", (int)json->depth, "");
}

static void begin_value(Json *json, const char *key, bool starts_line)
{
    add(json, json->follows_value ? "," : "");
    if (starts_line || json->depth == 1)
        start_line(json);
    else if (json->follows_value)
        add(json, " ");
    if (key) {
        add_quoted(json, key);
        add(json, ": ");
    }
    json->follows_value = true;
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_value(json, key, json->depth && bracket == '{');
    text_append(json->arena, &json->text, &bracket, 1);
    json->depth++;
    json->follows_value = false;
}

void json_close(Json *json, char bracket)
{
    if (!--json->depth)
        start_line(json);
    text_append(json->arena, &json->text, &bracket, 1);
    json->follows_value = true;
}

void json_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key, false);
    add_quoted(json, text);
}

void json_number(Json *json, const char *key, uint64_t number)
{
    begin_value(json, key, false);
    text_printf(json->arena, &json->text, "%" PRIu64, number);
}

void json_signed(Json *json, const char *key, int64_t number)
{
    begin_value(json, key, false);
    text_printf(json->arena, &json->text, "%" PRId64, number);
}

void json_float(Json *json, const char *key, double number, bool is_single)
{
    if (!isfinite(number)) {
        json_string(json, key, isnan(number) ? "nan" : number < 0 ? "-inf" : "inf");
        return;
    }
    begin_value(json, key, false);
    text_add_float(json->arena, &json->text, number, is_single);
}

void json_boolean(Json *json, const char *key, bool value)
{
    begin_value(json, key, false);
    add(json, value ? "true" : "false");
}

void json_null(Json *json, const char *key)
{
    begin_value(json, key, false);
    add(json, "null");
}
