too-small = 窗口太小
watch-no-terminal = 观看需要终端：要打印所有解，请用 `tui-backtrack solve`
watch-failed = 无法使用终端：{ $cause }（`tui-backtrack solve` 不需要终端）
watch-size-and-puzzle = --size 只用于空盘面：题目自带大小
bad-speed = --speed 应为每秒步数（从 1 起）或 max，而不是“{ $text }”
copied = 已发送到剪贴板：{ $text }

chooser-keys = ↑↓ 选择  Enter 确定  Esc 取消
prompt-keys = Enter 确定  Esc 取消
prompt-path-keys = Tab 补全  Enter 确定  Esc 取消
prompt-overwrite = 该文件已存在，要覆盖吗？按 y 覆盖，按其他键保留。
prompt-too-long = 内容太长：这里一行最多 { $limit } 字节


# Scripts look for these words in the first line.
state-running = 运行中
state-paused = 已暂停
state-finished = 已结束
state-step = 第 { $step } 步
speed-max = 全速
speed-auto = 自动 { $rate } 步/秒
speed-fixed = { $rate } 步/秒
count-placed = 选择
count-rejected = 排除
count-cut = 剪枝
count-calls = { $calls ->
       *[other] 次调用
    }
count-found = 个解
plot-depth = 深度
plot-steps = 步数

race-title = 与哪种做法对比
race-steps = { $steps } 步，{ $calls } 次调用
race-on = 同一个时钟：一边走一步，另一边也走一步。
race-one-done = “{ $winner }”用 { $steps } 步完成，另一边仍在继续。
race-over = “{ $winner }”更快：“{ $loser }”的步数是它的 { $times } 倍。
race-tie = 不相上下：都用了 { $steps } 步。
speed-slowest = 1 步/秒
