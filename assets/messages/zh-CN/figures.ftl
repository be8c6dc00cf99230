figure-root = 开始
figure-across = 循环：横向遍历
figure-down = 递归：纵向遍历

figure-totals = { $calls } 次调用，{ $solutions } 个解
figure-whole = 完整的搜索：共 { $steps } 步，{ $totals }。
figure-at-step = 到第 { $steps } 步为止：{ $totals }。
figure-unfinished = 搜索未完成，在第 { $steps } 步截止：{ $totals }。
figure-folded = 已折叠为 { $shown } 个节点（上限 { $most }）。
figure-levels = 省略 { $levels } 层
figure-steps = { $steps } 步
figure-choices = { $choices } 个选择
figure-hint = { $choice } · 第 { $step } 步

figure-key-solution = 解
figure-key-dead-end = 死路
figure-key-rejected = 不能选
figure-key-duplicate = 树层去重
figure-key-cut = 剪枝（break）
figure-key-untried = 未尝试
figure-key-folded = 折叠的子树：步数，★× 解的个数
figure-key-fruitful = 通向解
figure-key-current = 当前路径

export-unknown = 无法导出到 { $path }：文件名必须以 { $known } 之一结尾
mermaid-too-many-edges = 图已写出，但它有 { $edges } 条边，而 Mermaid 最多画 { $most } 条：请减小 --nodes，或改用 .svg、.dot
mermaid-too-long = 图已写出，但它有 { $characters } 个字符，而 Mermaid 最多读 { $most } 个：请减小 --nodes，或改用 .svg、.dot

figure-rejected = { $totals }，排除 { $count } 次
figure-cuts = { $totals }，剪枝 { $count } 次
figure-no-rejections = 未画出被排除的选择。
figure-key-cut-off = 剪枝后不再尝试
figure-key-left = 还可以选的
figure-board = 第 { $step } 步。{ $sentence }
figure-no-board = 第 { $step } 步没有可以画成盘面的变量：请换一个 --step
export-from-after-step = --from { $from } 在导出的终点 --step { $step } 之后
export-from-after-end = --from { $from }：这次搜索只有 { $steps } 步
help-option-no-rejections = 树中不画被排除的选择
help-option-board = 画 --step 那一步的盘面，而不是树（仅限 SVG）
help-export-from = 网页或录像从这一步开始
help-export-speed = 录像每秒的步数，或 max
help-export-force = 即使源文件里有别人写的内容，也替换它
export-would-replace = 已保留 { $path }：它不是由我们导出且未经改动的文件。请换一个名字，或给 `export` 加上 --force
export-figure-cut-short = 图已写出，但搜索在第 { $step } 步被截断：用 --step N 可以走得更远
export-recording-too-long = 录像满 { $seconds } 秒，在第 { $step } 步被截断：请调高 --speed，或用 --from { $step } 接着录
export-recording-too-many-steps = 录像满 { $most } 步，在第 { $step } 步被截断：可用 --from { $step } 接着录
figure-key-beaten = 当时最优，后被超过
figure-key-bounded = 超不过最优：上界 ≤ 最优
figure-overview = 只画出了树的顶部。
figure-way = 通向第一个解的路
figure-way-depth = 深度 { $depth }
figure-way-step = 第 { $step } 步
figure-puzzle = { $side }×{ $side }，{ $givens } 个已知数
figure-board-answer = { $number ->
        [1] 在第 { $step } 步解出。
       *[other] 第 { $number } 个解，在第 { $step } 步找到。
    }
help-export-blank = 写出一份带题意的空白解答作为起点，语言由文件的扩展名决定
blank-exists = 文件已存在；只有加上 --force，空白解答才会替换它
