#version 450
#define INNER missing // note: expanded from macro 'INNER'
#define OUTER (1 + INNER) // note: expanded from macro 'OUTER'
#define SAME(a) a

void main()
{
    int a = OUTER; // error[undeclared-name]: missing
    int b = SAME(
        absent); // error[undeclared-name]: absent
}
