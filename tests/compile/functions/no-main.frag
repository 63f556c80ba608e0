#version 450
void main(); // error@+1[invalid-entry-point]: does not define
