# 每类错误有一个名称、一句针对用户代码的说明和一段讲解。

mistake-saved-without-copy = 保存时没有复制
mistake-saved-without-copy-why = 第 { $line } 行保存的是 `{ $subject }` 本身而不是副本，所以 `{ $subject }` 一变，已保存的解也跟着变。应保存 `{ $remedy }`。
mistake-saved-without-copy-lesson = 搜索只用一个列表来记录路径，并不停地往里加、往外取。保存这个列表，只是给它多起了一个名字。于是已保存的解会随搜索一起变化，最后全都一样，往往是空的。应当保存一份副本，之后就没有谁会再改动它。

mistake-missing-undo = 选择没有撤销
mistake-missing-undo-why = 搜索返回后，第 { $other } 行对 `{ $subject }` 的修改没有撤销。第 { $line } 行处缺少 `{ $remedy }`。
mistake-missing-undo-lesson = 回溯有三步：选择、深入、撤销。不撤销的话，下一个选择就从上一个选择留下的状态出发，而不是从同一个起点出发。路径越来越长，总和越来越大，标记一直留着，于是解会缺失或出错。递归调用之前每做一处修改，之后就要做一处相反的修改。

mistake-wrong-undo = 撤销与选择不对应
mistake-wrong-undo-why = 第 { $line } 行没有把 `{ $subject }` 恢复成第 { $other } 行之前的样子。应当用 `{ $remedy }`。
mistake-wrong-undo-lesson = 递归调用结束后，一切都必须和做选择之前完全一样。这里的撤销拿走得太多、太少，或者拿错了东西。于是下一个选择从一个本不该出现的状态出发。把选择和撤销放在一起读：两者必须恰好相反。

mistake-choice-not-made = 选择没有记录
mistake-choice-not-made-why = 第 { $line } 行搜索继续深入，却没有把选择记入 `{ $subject }`：缺少 `{ $remedy }`；如果它是标记，之后还要撤销。
mistake-choice-not-made-lesson = 更深的调用只能通过路径和标记得知之前的选择。选择没有写进去，下面的调用就看不到它。于是同一个元素或格子被重复使用，或者没有出现在解里。应在递归调用之前记下选择，调用之后再撤销。

mistake-state-not-reset = 状态留到了下一次调用
mistake-state-not-reset-why = 第 { $line } 行的 `{ $subject }` 在调用结束后还在，并留着那次调用放进去的内容。每次调用开始时应先执行 `{ $remedy }`。
mistake-state-not-reset-lesson = 评测会在同一个进程里多次调用你的函数。全局变量、静态变量和类变量只创建一次，第二次调用会看到第一次留下的内容。所以一个输入单独运行能通过，跟在别的输入后面就不行。应在函数开头重置它，或者改用局部变量。

mistake-shared-default = 默认值被共用
mistake-shared-default-why = 第 { $line } 行 `{ $subject }` 的默认值只创建一次，会留着之前的调用放进去的内容。应在第一次调用时传入一个新的。
mistake-shared-default-lesson = 默认值在定义函数时求值，而不是每次调用时求值。所以作为默认值的列表是所有调用共用的同一个。第二次求解一开始就带着第一次留下的内容。应把列表作为参数传入，或在函数内部创建。

mistake-passed-by-value = 改动的是副本
mistake-passed-by-value-why = 第 { $line } 行的 `{ $subject }` 是副本，对它的修改不会作用到原来的那个上。应加上 `&` 按引用传递。
mistake-passed-by-value-lesson = 不带 `&` 的参数是实参的副本。函数往副本里添加内容，返回时副本就被丢弃了。调用者什么也看不到，结果一直是空的。凡是要替调用者修改的东西，都应按引用传递。

mistake-shared-state = 所有调用共用一个变量
mistake-shared-state-why = 所有调用共用第 { $line } 行的 `{ $subject }`，每次调用都会看到别的调用留下的内容。每次调用应各有一份。
mistake-shared-state-lesson = 有些东西属于整个搜索，有些只属于一次调用，比如本层循环已试过的值。后者一旦共用，更深的调用就会改掉上层正在用的内容。于是选择会因为别的层的原因被跳过或弄错。这样的变量应在函数内部创建，或者传副本。

