input-mismatch = the arguments do not fit this problem
