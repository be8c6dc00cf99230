count-queens-too-large = 统计全部解最多支持 { $largest } 皇后，而不是 { $n }；可加上 --limit N，数到 N 个解就停止
count-not-sharded = --shard 只适用于数独，以及不带 --limit、--given、--distinct、--strategy、--bug 的 count queens
