#error from the inner file
#if 1
