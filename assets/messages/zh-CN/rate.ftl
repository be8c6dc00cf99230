technique-hidden-single = 排除法
technique-naked-single = 唯余法
technique-locked-candidates = 区块排除
technique-naked-pair = 显性数对
technique-hidden-pair = 隐性数对
technique-naked-triple = 显性三数组
technique-hidden-triple = 隐性三数组
technique-x-wing = X-wing
technique-xy-wing = XY-wing
technique-swordfish = 剑鱼
technique-beyond = 试数
list-comma = 、

rate-minimal = { $difficulty }，{ $givens } 个已知数，唯一解，没有多余的已知数：{ $techniques }
rate-not-minimal = { $difficulty }，{ $givens } 个已知数，唯一解，有多余的已知数：{ $techniques }
rate-improper = { $verdict }，{ $givens } 个已知数
rate-several = 多解
rate-place = { $technique }：填入 { $moves }
rate-remove = { $technique }：删去 { $moves }

digits-changed = 题目用的数字是 { $theirs }，输出用的是 { $ours }
digits-changed-choose = 题目用的数字是 { $theirs }，输出用的是 { $ours }；加 --digits same 可保持原样
digits-of-sudoku = --digits 只用于数独

help-rate = 给数独题目评级：有多难，需要哪些技巧
help-rate-details = 对 PUZZLE 中的每道题，输出难度、已知数的个数、是否恰有一解、有没有多余的已知数，以及解题用到的技巧。只要有一道题不是恰有一解，退出码就是 1。
help-rate-examples =
    tui-backtrack rate hard
    tui-backtrack rate medium --steps --format json
help-rate-format = text，或 json（每行一个对象），默认 text
help-rate-threads = 线程数，默认每核一个
help-rate-shard = 均分成 N 份，只做第 I 份
help-generate-threads = 线程数，默认每核一个；生成的题目不变
help-option-steps = 同时输出推理过程，每步一条提示
help-option-digits = 用于 12×12 和 16×16 的数独：same 沿用题目原来的数字，usual 用 1-9 和 A-G