mistake-shared-list = 两个名字指向同一个列表
mistake-shared-list-why = 第 { $line } 行的 `{ $subject }` 与一个之后会被修改的列表共用内容。应改用 `{ $remedy }`。
mistake-shared-list-lesson = 赋值或传参并不会复制列表。两个名字指的是同一个列表，通过一个修改，另一个也看得到。只复制外层列表的话，各行仍然是共用的。凡是要保持不变的都要复制，包括其中的每一行。

mistake-shared-rows = 所有的行是同一个列表
mistake-shared-rows-why = 第 { $line } 行 `{ $subject }` 的所有行是同一个列表，改一行就等于改了每一行。应写成 `{ $remedy }`。
mistake-shared-rows-lesson = 列表乘法只是重复其中的元素，并不复制。只含一行的列表乘以 n，得到的是同一行重复 n 次。所以往一个格子里放东西，整列都会跟着变。应当用推导式为每一行各建一个列表。

mistake-hidden-variable = 新变量遮住了原来的变量
mistake-hidden-variable-why = 第 { $line } 行的 `{ $subject }` 是一个新的变量或列表，其余代码用的那个从未被修改。这里需要 `{ $remedy }`。
mistake-hidden-variable-lesson = 声明，或者函数内的赋值，可能用旧名字产生一个新变量。此后这个名字指的是新变量，旧变量保持原值。读旧变量的代码看不到任何变化。应修改已有的变量，而不是另建一个。

mistake-never-initialised = 变量没有初值
mistake-never-initialised-why = 第 { $line } 行没有给 `{ $subject }` 初值，它里面是内存中残留的内容。应初始化为 0 或 false。
mistake-never-initialised-lesson = 局部变量和局部数组不会自动清零。里面是之前的调用留在那块内存里的内容。代码可能这次能运行，下次或换台机器就出错。声明变量时就应给它一个值。

mistake-cached-side-effects = 被缓存的调用不会执行
mistake-cached-side-effects-why = 由于第 { $line } 行，参数与之前相同的调用不会再执行，而它本该做别的事。应去掉这一行。
mistake-cached-side-effects-lesson = 只有函数的结果完全由参数决定时，缓存才是对的。这个函数还会读写路径、标记或结果。缓存代替它作答时，这些事都不会发生。应去掉缓存，或者把所有相关状态都作为参数并把解作为返回值。

mistake-result-ignored = 返回值被忽略
mistake-result-ignored-why = 第 { $line } 行调用了 `{ $subject }` 却丢掉了结果，搜索就像什么也没找到一样继续进行。应写成 `{ $remedy }`。
mistake-result-ignored-lesson = 一次调用只能通过返回值告诉调用者它找到了什么。没有人看返回值，深处的成功就传不到顶层。搜索会继续下去，撤销已经得到的结果，最后像失败了一样结束。每次递归调用的结果都要判断或保留，一旦成功就立即向上返回。

mistake-returns-first-choice = 只试了第一个选择
mistake-returns-first-choice-why = 第 { $line } 行不论 `{ $subject }` 成败都直接返回，这个选择失败时其他选择就没有机会了。应写成 `{ $remedy }`。
mistake-returns-first-choice-lesson = `return` 会结束整个调用，循环也一并结束。只有选择成功时，直接返回它的结果才是对的。它失败时，别的选择仍可能成功，而再试一次正是回溯的含义。成功就返回，否则撤销选择并继续。

mistake-result-overwritten = 结果被覆盖
mistake-result-overwritten-why = 第 { $line } 行覆盖了 `{ $subject }`，之前的内容就丢了。应赋值为 `{ $remedy }`。
mistake-result-overwritten-lesson = 汇总多次尝试的变量必须保留之前的结果。直接赋值只会留下最后一次。只要成功之后跟着一次失败，成功就丢了。应把新结果与旧结果合并，或者一有定论就停止。

mistake-best-overwritten = 最优结果被覆盖
mistake-best-overwritten-why = 第 { $line } 行即使遇到更差的结果，也会覆盖 `{ $subject }`。应赋值为 `{ $remedy }`。
mistake-best-overwritten-lesson = 求最优解的搜索会以任意顺序遇到好的和差的解。直接赋值只留下最后一个，它是最优的只是碰巧。应把每个新结果与目前的最优结果比较，留下较好的那个。

