function combinationSum(candidates, target) {
  const found = []
  const path = []
  candidates.sort()
  function search(start, left) {
    if (left === 0) found.push([...path])
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > left) break
      path.push(candidates[i])
      search(i, left - candidates[i])
      path.pop()
    }
  }
  search(0, target)
  return found
}

module.exports = { combinationSum }
