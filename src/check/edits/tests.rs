use std::path::Path;

use super::*;
use crate::traced::{EntryPoint, EntryRequest, Source};

/// In a sample, `«right¦wrong¦wrong»` stands for the right text and for mistakes that are made there.
fn assert_each_mistake_is_undone(file: &str, sample: &str) {
    let parts: Vec<&str> = sample.split(['«', '»']).collect();
    let with = |place: usize, choice: usize| {
        let pick =
            |(at, part): (usize, &&str)| part.split('¦').nth(if at == place { choice } else { 0 }).unwrap().to_owned();
        let text: String = parts.iter().enumerate().map(pick).collect();
        text.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("{line}\n")).collect::<String>()
    };
    let right = with(0, 0);
    for (place, part) in parts.iter().enumerate().skip(1).step_by(2) {
        for choice in 1..part.split('¦').count() {
            let source = Source::new(Path::new(file), with(place, choice)).unwrap();
            let entry = EntryPoint::find(
                &source,
                &EntryRequest {
                    catalog: crate::problems::known(),
                    problem: None,
                    function: None,
                    has_arguments: false,
                },
            )
            .unwrap();
            let edits = all(&Code::read(&source, &entry).unwrap());
            assert!(edits.iter().any(|edit| edit.apply(&source.text) == right), "nothing mends\n{}", source.text);
        }
    }
}

#[test]
fn python_gets_its_right_text_back() {
    assert_each_mistake_is_undone(
        "mine.py",
        "def subsetsWithDup(nums):
    found, path = [], []
    def search(start):
        found.append(«path[:]¦path»)
        for i in range(«start, ¦»len(nums)):
            «if i > start and nums[i] == nums[i - 1]:\n                continue¦»
            path.append(«nums[i]¦i»)
            search(«i + 1¦start + 1¦i»)
            «path.pop()¦¦path.clear()»
    «nums.sort()¦»
    search(«0¦1»)
    return found",
    );
}

#[test]
fn cpp_gets_its_right_text_back() {
    assert_each_mistake_is_undone(
        "mine.cpp",
        "class Solution {
    void search(int left, int right, string& path, vector<string>«&¦» found) {
        if (left == 0 «&&¦||» right == 0) found.push_back(path);
        if (left «>¦>=» 0) {
            path += '(';
            search(«left - 1, right¦right, left - 1», path, found);
            «path.pop_back();¦»
        }
    }
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string path;
        search(n, n, path, found);
        return found;
    }
};",
    );
}

#[test]
fn java_gets_its_right_text_back() {
    assert_each_mistake_is_undone(
        "Mine.java",
        "class Solution {
    List<List<Integer>> found = new ArrayList<>();
    public List<List<Integer>> permute(int[] nums) {
        search(nums, new boolean[nums.length], new ArrayList<>());
        return found;
    }
    void search(int[] nums, boolean[] used, List<Integer> path) {
        if (path.size() == nums.length) found.add(«new ArrayList<>(path)¦path»);
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) «continue¦break»;
            used[i] = true;
            path.add(nums[i]);
            search(nums, used, path);
            «used[i] = false;¦¦used[i] = true;»
            path.remove(«path.size() - 1¦nums[i]»);
        }
    }
}",
    );
}

#[test]
fn a_value_gets_its_right_form_back() {
    assert_each_mistake_is_undone(
        "mine.py",
        "def letterCombinations(digits):
    if not digits:
        return «[]¦[\"\"]»
    keys = [«\"\", \"\", ¦\"\", »\"abc\", \"def\", \"ghi\", \"jkl\", \"mno\", «\"pqrs\", \"tuv\", \"wxyz\"¦\"pqr\", \"stu\", \"vwx\"»]
    found = []
    def search(i, word):
        if i == len(digits):
            found.append(«\"\".join(word)¦word»)
            return
        for letter in keys[«int(digits[i])¦digits[i]¦i»]:
            search(i + 1, «word + [letter]¦word¦[letter]»)
    search(0, [])
    «return found¦»",
    );
}

#[test]
fn a_block_gets_its_right_extent_back() {
    assert_each_mistake_is_undone(
        "mine.cpp",
        "class Solution {
    vector<vector<int>> found;
    void search(vector<int>& nums, int i, vector<int>& path) {
        if (i == nums.size())«¦;» { found.push_back(path); return; }
        if (nums[i] < 99)« {
            path.push_back(nums[i]);
            search(nums, i + 1, path);
            path.pop_back();
        }¦
            path.push_back(nums[i]);
            search(nums, i + 1, path);
            path.pop_back();»
        «while (i + 1 < nums.size() && nums[i] == nums[i + 1]) i += 1;¦»
        search(nums, i + 1, path);
    }
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        vector<int> path;
        int first« = {}¦»;
        search(nums, first, path);
        return found;
    }
};",
    );
}
