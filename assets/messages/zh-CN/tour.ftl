help-learn = 十分钟学会回溯，一次按一个键
help-learn-details = 从 4 皇后开始的一堂课，依次引入递归栈、代码和搜索树。然后做练习，再写出第一份解法并接受检查。想继续学的话，后面还有剪枝、错误和数独。`tour` 是同一个命令。
help-learn-examples =
    tui-backtrack learn

tour-title = 入门
tour-row = 学习回溯
tour-about = 十分钟，从四个皇后学到写出自己的第一份解法。按键由你来按。
tour-press = 请按 `{ $key }`。
tour-press-times = 请按 `{ $key }` { $times } 次。
tour-watch = 看它运行。按 `Space` 暂停。
tour-press-to-go-on = 按 `Enter` 继续。
tour-press-to-practise = 按 `Enter` 开始练习。
tour-press-to-write = 按 `Enter` 生成一个文件来写。
tour-press-to-leave = 按 `Enter` 回到菜单。
tour-progress-more = 选学：{ $number } / { $count }
key-tour-next = 下一站
key-tour-back = 上一站
key-tour-chapter = 下一章、上一章
hint-tour-next = 下一站
hint-tour-back = 上一站
hint-tour-chapter = 换章

tour-chapter-board = 选择、排除、撤销
tour-puzzle = 在棋盘上放 4 个皇后，使她们互不攻击。皇后能攻击同一行、同一列和同一斜线。回溯法每次只做一个选择，逐步拼出解：这里是从上到下，为每一行选一列。
tour-choose = 第 0 列是第一个选择，它是安全的，于是放上皇后。她刚放下时，格子是黄色的。她能攻击到的格子都有一个红点。棋盘下面的那句话，总会说明这一步做了什么、为什么。
tour-reject = 第 1 行试了第 0 列和第 1 列，都会被攻击。`✗` 表示被排除的选择，造成冲突的皇后站在橙色格子上。每次排除都是节省：以这种方式开头的棋盘，一个也不用再摆。
tour-dead-end = 第 1 行选了第 2 列。接着第 2 行的四个格子都试过，都被排除了：它们都有红点。这是一条死路。第 2 行自己无法补救，所以一定是前面的某个选择错了。
tour-backtrack = 这就是回溯：撤销最近的一个选择，记作 `↩`，紫色格子上的皇后被拿掉。第 1 行接着试下一列，就像从没试过第 2 列一样。整个方法就是这样。任何时候都可以按 `←` 退一步。

tour-chapter-stack = 递归栈
tour-stack = 它怎么知道从哪里继续？每一行由函数的一次调用来填，递归栈按深度列出还没返回的调用。`▸` 是正在运行的那一层。其余各层在等待，方括号里是它正在尝试的列：`[3]`。
tour-stack-marks = 每层调用都有自己的循环，并记得走到了哪里。`✗0` 被排除了。`↩2` 放置过，没有得到解，已经撤销。没有标记的数字还没轮到，带底色的是这一步处理的。

tour-chapter-code = 代码
tour-code = 这就是那个函数，刚刚为第 3 行调用。`▸` 标出执行这一步的那一行。每层调用先看是否已经得到一个解；如果没有，就逐个检查各个选择，用 `continue` 排除。这里四列都通不过。按 `b` 会运行到下一次回溯。
tour-template = 核心就在这里：放皇后，为下一行调用 `backtrack`，再把皇后拿掉。所有调用共用一块棋盘，所以每一层都要把它恢复原样。这里的每道题都是同一个函数，只是选择和检查各不相同。

tour-chapter-tree = 搜索是一棵树
tour-tree = 这是到目前为止试过的一切。`•` 是根，也就是第一次调用。每次调用下面挂着它的各个选择，放置了的选择又是一次调用：循环是横向的，递归是纵向的。按 `n` 会运行到下一个解。
tour-answer = `★` 表示这层调用收集了一个解。通向它的那条带方括号的路径就是递归栈：程序只保存这条路径，从不保存整棵树。第一个 `↩0` 下面的全部工作，只证明了角上不能放皇后。
tour-whole-tree = 现在搜索结束了。`✓1` 试过，并且得到了解；`↩3` 没有得到解。放不下的树枝会折叠起来。这棵树大部分是被排除的选择，按大写的 `X` 可以隐藏它们。
tour-bare-tree = 这就是整棵调用树，只有 17 次调用；而每行放一个皇后的摆法有 256 种。可以从菜单把任何一道题放进播放器。在那里，`Tab` 切换面板，`z` 放大一个面板，`?` 解释按键和标记。
tour-plot = “已得的解”收着找到的每个解。下面的小图是到目前为止的搜索：高度是递归栈的深度，绿色表示解，黄色是当前这一步。它旁边是整次搜索已完成的比例。
tour-folded = 8 皇后的树比屏幕还大。这时走完的树枝会折叠：`…` 后面是它的步数，`★×1` 表示其中有一个解。如果路径太深放不下，它的上段就从根开始横着画：`•─[0]─[5]`。

tour-chapter-pruning = 剪枝
tour-numbers = 换一道题：从 1 到 4 中按递增顺序选 3 个数。最上面一排是循环可以试的数，从 `start` 开始。path 是已经选好的数，下面的长条表示选了几个。方法和之前完全一样。
tour-left = 在这棵树里，边上写着选择，下面的方框里是当前路径。蓝色方框是还没返回的调用，绿色的是解。地方够时，`{"{"}3,4{"}"}` 是那一层调用可以选的数。
tour-cut = 路径 [2] 还需要两个数，而从 4 往后只剩一个。后面的选择不会更好，所以循环用 `break` 结束。这就是剪枝，记作 `✂`。按 `x` 会在这一行设一个断点。
tour-breakpoint = `●` 就是断点。搜索每次运行到这里都会暂停，按 `c` 直接跳到下一次。断点也可以设在盘面的格子上，或者递归栈的某一层上。
tour-cut-off = `✂3` 是剪枝，`-` 是它后面再也没试的选择。排除只去掉一个选择，剪枝去掉剩下的全部。没有这条规则，同样的 4 个解要用 62 步，而不是 45 步。

