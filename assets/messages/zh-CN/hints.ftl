editor-hint-title = 提示
editor-hint = 提示 · { $stage } / 3
editor-check = 检查
so-far-right-name = ✓ 目前都对
so-far-right = 你填的 { $count } 个数字都是对的。
so-far-wrong-name = 有 { $count } 个数字错了

clue-where-name = 看哪里
clue-mistake-name = 先改错
clue-guess-name = 推理到头了
clue-last-cell-name = 最后一格
clue-made-name = 这一步
clue-place = 看{ $units }：其中有一格可以填了。
clue-remove = 暂时没有格子能直接填。看{ $units }的候选数：可以据此删去一些。
clue-mistake = { $cell } 的数字错了，从它推不出可靠的结论。
clue-guess = 技巧都推不下去了。在 { $cell } 试填一个数，走不通就撤回：这就是回溯。

deduction-repeat = { $cell } 的 { $digit } 在{ $unit }重复了。
deduction-mistake = { $cell } 的 { $digit } 暂时没有重复，但填了它就无法填完整个盘面。
deduction-guess = { $cell } 的候选数最少：{ $digits }。先试一个，顺着推下去；走不通就退回来换一个。
deduction-last-cell = { $cell } 是{ $unit }的最后一个空格，只缺 { $digit }。
deduction-only-place = 在{ $unit }，只有 { $cell } 能填 { $digit }。
deduction-hidden-single = 在{ $unit }，只有 { $cell } 能填 { $digit }。{ $culprits } 的{ $count ->
        [1] {" "}
       *[other] 这些{" "}
    }{ $digit } 排除了其他空格。
deduction-naked-single = { $cell } 只能填 { $digit }。同行、同列、同宫里高亮的数字排除了其他可能。
deduction-with-earlier = { $reason }其他候选数已被先前的提示或失败的试填删去。
deduction-locked = 在{ $within }，{ $digit } 只能填在与{ $across }相交的格子里，所以{ $across }的其他格子不能是它。
deduction-naked = { $cells } 只能填 { $digits }，于是{ $within }的这几个数字都被它们占用了。
deduction-hidden = 在{ $within }，{ $digits } 只能填在 { $cells }，这几格就容不下别的数字了。
deduction-fish = 在{ $within }，{ $digit } 只能填在{ $across }。后者的 { $digit } 必在这些交点上，不能在别处。
deduction-xy-wing = 若 { $pivot } 是 { $x }，则 { $first } 是 { $digit }；若是 { $y }，则 { $second } 是 { $digit }。所以同时看到这两格的格子不能是 { $digit }。
deduction-and-so = { $pattern }{ $conclusion }

move-place = 已在 { $cell } 填上 { $digit }。
move-remove = 删去 { $removals }。
move-from = { $cells } 的 { $digits }
move-rub-out = 擦掉 { $cell }。
list-or = { $others } 或 { $last }
list-and = { $others }、{ $last }
list-semicolon = ；

editor-techniques = 用到的最难的技巧
technique-hidden-single-is = 某个数字在行、列或宫里只剩一个位置。
technique-naked-single-is = 某一格只剩一个候选数。
technique-locked-candidates-is = 某个数字必在宫与行或列的相交处。
technique-naked-pair-is = 两个格子合起来只有两个候选数。
technique-hidden-pair-is = 两个数字合起来只有两个位置。
technique-naked-triple-is = 三个格子合起来只有三个候选数。
technique-hidden-triple-is = 三个数字合起来只有三个位置。
technique-x-wing-is = 某个数字在两行里的位置是同样的两列。
technique-xy-wing-is = 一格无论填哪个数，都会推出同一个数字。
technique-swordfish-is = 三行三列的 X-wing。
