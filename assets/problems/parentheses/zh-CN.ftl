parentheses-title = 括号生成
parentheses-about = 列出 n 对括号的所有合法写法。每层添加一个括号，由两个计数决定能放哪一种：左括号没用完就能放左括号，有未配对的左括号就能放右括号。注意：这棵树里没有死路。
parentheses-cost = n 对括号的解数是卡特兰数 1、2、5、14、42，接近按 4^n 增长。树有 2n 层，没有死路。
parentheses-start = 路径为空，要放 { $n } 对括号。
parentheses-call = 共 { $n } 对，已放左括号 { $opened } 个、右括号 { $closed } 个。先试 (，再试 )。
parentheses-call-full = 满足终止条件：所有括号都已配对。
parentheses-none-left = 不能放 (：{ $n } 个左括号都用完了。
parentheses-nothing-open = 不能放 )：左右括号各 { $opened } 个，没有等待配对的左括号。