tour-chapter-duplicates = 去重
tour-down = 列出 [1,2,2] 的所有子集，每个只列一次。这里每层调用都收集一个解，所以每个节点都有 `★`。第二个 2 刚刚接在第一个下面被选中，这是对的：[1,2,2] 是一个子集。
tour-across = `=2` 表示重复：同一个循环已经试过 2，再选只会长出同样的树枝。相同的值可以在树枝上先后出现，但不能在同一树层出现。排序让它们相邻，检查才看得到。

tour-chapter-bug = 一个错误
tour-bug = 把那个检查里的 `i > start` 写成 `i > 0`，它就分不清树枝和树层了。`!` 标出有错的那一行。它刚刚跳过了一个需要的 2。按 `End` 跳到搜索的结尾。
tour-harm = 少了两个解，列表里指出了是哪两个。在播放器里，`d` 跳到搜索第一次出错的那一步，`s` 提供其他经典错误。

tour-chapter-sudoku = 找到一个解就停
tour-culprit = 在数独里，一层调用填一个格子：r1c3 是第 1 行第 3 列。粗体是题目给的。`✗1` 被排除了，和它冲突的是 `(1)`。地方够时，小数字表示格子里还能填什么；`∅` 是什么都填不了。
tour-solved = 格子填满了。皇后问题要所有的解，所以每找到一个都会撤销并继续。数独只要一个。请留意递归栈和盘面。
tour-return-true = 递归栈在变空，盘面却保持填满：`return True` 一路向上，每一层都在撤销之前就返回了。如果不理会递归调用的返回值，程序会找到解，然后又把它擦掉。

tour-chapter-strategy = 更好的顺序
tour-no-candidate = 一道完整的数独，按阅读顺序填。盘面上有 `∅`，这条树枝就注定失败，但搜索要走到那里才会发现。在播放器里，`w` 从一次排除跳回造成它的那一步。
tour-slow = 一共用了 50,228 步。都花在哪里了？按 `m` 在盘面上显示热力图。
tour-heat = 颜色表示每个格子被填过多少次，见盘面下方的色标。前面的猜测让搜索把中间几行重做了几百遍。
tour-clever = 这里每层调用都挑候选数最少的格子，344 步就够了。函数、规则和解都没变，变的只是顺序。在播放器里，`s` 选择策略，`v` 对比两种策略。

tour-chapter-practice = 轮到你了
tour-practice = 选择、排除、深入、撤销：回溯就是这些。现在由你来当算法，在每个决定前说出接下来会怎样。答错了会告诉你原因，还可以再试。
tour-write = 现在自己写一个：列出几个数的所有排列，比如 [1,2,3]。用的就是这个函数：这里每层调用选一列，那里每层调用选下一个数，并排除已经用过的数。没有斜线要检查。
tour-write-title = 你的第一份解法
tour-write-hint = 写在哪个文件里。扩展名决定语言：.py、.c、.cpp、.java 或 .js。文件已经存在的话，只会打开，不会覆盖。
tour-writing = 用你的编辑器打开这个文件，把函数补全。路径满了，就保存它的一份副本；否则对每个还没用过的数：加入路径，递归，再把它拿掉。
tour-writing-waits = 写好后保存，它就会在这里运行并接受检查。

tour-chapter-more = 选学内容
tour-more = 这堂课到此结束，按 `Esc` 离开。后面是选学内容：剪枝、断点、错误、数独、热力图和对比。先让这次搜索运行到结束：即使找到了解，它也会撤销，继续寻找别的解。

tour-page-title = 十分钟学会回溯
tour-page-intro =
    `tui-backtrack learn --lang zh-CN` 会在程序里讲这堂课。想照着本页做，就输入各条命令：它会打开播放器并停在某一步，
    命令下面引用的就是屏幕上的那句话。按 `q` 退出。[English](tour.md)
tour-page-code = 按 `Tab` 直到选中代码。
tour-page-tree = 按 `Tab` 直到选中搜索树。
tour-page-answers = 按 `Tab` 直到选中“已得的解”。
tour-page-after-template =
    ```text
    def backtrack():                 # 调用
        if done():
            record()                 # 收集解
            return
        for choice in choices():
            if not allowed(choice):
                continue             # 排除
            apply(choice)            # 放置
            backtrack()
            undo(choice)             # 撤销
        return                       # 返回
    ```

    每条注释是一种步骤。按 `p` 可以把代码换成 C++。
tour-page-after-cut-off =
    输入越大，差距越大：`tui-backtrack compare combinations 20 16` 显示，有这条规则时调用 20,349 次，没有时 1,047,225 次。
tour-page-after-practice =
    ```sh
    tui-backtrack practice queens 4 --lang zh-CN
    ```
tour-page-after-write =
    下面的命令会生成一个写明了题意的空白文件，用你的编辑器把它补全。

    ```sh
    tui-backtrack export permutations --blank -o permutations.py --lang zh-CN
    ```

    `check permutations.py` 会指出哪里有错，[播放器](own-code.zh-CN.md)可以观看你的代码运行。
tour-page-after-clever =
    只输入 `tui-backtrack` 会打开菜单。在任何一道题里，`i` 讲解题目，`e` 换成你自己的输入，`y` 复制一条能回到当前这一步的命令。
    其余内容见[练习](practice.md)和[播放器](player.md)。
