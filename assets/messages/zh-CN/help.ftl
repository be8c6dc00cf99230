help-heading-usage = 用法：
help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-examples = 示例：
help-heading-status = 退出状态
help-one-of = { $text } [{ $values }]

help-tui-backtrack = 回溯算法调试器：观看、单步、倒放 N 皇后、数独和你自己的代码
help-tui-backtrack-details =
    不带参数时打开菜单。给出问题时打开播放器；没有 ARG 就用一个标准的小例子。按 `?` 可以查看按键。
    FILE 是你自己的 Python、C、C++、Java 或 JavaScript 文件。它以你的权限运行，显示在同一个播放器里。`solve`、`trace` 和 `export` 也可以用它代替 PROBLEM。
    `sudoku` 先打开编辑器，显示 PUZZLE；没有给出时显示上次的草稿或空盘。`--paused`、`--step`、`--speed` 中任何一个都会跳过编辑器。
help-tui-backtrack-examples =
    tui-backtrack                              # 菜单
    tui-backtrack learn                        # 十分钟学会回溯
    tui-backtrack mine.py "nums = [1,2,2]"     # 观看你自己的代码
    tui-backtrack check mine.py                # 写对了吗？
    tui-backtrack queens 8                     # 观看 8 皇后
    tui-backtrack queens 8 --step 27           # 暂停在某一步
    tui-backtrack sudoku                       # 输入一道数独
    tui-backtrack 39 2,3,6,7 7                 # 用力扣题号
    tui-backtrack subsets-2 --bug no-sort      # 看看经典错误的后果
    tui-backtrack solve permutations 1,2,3     # 只输出解
    tui-backtrack help combination-sum         # 某个问题的参数

help-solve = 输出所有解
help-solve-details =
    解按搜索的顺序，边找边输出。`text` 每行一个解，N 皇后画成棋盘；`json` 是一个数组。
    数独交给更快的求解器，多解时先找到的解可能不同；加上 `--strategy` 就是观看时的顺序。对于含多道题的文件，`line` 和 `json` 按文件顺序每题输出一行。输出不是终端时，数独默认用 `line`。
help-solve-examples =
    tui-backtrack solve queens 6
    tui-backtrack solve combination-sum 2,3,6,7 7 --format json
    tui-backtrack solve 40 "输入：candidates = [2,5,2,1,2], target = 5"
    tui-backtrack solve sudoku newspaper --format grid
help-solve-format = 输出格式；line 和 grid 只用于数独

help-count = 输出解的个数
help-count-details =
    统计全部解，最多到 `--limit`；平时找到第一个解就停的问题也是如此。对于含多道题的文件，每题输出一行，所以 `--limit 2` 可以检查每题是否恰有一解。
help-count-examples =
    tui-backtrack count queens 12
    tui-backtrack count queens 14 --shard 1/4
    tui-backtrack count sudoku newspaper --limit 2

help-trace = 以 JSON Lines 输出每一步
help-trace-details =
    每行都有 `step`（从 1 开始）、`event`（`call`、`solution`、`reject`、`cut`、`place`、`undo` 或 `return`）和 `depth`，视情况还有 `choice`、`reason` 和 `answer`。
    `--summary` 只输出一个对象，含 `steps`、`calls`、`placements`、`rejections`（包括 cut）和 `solutions`。
help-trace-examples =
    tui-backtrack trace queens 4
    tui-backtrack trace sudoku newspaper --summary

help-compare = 并列比较各种策略和剪枝规则
help-compare-details =
    依次运行标准搜索、其他各个策略，以及关闭每条剪枝规则后的搜索。{ $seconds } 秒内没有结束的会被中止，并加以标注。
    `json` 是一个数组，每种做法一个对象：`strategy`（只有一种策略时为 null）、`without`、`trace --summary` 的各项总数、`seconds` 和 `finished`。
help-compare-examples =
    tui-backtrack compare combinations 20 16
    tui-backtrack compare sudoku newspaper --format json
help-compare-format = 表格的格式，默认 text

help-export = 导出运行过程的网页或录像、搜索树的图或程序
help-export-details =
    格式由文件扩展名决定：搜索树可导出为 `.svg`、`.dot`（Graphviz）或 `.mmd`（Mermaid），运行过程可导出为 `.html`（单个网页，在浏览器里可前进、可后退，最多 5,000 步）或 `.cast`（asciicast），程序可导出为 `.py` 或 `.cpp`。树太大时会折叠。
