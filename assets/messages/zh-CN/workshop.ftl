library-newspaper = 报纸上常见的题目，50,228 步解出
library-slow = 专门为难朴素回溯：需要 830,103,484 步
