read-nothing = 没有找到数独
source-several = 此命令只接受一道题
