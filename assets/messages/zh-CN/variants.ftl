naming-puzzle = { $side }×{ $side }，{ $givens } 个已知数
naming-without = 关闭剪枝 { $rules }
naming-bug = 错误 { $bug }
naming-standard = 标准做法

about-standard = 启用全部剪枝，没有错误
about-without-too-few-left = 剩余元素不够时也不剪枝
about-without-sum-too-big = 和太大时也不剪枝
about-without-all = 完全不剪枝
about-bug-no-undo = 回溯时忘了撤销：漏解
about-bug-no-copy = 没有复制 path：存下的解全为空
about-bug-no-sort = 忘了先排序：解重复或遗漏
about-bug-no-dedupe = 忘了树层去重：解会重复
about-bug-wrong-start = start 传错：多解或漏解
about-bug-skip-across-levels = i > start 写成 i > 0：漏解

flaw-missing = 缺少
flaw-extra = 多余
flaw-repeated = 重复
comparison-this-run = 本次搜索：目前 { $count } 个
comparison-right-run = 正确的搜索：{ $count } 个
comparison-same = 对这个输入，该错误不影响得到的解。
comparison-summary = 错误的后果：缺少 { $missing } 个，多余 { $extra } 个，重复 { $repeated } 个。按 d 跳到首个分歧。
comparison-partial = 只比较到第一百万个解：缺少 { $missing } 个，多余 { $extra } 个，重复 { $repeated } 个。
comparison-right-start = 正确的搜索：前 { $count } 个
comparison-under-way = 正在与正确的搜索比较：已走 { $steps } 步。
