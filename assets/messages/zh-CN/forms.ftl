# How a file was called, and how its result was read
form-stdin = 它从标准输入得到 { $fields }。
form-command-line = 它从命令行得到 { $fields }。
form-call = 它以 { $call } 的形式被调用。
form-held = 它的输入写在源码里，所以只按这一个输入评判：{ $input }。
form-held-replaced = 它能解出源码里的那道题，但换成这一道就不行了。
form-reading = 从{ $place }读取的是：{ $what }。
form-nothing-to-read = 它没有给出可以读取的结果。
form-other-searches = 文件里还有别的递归没有判定：{ $names }。要判定别的函数，请用 --function 指定它。
form-fails-beyond = 它在 { $input } 上失败了，这个输入没有答案。它不在我们的约束之内，所以不计入判定，但有的课程允许这样的输入。
form-printed = 它的输出
form-returned = 它的返回值
form-in-notation = { $what }，写成{ $notation }
form-all = 全部答案
form-some-and-count = 部分答案和答案总数
form-one = 一个答案
form-count = 答案的个数
form-exists = 是否有解
form-best = 最大价值
form-length = { $name } 的长度
form-width = { $name } 的宽度
form-pairs = 每个 { $left } 及其 { $right }
form-wall-count = 障碍的个数
form-walls = 每个障碍的行列坐标，从 1 起
form-edge-count = 边数
form-edges = 各条边，顶点从 { $first } 编号

# What cannot be judged
form-none-fits = 这个文件不符合{ $problem }的任何常见形式。
form-unconfirmed = 它按{ $problem }评判未能通过，但无法确认它的形式读对了。{ $form }
form-would-fit = 以下形式可以评判：接受 ({ $givens }) 的函数、把输入写在源码里的程序，或读取 { $layouts } 的程序。它可以返回或输出{ $results }。其他形式请用 --expect、--cases 或 --against。
form-unreadable-input = 这个输入的写法与代码所接受的形式不符
form-input-too-large = 内置搜索不接受这个输入，或无法算完

# Notations
notation-lists = 列表
notation-strings = 字符串
notation-flags = 每个元素一个 0 或 1
notation-sentences = 一串单词
notation-boards = 棋盘
notation-grids = 网格
notation-columns-from-zero = 从 0 起的列号
notation-columns-from-one = 从 1 起的列号
notation-squares-from-zero = 从 0 起的行列坐标
notation-squares-from-one = 从 1 起的行列坐标
notation-move-numbers = 标有步数的棋盘
notation-colours-from-zero = 从 0 起的颜色编号
notation-colours-from-one = 从 1 起的颜色编号
notation-named-colours = 每个名称后跟一种颜色
notation-marked-grids = 标出路线的网格
notation-moves = 字母 U、D、L、R

# How a form differs from the catalog's problem
variant-from-one = 元素是 1 到 n。
variant-from-zero = 元素是 0 到 n - 1。
variant-rising-set = 各数互不相同，且按升序排列。
variant-sorted-letters = 字母按字母表顺序排列。
variant-best-first = 物品按单位重量的价值降序排列。
variant-ones-are-open = 1 表示通路，起点和终点都是通路。
variant-zeros-are-open = 0 表示通路，起点和终点都是通路。
variant-ones-right-and-down = 1 表示通路，起点和终点都是通路，且只向右和向下走。
variant-zeros-right-and-down = 0 表示通路，起点和终点都是通路，且只向右和向下走。

# Why something is no answer. Each is a clause.
rule-no-knights-move = 第 { $number } 步不是马步
rule-square-twice = 它两次落在 ({ $row },{ $col })
rule-too-many-colours = 它用的颜色超过了 { $most } 种
rule-same-colour = 顶点 { $one } 和 { $other }（从 0 起）相邻且颜色相同
rule-not-open = 它走进了不通的格子
rule-no-route = 它的格子没有把起点和终点连起来
