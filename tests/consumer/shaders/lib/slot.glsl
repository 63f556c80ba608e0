#define SLOT 3