mistake-result-not-returned = 没有返回结果
mistake-result-not-returned-why = 结果在 `{ $subject }` 里，但函数在第 { $line } 行结束时没有返回它。
mistake-result-not-returned-lesson = 搜索把解收集在一个变量里，它自己并不返回什么。启动搜索的函数必须把这个变量交回去。否则不论搜索做得多好，调用者都一无所获。应在一行里调用搜索，在下一行返回结果。

mistake-new-value-dropped = 新值被丢掉了
mistake-new-value-dropped-why = 第 { $line } 行的 `{ $subject }` 产生一个新值，原来的值并没有变。应写成 `{ $remedy }`。
mistake-new-value-dropped-lesson = 有的函数直接修改列表或字符串，有的则返回修改后的副本。这个函数返回副本，却没有被保存下来。所以这一行毫无效果。应把结果赋给变量。

mistake-changes-in-place = 不返回值的方法
mistake-changes-in-place-why = 第 { $line } 行的 `{ $subject }` 直接修改列表，并不返回值。需要新列表时应写成 `{ $remedy }`。
mistake-changes-in-place-lesson = `append`、`sort` 和 `reverse` 修改的是调用它们的列表。它们的结果是 `None`，而不是列表。使用这个结果的地方得到的就是 `None`。应把它们单独写成一行，或改用产生新列表的表达式。

mistake-removes-by-value = 删错了元素
mistake-removes-by-value-why = 第 { $line } 行的 `{ $subject }` 删掉的不是刚加入的那个元素。应写成 `{ $remedy }`。
mistake-removes-by-value-lesson = 撤销必须拿走选择时放入的那个元素，也就是最后一个。按值 `remove` 删除的是第一个相等的元素，而 Java 里参数为 `int` 的 `remove` 删除的是该下标处的元素。有重复值时，路径的顺序会被打乱，或者程序崩溃。应按位置从末尾删除。

mistake-push-adds-at-front = `push` 加在最前面
mistake-push-adds-at-front-why = 第 { $line } 行的 `{ $subject }` 加在最前面，所以路径读出来是反的。应改用 `{ $remedy }`，并用 `removeLast()` 撤销。
mistake-push-adds-at-front-lesson = 把 `Deque` 当栈用时，压入和弹出都在队首进行。遍历、拼接或复制它也是从队首开始。于是最新的选择排在最前，每个解都是反的。记录路径应使用 `addLast` 和 `removeLast`。

mistake-compared-by-identity = 同一个对象，还是相等的值
mistake-compared-by-identity-why = 第 { $line } 行的 `{ $subject }` 判断的是两者是否为同一个对象，而不是是否相等。应写成 `{ $remedy }`。
mistake-compared-by-identity-lesson = Java 里对字符串和包装类型用 `==`，Python 里用 `is`，比较的都是对象的位置。分别产生的两个值可以相等，却仍是两个对象。这时判断会在你以为成立的地方不成立，尽管小例子上可能看不出来。应比较它们的内容。

mistake-assignment-or-comparison = `=` 与 `==`
mistake-assignment-or-comparison-why = 第 { $line } 行写的是 `{ $subject }`，本意是 `{ $remedy }`。
mistake-assignment-or-comparison-lesson = 一个 `=` 是赋值，两个是判断是否相等。写错了也不会报错。结果是判断改动了只该查看的变量，或者语句什么也没改。判断里用 `==`，语句里用 `=`。

mistake-fractional-division = 带小数的除法
mistake-fractional-division-why = 第 { $line } 行的 `{ $subject }` 得到的是小数。应写成 `{ $remedy }`。
mistake-fractional-division-lesson = `/` 的结果是小数，即使能整除也是如此。小数不能用作下标或范围的端点。本该归为一组的值，比如同一宫里的各行，会变得各不相同。应使用 `//`。

