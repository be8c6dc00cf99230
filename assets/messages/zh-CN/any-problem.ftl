# The verdict, by the user's own cases or right solution
any-passes = { $file } 通过了你的 { $inputs } 个用例。
any-agrees = { $file } 在全部 { $inputs } 个输入上都与 { $right } 一致。
any-wrong = { $file } 结果不对。
any-crash = { $file } 崩溃了。
any-endless = { $file } 停不下来。
any-slow = { $file } 太慢。
any-nothing = （没有内容）
any-from-line = （从第 { $line } 行起）
check-slow-time = 它在这个输入上用了 { $seconds } 秒处理器时间后被中止。
check-only-the-order = 只是顺序不同。如果任何顺序都可以，请加上 --any-order。
check-too-few-cases = 用例太少，修改可能碰巧通过，所以没有寻找修改办法。
check-never-recurses = 它从不递归，所以可能不是回溯。
cases-which = 这是用例 { $case }。
cases-no-output = { $case } 没有输出，已跳过。
like-our-input = 这个输入是仿照你的例子生成的，请确认题目允许它。
like-fails-beyond = 它在 { $input } 上失败了，但这个输入超出了你的例子的范围，所以不计入判定。如果题目允许它，请再用一个 --like 给出它。
like-scope = 这些输入都在你的例子所示的范围之内。如果题目允许更多，请再用 --like 给出一个这样的例子。
like-range = { $least } 到 { $most }
like-list = { $count } { $most ->
       *[other] 项
    }
like-distinct = { $list }，互不相同
like-sorted = { $list }，已排序
like-each = { $list }，每个是 { $item }
like-tree = 一棵树，有 { $list }
like-letters = { $count } { $most ->
       *[other] 个字符
    }，取自 { $alphabet }
like-words = { $count } 个单词
like-expression = 换了字母的例子
like-one-of = 例子中的值

# What cannot be judged
check-not-judged = 无法评判：{ $cause }。
check-needs-inputs = 没有可试的输入；请用 ARG 或 --stdin 给出一个，或用 --cases、--like、--generator 给出多个
check-needs-result = 不知道这个输入的正确结果；请用 --expect 给出结果，或用 --against 给出正确解法
criteria-need-against = 生成的输入需要正确解法来给出结果；请用 --against 指定
criteria-like-and-generator = 输入来自 --like 或 --generator，不能两个都用
criteria-expect-needs-input = --expect 是某一个输入的结果；请用 ARG 或 --stdin 给出这个输入
cases-none = 里面没有用例：文件夹里应有 NAME.in 以及 NAME.ans 或 NAME.out，文件里应有“input:”和“output:”行
cases-all-lack-output = 所有用例都没有输出；请为每个用例加上 NAME.ans 或 NAME.out，或用 --against 给出正确解法
cases-too-many = 用例超过了上限 { $most } 个
cases-too-large = 超过了单个用例的上限 { $most } MiB
cases-not-text = 它不是文本，或是没有字节序标记的 UTF-16；请另存为 UTF-8
cases-no-heading = { $place }：每个用例都要以“input:”行开头
cases-unreadable = 读不懂 { $case }：{ $cause }
cases-too-many-values = 它有 { $values } 个值，而 { $name } 只接受 { $takes } 个
cases-contradicted = { $case } 给出的结果不对，这个输入的正确结果是 { $result }
against-fails = 正确解法 { $file } 在 { $input } 上{ $cause }
against-other-kind = 正确解法 { $file } 和这个文件必须都是函数，或都是完整的程序
against-other-params = { $name } 的参数个数与正确解法 { $file } 里的 { $other } 不同
like-unreadable = 读不懂 --like { $example }：{ $cause }
like-other-count = 它的参数个数与第一个例子不同
like-needs-function = --like 用于函数，而 { $file } 是完整的程序；请改用 --generator
generator-fails = 生成器 { $file } 以 { $words } 运行时{ $cause }
generator-unreadable = 生成器 { $file } 的输出不能作为这个函数的输入：{ $cause }
generator-silent = 没有输出
generator-too-long = 输出超过了上限 1 MiB
checker-fails = 检查器 { $file } { $cause }
checker-rejects-the-answer = 连正确答案本身也不接受
tool-crashes = 崩溃了（{ $message }）
tool-crashes-at = 在第 { $line } 行崩溃了（{ $message }）
tool-does-not-finish = 停不下来
tool-prints-too-much = 不停地输出
tool-status = 以状态 { $status } 结束

# A class
class-empty = 里面没有可检查的源文件
class-too-many = 共有 { $count } 个文件，上限是 { $most } 个
class-not-confined = 它可能不只是计算和打印，而这个系统无法限制它；要运行它，请单独检查这个文件
class-file = 文件
class-verdict = 结论
class-passed = 通过
class-line = 行
class-remark = 备注
class-fails-on = 在 { $input } 上出错
class-no-recursion = 没有递归
class-totals = 共 { $files } 个文件：{ $counts }。
class-mistakes = 最常见的错误：

help-option-expect = 用 ARG 或 --stdin 给出的那个输入的正确结果
help-option-cases = 输入及其正确输出：含 NAME.in 和 NAME.ans 或 NAME.out 的文件夹，或 leetgo 的 testcases.txt
help-option-against = 用来对拍的正确解法，可以是任何能运行的语言
help-option-like = 与 --against 同用：函数参数的一个例子，用来生成输入；可重复
help-option-generator = 与 --against 同用：输出一个输入的程序，以 GEN SEED SIZE 运行
help-option-any-order = 结果的各项或程序输出的各行可以是任何顺序
help-option-checker = 评判输出的程序，以 PROGRAM INPUT OUTPUT ANSWER 运行
