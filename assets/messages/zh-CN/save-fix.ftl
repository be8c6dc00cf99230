help-option-save-fix = 同时把改好的解答另存为新文件；不会覆盖任何文件
save-fix-label = 保存改法：
save-fix-done = 改好的解答已保存为 { $path }
save-fix-none = 没有可保存的改法，因此没有写入 { $path }
save-fix-exists = { $path } 已经存在，而 --save-fix 不会覆盖文件：请换一个名字
save-fix-one-file = --save-fix 只用于单个解答，不用于整个班级
