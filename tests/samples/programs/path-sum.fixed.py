class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> List[List[int]]:
        res, path = [], []
        def dfs(node, left):
            if not node:
                return
            path.append(node.val)
            if not node.left and not node.right and node.val == left:
                res.append(path[:])
            dfs(node.left, left - node.val)
            dfs(node.right, left - node.val)
            path.pop()
        dfs(root, targetSum)
        return res