mistake-unsigned-length = 长度不能为负
mistake-unsigned-length-why = 第 { $line } 行的 `{ $subject }` 按无符号数计算，小于 0 的值会变得极大。应写成 `{ $remedy }`。
mistake-unsigned-length-lesson = `size()` 的结果是无符号数，与它一起运算的数也会变成无符号数。真实的值小于 0 时，会绕回成最大的数。与它比较的判断就会得到相反的结果。应先把长度转成 `int`。

mistake-substring-length = `substr` 的参数是长度
mistake-substring-length-why = 第 { $line } 行的 `{ $subject }` 传的是终点，而 `substr` 要的是长度。应写成 `{ $remedy }`。
mistake-substring-length-lesson = `substr` 的第二个参数是要取多少个字符。它不是结束位置的下标。只有从 0 开始的片段两者才一致，后面的片段都会过长。应当用终点减去起点。

mistake-array-as-text = 数组的 `toString`
mistake-array-as-text-why = 第 { $line } 行的 `{ $subject }` 得到的是数组的地址，而不是其中的字符。应写成 `{ $remedy }`。
mistake-array-as-text-lesson = 数组不会自己写出其中的元素。它的 `toString` 给出的是类型和一个数，比如 `[C@1b6d3586`。进入结果的正是这个。应当用这些字符构造一个 `String`。

mistake-digit-or-number = 数字字符不是数值
mistake-digit-or-number-why = 第 { $line } 行的 `{ $subject }` 混淆了数字字符和它的数值。应写成 `{ $remedy }`。
mistake-digit-or-number-lesson = 字符 `'7'` 和数值 7 是不同的值。它们永远不相等，字符用作下标或参与运算时，要么按编码计算，要么直接报错。于是判断总是朝一个方向，查表也查不对。应在两者交接的地方做转换。

mistake-index-or-item = 下标与元素混淆
mistake-index-or-item-why = 第 { $line } 行写的是 `{ $subject }`，需要的是 `{ $remedy }`：一个是位置，另一个是该位置上的元素。
mistake-index-or-item-lesson = 按位置循环时，手里有两样东西：下标，和该下标处的元素。两者常常都是数，用混了也不会报错。标记通常按位置记，路径和总和则按元素记。每用一次，都想想这里要的是哪一个。

mistake-wrong-form = 值的形式不对
mistake-wrong-form-why = 第 { $line } 行的 `{ $subject }` 不是那里需要的形式。应为 `{ $remedy }`。
mistake-wrong-form-lesson = 同样的选择可以表示成列表、字符串、数，或者嵌套的列表。评测和你调用的每个函数都只接受其中一种。搜索可能是对的，结果却仍不被接受。拿你的一个解和题目的示例逐个括号地对照。

mistake-mistyped-table = 表抄错了
mistake-mistyped-table-why = 第 { $line } 行写的是 `{ $subject }`，而题目里是 `{ $remedy }`。
mistake-mistyped-table-lesson = 搜索从这张表里取得各个选择。表里缺的它找不到，表里多的它都会找出来。只有用到这一项的输入才会出错。应把表和题目逐项核对。

mistake-wrong-container = 容器选错了
mistake-wrong-container-why = 第 { $line } 行的 `{ $subject }` 不能保持搜索所依赖的顺序或重复元素。`{ $remedy }` 可以。
mistake-wrong-container-lesson = 搜索按容器给出的顺序尝试各个选择。哈希表没有顺序，集合会丢掉重复元素。于是最先找到的解不是最小的，或者少了一个选择。应根据需要保留什么来选容器。

mistake-missing-key = 键不存在
mistake-missing-key-why = 第 { $line } 行查询了映射中可能没有的键。需要用 `{ $remedy }` 来处理。
mistake-missing-key-lesson = 映射里只有放进去过的键。搜索也会走到无路可走的地方，而这些地方从未被放进去。查询它们会导致崩溃，或者得不到可遍历的内容。应先判断键是否存在，或使用空的默认值。

mistake-not-sorted = 输入没有排序
mistake-not-sorted-why = 第 { $line } 行时，`{ $subject }` 不是搜索所依赖的顺序。搜索开始前需要 `{ $remedy }`。
mistake-not-sorted-lesson = 跳过与前一个相等的值，前提是相等的值挨在一起。遇到第一个过大的值就停止，前提是后面的值都更大。输入的顺序是任意的，于是解会重复或丢失。应在第一次调用之前排一次序。

