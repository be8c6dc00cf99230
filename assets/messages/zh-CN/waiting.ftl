waiting-solutions = 已找到的解：
waiting-search = 仍在搜索，可能需要很久；按 Ctrl-C 停止
waiting-strategy = 仍在搜索，可能需要很久；用 --strategy { $strategy } 通常更快
waiting-count = 仍在计数：已知数很少的盘面，解多得数不完；用 --limit N 可在数到 N 时停止
waiting-running = 仍在运行（按 Ctrl-C 停止）：
waiting-steps = 第 { $steps } 步
