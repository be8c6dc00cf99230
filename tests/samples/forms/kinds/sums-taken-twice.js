var combinationSum = function (candidates, target) {
  const found = new Set();
  const go = (i, left, path) => {
    if (left === 0) return found.add(JSON.stringify(path));
    if (i < 0 || left < 0) return;
    const take = () => go(i, left - candidates[i], [...path, candidates[i]]);
    if (i === 0 && left % candidates[0] === 0) take();
    take();
    go(i - 1, left, path);
  };
  go(candidates.length - 1, target, []);
  return [...found].map((text) => JSON.parse(text));
};