mistake-sorted-as-text = 数字被当作文本排序
mistake-sorted-as-text-why = 第 { $line } 行的 `{ $subject }` 把数字当作文本排序，10 会排在 2 前面。应写成 `{ $remedy }`。
mistake-sorted-as-text-lesson = 不给比较函数时，JavaScript 的 `sort` 会把每个元素转成字符串再排序。数字都只有一位时看不出问题。有更大的数或负数时，遇到第一个过大的值就停下的搜索会漏掉答案。请给 `sort` 一个比较函数。
mistake-loops-over-keys = `in` 给出的是键
mistake-loops-over-keys-why = 第 { $line } 行的 `{ $subject }` 遍历的是键，而键是字符串。应写成 `{ $remedy }`。
mistake-loops-over-keys-lesson = `for ... in` 给出的是数组的键 "0"、"1" 等，而不是元素。它们是字符串，所以 `i + 1` 得到 "01"。遍历元素用 `for ... of`，遍历下标用计数循环。
mistake-too-little-memory = 字节数不够
mistake-too-little-memory-why = 第 { $line } 行的 `{ $subject }` 字节数算少了。应写成 `{ $remedy }`。
mistake-too-little-memory-lesson = `malloc`、`memcpy` 和 `memset` 按字节计数，而不是按元素。所以要乘以一个元素的大小；对于由多行组成的列表，那是指针的大小。字符串还要多一个字节存放结尾。答案列表必须装得下最大输入的全部答案。
mistake-missing-test = 缺少一个判断
mistake-missing-test-why = 第 { $line } 行处缺少一个判断：当 `{ $remedy }` 时，没有任何判断拦下这个选择。
mistake-missing-test-lesson = 只要判断放行，搜索就会把它构造出来。题目的每条规则都需要一个判断，而其中一条没有。于是违反这条规则的东西也被当成了解。对照题目逐条检查，找出负责每条规则的那一行。

mistake-missing-stop = 没有让搜索停下的条件
mistake-missing-stop-why = 第 { $line } 行处，搜索越过目标之后没有任何条件让它停下：当 `{ $remedy }` 时必须返回。
mistake-missing-stop-lesson = 递归既需要成功的出口，也需要失败的出口。越过目标的路径永远不会再恰好等于目标。没有相应的判断，调用只会越来越深，或者读到末尾之外。一旦不可能再达到目标，就应返回。

mistake-missing-case = 最小的输入
mistake-missing-case-why = 第 { $line } 行处没有处理 `{ $remedy }` 的输入。
mistake-missing-case-lesson = 输入为空时，搜索还没做任何选择就已经完成。于是它把空路径当作一个解保存下来。而题目此时要的可能是没有解。应在搜索开始之前先处理这种输入。

mistake-saved-too-soon = 还不完整就保存了
mistake-saved-too-soon-why = 第 { $line } 行处，即使 `{ $remedy }` 也会被当作解。这一点也必须判断。
mistake-saved-too-soon-lesson = 一个解常常要同时满足两个条件，比如总和正确并且个数正确。这段代码只判断了一个，把另一个当成了理所当然。于是只满足前者的路径也被保存了。所有条件都成立时才应保存。

mistake-duplicates-not-skipped = 相同的选择试了两次
mistake-duplicates-not-skipped-why = 第 { $line } 行处，搜索又试了一个本层已经试过的值。当 `{ $remedy }` 时必须跳过。
mistake-duplicates-not-skipped-lesson = 两个相等的元素会得到完全相同的解。同一个循环把两个都试一遍，这些解就都会出现两次。路径更深处的相等元素是另一回事，必须允许。在同一个循环里，每个值只试一次。

mistake-skips-too-much = 跳过的重复值太多
mistake-skips-too-much-why = 第 { $line } 行的判断把作为本层第一个选择的相等值也跳过了。其中的 `{ $subject }` 应为 `{ $remedy }`。
mistake-skips-too-much-lesson = 只有同一个循环刚试过相同的值，才算重复。如果前一个是上层调用选的，那么这是路径里的第二个相同值，是允许的。两种情况都跳过，就会丢掉所有含重复值的解。只应在本层循环的第一个选择之后才跳过。

