# What `export --blank` asks for, by LeetCode number. tests/export.rs holds each example to `check`.

task-77 =
    Return every way to choose k different numbers from 1 to n, each as a list. They may come in any order.

    Example: n = 3, k = 2
    Result:  [[1,2],[1,3],[2,3]]

task-216 =
    Return every set of k different digits, from 1 to 9, that adds up to n. They may come in any order.

    Example: k = 2, n = 6
    Result:  [[1,5],[2,4]]

task-17 =
    On a phone, 2 is abc, 3 def, 4 ghi, 5 jkl, 6 mno, 7 pqrs, 8 tuv and 9 wxyz. Return every string that has one letter for each of the digits. They may come in any order.

    Example: digits = "48"
    Result:  ["gt","gu","gv","ht","hu","hv","it","iu","iv"]

task-39 =
    The candidates are different positive numbers, and each may be taken any number of times. Return every group that adds up to the target. Order does not count, so no group may come twice.

    Example: candidates = [2,4,5], target = 6
    Result:  [[2,2,2],[2,4]]

task-40 =
    The candidates are positive numbers, of which some may be equal, and each may be taken once. Return every group that adds up to the target. Order does not count, so no group may come twice.

    Example: candidates = [1,3,1,2], target = 4
    Result:  [[1,1,2],[1,3]]

task-131 =
    Return every way to cut s into pieces that each read the same backwards. They may come in any order.

    Example: s = "noon"
    Result:  [["n","o","o","n"],["n","oo","n"],["noon"]]

task-93 =
    Put three dots among the digits of s, so that they make four numbers from 0 to 255, none with a leading zero. Return every such address. They may come in any order.

    Example: s = "10345"
    Result:  ["1.0.3.45","1.0.34.5","10.3.4.5"]

task-140 =
    Put spaces into s so that every piece is in wordDict. A word may be used again. Return every such sentence. They may come in any order.

    Example: s = "notable", wordDict = ["no","not","able","table"]
    Result:  ["no table","not able"]

task-78 =
    The numbers are all different. Return every subset of them, the empty one too. They may come in any order.

    Example: nums = [4,7]
    Result:  [[],[4],[4,7],[7]]

task-90 =
    Some of the numbers may be equal. Return every subset of them, the empty one too, and none twice. They may come in any order.

    Example: nums = [4,7,4]
    Result:  [[],[4],[4,4],[4,4,7],[4,7],[7]]

task-491 =
    Return every way to pick two or more of the numbers, in the order given, so that they never go down. No list may come twice.

    Example: nums = [3,1,3,5]
    Result:  [[3,3],[3,3,5],[3,5],[1,3],[1,3,5],[1,5]]

task-46 =
    The numbers are all different. Return every order in which they can stand, each as a list.

    Example: nums = [4,7]
    Result:  [[4,7],[7,4]]

task-47 =
    Some of the numbers may be equal. Return every order in which they can stand, and none twice.

    Example: nums = [4,7,4]
    Result:  [[4,4,7],[4,7,4],[7,4,4]]

task-22 =
    Return every string of n pairs of round brackets in which each one that opens is closed later. They may come in any order.

    Example: n = 2
    Result:  ["(())","()()"]

task-332 =
    Each ticket is a flight from one airport to another. Start at JFK and use every ticket once. Return the airports in the order visited. If several routes do that, return the first in alphabetical order.

    Example: tickets = [["JFK","AMS"],["JFK","OSL"],["OSL","JFK"]]
    Result:  ["JFK","OSL","JFK","AMS"]

task-51 =
    Put n queens on an n by n board so that no two share a row, a column or a diagonal. Return every such board as a list of rows, with Q for a queen and a dot for an empty square.

    Example: n = 4
    Result:  [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]

task-52 =
    Return the number of ways to put n queens on an n by n board so that no two share a row, a column or a diagonal.

    Example: n = 5
    Result:  10

task-79 =
    Return whether the word can be traced on the board, from each letter to one above, below or beside it, with no square used twice.

    Example: board = [["C","A"],["S","T"]], word = "CATS"
    Result:  true

task-698 =
    Return whether the numbers can be shared out among k groups that all have the same sum.

    Example: nums = [1,2,3,4], k = 2
    Result:  true

task-473 =
    Each number is the length of a stick. Return whether all the sticks, unbroken, can be laid out as the four sides of a square.

    Example: matchsticks = [3,3,3,1,2]
    Result:  true

task-37 =
    The board has 9 rows of 9 characters, with a dot for an empty cell. Fill it in place, so that each row, column and 3 by 3 box holds the digits 1 to 9. There is exactly one way, and nothing is returned.

    For example, the row 5 3 . 6 7 8 9 . 2 needs a 1 and a 4.
