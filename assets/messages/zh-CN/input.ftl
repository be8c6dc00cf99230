input-mismatch = 参数与该问题不符