help-export-examples =
    tui-backtrack export queens 4 -o queens.html
    tui-backtrack export queens 4 -o queens.svg
    tui-backtrack export subsets-2 1,2,2 -o subsets.mmd
    tui-backtrack export subsets --blank -o mine.py
help-export-step = 到这一步为止，而不是到结束

help-convert = 把数独题目转换成另一种格式
help-convert-details = 读取 PUZZLE 中的每道题（其他命令能读的格式都可以），不求解，直接输出。
help-convert-examples = tui-backtrack convert newspaper --format grid
help-convert-format = 输出格式，默认 line

help-generate = 生成新的数独题目
help-generate-details = 每道题都恰有一解。同一个种子在任何机器上都生成同样的题目。
help-generate-examples =
    tui-backtrack generate --difficulty hard --format grid
    tui-backtrack generate --size 6 --count 10 --seed 1
help-generate-format = 输出格式，默认 line
help-generate-size = 盘面边长：4、6、8、9（默认）、12 或 16

help-list = 列出问题及其策略、剪枝规则、错误，以及内置题目
help-list-details = 各类问题按课程的顺序排列。每个问题都标有力扣题号，题号也可以当作名称使用。
help-list-examples = tui-backtrack list

help-completions = 输出 shell 的补全脚本
help-completions-details = 脚本可以补全命令、问题，以及每个问题的策略、剪枝规则和错误。请把它保存到 shell 查找补全脚本的位置。
help-completions-examples = tui-backtrack completions bash > tui-backtrack.bash

help-man = 输出手册页
help-man-details = 输出 roff 格式，可以用 `man -l FILE` 查看。
help-man-examples = tui-backtrack man > tui-backtrack.1

help-help = 说明某个命令或问题
help-help-details = 对于问题，会说明题目要求、值得留意之处，以及它的参数和选项。
help-help-examples = tui-backtrack help word-search

help-option-problem = 问题的名称、力扣题号或 slug，见 list
help-option-arguments = 输入，如 8、2,3,6,7 7 或 'nums = [1,2,3]'；数独是 PUZZLE
help-option-puzzle = 文件、表示标准输入的 -、内置题目的名称或题目本身
help-option-limit = 找到 N 个解后停止
help-option-all = 对找到第一个解就停的问题，继续往下找
help-option-given = 用于 queens：事先放好一个皇后，行列从 0 数起。可以重复
help-option-distinct = 用于 queens：旋转或翻转后相同的解只留一个
help-option-strategy = 换用该问题的另一种搜索策略
help-option-without = 关闭一条剪枝规则，可重复
help-option-bug = 故意引入一个经典错误
help-option-threads = 线程数，默认每核一个（数独、count）
help-option-shard = 均分成 N 份，只做第 I 份（数独、count queens）
help-option-summary = 只输出总数
help-option-output = 要写入的文件：.html、.svg、.dot、.mmd、.cast、.py 或 .cpp
help-option-nodes = 把树折叠到最多 N 个节点（20 到 10,000），默认 100
help-option-difficulty = 对人而言的难度
help-option-seed = 随机种子，每次都生成同样的题目
help-option-count = 生成几道，默认 1
help-option-shell = shell 的名称
help-option-topic = 命令或问题
help-option-paused = 以暂停状态开始
help-option-speed = 每秒的步数，或 max；默认自动调节
help-option-ascii = 只用 ASCII 字符绘制
help-option-theme = 配色
help-option-no-mouse = 不接管鼠标
help-option-lang = 界面语言，默认跟随系统
help-option-help = 显示帮助
help-option-version = 显示版本
help-tui-backtrack-step = 暂停在这一步开始
help-tui-backtrack-size = 数独空盘的边长：4、6、8、9、12 或 16

help-status-0 = 完成。管道被关闭时也会以此状态安静地结束。
help-status-1 = solve 或 count 没有找到解，check 发现了错误，rate 遇到了没有唯一解的题，或者你的代码崩溃、达到了上限。
help-status-2 = 输入有误、代码无法运行、结果无法写出，或播放器没有终端可用。标准错误上会有一行说明原因和位置。对于含多道题的文件，取最大的状态。
