function showOrders(items) {
  const all = [];
  const go = (done, left) => {
    if (left.length === 0) all.push(done);
    left.forEach((item, i) => go([...done, item], left.filter((_, j) => j !== i)));
  };
  go([], items);
  console.log(all);
}