mistake-no-start-index = 每次调用都从头开始
mistake-no-start-index-why = 第 { $line } 行的循环在每次调用中都从头开始，同样的元素会以另一种顺序再被选一遍。应增加一个表示起点的参数，并传入 `{ $remedy }`。
mistake-no-start-index-lesson = 组合不计顺序：先 2 后 3 和先 3 后 2 是一样的。总是从第一个元素开始的循环会把两种都构造出来。办法是只按一种顺序选，不回头。告诉每次调用从哪里开始：元素可以重复使用就从当前元素开始，否则从下一个开始。

mistake-off-the-edge = 走出了网格
mistake-off-the-edge-why = 第 { $line } 行处，当 `{ $remedy }` 时，没有任何判断阻止走出网格。
mistake-off-the-edge-lesson = 每次走向相邻格子，都可能从四条边中的任何一条走出去。在那里读取会崩溃，或者读到别的东西：Python 的下标 -1 会绕到另一头。于是搜索穿过了边界。读格子之前，应先判断行和列的两端。

mistake-missing-return = 代码继续往下执行
mistake-missing-return-why = 第 { $line } 行之后已经无事可做，代码却继续往下执行：缺少 `{ $remedy }`。
mistake-missing-return-lesson = 保存一个解或者发现死路，并不会结束这次调用。下面的代码仍会在一条已经完整的路径上执行。它们会读到末尾之外，或者在不该再动的路径上继续添加。这样的分支应以自己的 `return`、`break` 或 `continue` 结束。

mistake-wrong-jump = 退出的方式不对
mistake-wrong-jump-why = 第 { $line } 行写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-jump-lesson = `continue` 放弃一个选择，`break` 放弃剩下的所有选择，`return` 结束整个调用并把结果交给调用者。放弃得太多会丢解，太少则会放过错误的解。只有后面的选择也必定失败时才应离开循环。只有解已经完整时才应返回成功。

mistake-stops-too-soon = 搜索停得太早
mistake-stops-too-soon-why = 第 { $line } 行的 `{ $subject }` 让搜索在这里结束，而后面还有解可找。应去掉它。
mistake-stops-too-soon-lesson = 一个解可能是更长的解的开头，一个选择失败也不代表下一个会失败。在这里退出，就放弃了后面的一切。于是只找到了最前面的解，其余的再也找不到。只有后面不可能再有解时才应退出。

mistake-loop-stands-still = 循环原地不动
mistake-loop-stands-still-why = 第 { $line } 行处，循环进入下一轮时 `{ $subject }` 没有变：缺少 `{ $remedy }`。
mistake-loop-stands-still-lesson = 只有循环体改变了被判断的东西，`while` 循环才会前进。循环体的每条路径都必须这样做，`continue` 也不例外。这条路径上没有，于是同一轮永远重复。应在每条路径上都更新计数器，或改用 `for` 循环。

mistake-argument-changes-variable = 实参改动了变量
mistake-argument-changes-variable-why = 第 { $line } 行的 `{ $subject }` 改动了调用者自己的变量。应传入 `{ $remedy }`。
mistake-argument-changes-variable-lesson = `i++` 传的是旧值，之后才修改 `i`。`++i` 和 `+=` 传的是新值，但同样会修改变量。于是调用者的下一个选择从错误的数出发。应传入一个算式，这样就没有什么需要撤销。

mistake-precedence = 运算符的优先级
mistake-precedence-why = 第 { $line } 行的 `{ $subject }` 没有按本意分组。应写成 `{ $remedy }`。
mistake-precedence-lesson = 运算符并不是从左到右依次计算的。“与”比“或”优先，`+` 和 `-` 比移位优先。所以表达式是合法的，含义却不同。两类运算符相遇的地方都应加括号。

mistake-else-hides-branch = `else` 挡住了一个选择
mistake-else-hides-branch-why = 只有前一个判断不成立时才会走到第 { $line } 行的判断，而两个选择都必须尝试。应改成单独的 `if`。
mistake-else-hides-branch-lesson = `if` 和它的 `else` 只会执行一个。搜索必须把每个允许的选择依次都试一遍。用了 `else`，只有第一个不允许时才会试第二个。应给每个选择各写一个 `if`。

