// flags: -fsafe-output --max-call-depth=3
#version 450
layout(local_size_x = 1) in;

void one() {}
void two() { one(); }
void three() { one(); two(); }
void four() { three(); } // error[limit-exceeded]: 'four' starts a chain of calls that is deeper than the limit of 3
void main() { four(); }
