panel-output = 输出
output-none = 还没有输出。

variable-choose = 用 [ 和 ] 选择变量。再按 w 跳到上一次改变它的那一步，按 W 跳到下一次。
variable-none = 这一步没有变量。
board-variable = 现在画的是 { $name }。按 t 换下一个变量。
board-variable-none = 这一步没有可以画出来的变量。
board-variable-found = 现在画的是最像棋盘或路径的变量。按 t 自己选。
helpers-entered = 方向键现在也会进入辅助函数。按 a 恢复跳过。
helpers-passed = 方向键现在跳过辅助函数。按 a 可以进入。
only-built-in = 这个键只用于内置题目。

key-helpers = 进入或跳过辅助函数
key-board-variable = 画另一个变量
key-next-change = 变量的下一次改变
key-failing-input = 换成出错的输入
hint-helpers = 辅助函数
hint-last-change = 上次改动
hint-next-change = 下次改动
hint-variables = 变量
hint-board-variable = 换变量
hint-failing-input = 出错的输入

help-option-solves = 用于 FILE：它解的是哪道题（函数名与力扣不同时）
help-option-function = 用于 FILE：要调用的函数
help-option-stdin = 用于完整程序的 FILE：它读入的文件；- 表示本程序的标准输入
help-option-stdin-line = 同上，但直接写在这里：它读入的一行；每行写一次
cli-not-for-source = { $option } 只用于内置题目，不用于源文件

own-title = 你的代码
own-open-title = 打开你的代码
own-open-hint = Python、C、C++、Java 或 JavaScript 文件。它会以你的权限在本机运行。
own-about = 不用改动，就能正着、倒着观看你自己的 Python、C、C++、Java 或 JavaScript 题解。如果解的是这个列表里的题，还会判题，按 d 跳到第一处出错的地方。每次保存都会重新运行。
own-building = 正在准备 { $file }…
own-failed = ✗ { $file } 还不能运行。
own-waits = 在编辑器里改好并保存，就会自动开始。按 e 修改输入。
own-saved = { $file } 已保存，正在重新准备…
own-edit-hint = 函数的参数，例如 n = 4, k = 2。参数名可以省略。
own-stdin-hint = 程序要读的输入，可以有多行。< FILE 表示读取文件。
prompt-lines-keys = ↓ 换行  Enter 确定  Esc 取消
own-whole-program = 它作为完整程序运行。
own-function = 调用的是第 { $line } 行的函数 { $function }。
own-export-hint = 搜索树：.svg .dot .mmd   运行过程：.html .cast
own-menu-row = 打开文件…

own-right = ✓ 正确
own-wrong = ✗ 有错
own-checking = 判题中…
own-answers-wrong = 缺少 { $missing } 个，多余 { $extra } 个，重复 { $repeated } 个。
own-result-wrong = 它给出 { $got }，正确的是 { $expected }。
own-go-to-fault = 按 d 跳到出错的地方。
own-other-input-fails = 这个输入看不出问题，{ $input } 可以：按 D 换成它。
own-not-judged = 只有解答这里某道力扣题的函数才能判题。可以用 --problem 指明题目。
