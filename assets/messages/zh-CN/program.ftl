source-too-large = 源文件最大为 1 MiB
source-unknown-language = 源文件名必须以 .py、.c、.cpp、.cc、.cxx、.java、.js、.mjs 或 .cjs 结尾
source-unreadable = 无法把它当作源代码来读
source-too-deep = 第 { $line } 行的嵌套超过 { $most } 层

entry-last-solution = 文件里有 { $count } 个名为 Solution 的类，这里用的是最后一个。
entry-left-out = 第 { $lines } 行已略去（共 { $count } 处）：它们调用该函数，或需要程序自己的输入输出。
entry-python-2 = 这是 Python 2 的代码，所以整数的 / 和在那里一样向下取整。
entry-no-input = 程序要读取输入，但没有得到任何输入。请加上 --stdin FILE，或在播放器里按 e。
entry-unread-arguments = 这个文件按完整的程序运行，但它似乎不读取命令行参数。要把参数传给某个函数，请用 --function 指定它。
entry-none = 没有可调用的函数，也不是完整的程序
entry-no-such = 没有能从外部调用的函数“{ $name }”；现有的是 { $names }
entry-which = 请用 --function 指定要调用哪一个：{ $names }

argument-missing = 缺少 { $name }：函数是 { $function }{ $names }
argument-extra = 参数太多：函数是 { $function }{ $names }
argument-not-a-truth = “{ $text }”既不是 true 也不是 false
argument-not-a-decimal = “{ $text }”不是数
argument-not-a-character = “{ $text }”不是单个字符
argument-too-large = { $text } 太大：必须能用 { $bits } 位表示
argument-no-notation = 只能传入数、字符串、二叉树、链表以及由它们组成的列表
argument-no-parent = 第 { $number } 项没有父结点：二叉树要按层书写，每个非 null 的结点各有两项作为子结点
argument-stdin-for-function = --stdin 用于完整的程序，而这个文件从函数进入：请直接给出参数
argument-stdin-too-large = 程序的输入最大为 64 MiB

toolchain-python = 运行 Python 需要 Python 3.8 或更新版本：请安装，或用 PYTHON 指定
toolchain-cpp = 运行 C++ 需要 g++ 8 或更新版本（Windows 上用 MinGW-w64），或 clang++：请安装其一，或用 CXX 指定
toolchain-c = 运行 C 需要 gcc 8 或更新版本（Windows 上用 MinGW-w64），或 clang：请安装其一，或用 CC 指定
toolchain-javascript = 运行 JavaScript 需要 Node.js 16 或更新版本：请安装，或用 NODE 指定
toolchain-java = 运行 Java 需要 JDK 11 或更新版本：请安装，或用 JAVA_HOME 指定其目录
toolchain-misnamed = { $variable } 是“{ $value }”，但那里没有所需的工具；{ $advice }
toolchain-unfit = { $path } 版本太旧或无法运行（{ $said }）；{ $advice }
toolchain-no-package = 代码需要 { $name }，但它没有安装，也不在该文件旁边
toolchain-old-name = 代码用到了 { $name }，只有 { $version } 才有它
toolchain-older-version = 代码用到了 { $name }，这需要 { $needed } 或更新版本，而本机安装的版本较旧

build-error-at = 第 { $line } 行：{ $message }（位于 `{ $code }`）
build-error = 无法编译：{ $message }
build-wide-mark = “{ $mark }”是全角字符，请切换到英文输入法重新输入
build-too-slow = 运行 { $seconds } 秒后仍未结束

process-not-started = 无法启动 { $program }：{ $cause }
process-not-finished = { $program } 没有运行完：{ $cause }
process-no-scratch = 无法在 { $folder } 写入临时文件：{ $cause }
process-disk-full = 磁盘已满：请为临时目录腾出空间
process-not-available = 代码要读取输入或使用文件，但用我们的输入运行时，它位于空目录中，也没有标准输入（{ $cause }）
process-left-out = 代码需要全局变量 { $name }，但给它赋值的那一行要读取输入或调用该函数，已被略去
process-cannot-call = 无法调用该函数：{ $cause }
process-stopped = 已停止
process-ended = 函数还没返回，程序就结束了
process-unsuited-arguments = 实参与函数的形参类型不符

probes-macros = 有些行（例如用宏写的循环）无法跟踪，已跳过。
probes-only-lines = 加上变量探针后这个文件无法编译，所以只显示调用和行。
probes-only-calls = 加上行探针后这个文件无法编译，所以只显示调用。

crash-index = 下标 { $index } 越界：长度是 { $length }
crash-array = 数组下标越界
crash-empty = 从空容器中读取或删除了元素
crash-division = 除以零
crash-no-return = 函数结束时没有返回值
crash-memory = 访问了不属于自己的内存（段错误）
crash-overflow = 这一行分配的内存被越界写入
crash-no-string-end = 结果里有一个字符串末尾没有 '\0'，它的内存是这一行分配的
crash-too-many-bytes = 要复制或填充 { $count } 个字节，而这块内存只有 { $size } 个
crash-freed = 使用了已经释放的内存
crash-bad-result = 结果或它的各行长度里有一个从未赋值的指针
crash-uncaught = 未捕获的异常：{ $message }
crash-aborted = 程序异常终止
plain-crash = 程序崩溃了：{ $message }
plain-too-deep = 调用的深度超过了栈的容量。它总能走到终止条件吗？
plain-too-long = 它已经运行了一分钟，达到了上限。如果怀疑它不会结束，可以在播放器里看它在哪里打转。
plain-out-of-memory = 内存耗尽。上限是 2 GiB。
plain-prints-too-much = 输出已达到 16 MiB，这是 --format json 的上限。

blank-watch = 观看：tui-backtrack { $file }
blank-check = 检查：tui-backtrack check { $file }
blank-no-function = LeetCode 没有 { $problem } 对应的函数，所以无法写出空白解答
