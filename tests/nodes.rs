//! Binary trees and linked lists, as arguments and as results.

pub mod support;

use serde_json::Value as Json;
use support::{command, finish, has_toolchain, printed, refusal, run};

/// Each puts the first of the lists' heads at the root of the tree, and mirrors it there.
const MIRRORS: [(&str, &str); 5] = [
    (
        "py",
        "def f(root, lists: List[ListNode]):\n    if root: root.val, root.left, root.right = lists[0].next.val, root.right, root.left\n    return root",
    ),
    (
        "cpp",
        "TreeNode* f(TreeNode* root, vector<ListNode*>& lists) {\n\
         if (root) { root->val = lists[0]->next->val; delete lists[0]; swap(root->left, root->right); }\n return root; }",
    ),
    (
        "java",
        "TreeNode f(TreeNode root, ListNode[] lists) {\n\
         return root == null ? null : new TreeNode(lists[0].next.val, root.right, root.left); }",
    ),
    (
        "c",
        "struct TreeNode* f(struct TreeNode* root, struct ListNode** lists, int listsSize) {\n\
         if (root) *root = (struct TreeNode){lists[0]->next->val, root->right, root->left};\n return root; }",
    ),
    (
        "js",
        "/** @param {ListNode[]} lists */\n\
         var f = (root, lists) => root && new TreeNode(lists[0].next.val, root.right, root.left)",
    ),
];

#[test]
fn nodes_go_in_and_come_out_in_leetcodes_notation() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, code) in MIRRORS.into_iter().filter(|(ending, _)| has_toolchain(ending)) {
        let file = format!("mirror.{ending}");
        std::fs::write(folder.path().join(&file), code).unwrap();
        let run = |words: &[&str]| finish(command(words).current_dir(&folder), "");
        let input = "root = [1,null,2,3], lists = [[7,8],[]]";
        assert_eq!(run(&["solve", &file, input]).out, "[8,2,null,3]\n", "{ending}");
        assert_eq!(run(&["solve", &file, "[]", "[]"]).out, "null\n", "{ending}");
        assert_eq!(run(&["check", &file, input, "--expect", "[8,2,null,3]"]).status, 0, "{ending}");
        assert!(run(&["trace", &file, input, "--summary"]).out.contains("returned"), "{ending}");
    }
}

#[test]
fn trees_are_made_like_an_example_and_made_smaller() {
    if !has_toolchain("py") {
        return;
    }
    let file = "tests/samples/programs/path-sum.py";
    assert_eq!(printed(&format!("solve {file} [1,2] 3")), "[1,2]\n");
    assert_eq!(printed(&format!("solve {file} 'tree = [1,2], sum = 3'")), "[1,2]\n", "a statement's own names");
    assert!(refusal(&format!("solve {file} [1,null,null,2] 3")).contains("item 4 has no parent"));

    let against = "--against tests/samples/programs/path-sum.fixed.py --like '[2,1,3,1,null,2,1] 4' --format json";
    let report: Json = serde_json::from_str(&run(&format!("check {file} {against}")).out).unwrap();
    assert_eq!(report["verdict"], "wrong");
    assert_eq!(
        report["input"].as_str().unwrap().matches(|letter: char| letter.is_ascii_digit()).count(),
        4,
        "{report}"
    );
}

#[test]
fn a_parameter_is_no_node_only_for_its_name() {
    if !has_toolchain("py") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let code = "def f(node, root):\n    # it.next(), self.leftover, dict.values()\n    return node + root";
    std::fs::write(folder.path().join("a.py"), code).unwrap();
    assert_eq!(finish(command(["solve", "a.py", "1", "2"]).current_dir(&folder), "").out, "3\n");
}
