#version 450
#ifdef MISSING
##else // warning[invalid-directive]: taken for '#else'
void main() {}
#endif
