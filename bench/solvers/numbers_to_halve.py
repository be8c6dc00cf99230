"""Prints an input for halves.*, from a seed and a size up to 20."""

import random
import sys

random.seed(int(sys.argv[1]))
count = 1 + int(sys.argv[2]) // 3
print(count)
print(*(random.randint(1, 20) for _ in range(count)))
