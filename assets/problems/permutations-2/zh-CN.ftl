permutations-2-title = 全排列 II
permutations-2-about = 一组数里有相同的值，列出它的所有排列，不能重复。注意看左边那个相同值的 used 标记：为 true，说明它在同一树枝上，这一个可以选；为 false，说明同一树层刚试过它，这一个要跳过。
permutations-2-cost = 排列数是 n!，再对每个出现 c 次的值除以 c!。默认的树层去重没有死路。dedupe-on-branch（树枝去重）剪得晚，解相同，树却更大。
about-permutations-2-loop = 树层去重：used[i - 1] 为 false 时跳过
about-permutations-2-dedupe-on-branch = 树枝去重：used[i - 1] 为 true 时跳过
permutations-2-equal-on-branch = 跳过 { $value }：used[{ $earlier }] 为 true，相同的值只能从右往左取（树枝去重）。
