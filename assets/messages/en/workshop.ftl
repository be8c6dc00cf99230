library-newspaper = An everyday puzzle, solved in 50,228 steps
library-slow = Built against plain search: 830,103,484 steps
