#version 450
#define PRICE $ // note: expanded from macro 'PRICE'
const int a = PRICE; // error[invalid-character]: invalid character '$'
const int b = PRICE;
const int c = 'c'; // error[invalid-character]: invalid character
const int d = größe; // error[invalid-character]: non-ASCII
const int e = #; // error[invalid-character]: stray '#'
const int f = \ 1; // error[invalid-character]: to continue a line
// error@+1[unterminated]: at the end of the string
const int g = "open
;

void main() {}