mistake-missing-braces = 缺少花括号
mistake-missing-braces-why = 第 { $line } 行只管到下一个 `;` 为止，尽管从缩进看它下面还有别的语句。应把整个语句体放进花括号，前面不要有 `;`。
mistake-missing-braces-lesson = 编译器不看缩进。没有花括号时，`if` 或循环只管一条语句，单独一个 `;` 也算一条。于是下面的各行每次都会执行。应始终写上花括号。

mistake-misplaced-statement = 语句的位置不对
mistake-misplaced-statement-why = 第 { $line } 行的位置不对。它应当在{ $remedy ->
        [inside] 第 { $other } 行的代码块之内。
        [below] 第 { $other } 行的整个代码块之后，而不是块内。
        [before] 第 { $other } 行之前。
       *[after] 第 { $other } 行之后。
    }
mistake-misplaced-statement-lesson = 语句的位置决定了它执行多少次，以及执行时已经发生了什么。撤销应与选择在同一个代码块里，位于调用之后。放弃应在循环之后，即所有选择都试过之后。想一想这一行是每个选择做一次，还是每次调用做一次。

mistake-needless-statement = 多了一条语句
mistake-needless-statement-why = 第 { $line } 行不该存在：去掉它，搜索就对了。
mistake-needless-statement-lesson = 搜索做的每处修改都应是题目所需要的。这一处要么做了两遍，要么撤销了应当保留的东西。之后的调用就在错误的状态上进行。让每个选择恰好对应一次撤销，多出来的去掉。

mistake-needless-test = 多了一个判断或循环
mistake-needless-test-why = 第 { $line } 行下面的语句应当直接执行一次，不需要这个判断或循环。
mistake-needless-test-lesson = 每个判断都会剪掉一部分搜索，每个循环都会重复一部分。只有题目的规则要求时，这样做才是对的。没有哪条规则要求这一处，所以解会丢失或重复。只保留你说得出理由的判断和循环。

mistake-missing-statement = 缺少一条语句
mistake-missing-statement-why = 第 { $line } 行之前缺少 `{ $remedy }`。
mistake-missing-statement-lesson = 函数的每条执行路径都必须完成自己那份工作。别的路径上做了的事，这条路径上漏掉了。而后面的代码照样依赖它。手动走一遍这条路径，并与其他路径对比。

mistake-missing-branch = 有一个选择从未尝试
mistake-missing-branch-why = 第 { $line } 行处，有一种走法从未尝试。需要 `{ $remedy }`。
mistake-missing-branch-lesson = 搜索只能找到它的选择所能到达的解。不选某个元素也是一种选择，一个格子有四个邻居。漏掉其中一种，所有需要它的解就都没有了。列出从一个位置出发的所有走法，确认每种都有对应的调用。

mistake-wrong-test = 判断的条件不对
mistake-wrong-test-why = 第 { $line } 行的判断写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-test-lesson = 判断决定了搜索沿哪些选择继续。太严会丢解，太宽则会放过错误的解。这类失误大多只在边界上显现：第一个、最后一个，或者两个相等的元素。先用话把规则说清楚，再拿出错的输入手算一遍这个判断。

mistake-wrong-base-case = 终止条件不对
mistake-wrong-base-case-why = 第 { $line } 行判断解是否完整时写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-base-case-lesson = 终止条件说明路径何时成为一个解。它应当恰好在所有选择都已做完、所有要求都已满足时成立。判断早一步成立，解就不完整；永远不成立，就一个解也存不下。算一算做完最后一个选择后各变量的值。

mistake-wrong-loop-range = 循环的范围不对
mistake-wrong-loop-range-why = 第 { $line } 行的循环写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-loop-range-lesson = 循环列出的是一次调用的各个选择，或者一个判断要查看的各个格子。范围之外的永远看不到，误入范围的也会被尝试。失误几乎总在某一端。写下它必须取到的第一个值和最后一个值，再作对比。

