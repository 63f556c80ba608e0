// flags: -fentry-point=blurr
[numthreads(1, 1, 1)] void blur() {} // error[invalid-entry-point]: did you mean 'blur'
