const results = [];

function arrange(rest, chosen = []) {
  if (rest.length === 0) results.push(chosen);
  rest.forEach((item, index) => arrange(rest.filter((_, other) => other !== index), [...chosen, item]));
}
