bad-shard = --shard takes I/N with I from 1 to N, such as 2/8, not "{ $text }"
no-threads = cannot start that many threads: { $cause }
