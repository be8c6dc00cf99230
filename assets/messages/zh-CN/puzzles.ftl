puzzles-more-solutions = 这道题还有其他解：用 --all 全部列出，用 `count` 统计个数
puzzles-no-copy = --shard 无法把输入复制到临时文件：{ $cause }
puzzles-done = 已完成题数：
