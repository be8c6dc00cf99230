export class Solution {
  found = [];

  permute(nums) {
    this.extend([], nums);
    return this.found;
  }

  extend(path, nums) {
    if (path.length === nums.length) this.found.push([...path]);
    for (const item in nums) {
      if (path.includes(item)) continue;
      path.push(item);
      this.extend(path, nums);
      path.pop();
    }
  }
}
