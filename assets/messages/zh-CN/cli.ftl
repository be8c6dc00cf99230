bad-shard = --shard 的格式是 I/N，I 从 1 到 N，例如 2/8，而不是“{ $text }”
no-threads = 无法启动这么多线程：{ $cause }
