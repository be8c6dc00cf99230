# 在数独编辑器里手动回溯。
key-guess = 下一个数字是试填
key-take-back = 撤回上一次试填
key-reveal-cell = 揭示这一格
hint-guess = 试填
hint-take-back = 回溯
guide-guess = 试填一个数
guide-guess-here = 在这一格试填
guide-take-back = 撤回这次试填
guide-no-guess = 不试了
mark-guessed = 依赖第一次试填

editor-mode-guessing = 解题中：试填
editor-guess-among = 在 { $cell } 填 { $digits }
editor-guessing = 试填一个数
editor-guessing-more = 试填的数字和之后填的数字，右上角都带一个小数字。如果走不通，按 ] 可以一起撤回。
editor-backtracked = ↩ 已回溯
editor-dead-end = 死路
editor-dead-cell = { $cause }盘面上用 ∅ 标出。
editor-no-guess = 没有可撤回的试填。按 [ 把下一个数字作为试填。
editor-is-guess = 这个数字是试填的。按 ] 从最后一次试填开始撤回。
editor-revealed = { $cell } 是 { $digit }。
editor-before-guessing = （未试填）
editor-digits-at-depth = 填了 { $count } 格
editor-needs-guess = 试填
editor-needs-guess-is = 推理到头了：试一个数，走不通就退回来。
progress-guess-misfit = 试填记录在 { $item } 与题目不符

clue-failed-name = 这次试填失败了
clue-failed = 看看{ $units }：有了这次试填，它就填不满了。
clue-too-soon = { $cell } 有个数字还没走不通就被划掉了。
deduction-after-guess = { $cell } 试填 { $failed } 走不通，所以只剩下 { $digit }。
deduction-failed = { $cause }所以保留上一次试填就无法填完整个盘面。
deduction-too-soon = { $cell } 被划掉的数字里有一个是正确的，少了它就无法填完整个盘面。
move-uncross = { $cell } 被划掉的数字都恢复了。
move-backtrack-leaves = { $backtrack }还剩下 { $digits }。
move-backtrack = 划掉了 { $cell } 的 { $digit }{ $count ->
        [0] 。
       *[other] ，由它推出的 { $count } 个数字也撤回了。
    }
