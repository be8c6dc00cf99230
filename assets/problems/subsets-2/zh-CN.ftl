subsets-2-title = 子集 II
subsets-2-about = 一组数里有相同的值，列出它的所有子集，不能重复。排序让相同的值相邻。注意看两个相同值中的第二个：在同一树枝上可以选，在同一树层上要跳过。
subsets-2-cost = 出现 c 次的值可以取 0 到 c 个，所以树的大小是各个 c + 1 的乘积。没有重复值时就是 2^n。
about-subsets-2-loop = 用循环枚举下一个数
about-subsets-2-include-exclude = 每个数先选，再不选
about-subsets-2-used-array = 用 used[i - 1] 判断重复
