combination-sum-2-title = 组合总和 II
combination-sum-2-about = 用候选数凑出目标和。每个数至多用一次，其中有相同的值，而解不能重复。注意看两个相同的值：同一树枝上可以先后选取，同一树层只试第一个。
combination-sum-2-cost = n 个候选数各有选与不选，所以树至多有 2^n 个结点。目标小、重复值多，都会让它远小于此。
about-combination-sum-2-loop = 用循环枚举下一个数
about-combination-sum-2-used-array = 用 used[i - 1] 判断重复
