read-in-file = { $file }：{ $cause }
read-at-line = 文本第 { $line } 行：{ $cause }

read-no-file = 文件不存在
read-folder = 这是文件夹，不是文件
read-not-a-file = 这是管道或设备，不是普通文件
read-failed = 无法读取：{ $cause }
read-old-encoding = { $cause }（文件用的是旧式编码：如果其中有全角数字或其他非 ASCII 符号，请另存为 UTF-8）
read-stopped = 读取已停止
read-nothing = 没有找到数独：应为一行 81 格，或 9 行、每行 9 格

read-too-large = 超过了 16 MiB 的上限；只有每行一题的文件可以更大，且只能用命令读取
read-long-line = 超过了每行 1 MiB 的上限
read-too-deep = 括号嵌套超过了 { $most } 层的上限
read-too-many = 列表最多容纳 { $most } 道题；solve、count 和 convert 不限题数

read-cell-count = 有 { $cells } 格，应为 { $expected } 格
read-row-count = 有 { $rows } 行，应为 { $expected } 行
read-row-length = 盘面第 { $row } 行有 { $cells } 格，应为 { $expected } 格
read-two-rows = 盘面第 { $row } 行有 { $cells } 格（第 { $other } 行有 { $others } 格），应为 { $expected } 格
read-large-grid = 这个盘面是 { $side }x{ $side }，最大只支持 16x16
read-other-boxes = 图中画的是 { $rows }x{ $columns }（行 x 列）的宫，而 { $side }x{ $side } 盘面只支持 { $ours } 的宫
read-jigsaw = 图中的宫形状不规则；不支持锯齿数独
read-bad-triple = 应为 { $side }x{ $side } 盘面中另一格的行、列和数字
read-which-rows = 共 { $rows } 行，其中有空行，无法确定哪 { $side } 行是盘面；请删去多余的行
read-which-columns = 共 { $columns } 列，其中有空列，无法确定哪 { $side } 列是盘面；请删去多余的列
read-unexpected-character = { $side }x{ $side } 盘面的 { $place } 不能是字符“{ $text }”
read-unexpected-text = { $side }x{ $side } 盘面的 { $place } 不能是“{ $text }”

read-solo-diagonal = 不支持这种 Solo 变体：x（对角线数独）
read-solo-killer = 不支持这种 Solo 变体：k（杀手数独）
read-solo-jigsaw = 不支持这种 Solo 变体：j（锯齿数独）
read-solo-boxes = 不支持 Solo 的 { $boxes } 宫；支持的有 2x2、2x3、2x4、3x3、3x4、4x4
read-solo-seed = 这是 Solo 的随机种子；请改为复制游戏 ID（Game 菜单中的 Specific）

read-bad-xml = XML 有误：{ $cause }
read-no-data = 这个 game 元素没有 data 属性
read-bad-export = “{ $text }”没有为 81 格逐一给出数字、笔记和标志

source-typing = 请输入或粘贴题目，然后结束输入（Ctrl-D；Windows 上按 Ctrl-Z 再按回车）
source-several = 此命令只接受一道题，而这里有多道；可用 `convert FILE --format line` 列出，再把其中一行作为 PUZZLE
source-misspelt = “{ $text }”不是文件、题目或内置题目的名称；你是想输入 { $name } 吗？
source-unknown = “{ $text }”不是文件、题目或内置题目的名称；用 `list` 可查看内置题目
read-not-text = 这不是文本，或是没有字节序标记的 UTF-16：其中有零字节。请先解压，或另存为 UTF-8 文本或 CSV
read-candidates = 这 729 个字符列出的是每格的候选数，不支持这种格式；请给出题目的 81 格
read-empty-field = 题目所在的字段是空的
read-other-field = 应当是题目的位置上是“{ $text }”
read-rounded-field = 应当是题目的位置上是“{ $text }”：电子表格把它当作数字舍入了。请把这一列按文本导入

passed-over = 第 { $line } 行：已跳过{ $what }{ $more ->
        [0] {""}
       *[other] ，其后还有 { $more } 处
    }
passed-solution = 上一道题的解
passed-progress = 玩家在上一道题中的进度
passed-pencil-marks = 上一道题的候选数
passed-output = 程序的输出
passed-filler = 程序里的空盘面或数据表