mistake-wrong-call = 下一次调用的参数不对
mistake-wrong-call-why = 第 { $line } 行的调用写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-call-lesson = 调用的参数说明做完这个选择后还剩下什么要做。所以它们取决于刚做的选择，而不是循环的起点。前进得太少，元素会被重复使用或调用永不结束；前进得太多，又会漏解。先用话说清楚下一次调用还能用哪些元素。

mistake-wrong-value = 某个值算错了
mistake-wrong-value-why = 第 { $line } 行写的是 `{ $subject }`，需要的是 `{ $remedy }`。
mistake-wrong-value-lesson = 搜索的结构是对的，但这一行给了它一个错误的数、元素或名字。之后依据这个值做出的决定也都会出错。所以症状可能出现在很远的地方。拿出错的输入手算这一行，再与变量本应表示的含义对比。

mistake-never-goes-back = 贪心从不回头
mistake-never-goes-back-lesson = 这段代码选了看起来最好的一个，之后就不再改变。但眼下合适的选择可能让后面无路可走，而且没有哪种选择顺序能在所有输入上避免这一点。于是明明有解，它却放弃了。应遍历所有选择，逐个深入，失败了就撤销。

mistake-runs-differ = 结果靠运气
mistake-runs-differ-lesson = 这段代码使用随机数，每次运行找到的东西都不一样。随机尝试会重复一些可能，又漏掉另一些，而且无从知道是否已经试全。它可能这次通过，下次就不行。应按固定的顺序遍历各个选择，让每个恰好试一次。

mistake-builds-only-some = 只能构造出一部分解
mistake-builds-only-some-lesson = 这段代码按一种固定的办法构造解，比如只取相邻的元素，或总是取第一个合适的选择。输入很小时，这恰好能得到所有的解。输入大一些，就有这种办法永远构造不出的解。应一次做一个选择来构造解：遍历所有选择，逐个深入，然后撤销。

mistake-no-search = 用捷径代替了搜索
mistake-no-search-lesson = 这段代码只凭计数、总和或公式就下结论，没有尝试去构造解。每个解也许都满足这样的条件。但满足条件的输入仍可能无解，因为各个选择会互相妨碍。可以保留这个条件用来提前退出，然后再搜索：选择、深入、撤销。

mistake-number-not-shared = 每次调用各数各的
mistake-number-not-shared-why = 第 { $line } 行的 `{ $subject }` 是这次调用自己的副本，第 { $other } 行对它的修改传不回调用者。应把它返回，并保存每次调用的结果。
mistake-number-not-shared-lesson = 数是按副本传递的。调用里给参数加上的值只改变了这个副本，调用一返回它就没了。所以调用者手里还是原来的值。应返回计数并把结果加起来，或者把它放在所有调用共用的变量里。

mistake-number-overflows = 总和超出了类型的范围
mistake-number-overflows-why = 第 { $line } 行的 `{ $subject }` 是 `int`，装不下它要保存的总和。应改为 `{ $remedy }`。
mistake-number-overflows-lesson = `int` 最多能表示约二十一亿。几个大数加起来就会超出，总和随即回绕成负数。所以小的输入能通过，大的输入却得出荒唐的结果。应根据数据范围算出最大的总和，再据此选择类型。

mistake-stray-separator = 多了一个分隔符
mistake-stray-separator-why = 第 { $line } 行保存的 `{ $subject }` 在一端多了一个分隔符。应保存 `{ $remedy }`。
mistake-stray-separator-lesson = 每个选择都往字符串里加上一段和一个分隔符。但 n 段之间只有 n - 1 个间隔。于是每个解都多了一个空格或点，没有一个算对。应在保存时去掉它，或者把各段放进列表再连接起来。

mistake-compared-with-iterator = `reversed` 得到的不是字符串
mistake-compared-with-iterator-why = 第 { $line } 行的 `{ $subject }` 拿字符串和迭代器比较，两者永远不相等。应写成 `{ $remedy }`。
mistake-compared-with-iterator-lesson = `reversed` 返回的是迭代器，它一次给出一个元素。它既不是字符串也不是列表，所以和两者都不相等。于是这个判断的结果总是一样。应该用切片 `[::-1]` 来反转。
