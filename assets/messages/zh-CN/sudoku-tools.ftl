library-newspaper = 报纸上常见的题目，50,228 步解出
library-slow = 专门为难朴素回溯：需要 830,103,484 步
library-no-backtracking = 每格第一个能填的数字都对，一次也不用回溯
library-late-dead-end = 开头填错一个数，快填满时才走进死路
library-two-solutions = 有四个格子可以有两种填法
library-no-solution = 解不出来：没有重复，却有一个已知数是错的
library-graded = { $side }×{ $side }，{ $difficulty }：{ $needs }

difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-expert = 专家
difficulty-easy-needs = 只用唯余法和排除法
difficulty-medium-needs = 需要区块排除或数对
difficulty-hard-needs = 需要三数组、X-wing、剑鱼或 XY-wing
difficulty-expert-needs = 需要链或试数
generate-too-small = { $side }×{ $side } 没有 { $difficulty } 难度的题目：只用唯余法和排除法就都能解出，请选 easy 或更大的尺寸

verdict-unknown = 尚不确定
verdict-conflict = 冲突
verdict-one = 唯一解
verdict-several = 多解：{ $count } 个
verdict-at-least = 多解：至少 { $count } 个
verdict-countless = 多解：超过 { $count } 个
verdict-none = 无解
verdict-cut-short = 搜索在得出结论之前被中止了。
verdict-repeat = { $repeat }。
verdict-differ-at = 各解在 { $cells } 不同。
verdict-differ-in = 各解有 { $count } 个格子不同。
verdict-differ-at-least = 各解至少有 { $count } 个格子不同。
verdict-no-candidate = { $cell } 没有候选数。
verdict-no-place = { $digit } 在{ $unit }无处可填。
verdict-looking = 正在查找输错的数字。
verdict-looking-on = 正在查找其他可疑的格子。
verdict-no-suspect = 只改一个已知数不够：至少有两个是错的。
verdict-only-suspect = 改其他任何一个已知数都不行。
verdict-others = 其他可疑的格子：{ $cells }。
verdict-many-others = 其他可疑的格子：{ $cells }，另有 { $more } 个。
verdict-perhaps = { $cell } 可能输错了：把 { $typed } 改成 { $digit } 就有解。
verdict-gave-up = 查找输错的数字耗时太长，已停止。
verdict-stopped = 查找其他可疑的格子耗时太长，已停止。
verdict-digit = { $sure ->
        [yes] { $cell } 很可能应该是 { $digit }，而不是 { $typed }。
       *[no] 猜测：{ $cell } 也许是 { $digit }，而不是 { $typed }。
    }
verdict-rival-digits = { $advice }也可能是 { $digits }，请核对原题。
verdict-move = { $sure ->
        [yes] { $cell } 的 { $typed } 很可能应该填在 { $to }。
       *[no] 猜测：{ $cell } 的 { $typed } 也许应该填在 { $to }。
    }
verdict-row-shifted = { $sure ->
        [yes] 第 { $row } 行看起来错位了
       *[no] 猜测：第 { $row } 行也许错位了
    }：从 { $cell } 起，这一行的数字应{ $way ->
        [right] 右
       *[left] 左
    }移一格。
verdict-rest-shifted = { $sure ->
        [yes] 盘面看起来错位了
       *[no] 猜测：盘面也许错位了
    }：从第 { $row } 行的 { $cell } 起，所有数字都应{ $way ->
        [right] 右
       *[left] 左
    }移一格。

drafts-no-home = 草稿未能保存：找不到主目录
drafts-not-kept = 草稿未能保存：{ $cause }（{ $path }）
drafts-unreadable = 无法读取上次的草稿：{ $cause }（{ $path }）
drafts-damaged = 上次的草稿不是数独题目，已原样保留（{ $path }）
drafts-progress-damaged = 无法读取上次草稿中你填的数字和笔记，文件已原样保留（{ $path }）
save-failed = 无法保存 { $path }：{ $cause }
save-disk-full = 磁盘已满
save-disk-read-only = 磁盘是只读的
save-not-permitted = 没有权限
save-no-folder = 文件夹不存在
save-is-folder = 这是一个文件夹
save-not-a-file = 这不是普通文件
save-read-only = 文件是只读的
