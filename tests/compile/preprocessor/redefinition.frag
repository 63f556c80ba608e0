// flags: -DOPTION=1
#version 450
#define VALUE 1 // note: previous definition
#define VALUE 2 // error[macro-redefined]: 'VALUE'
#define SPACING a + b
#define SPACING a+b // error[macro-redefined]: 'SPACING'
#define PARAMETER(a) 1
#define PARAMETER(b) 1 // error[macro-redefined]: 'PARAMETER'
#define KIND
#define KIND() // error[macro-redefined]: 'KIND'
#define OPTION 2 // error[macro-redefined]: 'OPTION'
#undef VALUE
#define VALUE 3

void main() {}
